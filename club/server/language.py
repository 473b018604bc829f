"""Which language an answer is in."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language_from_request


def language_of(request: HttpRequest) -> str:
    """A browser's own. A call made with a token is answered in English, for its program's sake."""
    if request.META.get("HTTP_AUTHORIZATION", "").lower().startswith("bearer"):
        return settings.LANGUAGE_CODE
    return get_language_from_request(request)
