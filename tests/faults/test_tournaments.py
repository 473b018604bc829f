"""Tournaments on a real server: two arbiters at once, and a kill at each stage."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.club.tournaments.event import Event, guests
from tests.support.callers import HTTP
from tests.support.server import wait_until

pytestmark = pytest.mark.slow


def at_once(cup, arbiters, call, bodies):
    def post(arbiter, body):
        url = f"{arbiter.server.url}/api/v1/{cup.path}/{call}"
        return HTTP.post(url, json=body, headers=arbiter.headers)

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(post, arbiters, bodies))


def test_of_two_arbiters_at_once_one_is_heard_and_the_other_is_told(server):
    arbiters = server.enrol("first.arbiter", "second.arbiter", organiser=True)
    cup = Event(arbiters[0], server.people(6), boards="wooden", rated=True)
    cup.call("start")
    for board in cup.pairings():
        taps = [{"result": result, "was": None} for result in ("first", "second")]
        answers = at_once(cup, arbiters, f"pairings/{board['id']}/result", taps)
        assert sorted(answer.status_code for answer in answers) == [200, 409]
        stored = cup.pairings()[board["board"] - 1]["result"]
        assert [answer.json()["result"] for answer in answers] == [stored, stored]
    assert len(arbiters[0].get("games", tournament=cup.id)["results"]) == 3
    at_once(cup, arbiters, "next-round", [{}, {}])
    assert [each["round"] for each in cup.pairings()] == [1, 1, 1, 2, 2, 2]


def test_a_wooden_swiss_and_an_arena_survive_kills(own_server):
    (arbiter,) = own_server.start().enrol("arbiter", organiser=True)

    def kill():
        own_server.stop(kill=True)
        own_server.start()

    cup = Event(arbiter, [], guests(60), boards="wooden", rounds=2)
    arena = Event(arbiter, own_server.people(2), format="arena", first_turn=3600)
    arena.call("start")
    cup.call("start", draft=True)
    cup.call("swap", players=["G00", "G01"])
    drafted = cup.pairings(draft=True)
    kill()
    cup.call("publish")
    assert cup.pairings() == drafted
    cup.give_all()

    # The worker that is to pair has yet to start, and the arena's time runs out meanwhile.
    own_server.stop(kill=True)
    own_server.shell(
        "from django.utils import timezone\n"
        "from club.tournaments.services import course\n"
        f"course.next_round({cup.id!r}, User.objects.named('arbiter'))\n"
        f"Tournament.objects.filter(pk={arena.id!r}).update(ends_at=timezone.now())"
    )
    own_server.start()
    kill()
    wait_until(lambda: arbiter.get(cup.path)["round"] == 2, timeout=120)
    wait_until(lambda: arbiter.get(arena.path)["status"] == "finished")
    assert [each["result"] for each in cup.pairings()] == ["first"] * 30 + [None] * 30
    assert len({name for pair in cup.pairs(round=2) for name in pair}) == 60
    assert own_server.command("verify").returncode == 0
