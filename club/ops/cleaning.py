"""The job that deletes what has outlived its use. It runs at each start, and then every hour."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from club.accounts import lockout
from club.desk.removal import remove_lapsed_guest
from club.jobs import clearing
from club.jobs.pieces import delete_some
from club.jobs.turns import AT_ONCE, Turn
from club.receipts import services as receipts

from . import drafts

EVERY = timedelta(hours=1)


def clean_up(turn: Turn) -> timedelta:
    expired = Session.objects.filter(expire_date__lt=timezone.now())
    if delete_some(expired, 100) or delete_some(lockout.lapsed(), 100):
        return AT_ONCE
    if delete_some(receipts.expired(), 100) or clearing.delete_some_stale():
        return AT_ONCE
    if remove_lapsed_guest():
        return AT_ONCE
    drafts.delete_abandoned()
    return EVERY
