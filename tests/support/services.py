"""Throwaway PostgreSQL and Redis servers on free loopback ports.

As a program, it runs the command in its arguments with TEST_POSTGRES_URL and TEST_REDIS_URL set.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from .programs import need
from .server import wait_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self):
        debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")), reverse=True)
        self.pg_ctl, self.port = need("pg_ctl", *debian), free_port()
        self.folder, self.url = tempfile.mkdtemp(), f"postgres://parlour@127.0.0.1:{self.port}"
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._control("initdb", "-o", "-U parlour -A trust -E UTF8 --no-sync --no-locale")
        self.start()

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -N 300"
        self._control("start", "-l", f"{self.folder}/log", "-o", options)

    def stop(self):
        self._control("stop", "-m", "immediate")

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

    def _control(self, *args):
        command = [self.pg_ctl, "-D", f"{self.folder}/data", "--silent", *args]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, timeout=120)


class Redis:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen([need("redis-server"), *options], stdout=subprocess.DEVNULL)
        wait_until(lambda: listens(self.port))

    def stop(self):
        self.process.kill()
        self.process.wait()

    close = stop


if __name__ == "__main__":
    with closing(Postgres()) as postgres, closing(Redis()) as redis:
        urls = {"TEST_POSTGRES_URL": postgres.url, "TEST_REDIS_URL": redis.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
