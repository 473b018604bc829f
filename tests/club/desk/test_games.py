import csv
import json
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from club.base.spreadsheets import as_cell
from club.bots.services import create_bot
from club.games.models import Game, Move
from club.games.services import downtime
from tests.support.callers import play_moves
from tests.support.desk import act
from tests.support.jobs import run_jobs
from tests.support.time import elapse, keep_time

CHESS, CARDS, MOVES = "chessgame/hostedchess", "cardgame/hostedcrazyeights", "games/move"
ALL = "games/game"


@pytest.fixture
def admin(organiser):
    browser = organiser.browser
    return lambda path, **query: browser.get(f"/admin/{path}/", query)


def test_only_an_organiser_gets_in(ana):
    assert ana.browser.get("/admin/").status_code == 302


def test_each_kind_of_game_is_listed_filtered_and_searched(admin, chess, cards):
    assert chess["id"] in admin(CHESS).text
    assert cards["id"] not in admin(CHESS).text
    assert cards["id"] in admin(CARDS, q="ben", status__exact="playing").text
    assert cards["id"] not in admin(CARDS, q="cai").text
    assert cards["id"] not in admin(CARDS, status__exact="finished").text


def test_a_chess_game_shows_its_board_and_moves(admin, ana, ben, chess):
    play_moves(chess, [ana, ben], "e4 d5 exd5")
    page = admin(f"{CHESS}/{chess['id']}/change").text
    assert (page.count("data-piece="), "<td>exd5</td>" in page) == (31, True)
    assert "exd5" in admin(MOVES, q="e4d5", kind="chess").text


def test_a_card_game_shows_hands_and_seed_only_at_the_end(admin, ana, cards):
    drawn = ana.act(cards, "draw")["state"]["hand"][-1]
    secrets = [Game.objects.get().seed, f'data-card="{drawn}"', f"draw {drawn}"]
    page = admin(f"{CARDS}/{cards['id']}/change").text
    assert [secret in page for secret in secrets] == [False] * 3
    ana.do(cards, "resign")
    page = admin(f"{CARDS}/{cards['id']}/change").text
    assert [secret in page for secret in secrets] == [True] * 3


@pytest.mark.parametrize(
    ("path", "lookup"),
    [(CARDS, "seed__startswith"), (CARDS, "snapshot__icontains"), (MOVES, "secret__icontains")],
)
def test_a_secret_cannot_be_guessed_through_a_filter(admin, cards, path, lookup):
    assert admin(path, **{lookup: "7"}).status_code == 400


def test_games_and_moves_are_read_only(organiser, ana, chess):
    ana.act(chess, "e4")
    for path in (f"{CHESS}/{chess['id']}", f"{MOVES}/{Move.objects.get().pk}"):
        for verb in ("change", "delete"):
            assert organiser.browser.post(f"/admin/{path}/{verb}/").status_code == 403


def test_an_organiser_manages_accounts(organiser, admin, ana):
    form = {"username": "ANA", "kind": "bot", "usable_password": "false"}
    assert "That name is taken" in organiser.browser.post("/admin/accounts/user/add/", form).text
    organiser.browser.post("/admin/accounts/user/add/", {**form, "username": "robo"})
    assert "robo" in admin("accounts/user", kind__exact="bot").text
    assert admin(f"accounts/user/{ana.user.pk}/change").status_code == 200


def test_the_first_page_shows_play_and_what_is_stuck(organiser, ana, chess):
    downtime.beat()
    page = organiser.browser.get("/admin/").text
    assert ("In play: 1" in page, "Nothing is stuck" in page) == (True, True)
    elapse(chess, days=31)
    assert "its time ran out" in organiser.browser.get("/admin/").text


def test_the_list_is_filtered_with_a_fixed_number_of_queries(
    organiser, ana, ben, cai, chess, django_assert_num_queries
):
    lost = [cai.create("crazy-eights", ben) for _ in range(6)]
    for game in lost:
        cai.do(game, "resign")
    browser = organiser.browser
    for query, count in (
        ({"result": "later"}, 6),
        ({"result": "draw"}, 0),
        ({"player": "ana"}, 1),
        ({"kind": "chess"}, 1),
    ):
        assert browser.get(f"/admin/{ALL}/", query).context["cl"].result_count == count
    with django_assert_num_queries(9):
        browser.get(f"/admin/{ALL}/")


def test_a_games_page_lists_moves_offers_and_chat_and_draws_any_position(
    admin, organiser, ana, ben, chess
):
    play_moves(chess, [ana, ben], "e4 d5 exd5")
    ben.do(chess, "offers", type="draw")
    ben.do(chess, "chat", 201, text="<i>please</i>")
    lines = admin(f"{ALL}/{chess['id']}/change").context["lines"]
    assert [(line.player, line.what, line.text, line.channel) for line in lines[2:]] == [
        ("ana", "Move", "exd5", "API"),
        ("ben", "Offer", "draw", "API"),
        ("ben", "Chat (players)", "<i>please</i>", ""),
    ]
    frame = organiser.browser.get(f"/admin/{ALL}/{chess['id']}/change/frame/1").text
    assert "rnbqkbnr/pppppppp/8/8/4P3" in frame


def test_hands_show_after_a_logged_reveal_but_the_seed_does_not(organiser, ana, cards):
    browser, path = organiser.browser, f"/admin/{ALL}/{cards['id']}/change/"
    page = browser.post(f"{path}act", {"reveal": ""}, follow=True).text
    held = f'data-card="{cards["state"]["hand"][0]}"'
    assert (held in page, held in browser.get(f"{path}frame/0").text) == (True, True)
    assert Game.objects.get().seed not in page
    assert "Revealed the hidden cards" in browser.get("/admin/admin/logentry/").text


def test_no_reveal_for_an_organiser_who_plays_or_owns_a_bot_that_does(organiser, ana):
    bot, _ = create_bot(organiser.user, "robo")
    owned = ana.post("games", 201, game="crazy-eights", seats=["ana", bot.username])
    for game in (organiser.create("crazy-eights", ana), owned):
        assert act(organiser, game, reveal="").status_code == 403
    assert not LogEntry.objects.exists()


def test_a_ruling_needs_a_reason_reaches_the_players_and_is_logged(organiser, ana, chess):
    assert "give a reason" in act(organiser, chess, outcome="1").text
    act(organiser, chess, outcome="1", reason="Phone rang")
    view = ana.view(chess)
    assert view["result"] == {"winners": [1], "reason": "adjudication"}
    assert view["summary"].endswith("“Phone rang”")
    act(organiser, chess, outcome="off", reason="Wrong board")
    assert (ana.view(chess)["status"], LogEntry.objects.count()) == ("aborted", 2)
    (page, _), *_ = act(organiser, chess, verify="").redirect_chain
    run_jobs()
    assert "agrees with the snapshot" in organiser.browser.get(page).text


def test_pausing_stops_every_clock_and_resuming_loses_no_time(organiser, ana, ben, monkeypatch):
    game = play_moves(ana.create("chess", ben, clock={"initial": 60}), [ana, ben], "e4 e5")
    organiser.browser.post("/admin/desk/pause", {"pause": ""})
    paused, later = ana.view(game), timezone.now() + timedelta(hours=2)
    newer = ana.create("chess", ben, clock={"initial": 60})
    monkeypatch.setattr(timezone, "now", lambda: later)
    keep_time()
    assert (paused["paused"], paused["ticking"], ana.view(game)) == (True, False, paused)
    organiser.browser.post("/admin/desk/pause", {"resume": ""})
    keep_time()
    assert (ana.view(game)["clocks"], ana.view(game)["ticking"]) == (paused["clocks"], True)
    assert ana.view(newer)["abort_in"] == 60_000


def export(organiser, action, *games):
    form = {"action": action, "_selected_action": [game["id"] for game in games]}
    return organiser.browser.post(f"/admin/{ALL}/", form).getvalue().decode("utf-8-sig")


def test_exports_hold_the_games_and_no_hidden_card(organiser, ana, chess, cards):
    ana.act(chess, "e4")
    ana.act(cards, "draw")
    assert export(organiser, "export_pgn", chess, cards).count("1. e4 *") == 1
    assert len(list(csv.reader(export(organiser, "export_csv", chess, cards).splitlines()))) == 3
    (record,) = json.loads(export(organiser, "export_json", cards))
    assert (record["state"]["hand"], record["state"]["seed"]) == (None, None)
    assert "cards" not in record["moves"][0]


@pytest.mark.parametrize(
    "text", ["=1+1", "+a", "-a", "@a", " =a", "\ta", "007", "1-2", "12e3", "TRUE"]
)
def test_text_stays_text_in_a_spreadsheet(text):
    assert (as_cell(text), as_cell("ana"), as_cell(-1)) == (f"'{text}", "ana", -1)
