"""A throwaway server on loopback, and a client quick enough not to be what is measured."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]
ENROL = """
from club.accounts import services
for number in range({count}):
    user = services.register(services.new_user(f"p{{number}}", organiser=True))
    print(services.issue_token(user))
"""


class Live(NamedTuple):
    port: int
    pid: int
    # The token of account pN is number N.
    tokens: list[str]


@contextmanager
def live_server(accounts: int) -> Iterator[Live]:
    with tempfile.TemporaryDirectory() as folder:
        inherited = {
            k: v for k, v in os.environ.items() if not re.match("PARLOUR|DATABASE|REDIS", k)
        }
        environment = {**inherited, "PARLOUR_DATA_DIR": folder}
        serve = [*MANAGE, "serve", "--port", "0"]
        with subprocess.Popen(serve, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                port = int(server.stdout.readline().rpartition(":")[2])
                enrol = [*MANAGE, "shell", "-v", "0", "-c", ENROL.format(count=accounts)]
                tokens = subprocess.check_output(enrol, env=environment, text=True).split()
                yield Live(port, server.pid, tokens)
            finally:
                server.terminate()


class Client:
    def __init__(self, live: Live, account: int) -> None:
        self.name, self.connection = (
            f"p{account}",
            HTTPConnection("127.0.0.1", live.port, timeout=60),
        )
        self.headers = {"Authorization": f"Bearer {live.tokens[account]}"}

    def call(self, path: str, data: dict[str, Any] | None = None) -> Any:
        method, body = ("GET", None) if data is None else ("POST", json.dumps(data).encode())
        self.connection.request(method, f"/api/v1/{path}", body, self.headers)
        response = self.connection.getresponse()
        answer = json.load(response)
        if response.status >= 400:
            raise RuntimeError(f"{path}: {answer}")
        return answer
