import io
import json
from unittest.mock import Mock

import chess.pgn
import pytest
from django.db import connection

from cardgame.engine import CrazyEights
from cardgame.engine.house_rules import house_rules
from chessgame.pgn import export, importing, saving, stored_file
from club.games.models import Game
from club.games.verification import verify
from club.jobs import queueing, turns
from club.jobs.worker import WorkerFailed
from tests.support.callers import HTTP, play_moves
from tests.support.jobs import run_jobs

from .test_reading import CASES, CLEAN


def send(caller, data, expect=201):
    response = caller.client.post("/api/v1/chess/imports", data, "application/x-chess-pgn")
    assert response.status_code == expect, response.content
    return response.json()


def exported(caller, path, **query):
    stream = io.StringIO(caller.client.get(f"/api/v1/{path}", query).getvalue().decode())
    games = list(iter(lambda: chess.pgn.read_game(stream), None))
    assert [game.errors for game in games] == [[]] * len(games)
    return games


def test_an_import_is_its_importers_tied_to_no_account_and_never_doubled(ana, ben):
    data = (CASES / "illegal-move-in-second-game.pgn").read_bytes().replace(b"Player A", b"ben")
    report = send(ana, data)
    ([game], [error]) = report["games"], report["errors"]
    assert (game["white"], error["game"], error["line"]) == ("ben", 2, 19)
    view = ben.view(game)
    assert (view["imported"], view["you"], view["rated"], view["result"]) == (
        True,
        None,
        False,
        None,
    )
    assert [move["action"] for move in ana.moves(game)] == ["d2d4", "d7d5"]
    assert send(ana, data.replace(b"\n", b"\r\n")) == {**report, "known": 1}
    assert len(ana.get("games", imported="true")["results"]) == Game.objects.count() == 1
    assert (
        ben.get("games", imported="true")["results"]
        == ben.get("games", player="ben")["results"]
        == []
    )


def test_an_import_tells_its_importer_alone_how_far_it_has_come(ana, ben, monkeypatch):
    path, seen = "chess/imports/progress", []

    def watch_and_save(user, game):
        seen.append((ana.get(path), ben.get(path)["total"]))
        return saving.save(user, game)

    monkeypatch.setattr(importing, "BATCH", 2)
    monkeypatch.setattr(importing, "save", watch_and_save)
    send(ana, "1. e4 *\n1. d4 *\n1. c4 *\n")
    assert seen == [({"done": done, "total": 3}, 0) for done in (0, 0, 2)]
    assert ana.get(path) == {"done": 0, "total": 0}


def test_an_import_that_is_cut_off_resumes_and_doubles_nothing(ana, monkeypatch):
    def save_until_the_fourth(user, game):
        if Game.objects.count() == 3:
            raise SystemExit
        return saving.save(user, game)

    monkeypatch.setattr(importing, "BATCH", 2)
    job = importing.start_import(ana.user, b"1. e4 *\n1. d4 *\n1. c4 *\n1. b4 *\n1. a4 *\n")
    with monkeypatch.context() as patch:
        patch.setattr(importing, "save", save_until_the_fourth)
        with pytest.raises(SystemExit):
            run_jobs()
    queueing.end_leases()
    run_jobs()
    listed = [game["id"] for game in json.loads(importing.listed(job, importing.GAMES))]
    assert sorted(listed) == sorted(Game.objects.values_list("pk", flat=True))
    assert len(listed) == 5
    assert not job.attachments.filter(name=stored_file.FILE).exists()


def test_an_import_that_keeps_failing_says_so_and_leaves_no_progress(ana, monkeypatch):
    monkeypatch.setattr(stored_file, "read_some", Mock(side_effect=WorkerFailed))
    monkeypatch.setattr(turns, "LONGEST_BACK_OFF", 0)
    assert "Send the file again" in send(ana, "1. e4 *", 503)["detail"]
    assert ana.get("chess/imports/progress") == {"done": 0, "total": 0}


def test_waiting_imports_have_a_quota_for_each_account(ana, ben, monkeypatch):
    monkeypatch.setattr(importing, "MOST_WAITING", 1)
    importing.start_import(ana.user, b"1. e4 *")
    assert "1 of your imports" in send(ana, "1. d4 *", 429)["detail"]
    send(ben, "1. d4 *")


def test_stored_imports_have_a_quota_for_each_account(ana, ben, monkeypatch):
    monkeypatch.setattr(stored_file, "MOST_STORED", 2)
    send(ana, "1. e4 *")
    assert "may keep 2" in send(ana, "1. d4 *\n1. c4 *", 413)["detail"]
    assert Game.objects.count() == 1
    send(ben, "1. d4 *\n1. c4 *")


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf \r\n"])
def test_an_empty_file_is_called_that(ana, data):
    assert send(ana, data, 400)["errors"][0]["detail"] == "the file is empty."


def test_prose_is_refused_with_errors_beside_the_code(ana):
    refusal = send(ana, (CASES / "prose.pgn").read_bytes(), 400)
    assert (refusal["code"], "Minutes" in refusal["errors"][0]["detail"]) == ("invalid", True)


def test_a_game_past_an_unclaimed_repetition_imports_whole_and_exports_alike(ana):
    moves = " ".join(["Nf3 Nf6 Ng1 Ng8"] * 6) + " e4 {[%clk 1:02:03]}"
    (game,) = send(ana, f'[White "O\\"Neil \\\\ <b>"]\n[ECO "A00"]\n{moves} 0-1')["games"]
    assert (len(ana.get(f"games/{game['id']}/states")["results"]), verify(Game.objects.get())) == (
        26,
        None,
    )
    (back,) = exported(ana, "chess/export", imported="true")
    assert (back.headers["White"], back.headers["ECO"], back.headers["Result"]) == (
        'O"Neil \\ <b>',
        "A00",
        "0-1",
    )
    assert (back.end().ply(), back.end().clock()) == (25, 3723)
    assert "<b>" not in ana.browser.get(f"/games/{game['id']}").text


def test_too_many_games_are_refused_before_any_is_saved(ana):
    assert "10,000" in send(ana, "1. e4 *\n" * (stored_file.MOST_GAMES + 1), 413)["detail"]
    assert not Game.objects.exists()


@pytest.mark.slow
def test_a_real_server_takes_a_large_file_and_refuses_a_larger(server):
    (ana,) = server.people(1)
    url = f"{server.url}/api/v1/chess/imports"
    for padding, status in ((3_000_000, 201), (11_000_000, 413)):
        assert (
            HTTP.post(url, content=CLEAN + " " * padding, headers=ana.headers).status_code == status
        )
    assert HTTP.post(url, files={"file": CLEAN.encode()}, headers=ana.headers).status_code == 201


def test_python_chess_reads_an_export_back(ana, ben):
    position = "4k3/8/8/8/8/8/p7/4K2R b K - 3 20"
    game = ana.create(
        "chess", ben, options={"position": position}, clock={"initial": 60, "increment": 1}
    )
    view = play_moves(game, [ana, ben], "Kd7 O-O a1=N")
    ana.do(game, "resign")
    (back,) = exported(ana, f"games/{game['id']}/pgn")
    assert list(back.headers)[:7] == ["Event", "Site", "Date", "Round", "White", "Black", "Result"]
    wanted = {"FEN": position, "TimeControl": "60+1", "Termination": "Normal", "Result": "0-1"}
    assert wanted.items() <= dict(back.headers).items()
    assert (back.end().board().fen(), back.end().clock()) == (
        view["state"]["fen"],
        pytest.approx(view["clocks"][1] // 100 / 10),
    )


def test_a_players_and_a_tournaments_games_export_together(ana, ben, organiser):
    ana.create("crazy-eights", ben)
    cup = organiser.post(
        "tournaments",
        201,
        name='The "Big" Cup',
        game="chess",
        format="swiss",
        players=["ana", "ben"],
    )
    organiser.post(f"tournaments/{cup['id']}/start")
    ana.create("chess", ben)
    assert len(exported(ben, "chess/export", player="ana")) == 2
    assert [g.headers["Event"] for g in exported(ben, "chess/export", tournament=cup["id"])] == [
        'The "Big" Cup'
    ]


def test_an_export_writes_each_game_only_when_it_is_read(ana, monkeypatch):
    send(ana, "1. e4 *\n1. d4 *\n1. c4 *\n")
    write_game = Mock(wraps=export.write_game)
    monkeypatch.setattr(export, "write_game", write_game)
    response = ana.client.get("/api/v1/chess/export", {"imported": "true"})
    assert [write_game.call_count for _ in response.streaming_content] == [1, 2, 3]


def test_a_classroom_game_is_tagged_as_a_variant_and_comes_back_as_one(ana, ben):
    game = ana.create("chess", ben, options={"rules": "classroom"})
    view = play_moves(game, [ana, ben], "e4 f6 Qh5 a6 Qxe8")
    text = ana.client.get(f"/api/v1/games/{game['id']}/pgn").getvalue()
    assert b'[Variant "Classroom"]' in text
    back = ana.view(send(ana, text)["games"][0])
    assert (back["state"], back["result"]) == (view["state"], view["result"])


@pytest.mark.parametrize("options", [{}, {"specials": True, "draw_limit": 1}])
def test_anyone_can_replay_a_card_game_from_its_json(ana, ben, cai, account, options):
    players = [ana, ben, cai]
    view = game = ana.create("crazy-eights", ben, cai, options=options)
    view = cai.do(game, "resign")
    while not view["result"]:
        player = players[view["turn"]]
        view = player.act(game, player.view(game)["legal_actions"][0])
    record = account("eye").get(f"games/{game['id']}/record")
    replay = CrazyEights(
        len(record["seats"]), record["state"]["seed"], house_rules(record["options"])
    )
    for move in record["moves"]:
        replay.play(move["action"]) if move["type"] == "move" else replay.leave(move["seat"])
    assert list(replay.outcome().winners) == record["result"]["winners"]
    assert [list(map(str, replay.hand(seat))) for seat in range(3)] == record["state"]["hands"]


def test_games_that_differ_only_in_their_time_are_both_kept(ana):
    report = send(ana, "".join(f'[UTCTime "{hour}:00:00"]\n1. e4 1-0\n' for hour in (10, 11)))
    assert (len({game["id"] for game in report["games"]}), report["known"]) == (2, 0)


@pytest.mark.parametrize(
    ("termination", "reason"),
    [
        ("Time forfeit", "timeout"),
        ("ana won on time", "timeout"),
        ("Timeout2000 won by resignation", "resignation"),
    ],
)
def test_a_winners_name_is_not_a_reason(ana, termination, reason):
    (game,) = send(ana, f'[Termination "{termination}"]\n1. e4 1-0')["games"]
    assert ana.view(game)["result"]["reason"] == reason


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans a table this small")
def test_looking_for_a_duplicate_does_not_read_all_earlier_imports(ana):
    assert "imported_once" in saving.imported_as(ana.user, "f00").explain()
