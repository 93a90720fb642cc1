"""Failures that are told in one plain line."""

from tablee.protocol.messages import Refused
from tablee.protocol.routes import Problem


class HttpError(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        message: str,
        *,
        reason: str | None = None,
        limit: int | None = None,
        row: int | None = None,
        retry_ms: int | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.problem = Problem(code, message, reason, limit, row, retry_ms)

    @classmethod
    def of(cls, refused: Refused) -> "HttpError":
        status = {"no_room": 404, "rate_limited": 429, "unavailable": 503}.get(refused.code, 422)
        details = {"limit": refused.limit, "retry_ms": refused.retry_ms}
        return cls(status, refused.code, refused.message, reason=refused.reason, **details)
