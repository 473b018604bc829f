"""How long a command takes to start."""

import resource
import statistics
import subprocess
import tempfile

from ..live import Live, live_server
from .driving import verdict
from .release import released_server

RUNS = 15


async def token() -> None:
    with live_server(1) as now, released_server(1) as then, tempfile.TemporaryDirectory() as cache:
        # The first run of each leaves its bytecode, as installing does.
        _, *runs = [(_cpu(now, cache), _cpu(then, cache)) for _ in range(1 + RUNS)]
    ours, released = map(statistics.median, zip(*runs, strict=True))
    print(f"  parlour token: CPU {ours:.2f} s; in release 0.1, {released:.2f} s")
    verdict("CPU for parlour token, against the release's", ours / released, 0.5)


def _cpu(server: Live, cache: str) -> float:
    bytecode = {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.check_output([*server.program, "token", "p0"], env=server.environment | bytecode)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
