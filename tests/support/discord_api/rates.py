"""Rate limits. Only the global one is documented; the others are as they are commonly found."""

import time

from tests.support.discord_api.errors import too_many_requests

_GLOBAL = (50, 1)
_BUCKETS = {"create": (5, 5), "edit": (5, 5), "pin": (5, 5), "follow_up": (5, 2)}
_ANY_OTHER = (50, 1)


class Rates:
    def __init__(self, api):
        self._api = api
        self._windows = {}

    def take(self, bucket, resource, *, authorized):
        """The headers of the answer. What needs no bot's token is outside the global limit."""
        if authorized:
            left, wait = self._count("global", *_GLOBAL)
            if left < 0:
                raise too_many_requests(wait, scope="global")
        most, seconds = _BUCKETS.get(bucket, _ANY_OTHER)
        left, wait = self._count((bucket, resource), most, seconds)
        headers = {
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
            "X-RateLimit-Bucket": bucket,
        }
        if left < 0:
            raise too_many_requests(wait, scope="user", headers=headers)
        return headers

    def _count(self, key, most, seconds):
        """How many more may come, and in how many real seconds that starts anew."""
        now = self._api.now()
        ends, used = self._windows.get(key, (now, 0))
        if now >= ends:
            ends, used = now + seconds, 0
        self._windows[key] = ends, used + 1
        return most - used - 1, (ends - now) * self._api.second + 0.001
