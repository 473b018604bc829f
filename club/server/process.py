"""Fitting the server's own process for its work."""

import gc
import os
import sys
import threading
from contextlib import suppress

LAST_WORDS_SECONDS = 3


def tune() -> None:
    _allow_many_sockets()
    # What start-up made lasts for ever, and would only lengthen each full collection.
    gc.freeze()
    # Everyone waits for a collection. So the young ones are small, and the full one, which visits
    # every socket, is rare.
    gc.set_threshold(700, 4, 300)
    # A move gives the interpreter up at each query, and would wait 5 ms to get it back.
    sys.setswitchinterval(0.001)


def end_soon() -> None:
    """Python waits for every lane, but an import may take minutes. Cutting it off loses nothing."""
    deadline = threading.Timer(LAST_WORDS_SECONDS, os._exit, [0])
    deadline.daemon = True
    deadline.start()


def _allow_many_sockets() -> None:
    """The usual limit on open files is 1,024, or 256 on macOS."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if most == resource.RLIM_INFINITY else min(most, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
