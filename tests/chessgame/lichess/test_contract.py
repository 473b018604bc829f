"""What lichess-bot sends that berserk does not, and bad input."""

import json

import pytest
from django.test import Client

from tests.support.callers import HTTP, next_message, play_moves
from tests.support.server import wait_until


@pytest.fixture
def robo(account):
    return account("Robo", bot=True)


def post(caller, path, body=""):
    response = caller.client.generic("POST", f"/api/{path}", body, content_type="")
    return response.status_code, response.json()


def test_the_token_test_needs_no_login(robo):
    answer = Client().generic("POST", "/api/token/test", f"{robo.token},wrong", "").json()
    assert "bot:play" in answer[robo.token]["scopes"].split(",")
    assert answer["wrong"] is None


@pytest.mark.parametrize("path", ["api/account", "api/bot/online", "api/user/ana", "game/export/x"])
def test_everything_else_needs_a_token_and_a_session_will_not_do(ana, path):
    response = ana.browser.get(f"/{path}")
    assert (response.status_code, list(response.json())) == (401, ["error"])


def test_a_draw_is_offered_with_a_move_and_agreed_with_one(account, robo):
    rival = account("rival", bot=True)
    game = robo.create("chess", rival)
    path = f"bot/game/{game['id']}/move"
    assert post(robo, f"{path}/e2e5?offeringDraw=true")[0] == 400
    assert robo.view(game) == game
    assert post(robo, f"{path}/e2e4?offeringDraw=True") == (200, {"ok": True})
    assert [offer["type"] for offer in rival.view(game)["offers"]] == ["draw"]
    post(rival, f"{path}/e7e5?offeringDraw=true")
    assert robo.view(game)["result"]["reason"] == "agreement"


def test_refusals_are_json_with_the_status_that_the_clients_expect(ana, ben, robo):
    game = robo.view(play_moves(robo.create("chess", ana), [robo, ana], "e4 e5"))
    cards, others = robo.create("crazy-eights", ana), ana.create("chess", ben)
    expected = {
        (robo, f"bot/game/{game['id']}/move/0000", ""): 400,
        (ana, f"board/game/{game['id']}/move/d7d5", ""): 400,
        (robo, f"bot/game/{game['id']}/abort", ""): 400,
        (robo, f"board/game/{game['id']}/resign", ""): 403,
        (robo, f"bot/game/{cards['id']}/resign", ""): 404,
        (robo, f"bot/game/{others['id']}/resign", ""): 404,
        (robo, f"challenge/{cards['id']}/accept", ""): 404,
        (robo, f"challenge/{game['id']}/cancel", ""): 404,
        (robo, "challenge/nobody", ""): 400,
        (robo, "challenge/ana", "{not json"): 400,
        (robo, "challenge/ana", "variant=atomic"): 400,
        (robo, "challenge/ana", "clock.limit=soon"): 400,
        (robo, "challenge/ana", '{"clock.limit": 0, "clock.increment": 0}'): 400,
        (robo, "no/such/call", ""): 404,
    }
    for call, status in expected.items():
        answered, body = post(*call)
        assert (answered, list(body)) == (status, ["error"]), call
    assert robo.view(game) == game


def test_a_greeting_is_never_refused(ana, robo):
    game = robo.create("chess", ana)
    for body in ["room=player&text=hi"] * 20 + ["room=spectator&text=%00", ""]:
        assert post(robo, f"bot/game/{game['id']}/chat", body) == (200, {"ok": True})


def test_a_custom_position_is_the_from_position_variant(ana, robo):
    body = '{"fen": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "days": null, "rated": "False"}'
    _, challenge = post(robo, "challenge/ana", body)
    assert (challenge["variant"]["name"], challenge["timeControl"]) == (
        "From Position",
        {"type": "unlimited"},
    )


def test_streams_refuse_in_json_and_a_dropped_seek_is_withdrawn(server):
    (ana,) = server.people(1)
    for path, headers, status in (
        ("stream/event", {}, 401),
        ("bot/game/stream/unknown1", ana.headers, 403),
        ("board/game/stream/unknown1", ana.headers, 404),
    ):
        response = HTTP.get(f"{server.url}/api/{path}", headers=headers)
        assert (response.status_code, list(response.json())) == (status, ["error"])
    form = {"time": "13", "increment": "1"}
    with HTTP.stream(
        "POST", f"{server.url}/api/board/seek", data=form, headers=ana.headers
    ) as seek:
        assert seek.headers["Transfer-Encoding"] == "chunked"
        (table,) = ana.get("games", player=ana.name)["results"]
    wait_until(lambda: ana.view(table)["status"] == "aborted")


@pytest.mark.slow
@pytest.mark.parametrize("log_too", [False, True])
def test_streams_and_sockets_hear_that_a_damaged_game_is_called_off(server, log_too):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5")
    url, row = f"{server.url}/api", f"Game.objects.filter(pk={game['id']!r})"
    with (
        HTTP.stream("GET", f"{url}/stream/event", headers=ana.headers) as events,
        HTTP.stream("GET", f"{url}/board/game/stream/{game['id']}", headers=ana.headers) as states,
        ben.socket(f"games/{game['id']}") as socket,
    ):
        events, states = (map(json.loads, filter(None, s.iter_lines())) for s in (events, states))
        assert [next(events)["type"], next(states)["type"]] == ["gameStart", "gameFull"]
        assert next_message(socket)["game"]["status"] == "playing"
        server.shell(
            "from club.games.services.rulings import rule\n"
            f"{row}.update(snapshot={{}})\n"
            f"if {log_too}: {row}.get().log.update(action='junk')\n"
            f"rule({game['id']!r}, User(pk=0, is_organiser=True), None, 'Lost')"
        )
        assert [state["status"] for state in states] == ["aborted"]
        assert next(events)["type"] == "gameFinish"
        assert next_message(socket, 20)["game"]["status"] == "aborted"


@pytest.mark.slow
def test_an_idle_stream_is_kept_alive_until_its_token_is_revoked(server):
    (ana,) = server.people(1)
    with HTTP.stream("GET", f"{server.url}/api/stream/event", headers=ana.headers) as stream:
        lines = stream.iter_lines()
        assert [next(lines), next(lines)] == ["", ""]
        server.shell(f"Token.objects.filter(user__username={ana.name!r}).delete()")
        assert set(lines) <= {""}
