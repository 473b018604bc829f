"""Making a decision again."""

import io
import os
import sys
from collections.abc import Iterable
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path

from .cases import Case
from .games import Json
from .players import host
from .players.base import decide, decision_seed
from .players.entrants import Entrant
from .terms import Terms


def in_process(path: Path, case: Case, earlier: Iterable[Json]) -> str:
    """With no limits, and whatever the bot raises let through, for a debugger.

    The earlier decisions are made first, in silence, as the bot may have kept notes.
    """
    bot = host.Bot(path.absolute())
    os.chdir(bot.path.parent)
    bot.load(case.seed)
    hook, sys.breakpointhook = sys.breakpointhook, lambda *args, **kwargs: None
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            for view in earlier:
                bot.choose(view, decision_seed(case.seed, view))
    finally:
        sys.breakpointhook = hook
    return bot.choose(case.view, decision_seed(case.seed, case.view))


def as_a_process(entrant: Entrant, terms: Terms, case: Case, earlier: Iterable[Json]) -> str:
    """For other languages. It may raise a `Fault`."""
    with closing(entrant.showing_prints().player(terms)) as player:
        player.begin(case.seed)
        for view in earlier:
            decide(player, view, case.seed)
        return player.choose(case.view, decision_seed(case.seed, case.view))
