from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from club.games.models import Game
from club.games.verification import verify
from tests.support.lab import CHANCE, FIRST, Lab

CRASH = FIRST.replace("return", "assert len(view['moves']) < 16\n    return")


@pytest.fixture(scope="module", params=["chess", "crazy-eights"])
def held(request, tmp_path_factory):
    lab = Lab(tmp_path_factory.mktemp("contest"))
    for name, source in {"ana": CHANCE, "ben": CHANCE, "crash": CRASH}.items():
        lab.write(f"Week 3/{name}.py", source)
    terms = ("--game", request.param, "--games", 2, "--baselines", "none", "--seed", 1)
    lab.contest("Week 3", *terms, "--no-sandbox")
    return lab


def showcase(held, *args):
    call_command("showcase", held.folder / "out", *args, stdout=(out := StringIO()))
    return [line.split()[0] for line in out.getvalue().splitlines()]


@pytest.mark.slow
def test_chosen_games_are_watched_inspected_and_stored_once(held, organiser, ana):
    links = showcase(held, "1", "--entry", "crash", "--entry", "ben")
    assert links == showcase(held, "1", "5", "6")
    assert Game.objects.count() == 3
    for link, record in zip(links, (held.games()[n] for n in (0, 4, 5)), strict=True):
        game = Game.objects.get(pk=link.rpartition("/")[2])
        view = ana.get(f"games/{game.id}/record")
        assert [move["action"] for move in view["moves"]] == record["deal"]["opening"] + record[
            "actions"
        ]
        assert [seat["name"] for seat in view["seats"]] == record["players"]
        assert view["result"]["winners"] == [record["winner"]] * (record["winner"] is not None)
        assert ("crash raised AssertionError" in view["summary"]) == bool(record["fault"])
        assert verify(game) is None
        assert "Week 3" in ana.browser.get(link).text
        assert organiser.browser.get(f"/admin/games/game/{game.id}/change/").status_code == 200
    assert any(record["fault"] for record in held.games()[4:])
    assert "ben – crash" in organiser.browser.get("/history?imported=true").text
    assert organiser.get("chess/imports")["results"]
    # An entry is no account, whoever else may bear its name.
    assert ana.get("games", player="ana")["results"] == []


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ([], "Choose games"),
        (["99"], "no game 99"),
        (["--entry", "zed"], "No game was played by zed"),
    ],
)
def test_a_wrong_choice_stores_nothing(held, organiser, args, words):
    with pytest.raises(CommandError, match=words):
        showcase(held, *args)
    assert not Game.objects.exists()
