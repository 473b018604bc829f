"""What a client hears when a challenge comes to nothing, or a connection drops."""

import time

import pytest

from chessgame.lichess.event_stream import RETURN_WITHIN_SECONDS
from tests.support.callers import HTTP
from tests.support.lichess import client_of, lines_of, until
from tests.support.server import wait_until

CLOCK = {"initial": 600}
KEPT_ALIVE = {"keepAliveStream": "true", "clock.limit": 180, "clock.increment": 2}


def invite(host, *players):
    seats = [getattr(player, "name", player) for player in players]
    return host.post("games", 201, game="chess", seats=seats, clock=CLOCK)


def heard_so_far(events, bot, someone):
    """The events before that of a new challenge, which marks the end."""
    marker, heard = invite(someone, someone, bot), []
    while (event := next(events)).get("challenge", {}).get("id") != marker["id"]:
        heard.append(event)
    return heard


def types(events):
    return [event["type"] for event in events]


@pytest.mark.parametrize("ending", ["decline", "abort", "withdraw"])
def test_a_bot_that_had_accepted_hears_of_a_cancelled_challenge_and_an_aborted_game(
    server, teacher, robo, ending
):
    (ana,) = server.people(1)
    game = invite(teacher, robo, ana)
    with lines_of(robo, "stream/event") as events:
        assert next(events)["type"] == "challenge"
        client_of(robo).bots.accept_challenge(game["id"])
        teacher.do(game, "abort") if ending == "withdraw" else ana.do(game, ending)
        heard = heard_so_far(events, robo, ana)
    assert types(heard) == ["challengeCanceled", "gameStart", "gameFinish"]
    assert heard[0]["challenge"]["id"] == game["id"]
    assert heard[0]["challenge"]["status"] == "canceled"
    assert heard[1]["game"]["status"]["name"] == "aborted"
    (full,) = client_of(robo).bots.stream_game_state(game["id"])
    assert full["state"]["status"] == "aborted"


def test_a_bot_that_had_not_answered_hears_only_of_the_cancelling(server, teacher, robo):
    (ana,) = server.people(1)
    game = invite(teacher, robo, ana)
    with lines_of(robo, "stream/event") as events:
        assert next(events)["type"] == "challenge"
        ana.do(game, "decline")
        assert types(heard_so_far(events, robo, ana)) == ["challengeCanceled"]


def test_a_bot_is_not_told_of_its_own_refusal(server, robo):
    (ana,) = server.people(1)
    game = invite(ana, ana, robo)
    with lines_of(robo, "stream/event") as events:
        assert next(events)["type"] == "challenge"
        client_of(robo).bots.decline_challenge(game["id"])
        assert heard_so_far(events, robo, ana) == []


def test_a_challenger_hears_that_the_other_called_it_off(server, robo):
    (ana,) = server.people(1)
    game = invite(robo, robo, ana)
    with lines_of(robo, "stream/event") as events:
        assert next(events)["type"] == "challenge"
        ana.do(game, "abort")
        assert types(heard_so_far(events, robo, ana)) == ["challengeCanceled"]


def test_an_open_table_becomes_a_challenge_when_someone_sits_down(server, teacher, robo):
    ana, ben = server.people(2)
    with lines_of(robo, "stream/event") as events:
        table = invite(teacher, robo, None)
        assert heard_so_far(events, robo, ben) == []
        ana.do(table, "join")
        (heard,) = heard_so_far(events, robo, ben)
    assert heard["challenge"]["challenger"]["name"] == ana.name


@pytest.mark.slow
def test_a_lost_game_is_started_again_on_the_same_event_stream(server, robo):
    (ana,) = server.people(1)
    game = ana.create("chess", robo, clock=CLOCK)
    with lines_of(robo, "stream/event") as events:
        assert next(events)["type"] == "gameStart"
        with lines_of(robo, f"bot/game/stream/{game['id']}") as states:
            next(states)
        again = next(events)
        assert again["type"] == "gameStart"
        assert again["game"]["id"] == game["id"]
        assert heard_so_far(events, robo, ana) == []


@pytest.mark.slow
def test_no_game_is_started_again_that_is_attended_over_or_by_correspondence(server, robo):
    (ana,) = server.people(1)
    reopened, doubled, ended = (ana.create("chess", robo, clock=CLOCK) for _ in range(3))
    slow = ana.create("chess", robo, clock={"days": 1})

    def stream(game):
        return lines_of(robo, f"bot/game/stream/{game['id']}")

    with lines_of(robo, "stream/event") as events, stream(doubled):
        assert types(heard_so_far(events, robo, ana)) == ["gameStart"] * 4
        for game in (doubled, slow, ended, reopened):
            with stream(game) as states:
                next(states)
        with stream(reopened):
            ana.do(ended, "abort")
            time.sleep(RETURN_WITHIN_SECONDS + 1)
            assert types(heard_so_far(events, robo, ana)) == ["gameFinish"]


@pytest.mark.parametrize(
    ("answer", "done"), [("join", "accepted"), ("decline", "declined"), ("abort", "declined")]
)
def test_a_challenge_that_is_kept_alive_ends_with_the_answer(server, robo, answer, done):
    (ana,) = server.people(1)
    with lines_of(robo, f"challenge/{ana.name}", **KEPT_ALIVE) as lines:
        challenge = next(lines)
        assert challenge["status"] == "created"
        ana.do(challenge, answer)
        assert list(lines) == [{"done": done}]


def test_a_challenge_that_is_kept_alive_can_be_cancelled(server, robo):
    (ana,) = server.people(1)
    with lines_of(robo, f"challenge/{ana.name}", **KEPT_ALIVE) as lines:
        client_of(robo).challenges.cancel(next(lines)["id"])
        assert list(lines) == [{"done": "canceled"}]


def test_a_computer_accepts_at_once(robo):
    with lines_of(robo, "challenge/computer:1", **KEPT_ALIVE) as lines:
        assert list(lines)[1:] == [{"done": "accepted"}]


def test_hanging_up_withdraws_the_challenge_and_cancelling_it_then_is_no_error(server, robo):
    (ana,) = server.people(1)
    with lines_of(robo, f"challenge/{ana.name}", **KEPT_ALIVE) as lines:
        challenge = next(lines)
    wait_until(lambda: ana.view(challenge)["status"] == "aborted")
    cancel = f"{server.url}/api/challenge/{challenge['id']}/cancel"
    assert HTTP.post(cancel, headers=robo.headers).status_code == 200
    assert HTTP.post(cancel, headers=ana.headers).status_code == 404


@pytest.mark.parametrize(
    ("name", "body", "token", "status"),
    [
        ("computer:1", "keepAliveStream=true", False, 401),
        ("nobody", "keepAliveStream=true", True, 400),
        ("computer:1", "keepAliveStream=true&clock.limit=soon", True, 400),
        ("computer:1", '{"keepAliveStream": true', True, 400),
    ],
)
def test_a_challenge_to_keep_alive_is_refused_in_json(server, teacher, name, body, token, status):
    headers = teacher.headers if token else {}
    answer = HTTP.post(f"{server.url}/api/challenge/{name}", content=body, headers=headers)
    assert answer.status_code == status
    assert answer.headers["Content-Type"] == "application/json"
    assert list(answer.json()) == ["error"]


def test_berserk_challenges_the_ai_and_hears_its_move(robo):
    bot = client_of(robo)
    game = bot.challenges.create_ai(level=1, clock_limit=300, clock_increment=3, color="black")
    assert until(bot.bots.stream_incoming_events(), type="gameStart")["game"]["id"] == game["id"]
    states = (line.get("state", line) for line in bot.bots.stream_game_state(game["id"]))
    assert len(next(state for state in states if state["moves"])["moves"].split()) == 1
