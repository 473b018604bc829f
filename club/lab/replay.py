"""Making a decision again."""

import io
import os
import pkgutil
import sys
from collections.abc import Iterable
from contextlib import closing, redirect_stderr, redirect_stdout
from copy import deepcopy
from pathlib import Path

from .cases import Case
from .games import Json
from .players import host
from .players.base import decide, decision_seed
from .players.entrants import Entrant
from .players.process import ENVIRONMENT
from .terms import Terms


def in_process(path: Path, case: Case, earlier: Iterable[Json]) -> str:
    """With no limits, and whatever the bot raises let through, for a debugger.

    The earlier decisions are made first, in silence, as the bot may have kept notes.
    """
    _make_way_for_helpers(path.absolute().parent)
    bot = host.Bot(path.absolute())
    os.chdir(bot.path.parent)
    bot.load(case.seed)
    hook, sys.breakpointhook = sys.breakpointhook, lambda *args, **kwargs: None
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            for view in earlier:
                # The same entries each time, as in play.
                shown: Json = deepcopy(view | {"moves": []})
                shown["moves"] = case.view["moves"][: len(view["moves"])]
                bot.choose(shown, decision_seed(case.seed, view))
    finally:
        sys.breakpointhook = hook
    return bot.choose(case.view, decision_seed(case.seed, case.view))


def order_sets_as_in_play() -> None:
    """Python fixes that order as it starts, so it starts again, unless a debugger would be lost."""
    wanted = {**os.environ, "PYTHONHASHSEED": ENVIRONMENT["PYTHONHASHSEED"]}
    if os.name == "posix" and wanted != dict(os.environ) and not sys.gettrace():
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], wanted)


def _make_way_for_helpers(folder: Path) -> None:
    """This process has modules that a bot's own has not, and `config` is a likely name for both."""
    helpers = {module.name for module in pkgutil.iter_modules([str(folder)])} - vars(host).keys()
    for name in [name for name in sys.modules if name.partition(".")[0] in helpers]:
        del sys.modules[name]


def as_a_process(entrant: Entrant, terms: Terms, case: Case, earlier: Iterable[Json]) -> str:
    """For other languages. It may raise a `Fault`."""
    with closing(entrant.showing_prints().player(terms)) as player:
        player.begin(case.seed)
        for view in earlier:
            decide(player, view, case.seed)
        return player.choose(case.view, decision_seed(case.seed, case.view))
