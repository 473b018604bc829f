"""The unmodified client, against a real server."""

import io
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import chess.pgn

from tests.support.callers import play_moves
from tests.support.lichess import client_of, until
from tests.support.server import wait_until


def test_a_person_and_a_bot_play_a_whole_game(server, robo):
    (ana,) = server.people(1)
    person, bot = client_of(ana), client_of(robo)
    assert bot.account.get()["title"] == "BOT"
    sent = person.challenges.create(robo.name.lower(), False, 300, 3, color="white")
    events = bot.bots.stream_incoming_events()
    challenge = until(events, type="challenge")["challenge"]
    assert (challenge["id"], challenge["finalColor"], challenge["speed"]) == (
        sent["id"],
        "white",
        "blitz",
    )
    assert challenge["timeControl"] == {
        "type": "clock",
        "limit": 300,
        "increment": 3,
        "show": "5+3",
    }
    assert [each["id"] for each in bot.challenges.get_mine()["in"]] == [sent["id"]]
    assert [each["id"] for each in person.challenges.get_mine()["out"]] == [sent["id"]]

    game_id = sent["id"]
    bot.bots.accept_challenge(game_id)
    assert until(events, type="gameStart")["game"]["color"] == "black"
    assert [game["isMyTurn"] for game in person.games.get_ongoing()] == [True]
    sides = [
        (person.board, person.board.stream_game_state(game_id)),
        (bot.bots, bot.bots.stream_game_state(game_id)),
    ]
    for _, stream in sides:
        full = next(stream)
        assert (full["type"], full["black"]["name"], full["state"]["moves"]) == (
            "gameFull",
            robo.name,
            "",
        )
    bot.bots.post_message(game_id, "Hello " * 40)
    assert len(until(sides[0][1], type="chatLine")["text"]) == 140

    moves = ["f2f3", "e7e5", "g2g4", "d8h4"]
    for ply, move in enumerate(moves):
        sides[ply % 2][0].make_move(game_id, move)
        states = [until(stream, type="gameState") for _, stream in sides]
        assert {state["moves"] for state in states} == {" ".join(moves[: ply + 1])}
    assert (states[0]["status"], states[0]["winner"]) == ("mate", "black")
    assert states[0]["winc"] == timedelta(seconds=3)
    assert [list(stream) for _, stream in sides] == [[], []]
    assert until(events, type="gameFinish")["game"]["winner"] == "black"
    assert bot.account.get()["perfs"]["blitz"]["games"] == 1
    assert [line["type"] for line in bot.bots.stream_game_state(game_id)] == ["gameFull"]


def test_takebacks_and_draws(server):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5")
    white, black = client_of(ana).board, client_of(ben).board
    stream = black.stream_game_state(game["id"])
    assert next(stream)["state"]["wtime"] == 2**31 - 1
    white.offer_takeback(game["id"])
    assert next(stream)["wtakeback"] is True
    black.accept_takeback(game["id"])
    assert next(stream)["moves"] == ""
    black.offer_draw(game["id"])
    assert next(stream)["bdraw"] is True
    white.decline_draw(game["id"])
    assert "bdraw" not in next(stream)
    white.offer_draw(game["id"])
    black.accept_draw(game["id"])
    assert list(stream)[-1]["status"] == "draw"


def test_a_challenge_is_declined_or_cancelled(server, robo):
    (ana,) = server.people(1)
    person, bot = client_of(ana), client_of(robo)
    first, second = (person.challenges.create(robo.name, False)["id"] for _ in range(2))
    own, theirs = person.board.stream_incoming_events(), bot.bots.stream_incoming_events()
    for stream in (own, own, theirs, theirs):
        assert next(stream)["type"] == "challenge"
    bot.bots.decline_challenge(first, "tooSlow")
    assert next(own)["challenge"]["declineReasonKey"] == "tooslow"
    assert "too slow" in ana.view({"id": first})["summary"]
    person.challenges.cancel(second)
    assert until(theirs, type="challengeCanceled")["challenge"]["id"] == second


def test_reconnecting_replays_games_then_challenges_and_only_standard_chess(server, robo):
    (ana,) = server.people(1)
    ana.create("crazy-eights", robo)
    running = ana.create("chess", robo, clock={"initial": 600})
    ana.create("chess", robo, options={"rules": "classroom"})
    invitation = ana.post("games", 201, game="chess", seats=[ana.name, robo.name])
    bot = client_of(robo)
    events = bot.bots.stream_incoming_events()
    assert next(events)["game"]["id"] == running["id"]
    assert next(events)["challenge"]["id"] == invitation["id"]
    assert [game["id"] for game in bot.games.get_ongoing()] == [running["id"]]
    wait_until(lambda: robo.name in [user["username"] for user in bot.bots.get_online_bots()])


def test_two_seeks_are_paired(server):
    ana, ben = server.people(2)
    with ThreadPoolExecutor() as pool:
        for seek in [pool.submit(client_of(each).board.seek, 7, 4) for each in (ana, ben)]:
            seek.result(20)
    (game,) = client_of(ana).games.get_ongoing()
    assert (game["opponent"]["username"], game["source"]) == (ben.name, "lobby")


def test_exports(server):
    ana, ben = server.people(2)
    games = [ana.create("chess", ben, clock={"initial": 60}) for _ in range(2)]
    play_moves(games[0], [ana, ben], "f3 e5 g4 Qh4")
    ana.create("crazy-eights", ben)
    client, ids = client_of(ana).games, [game["id"] for game in games]
    exported = client.export(ids[0])
    assert (exported["moves"], exported["winner"], len(exported["clocks"])) == (
        "f3 e5 g4 Qh4#",
        "black",
        4,
    )
    read = chess.pgn.read_game(io.StringIO(client.export(ids[0], as_pgn=True)))
    assert (read.end().board().is_checkmate(), read.headers["Result"]) == (True, "0-1")
    assert [game["id"] for game in client.export_by_player(ana.name)] == ids[::-1]
    assert len(list(client.export_by_player(ana.name, as_pgn=True, max=5))) == 2
    assert {game["id"] for game in client.export_multi(*ids, "unknown1")} == set(ids)
