"""Describing calls for the OpenAPI schema. Outputs only describe: answers are built by hand."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from drf_spectacular import openapi
from drf_spectacular.authentication import SessionScheme
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import serializers

from club.base import refusals

F = TypeVar("F", bound=Callable[..., Any])


class Output(serializers.Serializer[Any]):
    examples: ClassVar[Mapping[str, Any]] = {}


def numbers(help_text: str, **options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), help_text=help_text, **options)


class Error(Output):
    code = serializers.CharField()
    detail = serializers.CharField(help_text="What to change, for a person to read.")

    def get_fields(self) -> dict[str, Any]:
        by_path = serializers.DictField(
            child=serializers.ListField(child=serializers.CharField()),
            required=False,
            help_text="With `invalid`: messages by dotted path.",
        )
        return {**super().get_fields(), "fields": by_path}


ERRORS = (
    refusals.Invalid.field("seats", "Nobody here is called anna."),
    refusals.IllegalAction("The pawn on e2 cannot move to e5."),
    refusals.NotAuthenticated("The token is wrong or revoked. Make a new one."),
    refusals.Forbidden("You are not playing in this game."),
    refusals.NotFound("There is no game with this id. Ids are case-sensitive."),
    refusals.TooLarge("The body may be at most 1 MB."),
    refusals.Throttled("That is a lot of messages. Wait a few seconds."),
    refusals.Unavailable("The database cannot be used just now. Try again."),
)
RETRY_AFTER = OpenApiParameter(
    "Retry-After", int, OpenApiParameter.HEADER, description="Seconds", response=[429, 503]
)
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="Sent again with the same key, the call gets its first answer and is not redone.",
)


def _examples(shape: Any, **where: bool) -> list[OpenApiExample]:
    named = getattr(shape, "examples", {})
    return [OpenApiExample(name, value, **where) for name, value in named.items()]  # type: ignore[arg-type]


def answer(shape: Any, description: str = "Done") -> OpenApiResponse:
    return OpenApiResponse(shape, description, _examples(shape))


def _errors() -> dict[int, OpenApiResponse]:
    responses = {}
    for status in dict.fromkeys(error.status for error in ERRORS):
        alike = [error for error in ERRORS if error.status == status]
        examples = [OpenApiExample(error.code, error.as_json()) for error in alike]
        responses[status] = OpenApiResponse(Error, " or ".join(e.code for e in alike), examples)
    return responses


def documented(
    name: str,
    summary: str,
    answers: Mapping[Any, OpenApiResponse],
    *,
    sends: Any = None,
    query: Sequence[Any] = (),
) -> Callable[[F], F]:
    """Describes a call. Every call may also give the common errors."""
    return extend_schema(
        operation_id=name,
        summary=summary,
        request=sends,
        parameters=[*query, RETRY_AFTER],
        responses={**_errors(), **answers},
        examples=_examples(sends, request_only=True),
    )


class AutoSchema(openapi.AutoSchema):
    def get_description(self) -> str:  # type: ignore[override]
        """The method's docstring alone: a base class's would be repeated on every call."""
        return " ".join((getattr(self.view, self.method.lower()).__doc__ or "").split())

    def get_override_parameters(self) -> list[Any]:
        declared = super().get_override_parameters()
        return [*declared, IDEMPOTENCY_KEY] if self.method == "POST" else list(declared)

    def _map_serializer_field(self, field: Any, *args: Any, **kwargs: Any) -> Any:
        """drf-spectacular forgets that the objects in a list may be null."""
        schema = super()._map_serializer_field(field, *args, **kwargs)  # type: ignore[no-untyped-call]
        if isinstance(child := getattr(field, "child", None), Output) and child.allow_null:
            schema["items"] = {"allOf": [schema["items"]], "nullable": True}
        return schema


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "club.accounts.authentication.BearerAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class BrowserScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "club.accounts.authentication.BrowserAuthentication"
    name = "browser"
