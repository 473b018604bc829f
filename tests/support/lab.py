"""The lab's commands, run as a student would: in a folder of their own, with no data folder."""

import csv
import json
import os
import subprocess
import textwrap
import zipfile

import psutil

from club.lab import registry
from club.lab.terms import Terms

from .server import Server

CARDS = ("--game", "crazy-eights")
FIRST = 'def choose(view):\n    return view["legal_actions"][0]\n'
# It leaves out the last action, as drawing at random makes a game of cards very long.
CHANCE = """import random
def choose(view):
    return random.choice(view["legal_actions"][:-1] or view["legal_actions"])
"""


def terms_for(slug="crazy-eights", options=None, seed="seed", **limits):
    game = registry.game_named(slug)
    return Terms(game, registry.checked_options(game, options or {}), seed, **limits)


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


class Lab:
    program = Server.program

    def __init__(self, folder):
        self.folder, self.data = folder, folder / "no-data"
        (folder / "tmp").mkdir()
        places = {"PARLOUR_DATA_DIR": str(self.data), "TMPDIR": str(folder / "tmp")}
        self.environment = {**os.environ, **places}

    def write(self, name, source):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(source))
        return path

    def start(self, *args, **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        command = [*self.program, *map(str, args)]
        return subprocess.Popen(command, cwd=self.folder, env=self.environment, text=True, **pipes)

    def run(self, *args, status=0, stdin=""):
        with self.start(*args) as process:
            out, err = process.communicate(stdin, timeout=400)
        assert process.returncode == status, out + err
        return subprocess.CompletedProcess(args, status, out, err)

    def refusal(self, *args):
        """The one line with which a command gives up."""
        (line,) = self.run(*args, status=1).stderr.splitlines()
        return line

    def duel(self, *args):
        return json.loads(self.run("duel", *args, "--json").stdout)

    def contest(self, *args, out="out"):
        """The standings, by name."""
        self.run("contest", *args, "--out", out)
        with (self.folder / out / "standings.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["name"]: row for row in csv.DictReader(file)}

    def games(self, out="out"):
        return list(map(json.loads, (self.folder / out / "games.jsonl").read_text().splitlines()))

    def processes(self):
        """Those still running that were started from here."""
        return [
            process
            for process in psutil.process_iter(["cwd", "cmdline", "status"])
            if str(self.folder) in f"{process.info['cwd']} {process.info['cmdline']}"
            if process.info["status"] != psutil.STATUS_ZOMBIE
        ]
