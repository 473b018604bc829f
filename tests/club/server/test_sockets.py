"""Sockets, against a real server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from club.games.selectors import MOST_GAMES
from tests.support.callers import HTTP, next_message, open_socket
from tests.support.server import wait_until


def with_cookie(person, origin=None):
    origin = person.server.url if origin is None else origin
    return {"Cookie": f"sessionid={person.session}", **({"Origin": origin} if origin else {})}


def closing_code(socket):
    try:
        while True:
            socket.recv(15)
    except ConnectionClosed as closed:
        return closed.rcvd.code


def test_each_watcher_gets_its_own_view_on_connecting_and_after_each_change(server):
    ana, ben, cai = server.people(3)
    game = ana.create("crazy-eights", ben)
    path = f"games/{game['id']}"
    with ben.socket(path) as player, open_socket(server, path, with_cookie(cai)) as spectator:
        for _ in range(2):
            assert next_message(player) == {"type": "game", "game": ben.view(game)}
            assert next_message(spectator) == {"type": "game", "game": cai.view(game)}
            ana.act(game, "draw")


def test_actions_over_the_socket_are_answered_with_their_ref(server):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    with ana.socket(f"games/{game['id']}") as socket:
        next_message(socket)

        def ask(**message):
            socket.send(json.dumps({"type": "action", **message}))
            return next_message(socket)

        assert ask(action="e5", ref=1)["code"] == "illegal_action"
        answer = ask(action="e4", version=game["version"], ref="a")
        assert (answer["ref"], answer["game"]["state"]["last_move"]) == ("a", "e2e4")
        refusal = ask(action="d4", ref=2)
        assert (refusal["type"], refusal["code"], refusal["ref"]) == ("error", "not_your_turn", 2)
        assert ask(type="dance")["code"] == ask()["code"] == "invalid"
        socket.send(b"\xff not json")
        assert next_message(socket)["code"] == "invalid"


def test_a_socket_that_asks_for_changes_gets_them_once_with_each_version(server):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    with ana.socket(f"games/{game['id']}?changes=1") as socket:
        assert "changes" not in next_message(socket)
        socket.send(json.dumps({"type": "action", "action": "e4", "ref": 1}))
        answer = next_message(socket)
        assert answer["ref"] == 1
        assert answer["changes"] == {
            "moves": ana.moves(game),
            "chat": [],
            "caption": "B00 King's Pawn Game",
        }
        line = ben.do(game, "chat", 201, text="Hello")
        assert next_message(socket)["changes"] == {"moves": [], "chat": [line]}


def test_a_repeated_action_is_answered_with_the_present(server):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    ana.act(game, "e4")
    with ana.socket(f"games/{game['id']}") as socket:
        next_message(socket)
        socket.send(json.dumps({"type": "action", "action": "e4", "version": game["version"]}))
        assert next_message(socket) == {"type": "game", "game": ana.view(game)}


def test_the_lobby_socket_still_says_only_that_something_changed(server):
    ana, ben = server.people(2)
    with ana.socket("lobby") as socket:
        assert next_message(socket) == {"type": "lobby"}
        ana.create("chess", ben)
        assert next_message(socket) == {"type": "lobby"}


def test_who_may_not_connect(server):
    ana, ben = server.people(2)
    path = f"games/{ana.create('chess', ben)['id']}"
    attempts = [
        (path, {}),
        (path, {"Authorization": "Bearer wrong"}),
        (path, with_cookie(ana, origin="")),
        (path, with_cookie(ana, origin="http://localhost:1")),
        ("games/unknown1", ana.headers),
        ("nothing", ana.headers),
    ]
    for where, headers in attempts:
        with pytest.raises(InvalidStatus, match="403"), open_socket(server, where, headers):
            pass


def test_logging_out_closes_that_logins_sockets_and_no_other(server):
    (ana,) = server.people(1)
    with open_socket(server, "me", with_cookie(ana)) as browser, ana.socket("me") as bot:
        next_message(bot)
        next_message(browser)
        token = "x" * 32
        headers = {"Cookie": f"sessionid={ana.session}; csrftoken={token}", "X-CSRFToken": token}
        assert HTTP.post(f"{server.url}/logout", headers=headers).status_code == 302
        assert closing_code(browser) == 4401
        bot.send('{"type": "ping"}')
        assert next_message(bot) == {"type": "pong"}


@pytest.mark.slow
def test_the_heartbeat_makes_up_for_changes_that_were_never_pushed(server):
    ana, ben, cai = server.people(3)
    game = ana.create("chess", ben)
    path = f"games/{game['id']}"
    with ana.socket(path) as playing, ben.socket(path) as revoked, cai.socket(path) as disabled:
        next_message(playing)
        server.shell(
            "from club.games.services import play\n"
            f"play.act({game['id']!r}, User.objects.named({ana.name!r}), 'e4', None, 'api')\n"
            f"User.objects.named({ben.name!r}).auth_token_set.all().delete()\n"
            f"User.objects.filter(username={cai.name!r}).update(is_active=False)"
        )
        assert next_message(playing, 15)["game"]["move_count"] == 1
        assert (closing_code(revoked), closing_code(disabled)) == (4401, 4401)


def test_a_player_hears_which_games_wait_for_them(server):
    ana, ben = server.people(2)
    with ben.socket("me") as socket:
        assert next_message(socket) == {"type": "waiting", "turns": [], "invitations": []}
        game = ana.post("games", 201, game="chess", seats=[ben.name, ana.name])
        assert next_message(socket)["invitations"] == [game["id"]]
        ben.do(game, "join")
        assert next_message(socket) == {"type": "waiting", "turns": [game["id"]], "invitations": []}
        wait_until(lambda: {"name": ben.name, "kind": "human"} in ana.get("lobby")["online"])


def test_a_player_hears_of_more_invitations_than_the_home_page_lists(server):
    ana, ben = server.people(2)
    seats = [ben.name, ana.name]
    games = [ana.post("games", 201, game="chess", seats=seats) for _ in range(MOST_GAMES + 1)]
    with ben.socket("me") as socket:
        assert next_message(socket)["invitations"] == sorted(game["id"] for game in games)


def race(server, people, path, **data):
    def post(person):
        return HTTP.post(f"{server.url}/api/v1/{path}", json=data, headers=person.headers)

    with ThreadPoolExecutor(len(people)) as pool:
        return list(pool.map(post, people))


@pytest.mark.slow
def test_of_racing_requests_for_one_seat_or_one_turn_exactly_one_wins(server):
    host, *others = server.people(7)
    game = host.post("games", 201, game="chess", seats=[host.name, None])
    for path, people, data in (("join", others, {}), ("actions", [host] * 20, {"action": "e4"})):
        answers = race(server, people, f"games/{game['id']}/{path}", **data)
        assert sorted(a.status_code for a in answers) == [200] + [409] * (len(people) - 1)


def test_racing_rematches_make_one_game(server):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    ana.do(game, "resign")
    answers = race(server, [ana, ben] * 4, f"games/{game['id']}/rematch")
    assert {answer.json()["id"] for answer in answers} == {ana.view(game)["rematch"]}
