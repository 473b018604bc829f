"""Whether an entry starts and moves. It runs in a worker."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ..cases import Case
from ..errors import Fault, LabError
from ..players import entrants
from ..players.base import decide
from ..players.entrants import Entrant
from ..table import Table
from ..terms import Deal, Terms

# Beside the bot, where its sandbox shows them.
CLASSES = ".classes"
# An entry that trips over one hand in ten should lose those games, and not all.
TRIES = 3


def check(terms: Terms, task: tuple[Entrant, Path]) -> Fault | None:
    """Its first fault, if it made no legal move at all."""
    entrant, bot = task
    try:
        entrants.prepare(bot, bot.parent / CLASSES)
        player = entrant.player(terms)
    except LabError as error:
        if entrant.kind != "uci":
            raise
        return Fault("start", f"cannot play: {str(error).rstrip('.')}")
    except Fault as fault:
        return fault
    faults: list[Fault] = []
    for number in range(TRIES):
        try:
            with closing(player):
                player.begin(number)
                decide(player, Table(terms, practice(terms, number)).view(), number)
        except Fault as fault:
            faults.append(fault)
        else:
            return None
    return faults[0]


def first_try(terms: Terms, fault: Fault) -> Case:
    deal = practice(terms, 0)
    return Case(fault, Table(terms, deal).view(), 0, terms.move_time, deal)


def practice(terms: Terms, number: int) -> Deal:
    """None of the contest's own."""
    return replace(terms, seed="practice").deal(number)
