"""The commands and the server, as real processes."""

import re
import signal
import socket
import time

import pytest

from tests.support.callers import HTTP, PASSWORD, RemoteCaller, play_moves
from tests.support.server import Server, wait_until


def log_in(server, name, headers):
    form = {"username": name, "password": PASSWORD, "csrfmiddlewaretoken": "x" * 32}
    headers = {"Cookie": f"csrftoken={'x' * 32}", **headers}
    return HTTP.post(f"{server.url}/login", data=form, headers=headers)


@pytest.mark.slow
def test_from_an_empty_folder_to_games_that_outlive_a_crash(own_server):
    server = own_server
    assert server.command("adduser", "robo", "--bot").returncode == 0
    token = server.command("token", "robo").stdout
    assert re.fullmatch(r"\w{64}\n", token)
    server.start()
    assert HTTP.get(f"{server.url}/healthz").status_code == 200
    assert "organiser" in HTTP.get(re.search(r"http\S+/setup/\S+", server.output)[0]).text

    robo = RemoteCaller(server, "robo", token.strip(), None)
    assert robo.get("me") == {"name": "robo", "kind": "bot"}
    cards = robo.act(robo.create("crazy-eights", "computer:1"), "draw")
    chess = robo.act(robo.create("chess", "computer:3"), "e4")
    server.stop(kill=True)
    server.start()
    assert robo.view(cards) == cards
    assert wait_until(lambda: robo.view(chess)["turn"] == 0)
    while (view := robo.view(cards))["status"] == "playing":
        if view["legal_actions"]:
            robo.act(cards, view["legal_actions"][0], version=view["version"])
    assert view["result"]["reason"] == "empty_hand"
    assert "Traceback" not in server.output


@pytest.mark.slow
def test_adduser_takes_a_password_and_says_what_is_wrong(server):
    made = server.command(
        "adduser", "head", "--organiser", "--password-stdin", stdin=f"{PASSWORD}\r\n"
    )
    assert (made.returncode, log_in(server, "head", {}).status_code) == (0, 302)
    for args, words in ((["adduser", "HEAD"], "taken"), (["token", "nobody"], "called nobody")):
        failed = server.command(*args)
        assert (failed.returncode, failed.stdout, failed.stderr.count("\n")) == (1, "", 1)
        assert words in failed.stderr


@pytest.mark.slow
def test_a_taken_port_is_one_clear_line(own_server):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        failed = own_server.command("serve", "--port", str(taken.getsockname()[1]))
    assert (failed.returncode, failed.stdout, failed.stderr.count("\n")) == (1, "", 1)
    assert "already in use" in failed.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "value", "words"),
    [
        ("PARLOUR_DATA_DIR", f"{__file__}/data", "Cannot write to the data folder"),
        ("PARLOUR_URL", "club.example", "PARLOUR_URL must be"),
        ("DATABASE_URL", "postgres://ana@127.0.0.1:abc/club", "DATABASE_URL must"),
        ("DATABASE_URL", "postgres://ana@127.0.0.1", "DATABASE_URL must"),
        ("REDIS_URL", "redis://127.0.0.1:abc", "REDIS_URL must"),
    ],
)
def test_a_bad_setting_is_one_clear_line(tmp_path, setting, value, words):
    failed = Server(tmp_path, **{setting: value}).command("serve")
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)
    assert words in failed.stderr


def test_by_default_only_loopback_names_are_answered(server):
    assert server.url.startswith("http://127.0.0.1:")
    assert HTTP.get(f"{server.url}/login", headers={"Host": "club.example"}).status_code == 400
    assert (server.folder / "data/secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_login_works_over_plain_http_at_the_machines_own_name(own_server):
    own_server.start("--host", "0.0.0.0").enrol("ana")
    lan = re.findall(r"On your network: http://(\S+)", own_server.output)
    for host in [f"{socket.gethostname()}:{own_server.port}", *lan]:
        response = log_in(own_server, "ana", {"Host": host, "Origin": f"http://{host}"})
        assert response.status_code == 302
        assert "Secure" not in response.headers["Set-Cookie"]


@pytest.mark.slow
def test_login_works_behind_a_tls_proxy(own_server):
    own_server.environment["PARLOUR_URL"] = "https://club.example"
    own_server.start().enrol("ana")
    headers = {
        "Host": "club.example",
        "Origin": "https://club.example",
        "X-Forwarded-Proto": "https",
    }
    response = log_in(own_server, "ana", headers)
    assert response.status_code == 302
    assert "Secure" in response.headers["Set-Cookie"]


def test_a_chunked_body_is_read_and_a_huge_one_refused(server):
    (ana,) = server.people(1)
    url, body = f"{server.url}/api/v1/pairings", [b'{"game":', b'"chess", "clock": {"days": 9}}']
    assert HTTP.post(url, content=iter(body), headers=ana.headers).status_code == 200
    response = HTTP.post(url, content=b" " * 2_000_000, headers=ana.headers)
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_the_referee_ends_a_game_once_with_nobody_connected(server):
    ana, ben = server.people(2)
    game = ana.create("chess", ben, clock={"initial": 1})
    play_moves(game, [ana, ben], "e4 e5")
    # Looking at a game never judges it: only the referee can have done this.
    wait_until(lambda: ana.view(game)["result"] == {"winners": [1], "reason": "timeout"})
    types = [entry["type"] for entry in ana.get(f"games/{game['id']}/log")["results"]]
    assert types == ["move", "move", "timeout"]


@pytest.mark.slow
@pytest.mark.parametrize("outage", ["crash", "sleep"])
def test_no_flag_falls_while_the_server_is_down_or_asleep(own_server, outage):
    ana, ben = own_server.start().enrol("ana", "ben")
    game = ana.create("chess", ben, clock={"initial": 5})
    play_moves(game, [ana, ben], "e4 e5")
    own_server.stop(kill=True) if outage == "crash" else own_server.process.send_signal(
        signal.SIGSTOP
    )
    time.sleep(6)
    own_server.start() if outage == "crash" else own_server.process.send_signal(signal.SIGCONT)
    assert ana.act(game, "Nf3")["status"] == "playing"
