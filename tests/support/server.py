"""A real `parlour serve` in a process of its own, on loopback, with a throwaway data folder."""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from pathlib import Path

import psycopg

from .callers import PASSWORD, RemoteCaller

ROOT = Path(__file__).parents[2]
NAMES = ["ana", "ben", "cai", "dev", "eli", "fay"]

# One hash and one process for many accounts, as both are slow.
ENROL = """
import json
from django.contrib.auth.hashers import make_password
from django.test import Client
from club.accounts import services

password, made = make_password({password!r}), []
for name in {names!r}:
    user = services.new_user(name, **{traits!r})
    user.password = password
    services.register(user)
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    made.append([name, services.issue_token(user), client.session.session_key])
print(json.dumps(made))
"""


def new_database(postgres):
    name = f"club_{secrets.token_hex(6)}"
    with psycopg.connect(f"{postgres}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres}/{name}"


def wait_until(condition, timeout=20):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result


class Server:
    program = [sys.executable, ROOT / "manage.py"]

    def __init__(self, folder, **environment):
        folder.mkdir(exist_ok=True)
        self.folder, self.log = folder, folder / "server.log"
        self.environment = {**os.environ, "PARLOUR_DATA_DIR": str(folder / "data"), **environment}
        if (postgres := os.environ.get("TEST_POSTGRES_URL")) and "DATABASE_URL" not in environment:
            self.environment["DATABASE_URL"] = new_database(postgres)
        self.port, self.process = 0, None
        self._spare, self._enrolled = [], 0

    def command(self, *args, stdin=""):
        return subprocess.run(
            [*self.program, *args],
            cwd=self.folder,
            env=self.environment,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def shell(self, code):
        done = self.command("shell", "--verbosity", "0", "--command", code)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self, *args):
        """Start, on the same port as before if there was a before."""
        self.log.touch()
        offset = len(self.output)
        with self.log.open("a") as log:
            command = [*self.program, "serve", "--port", str(self.port), *args]
            self.process = subprocess.Popen(
                command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )
        wait_until(lambda: "Data folder" in self.output[offset:] or self.process.poll(), 60)
        started = re.search(r"running at (\S+:(\d+))", self.output[offset:])
        assert started, self.output
        self.url, self.port = started[1], int(started[2])
        return self

    def stop(self, kill=False):
        if self.process and self.process.poll() is None:
            self.process.kill() if kill else self.process.terminate()
            self.process.wait(20)

    @property
    def output(self):
        return self.log.read_text()

    def enrol(self, *names, **traits):
        made = self.shell(ENROL.format(password=PASSWORD, names=names, traits=traits))
        return [RemoteCaller(self, *account) for account in json.loads(made)]

    def people(self, count):
        """Accounts that no other test has used."""
        if len(self._spare) < count:
            numbers = range(self._enrolled, self._enrolled + 60)
            self._spare += self.enrol(*(f"{NAMES[n % 6]}{n // 6 or ''}" for n in numbers))
            self._enrolled += 60
        return [self._spare.pop(0) for _ in range(count)]
