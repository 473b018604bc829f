"""Every body is read as a JSON object and every answer is JSON, whatever the headers say."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from club.base.refusals import Invalid


def read_object(text: bytes | str) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        detail = _("The body is not JSON: %(problem)s.") % {"problem": error}
        raise Invalid.field("body", detail) from None
    except (ValueError, RecursionError):
        raise Invalid.field(
            "body", _("The body is not JSON in UTF-8 of a sensible size.")
        ) from None
    if not isinstance(data, dict):
        raise Invalid.field("body", _("The body must be a JSON object, in braces."))
    return data


class ObjectParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        return read_object(stream.read())


class AlwaysJson(BaseContentNegotiation):
    """A first bot often forgets its Content-Type, and `curl -d` sends the wrong one."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
