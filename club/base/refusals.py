"""Why a use case said no. Pages, the API and sockets all report these, each in its own way."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from django.http import JsonResponse
from django_stubs_ext import StrOrPromise


class Refusal(Exception):
    """`detail` tells a person what to change; `extra` goes into the JSON beside it."""

    status: ClassVar[int]
    code: ClassVar[str]
    retry_after: ClassVar[int | None] = None

    def __init__(self, detail: StrOrPromise, **extra: Any) -> None:
        self.detail = str(detail)
        super().__init__(self.detail)
        self.extra = extra

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "detail": self.detail, **self.extra}

    def as_response(self) -> JsonResponse:
        return JsonResponse(self.as_json(), status=self.status, headers=self.headers)

    def as_json_for(self, path: str) -> dict[str, Any]:
        """Clients of the APIs that Parlour imitates look for `error`."""
        return self.as_json() if path.startswith("/api/v1") else {"error": self.detail}

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.retry_after)} if self.retry_after else {}


class Invalid(Refusal):
    status, code = 400, "invalid"

    def __init__(self, detail: StrOrPromise, fields: Mapping[str, list[str]] | None = None) -> None:
        super().__init__(detail, fields=fields or {})

    @classmethod
    def field(cls, name: str, detail: StrOrPromise) -> Self:
        return cls(detail, {name: [str(detail)]})


class IllegalAction(Refusal):
    status, code = 400, "illegal_action"


class NotAuthenticated(Refusal):
    status, code = 401, "not_authenticated"

    @property
    def headers(self) -> dict[str, str]:
        return {"WWW-Authenticate": "Bearer"}


class Forbidden(Refusal):
    status, code = 403, "forbidden"


class NotFound(Refusal):
    status, code = 404, "not_found"


class WrongMethod(Refusal):
    status, code = 405, "method_not_allowed"


class AlreadySent(Refusal):
    status, code = 409, "already_sent"


class TooLarge(Refusal):
    status, code = 413, "too_large"


class Throttled(Refusal):
    status, code, retry_after = 429, "throttled", 10


class ServerError(Refusal):
    status, code = 500, "server_error"


class Unavailable(Refusal):
    status, code, retry_after = 503, "unavailable", 2
