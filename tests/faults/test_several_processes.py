import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.callers import HTTP, RemoteCaller, next_message, play_moves
from tests.support.server import wait_until

from .load import Load

pytestmark = [pytest.mark.slow, pytest.mark.own_database]


@pytest.fixture
def apart(node):
    """Two players, each on a server process of their own."""
    ana, ben = node().start().enrol("ana", "ben")
    return ana, RemoteCaller(node().start(), ben.name, ben.token, ben.session)


def test_two_processes_act_as_one(apart):
    ana, ben = apart
    game = ana.create("chess", ben, clock={"initial": 2})
    with ben.socket(f"games/{game['id']}") as socket:
        next_message(socket)
        wait_until(lambda: {"name": "ben", "kind": "human"} in ana.get("lobby")["online"])
        play_moves(game, [ana, ben], "e4 e5")
        # A heartbeat would skip to the latest view. Only pushes bring each one.
        assert [next_message(socket)["game"]["move_count"] for _ in range(2)] == [1, 2]
        assert next_message(socket)["game"]["result"]["reason"] == "timeout"
    assert len(ana.get(f"games/{game['id']}/log")["results"]) == 3


def test_of_fifty_racing_requests_exactly_one_wins(apart):
    ana, _ = apart
    rivals = ana.server.enrol(*(f"rival{n}" for n in range(50)))
    game = ana.post("games", 201, game="chess", seats=["ana", None])
    for call, people, data in (("join", rivals, {}), ("actions", [ana] * 50, {"action": "e4"})):

        def post(number, call=call, people=people, data=data):
            url = f"{apart[number % 2].server.url}/api/v1/games/{game['id']}/{call}"
            return HTTP.post(url, json=data, headers=people[number].headers).status_code

        with ThreadPoolExecutor(50) as pool:
            assert sorted(pool.map(post, range(50))) == [200] + [409] * 49


def test_play_outlives_a_server_redis_and_postgresql(apart, node, postgres, redis):
    ana, ben = apart
    with Load([ana.server, ben.server], apart) as load:
        ben.server.stop(kill=True)
        load.goes_on()
        ben.server.start()
        redis.stop()
        load.goes_on()
        redis.start()
        postgres.stop()
        assert ana.get("me", 503)["code"] == "unavailable"
        postgres.start()
        load.goes_on()
    wait_until(
        lambda: all(
            HTTP.get(f"{each.server.url}/healthz").is_success for each in apart for _ in range(8)
        )
    )
    load.check(ana.server)

    game = ana.create("chess", ben)
    with ben.socket(f"games/{game['id']}") as socket:
        next_message(socket)
        # Redis clients have been known to drop a subscription that is merely idle.
        time.sleep(60)
        play_moves(game, [ana, ben], "e4 e5 Nf3")
        assert [next_message(socket)["game"]["move_count"] for _ in range(3)] == [1, 2, 3]
    assert "REDIS_URL" in node(REDIS_URL="").command("serve", "--port", "0").stderr


def test_a_postgresql_that_turns_read_only_is_a_503_and_no_false_success(node, postgres):
    ana, ben = node().start().enrol("ana", "ben")
    game, name = ana.create("chess", ben), ana.server.environment["DATABASE_URL"].split("/")[-1]

    def make_read_only(value):
        with psycopg.connect(f"{postgres.url}/postgres", autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
            admin.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s",
                [name],
            )

    def move():
        url = f"{ana.server.url}/api/v1/games/{game['id']}/actions"
        return HTTP.post(url, json={"action": "e4"}, headers=ana.headers).status_code

    make_read_only("on")
    # More tries than there are threads, each of which first finds its connection gone.
    assert {move() for _ in range(10)} == {503}
    make_read_only("off")
    wait_until(lambda: move() == 200)
    assert ana.server.command("verify").returncode == 0


@pytest.mark.parametrize("setting", ["REDIS_URL", "PARLOUR_SECRET_KEY"])
def test_sharing_a_database_without_redis_or_one_key_is_refused(node, setting):
    node().start()
    refused = node(**{setting: ""}).command("serve", "--port", "0")
    assert (refused.returncode, refused.stderr.count("\n"), setting in refused.stderr) == (
        1,
        1,
        True,
    )
