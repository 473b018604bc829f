import signal
import sys
from contextlib import ExitStack

import pytest

from tests.support.server import Server, wait_until

# The real server, which never collects cycles, and at a signal counts what it keeps of connections.
COUNTING = """
import gc, signal
from collections import Counter
from config.cli import main

def count(*_):
    kinds = {"WebSocketProtocol", "WebRequest", "HTTPChannel"}
    made = Counter(map(type, gc.get_objects()))
    kept = sum(n for kind, n in made.items() if kinds & {base.__name__ for base in kind.__mro__})
    print(f"Kept: {kept}", flush=True)

gc.enable = gc.disable
signal.signal(signal.SIGUSR1, count)
main()
"""
EACH = 10


@pytest.fixture
def counting(tmp_path):
    server = Server(tmp_path)
    server.program = [sys.executable, "-c", COUNTING]
    yield server.start()
    server.stop()


def kept(server):
    offset = len(server.output)
    server.process.send_signal(signal.SIGUSR1)
    return int(wait_until(lambda: server.output[offset:].partition("Kept: ")[2].split())[0])


@pytest.mark.slow
def test_closed_sockets_are_freed_without_a_collection(counting):
    ana, ben = counting.people(2)
    game = ana.create("chess", ben)
    paths = ["me", "lobby", "page?feeds=tables:", f"games/{game['id']}"] * EACH
    with ExitStack() as sockets:
        for path in paths:
            sockets.enter_context(ana.socket(path))
        assert kept(counting) >= len(paths)
    # A loop's variable may still name the last one.
    wait_until(lambda: kept(counting) < EACH)
