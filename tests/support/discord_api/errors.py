"""Discord's refusals, with the codes that its documents give them."""


class ApiError(Exception):
    """One that is a `violation` comes of a request that the bot should have known not to make."""

    def __init__(self, status, code, message, *, violation=False, headers=(), **more):
        super().__init__(message)
        self.status, self.violation, self.headers = status, violation, dict(headers)
        self.body = {"message": message, **({} if code is None else {"code": code}), **more}


def require(holds, what, code=50035, status=400):
    if not holds:
        raise ApiError(status, code, what, violation=True)


def too_many_requests(seconds, *, code=None, scope="shared", violation=False, headers=()):
    """`seconds` are real ones."""
    everywhere = scope == "global"
    headers = dict(headers) | {"Retry-After": str(int(seconds) + 1), "X-RateLimit-Scope": scope}
    headers |= {"X-RateLimit-Global": "true"} if everywhere else {}
    more = {"retry_after": seconds, "global": everywhere}
    return ApiError(
        429, code, "You are being rate limited.", violation=violation, headers=headers, **more
    )


def unavailable():
    return ApiError(503, 0, "Service Unavailable")
