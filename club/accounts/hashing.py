"""A class logs in all at once, so passwords are hashed on threads that leave the cores to moves."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from typing import Any, TypeVar

from django.contrib.auth.hashers import Argon2PasswordHasher, ScryptPasswordHasher

T = TypeVar("T")

NICENESS = 10


def _step_back() -> None:
    # Elsewhere this would slow the whole process.
    if sys.platform == "linux":
        os.nice(NICENESS)


_threads = ThreadPoolExecutor(2, "hashing", _step_back)


def _politely(work: Callable[..., T], *args: Any, **kwargs: Any) -> T:
    try:
        future = _threads.submit(work, *args, **kwargs)
    except RuntimeError:
        # Python closes every pool as the server stops, but still runs the logins that were queued.
        return work(*args, **kwargs)
    return future.result()


class PoliteArgon2(Argon2PasswordHasher):
    # OWASP's setting. Django's takes 100 MB and eight threads for each login.
    memory_cost, time_cost, parallelism = 19 * 1024, 2, 1

    def encode(self, password: str, salt: str) -> str:
        return _politely(super().encode, password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        return _politely(super().verify, password, encoded)


class PoliteScrypt(ScryptPasswordHasher):
    """Opens the passwords that release 0.1 stored. Django hashes each anew at its next login."""

    def encode(self, *args: Any, **kwargs: Any) -> str:
        return _politely(super().encode, *args, **kwargs)


def digest(secret: str) -> str:
    """For what is long and random, and so needs no slow hash."""
    return sha256(secret.encode()).hexdigest()
