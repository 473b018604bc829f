"""What a real page asks of the server at each event, and that the benchmarks' browser does too."""

import asyncio
import json
import re
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.browsers.browser import Browser
from tests.support.callers import play_moves
from tests.support.server import wait_until

from .hands import click_move, press


def plain(request):
    """Without what differs from one account or game to the next."""
    return re.sub(r"(?<=games/)\w{8}|(?<=mine%3A)\d+|(?<=has=)[\w+]+|(?<=faces/)\w+", "*", request)


def pictures(requests):
    """Chromium waits until one is on show. The simulation fetches all that a page's files name."""
    return {each for each in requests if each.endswith((".svg", ".png", ".webmanifest"))}


class Tab:
    def taken(self):
        """The requests since the last call, once there are no more."""
        seen = None
        while seen != len(self.log):
            seen = len(self.log)
            self.wait(0.3)
        taken, self.log[:] = sorted(map(plain, self.log)), []
        return taken


class Real(Tab):
    def __init__(self, page):
        self.page, self.log, self.heard = page, [], 0
        # Unlike Playwright's own events, the protocol's tell what came from the cache.
        session, asked = page.context.new_cdp_session(page), {}
        session.on("Network.requestWillBeSent", lambda e: asked.update({e["requestId"]: e}))
        session.on("Network.responseReceivedExtraInfo", lambda e: self.log.append(e["requestId"]))
        session.send("Network.enable")
        self.asked = asked
        page.on("websocket", self._follow)

    def _follow(self, socket):
        self.log.append(f"SOCKET {_path(socket.url)}")
        socket.on("framesent", self._sent)
        socket.once("framereceived", lambda _: setattr(self, "heard", self.heard + 1))

    def _sent(self, text):
        if (kind := json.loads(text)["type"]) not in ("ping", "refresh"):
            self.log.append(f"SEND {kind}")

    def wait(self, seconds):
        self.page.wait_for_timeout(1000 * seconds)
        for place, entry in enumerate(self.log):
            if request := self.asked.get(entry, {}).get("request"):
                self.log[place] = f"{request['method']} {_path(request['url'])}"

    def await_sockets(self, before):
        wait_until(lambda: self.wait(0.02) or self.heard >= before + 2)
        self.page.wait_for_load_state("networkidle")

    def go_to(self, path):
        before = self.heard
        self.page.goto(path)
        self.await_sockets(before)

    def move(self, uci):
        click_move(self.page, uci)

    def say(self, text):
        self.page.get_by_label("Message").fill(text)
        press(self.page, "Send")

    def sees_moves(self, count):
        expect(self.page.locator("#move-list button")).to_have_count(count)

    def sees_chat(self, count):
        expect(self.page.locator(".chat-lines p")).to_have_count(count)

    def sees_the_end(self):
        expect(self.page.locator("#review")).to_be_visible()

    def sees_link(self, path):
        expect(self.page.locator(f"a[href='{path}']").first).to_be_visible()

    def is_summoned(self):
        before = self.heard
        self.page.wait_for_url("**/games/*")
        self.await_sockets(before)


def _path(url):
    return urlsplit(url)._replace(scheme="", netloc="", fragment="").geturl()


class Simulated(Tab):
    """On a thread of its own, as Playwright keeps a loop running in the main one."""

    def __init__(self, person):
        ready = threading.Event()
        self.thread = threading.Thread(target=asyncio.run, args=[self._live(person, ready)])
        self.thread.start()
        ready.wait(10)

    async def _live(self, person, ready):
        self.loop, self.done = asyncio.get_running_loop(), asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            self.browser = Browser(tasks, person.server.port, person.session)
            self.log = self.browser.network.log
            ready.set()
            await self.done.wait()
            await self.browser.close()

    def close(self):
        self.loop.call_soon_threadsafe(self.done.set)
        self.thread.join(10)

    def _do(self, work):
        asyncio.run_coroutine_threadsafe(work, self.loop).result(30)

    def wait(self, seconds):
        self._do(asyncio.sleep(seconds))

    def go_to(self, path):
        self._do(self.browser.go_to(path))

    def move(self, uci):
        self._do(self.browser.move(uci))

    def say(self, text):
        self._do(self.browser.post(f"{self.browser.path[1:]}/chat", text=text))

    def sees_moves(self, count):
        wait_until(lambda: self.browser.view["move_count"] == count)

    def sees_chat(self, count):
        wait_until(lambda: self.browser.view["chat_lines"] == count)

    def sees_the_end(self):
        wait_until(lambda: self.browser.view["summary"])

    def sees_link(self, path):
        wait_until(lambda: self.browser.was_pushed(path))

    def is_summoned(self):
        wait_until(lambda: self.browser.path.startswith("/games/"))


def story(tab, person, other, third, organiser):
    """Each event, with the requests that it caused."""
    tab.go_to("/")
    yield "the first page", tab.taken()

    theirs = other.create("chess", third, clock={"initial": 60})
    tab.sees_link(f"/games/{theirs['id']}")
    yield "others start a game", tab.taken()

    terms = {"name": "Cup", "game": "chess", "format": "swiss"}
    cup = organiser.post("tournaments", 201, players=[person.name, other.name], **terms)["id"]
    tab.go_to(f"/tournaments/{cup}")
    yield "a tournament's page", [each.replace(cup, "*") for each in tab.taken()]

    organiser.post(f"tournaments/{cup}/start")
    tab.is_summoned()
    yield "its start", tab.taken()
    organiser.post(f"tournaments/{cup}/finish")

    game = play_moves(person.create("chess", other), [person, other], "e4 e5")
    other.do(game, "chat", 201, text="Hello")
    tab.go_to(f"/games/{game['id']}")
    yield "a game that is under way", tab.taken()

    tab.move("g1f3")
    tab.sees_moves(3)
    yield "my move", tab.taken()

    other.act(game, "Nc6")
    tab.sees_moves(4)
    yield "their move", tab.taken()

    other.do(game, "chat", 201, text="Hm")
    tab.sees_chat(2)
    yield "their chat", tab.taken()

    tab.say("Ha")
    tab.sees_chat(3)
    yield "my chat", tab.taken()

    other.do(game, "resign")
    tab.sees_the_end()
    yield "the end", tab.taken()

    tab.go_to("/")
    yield "home again", tab.taken()
    other.do(theirs, "resign")


@pytest.fixture
def club(own_server):
    own_server.start()
    (organiser,) = own_server.enrol("teacher", organiser=True)
    return organiser, own_server.people(6)


def test_a_page_fetches_nothing_after_a_push_and_the_simulation_is_faithful(club, visit):
    organiser, people = club
    real = dict(story(Real(visit(people[0], None)), *people[:3], organiser))
    tab = Simulated(people[3])
    try:
        simulated = dict(story(tab, *people[3:], organiser))
    finally:
        tab.close()

    for event in ("others start a game", "their move", "their chat", "the end"):
        assert real[event] == [], event
    assert real["my move"] == ["SEND action"]
    assert real["my chat"] == ["POST /api/v1/games/*/chat"]
    assert [each for each in real["home again"] if each.startswith("GET")] == ["GET /"]
    fetched = set()
    for event, requests in real.items():
        fetched |= pictures(simulated[event])
        assert pictures(requests) <= fetched, event
        ours, theirs = (
            [each for each in log if each not in fetched] for log in (simulated[event], requests)
        )
        assert ours == theirs, event
