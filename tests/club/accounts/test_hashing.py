import hashlib
import os
import sys

import argon2
import pytest
from django.contrib.auth.hashers import ScryptPasswordHasher, check_password, make_password

from club.accounts import services
from club.accounts.hashing import PoliteScrypt
from config.settings import PASSWORD_HASHERS

PASSWORD = "open sesame"


@pytest.fixture(autouse=True)
def _real_hashes(settings):
    settings.PASSWORD_HASHERS = PASSWORD_HASHERS


def test_a_new_password_is_hashed_as_owasp_advises():
    assert make_password(PASSWORD).startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")


@pytest.mark.django_db
@pytest.mark.slow
def test_a_password_that_the_release_stored_opens_and_is_hashed_anew(client):
    user = services.new_user("ana")
    user.password = ScryptPasswordHasher().encode(PASSWORD, "s" * 22)
    services.register(user)

    def log_in(password):
        client.logout()
        client.post("/login", {"username": "ana", "password": password})
        user.refresh_from_db()
        return client.get("/").status_code == 200, user.password.partition("$")[0]

    assert log_in("open barley") == (False, "scrypt")
    assert log_in(PASSWORD) == (True, "argon2")
    assert log_in("open barley") == (False, "argon2")
    assert log_in(PASSWORD) == (True, "argon2")


@pytest.mark.skipif(sys.platform != "linux", reason="Only there has a thread its own priority")
def test_only_the_hashing_steps_back(monkeypatch):
    before, during, stored = os.nice(0), [], make_password(PASSWORD)

    def note(*_, **__):
        during.append(os.nice(0))
        return b""

    monkeypatch.setattr(hashlib, "scrypt", note)
    monkeypatch.setattr(argon2.low_level, "hash_secret", note)
    monkeypatch.setattr(argon2.PasswordHasher, "verify", note)
    PoliteScrypt().encode(PASSWORD, "salt")
    make_password(PASSWORD)
    check_password(PASSWORD, stored)
    assert during == [min(before + 10, 19)] * 3
    assert os.nice(0) == before
