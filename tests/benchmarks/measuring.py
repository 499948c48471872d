"""What the benchmarks share."""

from statistics import median, quantiles


def ratio_line(name, ratios, target):
    spread = f"{min(ratios):.2f} to {max(ratios):.2f} over {len(ratios)} rounds"
    print(f"{name}: {median(ratios):.2f} times ({spread}); target {target}", flush=True)


def milliseconds(seconds):
    return (
        f"median {1000 * median(seconds):.1f} ms, p99 {1000 * quantiles(seconds, n=100)[-1]:.1f} ms"
    )
