"""Hashing a password takes a quarter of a second, and a class logs in all at once."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.contrib.auth.hashers import ScryptPasswordHasher

NICENESS = 10


def _step_back() -> None:
    # Elsewhere this would slow the whole process.
    if sys.platform == "linux":
        os.nice(NICENESS)


_threads = ThreadPoolExecutor(2, "hashing", _step_back)


class PoliteScrypt(ScryptPasswordHasher):
    """The same hashes, from threads that leave the cores to moves."""

    def encode(self, *args: Any, **kwargs: Any) -> str:
        return _threads.submit(super().encode, *args, **kwargs).result()
