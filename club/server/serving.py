"""What a view says about how it is to be served, and how the server finds that out."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from django.urls import Resolver404, resolve

from . import lanes

F = TypeVar("F", bound=Callable[..., Any])

MEGABYTE = 1024 * 1024
# Every route is told from the others well within this.
LONGEST_PATH = 300


class Serving(NamedTuple):
    lane: ThreadPoolExecutor
    largest_body: int = MEGABYTE
    # As declared, the name of the route's argument; as found, its value.
    arrives_for: str = ""


def served(
    lane: ThreadPoolExecutor,
    *,
    largest_body: int = MEGABYTE,
    arrives_for: str = "",
    method: str = "",
) -> Callable[[F], F]:
    """For one method of a view class, or for a view function, perhaps for only one `method`.

    `arrives_for` has a request's arrival noted under that argument of its route: see `arrivals`.
    """

    def declare(view: F) -> F:
        view.serving = {method: Serving(lane, largest_body, arrives_for)}  # type: ignore[attr-defined]
        return view

    return declare


def serving_of(method: str, path: str) -> Serving:
    return _serving_of(method[:10], path[:LONGEST_PATH])


@lru_cache(4096)
def _serving_of(method: str, path: str) -> Serving:
    try:
        view, _, arguments = resolve(path)
    except Resolver404:
        return Serving(lanes.PAGES)
    handler = getattr(getattr(view, "view_class", None), method.lower(), view)
    declared = getattr(handler, "serving", {})
    serving: Serving = declared.get(method) or declared.get("") or _usual(method, path)
    return serving._replace(arrives_for=arguments.get(serving.arrives_for, ""))


def _usual(method: str, path: str) -> Serving:
    if path.startswith("/api/"):
        return Serving(lanes.PLAY)
    # Pages play through the API, so what they post is mostly a password to be hashed.
    return Serving(lanes.FORMS if method == "POST" else lanes.PAGES)
