"""Which language an answer is in."""

from collections.abc import Callable
from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import activate, get_language, get_language_from_request

T = TypeVar("T")


def language_of(request: HttpRequest) -> str:
    """The account's, or else the browser's. A token gets English, for its program's sake."""
    if request.META.get("HTTP_AUTHORIZATION", "").lower().startswith("bearer"):
        return settings.LANGUAGE_CODE
    chosen: str = getattr(getattr(request, "user", None), "language", "")
    return chosen if chosen in dict(settings.LANGUAGES) else get_language_from_request(request)


def carried(work: Callable[[], T]) -> Callable[[], T]:
    """To be run by another thread in this one's language, which even a copied context loses."""
    language = get_language() or settings.LANGUAGE_CODE

    def run() -> T:
        activate(language)
        return work()

    return run
