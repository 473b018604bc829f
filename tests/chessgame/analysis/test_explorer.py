import random
from collections import Counter

import chess
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from chessgame.explorer import counting
from chessgame.explorer.jobs import COUNT, COUNT_EARLIER
from club.games.models import Game
from club.jobs.models import Job
from tests.support.callers import play_moves
from tests.support.jobs import run_jobs


def finish(white, black, moves, loser, **terms):
    game = play_moves(white.create("chess", black, **terms), [white, black], moves)
    if loser:
        return loser.do(game, "resign")
    offer = white.do(game, "offers", type="draw")["offers"][0]
    return black.do(game, f"offers/{offer['id']}/accept")


def explore(caller, moves="", **query):
    board = chess.Board()
    for move in moves.split():
        board.push_san(move)
    found = caller.get("chess/explorer", position=board.fen(), **query)["moves"]
    return [(move["san"], move["white"], move["draws"], move["black"]) for move in found]


@pytest.mark.slow
def test_the_counts_are_those_of_the_games(ana, ben, cai):
    rng, played = random.Random(1), []
    for _ in range(14):
        white, black = rng.sample([ana, ben, cai], 2)
        firsts, replies = rng.sample(["Nf3", "d4", "c4"], 2), rng.sample(["Nf6", "e6"], 2)
        moves, result = [firsts[0], replies[0], firsts[1], replies[1]], rng.randrange(3)
        finish(white, black, " ".join(moves), (black, None, white)[result])
        played.append((white, black, moves, result))
    run_jobs()
    scopes = {"club": (None,), "mine": (0, 1), "white": (0,), "black": (1,)}
    for games, seats in scopes.items():
        expected = {}
        for *players, moves, result in played:
            board = chess.Board()
            for move in moves if any(s is None or players[s] is ana for s in seats) else ():
                expected.setdefault(board.epd(), Counter())[move, result] += 1
                board.push_san(move)
        assert len(expected) > 3
        for position, counts in expected.items():
            found = ana.get("chess/explorer", position=position, games=games)["moves"]
            results = list(enumerate(("white", "draws", "black")))
            assert Counter({(m["san"], n): m[key] for m in found for n, key in results}) == counts
            assert [m["games"] for m in found] == sorted((m["games"] for m in found), reverse=True)


def test_a_game_counts_once_and_follows_its_corrections(ana, ben, organiser):
    game = finish(ana, ben, "Nf3 Nf6 Ng1 Ng8 Nf3", ben)
    run_jobs()
    COUNT.schedule(game["id"])
    run_jobs()
    assert explore(ana) == [("Nf3", 1, 0, 0)]
    for winners, shown in (([], [("Nf3", 0, 1, 0)]), (None, []), ([1], [("Nf3", 0, 0, 1)])):
        organiser.do(game, "ruling", winners=winners, reason="On appeal")
        run_jobs()
        assert explore(ana) == explore(ana, games="mine") == shown


def test_running_imported_and_classroom_games_stay_apart(ana, ben):
    play_moves(ana.create("chess", ben), [ana, ben], "e4 e5")
    ana.client.post("/api/v1/chess/imports", "1. d4 d5 1-0", "application/x-chess-pgn")
    position = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
    finish(ana, ben, "e4", ben, options={"rules": "classroom", "position": position})
    COUNT_EARLIER.schedule()
    run_jobs()
    assert explore(ana) == []
    assert ana.get("chess/explorer", position=position)["moves"] == []
    assert len(ana.get("chess/explorer", position=position, rules="classroom")["moves"]) == 1


def test_games_from_before_the_explorer_are_counted_and_a_damaged_one_passed_over(
    ana, ben, monkeypatch
):
    monkeypatch.setattr(counting, "BATCH", 2)
    games = [finish(ana, ben, "e4 e5", ben) for _ in range(5)]
    Game.objects.get(pk=games[0]["id"]).log.filter(ply=2).update(action="e8e1")
    Job.objects.all().delete()
    COUNT_EARLIER.schedule()
    run_jobs()
    assert explore(ana, "e4") == [("e5", 4, 0, 0)]


def test_exploring_reads_no_game(ana, ben):
    finish(ana, ben, "e4", ben)
    run_jobs()
    with CaptureQueriesContext(connection) as queries:
        assert explore(ana) == [("e4", 1, 0, 0)]
    assert [query["sql"] for query in queries if "games_" in query["sql"]] == []
