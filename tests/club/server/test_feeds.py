"""Live regions: made once for each audience, merged in bursts, and sent only where they differ."""

import asyncio
import json
import re
import zlib
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest
from django.utils import timezone
from websockets.exceptions import ConnectionClosed, InvalidStatus

from club.accounts.models import User
from club.bots.services import create_bot
from club.games.pages.feeds import Online, Tables
from club.live.feeds import rooms
from club.live.feeds.feed import FEEDS, Feed, Viewer
from club.live.feeds.regions import Row
from club.server import lanes, push
from club.tournaments.pages.feeds import OneTournament
from tests.support.callers import HTTP, next_message


def shown(feed, person, query=""):
    return {region.id: region for region in feed.regions(Viewer(person.user, query))}


def test_viewers_who_see_the_same_share_one_frame_and_cost_no_query(
    organiser, ana, ben, cai, django_assert_num_queries
):
    terms = {"name": "Cup", "game": "chess", "format": "swiss", "open": True}
    cup = organiser.post("tournaments", 201, players=["ana", "ben"], **terms)["id"]
    organiser.create("chess", cai)
    for feed in (Tables(""), Online(""), OneTournament(cup)):
        first = shown(feed, ana)
        with django_assert_num_queries(0):
            second = shown(feed, ben)
        assert all(first[name].frame is second[name].frame for name in first)
    assert "Withdraw" in first["entry"].html_for(0)
    assert "Join" in shown(feed, cai)["entry"].html_for(0)
    assert first["organising"].html_for(0) == ""
    assert "Start" in shown(feed, organiser)["organising"].html_for(0)
    assert "ben’s games" in shown(feed, ana, "player=ben")["line"].html_for(0)


def test_a_choosy_bot_is_offered_only_to_those_who_may_challenge_it(ana, ben):
    bot, _ = create_bot(ana.user, "robo")
    User.objects.filter(pk=bot.pk).update(seen_at=timezone.now(), challengers="owner")
    feed = Online("")
    assert "robo" in shown(feed, ana)["bots"].html_for(ana.user.pk)
    assert shown(feed, ben)["bots"].rows == []


class Screen:
    language, viewer = "en", None

    def __init__(self):
        self.seen = []

    def show(self, regions):
        self.seen.append(regions[0].html_for(0))


@pytest.fixture
def counter(monkeypatch):
    monkeypatch.setitem(FEEDS, "counter", None)
    monkeypatch.setattr(rooms, "LONGEST_REST_SECONDS", 0)

    class Counter(Feed):
        name, rest_seconds, value, readings = "counter", 0, 0, 0

        def __init__(self, key):
            super().__init__(key)
            Counter.readings += 1
            self.text = str(1 / Counter.value) if Counter.value is None else str(Counter.value)

        @classmethod
        def groups(cls, key):
            return ["counted"]

        def regions(self, viewer):
            yield self.listed("count", lambda: [Row(self.text)])

    return Counter


def watch(counter, screens, events):
    """On a thread of its own, as the browser tests keep a loop running in the main one."""

    async def scene():
        with ExitStack() as stack:
            for screen in screens:
                await stack.enter_context(rooms.following(counter, "", screen)).welcome(screen)
            async with asyncio.timeout(20):
                await events()
                while screens[-1].seen[-1] != str(counter.value):
                    await asyncio.sleep(0.01)

    lanes.BULK.submit(asyncio.run, scene()).result()


def test_a_burst_of_changes_is_one_reading_for_all_who_follow(counter):
    async def burst():
        for _ in range(50):
            counter.value += 1
            push._deliver([push.nudge("counted")])

    watch(counter, screens := [Screen() for _ in range(30)], burst)
    assert counter.readings == 2
    assert {tuple(screen.seen) for screen in screens} == {("0", "50")}
    assert not rooms._rooms
    assert "counted" not in push._hearers


def test_a_hurried_change_ends_the_rest_and_no_page_loads_the_old_reading(counter):
    async def two_changes():
        counter.value = 1
        push._deliver([push.nudge("counted")])
        while screen.seen[-1] != "1":
            await asyncio.sleep(0.01)
        counter.value = 2
        push._deliver([push.hurry("counted")])
        assert rooms._rooms[counter, ""].latest is None

    counter.rest_seconds = 3600
    watch(counter, [screen := Screen()], two_changes)
    assert screen.seen == ["0", "1", "2"]


def test_a_change_whose_push_was_lost_is_found_at_the_next_look(counter):
    async def silently():
        counter.value = 7

    counter.look_again_seconds = 0.05
    watch(counter, [screen := Screen()], silently)
    assert screen.seen[-1] == "7"


def test_a_reading_that_fails_is_tried_again(counter):
    async def outage():
        counter.value = None
        push._deliver([push.nudge("counted")])
        while counter.readings < 3:
            await asyncio.sleep(0.01)
        counter.value = 7

    watch(counter, [screen := Screen()], outage)
    assert screen.seen == ["0", "7"]


def follow(person, path):
    """The socket that a page would open."""
    cookie = {"Cookie": f"sessionid={person.session}"}
    html = HTTP.get(person.server.url + path, headers=cookie).text
    feeds, has = (" ".join(re.findall(f'data-{a}="(.*?)"', html)) for a in ("live", "digest"))
    return person.socket(f"page?{urlencode({'feeds': feeds, 'has': has})}")


def next_region(socket):
    while isinstance(data := socket.recv(10), str):
        pass
    return json.loads(zlib.decompress(data))


def _next_of(element_id, socket):
    while (region := next_region(socket))["id"] != element_id:
        pass
    return region["rows"][0][0]


def test_a_page_is_sent_only_the_regions_that_change(server):
    (ana, ben), (organiser,) = server.people(2), server.enrol("steward", organiser=True)
    cup = organiser.post("tournaments", 201, name="<b>", game="chess", format="swiss")["id"]
    with follow(ana, f"/tournaments/{cup}") as socket:
        assert next_message(socket) == {"type": "page"}
        organiser.post(f"tournaments/{cup}/join", players=[ben.name])
        region = next_region(socket)
        assert region["id"] == "standings"
        assert ben.name in region["rows"][0][0]
        socket.send('{"type": "ping"}')
        assert next_message(socket) == {"type": "pong"}


def test_a_host_with_no_seat_and_a_guest_who_left_hear_of_their_table(server):
    (ana, ben), (organiser,) = server.people(2), server.enrol("host", organiser=True)
    table = organiser.post("games", 201, game="crazy-eights", seats=[None, ben.name, None])
    ana.do(table, "join")
    for person, deed, is_shown in (
        (ana, lambda: ana.do(table, "leave"), False),
        (organiser, lambda: ben.do(table, "decline"), True),
    ):
        with follow(person, "/") as socket:
            next_message(socket)
            # Its first reading is over by the time that it answers.
            socket.send('{"type": "ping"}')
            while socket.recv(10) != '{"type":"pong"}':
                pass
            deed()
            assert (table["id"] in _next_of("mine", socket)) == is_shown
    organiser.do(table, "abort")


@pytest.mark.parametrize(
    "feeds", ["mine:0", "mine:x", "arrived", "tables:1", "nothing", "tournament"]
)
def test_what_nobody_may_follow(server, feeds):
    (ana,) = server.people(1)
    with pytest.raises(InvalidStatus, match="403"), ana.socket(f"page?feeds={feeds}"):
        pass


def test_the_desks_feed_ends_for_someone_who_is_no_longer_an_organiser(server):
    deposed, other = server.enrol("deposed", "successor", organiser=True)
    key = server.shell("print(User.objects.named('deposed').pk)").strip()
    with deposed.socket("page?feeds=arrived") as socket:
        assert next_region(socket)["id"] == "arrived"
        token = "x" * 32
        answer = HTTP.post(
            f"{server.url}/admin/accounts/user/{key}/change/",
            data={
                "username": "deposed",
                "kind": "human",
                "is_active": "on",
                "challengers": "anyone",
            },
            headers={
                "Cookie": f"sessionid={other.session}; csrftoken={token}",
                "X-CSRFToken": token,
            },
        )
        assert answer.status_code == 302
        with pytest.raises(ConnectionClosed):
            list(iter(lambda: socket.recv(15), None))
