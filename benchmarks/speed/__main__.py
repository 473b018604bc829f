"""Drives real servers on loopback: `make bench`, or `make bench PARTS="references logins"`."""

import asyncio
import gc
import resource
from argparse import ArgumentParser

import psutil

from . import (
    analysis,
    audiences,
    club,
    commands,
    explorer,
    growth,
    lab,
    lesson,
    lobby,
    pairing,
    presenting,
    puzzles,
    references,
    release,
    search,
    stalls,
    swiss,
)

PARTS = {
    "browsers": audiences.players,
    "watchers": audiences.watchers,
    "home-page": lobby.home_page,
    "swiss": swiss.start,
    "pairing": pairing.beside_a_large_swiss,
    "lesson": lesson.lesson,
    "analysis": analysis.beside_thirty_pupils,
    "explorer": explorer.small_and_large,
    "presenting": presenting.steps,
    "picking": puzzles.thousand_and_million,
    "puzzles": puzzles.beside_puzzles,
    "commands": commands.token,
    "references": references.compare,
    "release": release.compare,
    "stalls": stalls.beside_long_work,
    "late-moves": growth.late_moves,
    "crowding": growth.crowding,
    "logins": club.logins,
    "one-process": club.one_process,
    "two-processes": club.two_processes,
    "search": search.alpha_beta,
    "duel": lab.duel,
    "contest": lab.contest,
}

parser = ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
chosen = parser.parse_args().parts or list(PARTS)
if unknown := set(chosen) - set(PARTS):
    parser.error(f"There is no part {min(unknown)}. Choose from: {', '.join(PARTS)}.")
resource.setrlimit(resource.RLIMIT_NOFILE, (16384, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
# The driver's own pauses would pass for the server's.
gc.disable()
for name in chosen:
    print(name, flush=True)
    psutil.cpu_times_percent()
    asyncio.run(PARTS[name]())
    # On a virtual machine. A few percent are enough to set every 99th percentile.
    if stolen := getattr(psutil.cpu_times_percent(), "steal", 0):
        print(f"  the host kept back {stolen:.0f}% of the cores' time")
    gc.collect()
