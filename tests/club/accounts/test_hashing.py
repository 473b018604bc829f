import hashlib
import os
import sys

import pytest
from django.contrib.auth.hashers import ScryptPasswordHasher

from club.accounts.hashing import PoliteScrypt


def test_a_password_that_the_release_stored_still_opens():
    stored = ScryptPasswordHasher().encode("open sesame", "s" * 22)
    assert PoliteScrypt().verify("open sesame", stored)
    assert not PoliteScrypt().verify("open barley", stored)
    assert not PoliteScrypt().must_update(stored)


@pytest.mark.skipif(sys.platform != "linux", reason="Only there has a thread its own priority")
def test_only_the_hashing_steps_back(monkeypatch):
    before, during = os.nice(0), []
    monkeypatch.setattr(hashlib, "scrypt", lambda *_, **__: during.append(os.nice(0)) or b"")
    PoliteScrypt().encode("open sesame", "salt")
    assert during == [min(before + 10, 19)]
    assert os.nice(0) == before
