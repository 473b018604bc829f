import subprocess
import sys

import pytest

from tests.support.server import ROOT

# A lane with logins in its queue as Python begins to exit, which ends the main thread's work.
QUEUED_LOGINS = """
import time
from concurrent.futures import ThreadPoolExecutor
from club.accounts import hashing

def until_pools_close():
    while True:
        try:
            ThreadPoolExecutor(1).submit(time.sleep, 0.01).result()
        except RuntimeError:
            return

def log_in():
    hasher = hashing.{hasher}()
    stored = hasher.encode("open sesame", hasher.salt())
    print(hasher.verify("open sesame", stored), hasher.verify("open barley", stored))

lane = ThreadPoolExecutor(1)
lane.submit(until_pools_close)
lane.submit(log_in).add_done_callback(lambda done: done.result())
"""


@pytest.mark.parametrize("hasher", ["PoliteArgon2", "PoliteScrypt"])
def test_logins_that_are_queued_when_the_server_stops_end_without_a_traceback(hasher):
    command = [sys.executable, "-c", QUEUED_LOGINS.format(hasher=hasher)]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert ended.stderr == ""
    assert ended.stdout == "True False\n"
