"""What the benchmarks share."""

from statistics import median, quantiles


def ratio_line(name, ratios, target=None):
    spread = f"{min(ratios):.2f} to {max(ratios):.2f} over {len(ratios)} rounds"
    goal = f"; target {target}" if target else ""
    print(f"{name}: {median(ratios):.2f} times ({spread}){goal}", flush=True)


def p99(values):
    return quantiles(values, n=100, method="inclusive")[-1] if values[1:] else values[0]


def milliseconds(seconds):
    return f"median {1000 * median(seconds):.1f} ms, p99 {1000 * p99(seconds):.1f} ms"
