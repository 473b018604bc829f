from contextlib import ExitStack, closing

import pytest

from club.lab import referee
from club.lab.players import entrants
from tests.support.lab import Lab, terms_for


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


@pytest.fixture
def seated(lab):
    """Plays a file against level 1 in this process, and gives the records."""

    def play(source, games=1, name="bot.py", terms=None, **limits):
        terms = terms or terms_for(**limits)
        named = name if source is None else str(lab.write(name, source))
        sides = [
            entrants.named(text, terms, lab.folder / "classes") for text in (named, "computer:1")
        ]
        with ExitStack() as stack:
            players = [stack.enter_context(closing(side.player(terms))) for side in sides]
            fixtures = [referee.Fixture(2 * n + 1, n, ["bot", "level"]) for n in range(games)]
            return [referee.play(terms, fixture, players) for fixture in fixtures]

    return play
