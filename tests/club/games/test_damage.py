"""One bad row harms one game."""

import json

import pytest

from club.desk import removal
from club.games.models import Game, Move
from club.games.verification import verify
from tests.support import desk
from tests.support.callers import play_moves
from tests.support.jobs import run_jobs
from tests.support.time import elapse, keep_time

CORRUPTIONS = [{}, [], "junk", {"format": 99}, {"format": 1, "fen": "8/8", "deal": None}]


@pytest.fixture(params=["chess", "crazy-eights"])
def game(request, ana, ben):
    made = ana.create(request.param, ben, clock={"initial": 600})
    return play_moves(made, [ana, ben], "e4 e5" if request.param == "chess" else "draw")


def corrupt(game, snapshot=CORRUPTIONS[0]):
    Game.objects.filter(pk=game["id"]).update(snapshot=snapshot)


def finished_page(organiser, answer):
    run_jobs()
    return organiser.browser.get(answer.redirect_chain[0][0]).text


@pytest.mark.parametrize("snapshot", CORRUPTIONS, ids=str)
def test_lists_go_on_and_the_game_itself_says_what_is_wrong(game, ana, ben, cai, snapshot):
    sound = ana.create("chess", ben)
    corrupt(game, snapshot)
    for listed in (
        cai.get("lobby")["playing"],
        *(ana.get(p)["results"] for p in ("games", "turns")),
    ):
        assert [view["id"] for view in listed] == [sound["id"]]
    assert len(ana.client.get("/api/account/playing").json()["nowPlaying"]) == 1
    assert "damaged" in ana.get(f"games/{game['id']}", 503)["detail"]
    assert "damaged" in ana.act(game, "draw", 503)["detail"]
    assert "damaged" in ana.browser.get(f"/games/{game['id']}").text


@pytest.mark.parametrize("column", ["snapshot", "options", "kind"])
@pytest.mark.parametrize("is_over", [False, True])
def test_pages_and_exports_go_on(ana, ben, cai, organiser, column, is_over):
    ana.create("chess", ben)
    game = ana.create("crazy-eights", ben, options={"target_score": 1})
    while is_over and (view := ana.view(game))["turn"] is not None:
        mover = [ana, ben][view["turn"]]
        mover.act(game, mover.view(game)["legal_actions"][0])
    Game.objects.filter(pk=game["id"]).update(**{column: "junk"})
    for reader, path in [(ana, "/"), (cai, "/"), (ana, "/history"), (cai, "/players/ana")]:
        assert reader.browser.get(path).status_code == 200
    for path in ("/admin/", desk.GAMES, "/admin/games/move/", f"{desk.GAMES}{game['id']}/change/"):
        assert organiser.browser.get(path).status_code == 200
    ids = Game.objects.values_list("pk", flat=True)
    exported = desk.for_selected(organiser, desk.GAMES, "export_json", *ids).getvalue()
    assert "chess" in [record["game"] for record in json.loads(exported)]


def test_the_desk_shows_it_and_rebuilds_it_and_nobody_has_lost_time(game, ana, organiser):
    corrupt(game)
    ana.get("turns")
    elapse(game, hours=1)
    keep_time()
    assert f"Game {game['id']}</a> is damaged" in organiser.browser.get("/admin/").text
    assert "This game is damaged" in desk.game_page(organiser, game).text
    assert "is rebuilt" in finished_page(organiser, desk.act(organiser, game, rebuild=""))
    view = ana.view(game)
    assert view["state"] == game["state"]
    assert ana.act(game, view["legal_actions"][0])["status"] == "playing"
    assert verify(Game.objects.get()) is None
    assert "is damaged" not in organiser.browser.get("/admin/").text


def test_the_timekeeper_finds_it_and_judges_the_others(ana, ben):
    games = [ana.create("chess", ben, clock={"initial": 60}) for _ in range(2)]
    for each in games:
        play_moves(each, [ana, ben], "e4 e5")
        elapse(each, seconds=60)
    corrupt(games[0])
    keep_time()
    assert Game.objects.get(damaged=True).pk == games[0]["id"]
    assert ana.view(games[1])["status"] == "finished"


def test_its_computer_moves_once_it_is_rebuilt(ana, organiser):
    game = ana.act(ana.create("chess", "computer:1"), "e4")
    corrupt(game)
    run_jobs()
    finished_page(organiser, desk.act(organiser, game, rebuild=""))
    assert len(ana.moves(game)) == 2


def test_with_its_log_damaged_too_it_can_be_called_off(game, ana, organiser):
    corrupt(game)
    Move.objects.update(action="junk")
    elapse(game, hours=1)
    desk.game_page(organiser, game)
    assert "cannot be rebuilt" in finished_page(organiser, desk.act(organiser, game, rebuild=""))
    desk.act(organiser, game, outcome="off", reason="Lost")
    assert ana.view(game)["status"] == "aborted"
    assert "is damaged" not in organiser.browser.get("/admin/").text


BAD_COLUMNS = [{"snapshot": {}}, {"clocks": []}, {"clocks": "junk"}, {"turn": 5}]


@pytest.fixture
def ticking(ana, ben):
    return play_moves(ana.create("chess", ben, clock={"initial": 600}), [ana, ben], "e4 e5 Nf3")


@pytest.mark.parametrize("bad", BAD_COLUMNS, ids=str)
@pytest.mark.parametrize(("call", "sent"), [("resign", {}), ("offers", {"type": "draw"})])
def test_a_call_that_is_refused_changes_nothing(ticking, ana, bad, call, sent):
    Game.objects.update(**bad)
    ana.do(ticking, call, 503, **sent)
    assert Game.objects.values_list("version", "damaged").get() == (ticking["version"], True)


@pytest.mark.parametrize("bad", BAD_COLUMNS, ids=str)
def test_whichever_column_is_bad_lists_go_on_and_it_is_rebuilt(ticking, ana, ben, organiser, bad):
    Game.objects.update(**bad)
    for path in ("/", "/history", "/players/ana"):
        assert ana.browser.get(path).status_code == 200
    assert "is rebuilt" in finished_page(organiser, desk.act(organiser, ticking, rebuild=""))
    assert ben.act(ticking, "Nc6")["clocks"] == pytest.approx(ticking["clocks"], abs=30_000)


@pytest.mark.parametrize("bad", BAD_COLUMNS, ids=str)
def test_whichever_column_is_bad_its_players_read_the_ruling(ticking, ana, organiser, bad):
    Game.objects.update(**bad)
    desk.act(organiser, ticking, outcome="off", reason="Lost")
    view = ana.view(ticking)
    assert view["summary"] == "The organiser called the game off. “Lost”"
    assert view["state"] == ticking["state"]


def test_a_game_whose_log_is_bad_stands_still_until_it_is_ruled_on(ticking, ana, ben, organiser):
    Move.objects.filter(ply=1).update(action="e2e5")
    ana.do(ticking, "offers", type="takeback")
    ben.do(ticking, f"offers/{ana.view(ticking)['offers'][0]['id']}/accept", 503)
    ben.act(ticking, "Nc6", 503)
    desk.act(organiser, ticking, outcome="draw", reason="Lost")
    assert ana.view(ticking)["result"] == {"winners": [], "reason": "adjudication"}
    assert "is over" in ana.get(f"games/{ticking['id']}/states", 503)["detail"]


def test_bad_options_are_no_500(game, ana):
    Game.objects.update(options="junk")
    assert ana.client.get(f"/game/export/{game['id']}").status_code in (404, 503)
    assert "damaged" in ana.browser.get(f"/games/{game['id']}").text


def test_someone_removed_meanwhile_leaves_it_once_it_is_rebuilt(ticking, ana, ben, organiser):
    corrupt(ticking)
    removal.remove(organiser.user, ben.user)
    run_jobs()
    finished_page(organiser, desk.act(organiser, ticking, rebuild=""))
    assert ana.view(ticking)["result"] == {"winners": [0], "reason": "resignation"}


def test_a_bug_in_a_sound_game_is_not_taken_for_damage(ana, chess, monkeypatch):
    monkeypatch.setattr("club.games.services.play.record", lambda *args: {}["bug"])
    with pytest.raises(KeyError):
        ana.act(chess, "e4")
    assert not Game.objects.get().damaged


@pytest.mark.parametrize(
    "path",
    [
        f"{desk.GAMES}?status__exact=%00",
        f"{desk.GAMES}?created_at__gte=%00",
        f"{desk.USERS}?kind__exact=%00",
        f"{desk.USERS}?q=%00",
        "/admin/games/move/?type__exact=%00",
        "/admin/accounts/token/%00/change/",
    ],
)
def test_a_nul_in_an_address_is_a_400(organiser, path):
    assert organiser.browser.get(path).status_code == 400


def test_a_nul_in_a_form_is_a_400(organiser):
    assert desk.for_selected(organiser, desk.GAMES, "export_csv", "\0").status_code == 400
