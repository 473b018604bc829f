"""A receipt's life: taken before its request is done, and then kept or given up."""

from datetime import timedelta
from functools import partial
from hashlib import sha256

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from club.base.transactions import writing
from club.server import push

from .keys import Key
from .models import Receipt

CALLS_LAST = timedelta(days=1)
# A tab can be reloaded for as long as its login lasts.
FORMS_LAST = timedelta(seconds=settings.SESSION_COOKIE_AGE)


def take(key: Key) -> bool:
    """Whether this is the first time that the request has come."""
    expires_at = timezone.now() + (FORMS_LAST if key.is_form else CALLS_LAST)
    with writing():
        return Receipt.objects.get_or_create({"expires_at": expires_at}, pk=key.digest)[1]


def keep(key: Key, answer: bytes, browser: str, *, is_redirect: bool) -> None:
    """A form that led on to another page may be meant anew once the browser has sent a different
    one: Pause, Resume, Back, Pause. A page that was itself the answer can always be reloaded."""
    browser = sha256(browser.encode()).hexdigest()
    with writing():
        if key.is_form:
            Receipt.objects.filter(browser=browser).delete()
        ended_by = browser if key.is_form and is_redirect else ""
        Receipt.objects.filter(pk=key.digest).update(answer=answer, browser=ended_by)
        _wake_repeats(key)


def give_up(key: Key) -> None:
    with writing():
        Receipt.objects.filter(pk=key.digest).delete()
        _wake_repeats(key)


def expired() -> QuerySet[Receipt]:
    return Receipt.objects.filter(expires_at__lt=timezone.now())


def _wake_repeats(key: Key) -> None:
    transaction.on_commit(partial(push.send, [(key.group, {"type": "receipt.settled"})]))
