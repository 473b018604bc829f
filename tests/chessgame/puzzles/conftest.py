import random
from datetime import timedelta

import pytest
from django.utils import timezone

from chessgame.computer import uci
from chessgame.computer.search import Limits
from chessgame.puzzles import store
from chessgame.puzzles.models import Puzzle, Source
from chessgame.tactics.solutions import Tactic
from tests.support.programs import need

from .positions import BACK_RANK, FORK


@pytest.fixture
def teacher(account):
    return account("ms.reed")


@pytest.fixture
def seven_b(school_class, teacher, ana, ben):
    return school_class("7B", teacher, [ana, ben])


@pytest.fixture
def shared(db):
    """Adds a puzzle for the whole club, and gives its path."""

    def add(tactic: Tactic, **fields):
        key = Puzzle.objects.count() + 1
        puzzle = Puzzle(source=Source.IMPORTED, key=key, **store.described(tactic) | fields)
        store.add([puzzle])
        return f"chess/puzzles/{puzzle.pk}"

    return add


@pytest.fixture
def fork(shared):
    return shared(FORK)


@pytest.fixture
def mate(shared):
    return shared(BACK_RANK)


@pytest.fixture
def travel(monkeypatch):
    """Moves this process's clock on."""

    def by(**duration):
        offset, now = timedelta(**duration), timezone.now
        monkeypatch.setattr(timezone, "now", lambda: now() + offset)

    return by


@pytest.fixture(autouse=True)
def _picks_repeat():
    random.seed(1)


@pytest.fixture(autouse=True)
def _at_noon(travel):
    """So that no test runs over midnight. It is tomorrow's, as what is due must not be later."""
    now = timezone.now()
    travel(days=1, hours=12 - now.hour, minutes=-now.minute)


@pytest.fixture(params=["stockfish", "built-in"])
def either_engine(request):
    request.getfixturevalue("stockfish" if request.param == "stockfish" else "no_engine")


@pytest.fixture
def stockfish():
    need("stockfish", "/usr/games/stockfish")
    yield
    uci.close()


@pytest.fixture
def no_engine(monkeypatch):
    monkeypatch.setattr(uci, "engine_path", lambda: None)
    # A shallow review finds these tests' blunders as well.
    monkeypatch.setattr("chessgame.review.analysis.BUILT_IN_LIMITS", Limits(5, nodes=1000))
