"""`parlour match`, at its defaults, with Lichess clients that play one game at a time."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.lichess import client_of, lines_of
from tests.support.server import wait_until


def match(server, *players):
    return server.command("match", *players, "--games", "4", "--url", server.url)


def play_a_move(bot, game):
    """And wait until the opponent has too."""
    view = wait_until(lambda: (view := bot.view(game))["legal_actions"] and view)
    bot.act(game, view["legal_actions"][0])
    wait_until(lambda: bot.view(game)["move_count"] >= 2)


@pytest.mark.slow
def test_a_game_too_many_is_played_later_and_no_more_are_made(own_server):
    (bot,) = own_server.start().enrol("single", bot=True)
    with lines_of(bot, "stream/event") as events, ThreadPoolExecutor() as pool:
        starts = (event["game"] for event in events if event["type"] == "gameStart")
        running = pool.submit(match, own_server, "single", "computer:1")
        first = next(starts)
        play_a_move(bot, first)
        bot.do(next(starts), "abort")
        bot.do(first, "resign")
        for _ in range(3):
            play_a_move(bot, game := next(starts))
            bot.do(game, "resign")
    played = bot.get("games", status="finished")["results"]
    assert running.result().returncode == 0
    assert "Aborted" not in running.result().stdout
    assert sorted(game["you"] for game in played) == [0, 0, 1, 1]
    assert len(bot.get("games")["results"]) == 5


@pytest.mark.slow
def test_two_bots_have_one_invitation_to_choose_from(own_server):
    own_server.start().enrol("teacher", organiser=True)
    bots = own_server.enrol("one", "two", bot=True)
    offered = []
    with ThreadPoolExecutor() as pool:
        running = pool.submit(match, own_server, "one", "two")
        for _ in range(4):
            # Were there several, the two would choose differently, and each wait for the other.
            for bot, choice in zip(bots, (0, -1), strict=True):
                client = client_of(bot).challenges
                challenges = wait_until(lambda client=client: client.get_mine()["in"])
                offered.append(len(challenges))
                client.accept(challenges[choice]["id"])
            list(pool.map(play_a_move, bots, [challenges[0]] * 2))
            bots[0].do(challenges[0], "resign")
    assert offered == [1] * 8
    assert running.result().returncode == 0


@pytest.mark.slow
def test_a_refusal_from_a_bot_that_is_free_ends_the_match_with_its_reason(own_server):
    own_server.start().enrol("teacher", organiser=True)
    (bot,) = own_server.enrol("choosy", bot=True)
    with lines_of(bot, "stream/event") as events, ThreadPoolExecutor() as pool:
        running = pool.submit(match, own_server, "choosy", "computer:1")
        client_of(bot).bots.decline_challenge(next(events)["challenge"]["id"], "rated")
    assert running.result().returncode == 1
    assert "Please send me a rated challenge." in running.result().stderr
    assert len(bot.get("games")["results"]) == 1
