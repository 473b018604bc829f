import json

import pytest

from chessgame.models import Review
from tests.support.callers import play_moves

NDJSON = {"Accept": "application/x-ndjson"}


@pytest.fixture
def games(ana, ben, cai):
    """Ana's, oldest first. Each clock is at an edge of its speed."""
    made = {
        "bullet": ana.create("chess", ben, clock={"initial": 139, "increment": 1}, rated=True),
        "blitz": cai.create("chess", ana, clock={"initial": 140, "increment": 1}),
        "long": ben.create("chess", ana, clock={"initial": 21_600}),
        "running": ana.create("chess", "computer:2"),
    }
    play_moves(made["bullet"], [ana, ben], "f3 e5 g4 Qh4")
    ana.do(made["blitz"], "resign")
    ana.do(made["long"], "resign")
    Review.objects.create(game_id=made["blitz"]["id"], is_done=True)
    Review.objects.create(game_id=made["long"]["id"])
    ben.create("chess", cai)
    return {game["id"]: name for name, game in made.items()}


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", "running long blitz bullet"),
        ("vs=&rated=&color=", "running long blitz bullet"),
        ("vs=BEN", "long bullet"),
        ("vs=ana", ""),
        ("vs=computer", "running"),
        ("vs=computer:2", "running"),
        ("vs=computer:1", ""),
        ("rated=True", "bullet"),
        ("rated=false", "running long blitz"),
        ("color=white", "running bullet"),
        ("color=black", "long blitz"),
        ("perfType=bullet", "bullet"),
        ("perfType=blitz,classical,atomic", "blitz"),
        ("perfType=correspondence", "running long"),
        ("perfType=chess960", ""),
        ("analysed=true", "blitz"),
        ("analysed=false", "running long bullet"),
        ("ongoing=false", "long blitz bullet"),
        ("ongoing=true&finished=false", "running"),
        ("sort=dateAsc&max=3", "bullet blitz long"),
        ("vs=ben&color=black&max=1", "long"),
        ("until=1356998400070", ""),
    ],
)
def test_an_export_holds_the_games_that_were_asked_for(ana, games, query, expected):
    lines = ana.client.get(f"/api/games/user/ana?{query}", headers=NDJSON).getvalue().splitlines()
    assert [games[json.loads(line)["id"]] for line in lines] == expected.split()


@pytest.mark.parametrize(
    "query",
    ["vs=nobody", "vs=%00", "rated=maybe", "color=red", "perfType=blitz,quick", "sort=rating"],
)
def test_a_filter_that_cannot_be_honoured_is_refused_by_name(ana, query):
    answer = ana.client.get(f"/api/games/user/ana?{query}")
    assert answer.status_code == 400
    assert query.partition("=")[0] in answer.json()["error"]


@pytest.mark.parametrize(("count", "status"), [(300, 200), (301, 400)])
def test_too_many_ids_are_refused_and_not_cut_short(ana, count, status):
    answer = ana.client.generic("POST", "/api/games/export/_ids", "abcdefgh," * count, "")
    assert answer.status_code == status
