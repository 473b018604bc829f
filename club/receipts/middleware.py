"""Gives a repeated request the first one's answer, in place of doing it again.

It stands outside the session and CSRF middleware: their cookies are part of the answer, and a
second tap on "Log in" carries a token that the first has made stale.
"""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from club.api.error_pages import refuse
from club.base.refusals import AlreadySent
from club.server import promises
from club.server.language import language_of

from . import answers, services
from .keys import Key, key_of
from .models import Receipt

log = logging.getLogger(__name__)

LONGEST_WAIT = timedelta(minutes=1)
UNANSWERED = gettext_lazy(
    "This was sent before, and has no answer yet. It may have worked: look before you send it anew."
)
LOGGED_OUT = gettext_lazy("This was sent before, under another login. Open the page afresh.")


class Once:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        key = key_of(request)
        if key is None:
            return self.get_response(request)
        if not services.take(key):
            return _repeat(key, request)
        response = self.get_response(request)
        try:
            _settle(key, request, response)
        except DatabaseError as error:
            # What was done is done, and this answer may be the only copy of a class's passwords.
            log.warning("An answer could not be kept for a repeat of its request: %s", error)
        return response


def _settle(key: Key, request: HttpRequest, response: HttpResponse) -> None:
    """Refusals and downloads change nothing, and asking twice for a job is asking once."""
    is_whole = not (response.streaming or isinstance(response, promises.Promise))
    if response.status_code < 400 and is_whole and _concerns_an_account(request, response):
        sealed, browser = answers.seal(key, request, response), answers.Browser.of(request)
        services.keep(key, sealed, browser.csrf, is_redirect="Location" in response)
    else:
        services.give_up(key)


def _concerns_an_account(request: HttpRequest, response: HttpResponse) -> bool:
    """A stranger who is still one afterwards has done nothing, and may not fill the disk."""
    return settings.SESSION_COOKIE_NAME in response.cookies or (
        hasattr(request, "user") and request.user.is_authenticated
    )


def _repeat(key: Key, request: HttpRequest) -> HttpResponse:
    translation.activate(language_of(request))
    attempt = partial(_first_answer, key, request)
    if (answer := attempt()) is not None:
        return answer
    if promises.can_wait(request):
        return promises.Promise(key.group, attempt)
    return _already_sent(request, str(UNANSWERED))


def _first_answer(key: Key, request: HttpRequest) -> HttpResponse | None:
    """None while it is being made."""
    receipt = Receipt.objects.filter(pk=key.digest).first()
    if receipt is None:
        # The first left nothing behind, so this one is to be sent again and done.
        return HttpResponseRedirect(request.build_absolute_uri(), preserve_request=True)
    if receipt.answer:
        answer = answers.unseal(key, request, bytes(receipt.answer))
        return answer or _already_sent(request, str(LOGGED_OUT))
    if abs(timezone.now() - receipt.taken_at) > LONGEST_WAIT:
        return _already_sent(request, str(UNANSWERED))
    return None


def _already_sent(request: HttpRequest, detail: str) -> HttpResponse:
    return refuse(request, AlreadySent(detail), _("Sent already"))
