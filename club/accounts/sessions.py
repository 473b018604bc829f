"""Django's database sessions, read by a prepared query: a page and its sockets read three."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Now
from django.utils import timezone

from club.base.prepared import Lookup

from .models import User

_sessions = Lookup(lambda key: Session.objects.filter(pk=key))


@Lookup
def _accounts(key: int) -> QuerySet[User]:
    same = User.objects.filter(pk=OuterRef("pk"))
    hints = {
        "may_have_classes": Exists(same.filter(classes_taught__isnull=False)),
        "may_be_pupil": Exists(same.filter(classes__isnull=False)),
        "may_be_in_lesson": Exists(same.filter(classes__switched_off_until__gt=Now())),
    }
    return User.objects.filter(pk=key).annotate(**hints).order_by()


def find_account(key: int) -> User | None:
    """For one page or one reading of a feed: what it knows of the account's classes goes stale."""
    return next(iter(_accounts(key)), None)


# The class's name salts what is stored, so it must stay Django's.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        # Keys are letters and digits, and PostgreSQL would fail on a NUL.
        for found in _sessions(key) if key.isalnum() else ():
            if found.expire_date > timezone.now():
                return self.decode(found.session_data)
        self._session_key = None
        return {}
