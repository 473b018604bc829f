"""A bot is shown the same in the lab as on a server."""

import json
import random
from functools import partial

import pytest
from django.conf import settings

from club.games.models import Game
from club.lab.registry import game_named
from club.lab.table import VIEW_FIELDS, Table
from club.lab.terms import Deal
from tests.support.lab import CARDS, terms_for

HOUSE_RULES = {"hand_size": 7, "draw_limit": 1, "specials": True, "target_score": 60}
GAMES = [
    ("chess", {}),
    ("chess", {"rules": "classroom"}),
    ("chess", {"position": "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9"}),
    ("crazy-eights", {}),
    ("crazy-eights", HOUSE_RULES),
]
LONGEST = 80
# PostgreSQL keeps an object's fields in an order of its own.
as_text = partial(json.dumps, sort_keys=True)


@pytest.mark.parametrize(("slug", "options"), GAMES)
def test_the_same_game_gives_the_same_views_with_and_without_django(ana, ben, slug, options):
    players, rng = [ana, ben], random.Random(1)
    game = ana.create(slug, ben, options=options)
    table = Table(terms_for(slug, options), Deal(Game.objects.get(pk=game["id"]).seed))
    while game["status"] == "playing" and game["move_count"] < LONGEST:
        for seat, player in enumerate(players):
            served = player.view(game)
            served = {name: served[name] for name in VIEW_FIELDS} | {"moves": player.moves(game)}
            # The server's game has no clock.
            assert as_text(table.view(seat) | {"clocks": None}) == as_text(served)
        action = rng.choice(table.view()["legal_actions"][:-1] or table.view()["legal_actions"])
        table.play(action)
        game = players[game["turn"]].act(game, action)
    result = table.outcome()
    assert game["move_count"] > 8
    assert game["result"] == (result and {"winners": list(result.winners), "reason": result.reason})


@pytest.mark.parametrize("slug", settings.LAB_GAMES)
def test_the_usual_options_are_the_servers(ana, ben, slug):
    assert game_named(slug).usual_options == ana.create(slug, ben)["options"]


@pytest.mark.own_database
def test_a_bot_gets_those_views_in_a_process_with_no_django(lab, seated):
    (record,) = seated("""
        import json, sys
        def choose(view):
            assert "django" not in sys.modules
            with open("seen", "a") as file:
                print(json.dumps(view), file=file)
            action = view["legal_actions"][0]
            view["moves"].clear()
            return action
    """)
    table, expected = Table(terms_for(), record.deal), []
    for action in record.actions:
        expected += [table.view()] * (table.view()["you"] == 0)
        table.play(action)
    assert record.fault is None
    assert list(map(json.loads, (lab.folder / "seen").read_text().splitlines())) == expected


@pytest.mark.own_database
def test_the_workers_load_no_django(lab):
    lab.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    imports = lab.run("duel", "random", "computer:1", *CARDS, "-n", 2, "--jobs", 1).stderr
    names = [line.rpartition("|")[2].strip() for line in imports.splitlines()]
    assert (names.count("club.lab.referee"), names.count("django")) == (2, 1)
