"""The bot lab: a search on the engine, a duel's overhead, and how a contest grows."""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from cardgame.engine import CrazyEights
from cardgame.lab import CrazyEightsLab
from chessgame.engine import ChessColor, StandardChessGame
from chessgame.lab import ChessLab
from club.lab.terms import Deal, Terms

from .driving import verdict

PARLOUR = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
ROUNDS = 5
# They take no time to think, so that all that is measured is the lab's.
FIRST = 'def choose(view):\n    return view["legal_actions"][0]\n'
ROAMING = """def choose(view):
    actions = view["legal_actions"]
    return actions[7 * len(view["moves"]) % len(actions)]
"""
FIELDS = (15, 45)


def bare_cards(deal: Deal) -> bool:
    """Whether the game was drawn."""
    game = CrazyEights(2, deal.seed)
    while not (outcome := game.outcome()):
        game.play(game.legal_actions()[0])
    return len(outcome.winners) != 1


def bare_chess(deal: Deal) -> bool:
    game, plies = StandardChessGame(), len(deal.opening)
    for action in deal.opening:
        game.push(action)
    while not (outcome := game.outcome()):
        moves = sorted(game.legal_moves(), key=str)
        game.push(moves[7 * plies % len(moves)])
        plies += 1
    return outcome.winner is ChessColor.NONE


async def duel() -> None:
    _duel(Terms(CrazyEightsLab(), {}, "1"), FIRST, bare_cards, 2000)
    _duel(Terms(ChessLab(), {"rules": "standard"}, "1"), ROAMING, bare_chess, 200)


def _duel(terms: Terms, source: str, bare: Callable[[Deal], bool], games: int) -> None:
    deals, ratios = [terms.deal(number // 2) for number in range(games)], []
    with tempfile.TemporaryDirectory() as folder:
        (bot := Path(folder, "bot.py")).write_text(source)
        command = [*PARLOUR, "duel", str(bot), str(bot), "--game", terms.game.slug, "--json"]
        command += ["--games", str(games), "--seed", terms.seed]
        # A first run leaves its bytecode, as installing does.
        bytecode = {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        run = partial(subprocess.check_output, env=os.environ | bytecode, stderr=subprocess.DEVNULL)
        run([*command, "--games", "2"])
        for _ in range(ROUNDS):
            started = time.process_time()
            drawn = sum(map(bare, deals))
            engine, before, started = time.process_time() - started, _children(), time.monotonic()
            result = json.loads(run(command))
            lab, wall = _children() - before, time.monotonic() - started
            if (result["drawn"], result["faults"]) != (drawn, 0):
                raise SystemExit(f"The duel played other games: {result}")
            ratios.append(lab / engine)
    print(f"  {games} games of {terms.game.title}, {60 * games / wall:.0f} a minute")
    print(f"  CPU of the command and its bots {lab:.1f} s; of the bare engine {engine:.1f} s")
    print(f"  ratios of the rounds: {', '.join(f'{ratio:.1f}' for ratio in ratios)}")
    verdict("CPU of a duel, against the bare engine's", statistics.median(ratios), 10)


def _children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


async def contest(fields: tuple[int, int] = FIELDS) -> None:
    (small_time, small_memory), (time_each, memory) = map(_contest, fields)
    verdict(
        "time for a game in the larger field, against the smaller", time_each / small_time, 1.25
    )
    verdict("memory in the larger field, against the smaller", memory / small_memory, 1.25)


def _contest(entries: int) -> tuple[float, float]:
    """Seconds for each game, and the most memory that the lab's own processes held."""
    games, most = entries * (entries - 1), 0
    with tempfile.TemporaryDirectory() as folder:
        for number in range(entries):
            Path(folder, f"{number}.py").write_text(FIRST)
        options = ["--game", "crazy-eights", "--games", "2", "--baselines", "none"]
        quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        started = time.monotonic()
        run = psutil.Popen(
            [*PARLOUR, "contest", folder, "--out", f"{folder}/out", *options], **quiet
        )
        while run.poll() is None:
            with suppress(psutil.Error):
                most = max(most, sum(each.memory_info().rss for each in (run, *run.children())))
            time.sleep(0.1)
        seconds = time.monotonic() - started
        if len(Path(folder, "out/games.jsonl").read_bytes().splitlines()) != games:
            raise SystemExit("The contest did not finish.")
    print(f"  {entries} entries, {games} games: {seconds:.0f} s, {most / 2**20:.0f} MB")
    return seconds / games, most
