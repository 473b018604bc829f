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
    environment: dict[str, str]

    def shell(self, code: str) -> str:
        command = [*MANAGE, "shell", "-v", "0", "-c", code]
        return subprocess.check_output(command, env=self.environment, text=True)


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
                live = Live(port, server.pid, [], environment)
                live.tokens.extend(live.shell(ENROL.format(count=accounts)).split())
                yield live
            finally:
                server.terminate()


class Client:
    def __init__(self, live: Live, account: int) -> None:
        self.name, self.connection = (
            f"p{account}",
            HTTPConnection("127.0.0.1", live.port, timeout=600),
        )
        self.headers = {"Authorization": f"Bearer {live.tokens[account]}"}

    def call(self, path: str, data: dict[str, Any] | bytes | None = None) -> Any:
        method = "GET" if data is None else "POST"
        body = json.dumps(data).encode() if isinstance(data, dict) else data
        self.connection.request(method, f"/api/v1/{path}", body, self.headers)
        response = self.connection.getresponse()
        answer = json.load(response)
        if response.status >= 400:
            raise RuntimeError(f"{path}: {answer}")
        return answer
