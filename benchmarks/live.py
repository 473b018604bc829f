"""A throwaway server on loopback, and a client quick enough not to be what is measured."""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any, NamedTuple

import httpx
import psutil

MANAGE = [sys.executable, "manage.py"]
PASSWORD = "a long enough password"
ENROL = """
from django.contrib.auth.hashers import make_password
from club.accounts import services
password = make_password({password!r})
for number in range({count}):
    user = services.new_user(f"p{{number}}", organiser=number < 3)
    user.password = password
    print(services.issue_token(services.register(user)))
"""
STORE_GAMES = """
from club.games.services import play, tables
host, *others = User.objects.all()
game = tables.create(host, "chess", [host.username, "computer:1"])
game = play.resign(game.id, host, "api")
# Each gets its own time: games of one instant would all have to be sorted for any page of a list.
own = ("id", "created_at", "reason")
fields = {{f.attname: getattr(game, f.attname) for f in Game._meta.fields if f.name not in own}}
for batch in range({count} // 1000):
    games = Game.objects.bulk_create(
        Game(**fields, reason="agreement" if n % 3 == 2 else "resignation") for n in range(1000)
    )
    Seat.objects.bulk_create(
        Seat(game=each, index=i, user=others[(n + i) % len(others)], joined=True, won=n % 3 == i)
        for n, each in enumerate(games) for i in (0, 1)
    )
from django.db import connection
for number in range(2, {moves} + 2):
    connection.cursor().execute(f'''
        INSERT OR IGNORE INTO games_move
            (game_id, number, type, version, ply, action, detail, secret, channel, made_at)
        SELECT id, {{number}}, 'move', 0, 0, 'e2e4', 'null', 'null', 'api', created_at
        FROM games_game
    ''')
"""


class Live(NamedTuple):
    port: int
    process: psutil.Process
    # The token of account pN is number N. The first three are organisers.
    tokens: list[str]
    environment: dict[str, str]
    program: Sequence[str] = MANAGE

    def shell(self, code: str) -> str:
        command = [*self.program, "shell", "-v", "0", "-c", code]
        return subprocess.check_output(command, env=self.environment, text=True)

    def store_games(self, count: int, moves: int = 2) -> None:
        """Finished games, in thousands. They only take up room, and would not replay."""
        self.shell(STORE_GAMES.format(count=count, moves=moves))

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6


@contextmanager
def listening(command: Sequence[str], environment: dict[str, str]) -> Iterator[Live]:
    """Run a program whose first line ends with its port."""
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            port = int(server.stdout.readline().rpartition(":")[2])
            yield Live(port, psutil.Process(server.pid), [], environment)
        finally:
            server.terminate()


@contextmanager
def live_server(
    accounts: int, program: Sequence[str] = MANAGE, settings: dict[str, str] | None = None
) -> Iterator[Live]:
    inherited = {k: v for k, v in os.environ.items() if not re.match("PARLOUR|DATABASE|REDIS", k)}
    with tempfile.TemporaryDirectory() as folder:
        environment = {**inherited, "PARLOUR_DATA_DIR": folder, **(settings or {})}
        with listening([*program, "serve", "--port", "0"], environment) as started:
            live = started._replace(program=program)
            live.tokens.extend(live.shell(ENROL.format(count=accounts, password=PASSWORD)).split())
            yield live


def log_in(browser: httpx.Client, account: int) -> None:
    form = {"username": f"p{account}", "password": PASSWORD}
    form["csrfmiddlewaretoken"] = browser.get("/login").cookies["csrftoken"]
    assert browser.post("/login", data=form).status_code == 302


def open_browser(live: Live) -> httpx.Client:
    url = f"http://127.0.0.1:{live.port}"
    return httpx.Client(base_url=url, trust_env=False, verify=False, timeout=600)


class Client:
    def __init__(self, live: Live, account: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", live.port, timeout=600)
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


async def request(
    line: tuple[asyncio.StreamReader, asyncio.StreamWriter], token: str, path: str, body: str = ""
) -> None:
    """One call on a lasting connection, for drivers that hold too many to give each a thread."""
    reader, writer = line
    writer.write(
        f"{'POST' if body else 'GET'} /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {token}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    head = (await reader.readuntil(b"\r\n\r\n")).lower()
    answer = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
    assert head.startswith(b"http/1.1 200"), answer
