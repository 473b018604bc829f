import json
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any

from django.http import HttpResponseBase, StreamingHttpResponse
from rest_framework.response import Response

SHORT = 40


def listing(
    items: Iterator[Any], name: str = "results", beside: Mapping[str, Any] | None = None
) -> HttpResponseBase:
    """An object with one list in it. A long one is streamed, so that it is made in slices."""
    first = list(islice(items, SHORT))
    if len(first) < SHORT:
        return Response({**(beside or {}), name: first})

    def parts() -> Iterator[str]:
        yield _json({**(beside or {}), name: []}).removesuffix("]}")
        for number, item in enumerate(chain(first, items)):
            yield "," * bool(number) + _json(item)
        yield "]}"

    return StreamingHttpResponse(parts(), content_type="application/json")


def _json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))
