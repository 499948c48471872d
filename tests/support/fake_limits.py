"""Discord's rate limits for each channel. Each route has its own bucket, so edits cost no sends."""

import time
from hashlib import sha256


class ChannelLimits:
    def __init__(self):
        self.requests, self.seconds = 5, 5
        self._buckets = {}

    def spend(self, route, channel_id):
        """How long to wait, which is 0 if the request may go ahead, and the headers for it."""
        now = time.perf_counter()
        resets_at, used = self._buckets.get((route, channel_id), (now, 0))
        if now >= resets_at:
            resets_at, used = now + self.seconds, 0
        self._buckets[route, channel_id] = resets_at, used + 1
        reset_after = round(resets_at - now + 0.001, 3)
        headers = {
            "X-RateLimit-Bucket": sha256(route.encode()).hexdigest()[:32],
            "X-RateLimit-Limit": str(self.requests),
            "X-RateLimit-Remaining": str(max(0, self.requests - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
            "X-RateLimit-Reset-After": str(reset_after),
        }
        return (0 if used < self.requests else reset_after), headers
