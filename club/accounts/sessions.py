"""Django's database sessions, read by a prepared query: a page and its sockets read three."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from club.base.prepared import Lookup

_sessions = Lookup(lambda key: Session.objects.filter(pk=key))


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
