"""A class logs in all at once, so passwords are hashed on threads that leave the cores to moves."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher, ScryptPasswordHasher

NICENESS = 10


def _step_back() -> None:
    # Elsewhere this would slow the whole process.
    if sys.platform == "linux":
        os.nice(NICENESS)


_threads = ThreadPoolExecutor(2, "hashing", _step_back)


class PoliteArgon2(Argon2PasswordHasher):
    # OWASP's setting. Django's takes 100 MB and eight threads for each login.
    memory_cost, time_cost, parallelism = 19 * 1024, 2, 1

    def encode(self, password: str, salt: str) -> str:
        return _threads.submit(super().encode, password, salt).result()

    def verify(self, password: str, encoded: str) -> bool:
        return _threads.submit(super().verify, password, encoded).result()


class PoliteScrypt(ScryptPasswordHasher):
    """Opens the passwords that release 0.1 stored. Django hashes each anew at its next login."""

    def encode(self, *args: Any, **kwargs: Any) -> str:
        return _threads.submit(super().encode, *args, **kwargs).result()
