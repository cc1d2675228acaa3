"""Discord's rate limits. It publishes only the global one; the others are those commonly seen."""

import math
import time
from collections import Counter

from tests.support.payloads import Refused


class Buckets:
    def __init__(self, enforced):
        self.enforced = enforced
        self.sizes = {  # so many requests in so many seconds
            "global": (50, 1),
            "send": (5, 5),  # these three for each channel
            "edit": (5, 5),
            "delete": (5, 5),
            "webhook": (5, 2),  # for each interaction's token
            "other": (50, 1),
        }
        self.exceeded = Counter()  # 429s, by bucket
        self._windows = {}
        self.global_until = 0  # a global limit that holds whether or not the others do
        self.tight = {}  # sizes for single routes, such as "GET users-@me"; these always hold too

    def admit(self, method, parts, headers):
        """Count a request and add its bucket's headers, or refuse it."""
        route = f"{method} {_shape(parts)}"
        if parts[0] not in ("interactions", "webhooks"):
            left, wait = self._take("global", None) if self.enforced else (0, 0)
            if (held := self.global_until - time.perf_counter()) > 0:
                left, wait = -1, math.ceil(held * 1000) / 1000
            if left < 0:
                headers |= {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
                self._refuse("global", wait, headers)
        if route in self.tight:
            name, owner, self.sizes[route] = route, parts[1], self.tight[route]
        elif self.enforced and parts[0] != "interactions":
            name, owner = _bucket(method, parts)
        else:
            return
        left, wait = self._take(name, owner)
        headers |= {
            "X-RateLimit-Bucket": name if name != "other" else f"{method}-{_shape(parts)}",
            "X-RateLimit-Limit": str(self.sizes[name][0]),
            "X-RateLimit-Remaining": str(max(0, left)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if left < 0:
            headers["X-RateLimit-Scope"] = "user"
            self._refuse(name, wait, headers)

    def _take(self, name, owner):
        """The requests left after this one, and the seconds until the bucket is full again."""
        now, (size, seconds) = time.perf_counter(), self.sizes[name]
        used, ends = self._windows.get((name, owner), (0, now))
        if ends <= now:
            used, ends = 0, now + seconds
        self._windows[name, owner] = used + 1, ends
        return size - used - 1, math.ceil((ends - now) * 1000) / 1000

    def _refuse(self, name, wait, headers):
        self.exceeded[name] += 1
        headers["Retry-After"] = str(math.ceil(wait))
        raise Refused(429, 0, retry_after=wait, **{"global": name == "global"})


def _bucket(method, parts):
    match [method, *parts]:
        case [_, "webhooks", _, token, *_]:
            return "webhook", token
        case ["POST", "channels", channel, "messages"]:
            return "send", channel
        case ["PATCH", "channels", channel, "messages", _]:
            return "edit", channel
        case ["DELETE", "channels", channel, "messages", _]:
            return "delete", channel
    return "other", (method, _shape(parts), *parts[:2])


def _shape(parts):
    return "-".join("id" if part.isdigit() else part for part in parts)
