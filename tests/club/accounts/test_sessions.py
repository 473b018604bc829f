import pytest
from django.contrib.sessions.backends.db import SessionStore as StockStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from club.accounts.sessions import SessionStore


@pytest.fixture
def key(db):
    session = StockStore()
    session["who"] = "ana"
    session.create()
    return session.session_key


def test_a_session_that_the_release_stored_still_opens(key):
    assert dict(SessionStore(key).items()) == {"who": "ana"}


def test_an_expired_or_invented_key_is_never_adopted(key):
    Session.objects.update(expire_date=timezone.now())
    for each in (key, "x" * 32, "with a \0 in it"):
        session = SessionStore(each)
        assert session.load() == {}
        assert session.session_key is None
