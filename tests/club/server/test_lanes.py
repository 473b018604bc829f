"""Moves go first, and work keeps its reader's language on any thread."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, connections, transaction
from django.http import HttpResponse, StreamingHttpResponse
from django.utils import translation

from club.base.transactions import writing
from club.server import batches, bridge, lanes, priority
from club.server.body import replay
from club.server.promises import Promise

GET = {"type": "http", "http_version": "1.1", "method": "GET", "path": "/", "query_string": b""}


def run(scene):
    """On a thread of its own, as the browser tests keep a loop running in the main one."""

    async def to_the_end():
        result = await scene
        await asyncio.sleep(10 * priority.SENDING_SECONDS)
        return result

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, to_the_end()).result()


def ask(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)


def read_as_a_writer():
    with writing():
        ask("SELECT 1")
        transaction.on_commit(lambda: ask("SELECT 2"))


async def race(query, *, move_is_first=False, move_lasts=0.3):
    """A page begins and makes a query. A move arrives before it, or between the two."""
    loop, events, move_may_end = asyncio.get_running_loop(), [], threading.Event()
    moves = []

    async def begin_move():
        moves.append(lanes.start(lanes.MOVES, move))
        loop.call_later(move_lasts, move_may_end.set)

    def move():
        move_may_end.wait(10)
        events.append("move")

    def page():
        events.append("begin")
        if not move_is_first:
            lanes.on_loop(loop, begin_move())
        query()
        events.append("query")
        connections.close_all()

    if move_is_first:
        await begin_move()
    await lanes.start(lanes.PAGES, page)
    move_may_end.set()
    await moves[0]
    return events


@pytest.mark.django_db(transaction=True)
class TestMovesGoFirst:
    @pytest.fixture(autouse=True)
    def _patient(self, monkeypatch):
        monkeypatch.setattr(priority, "PATIENCE_SECONDS", 60)
        monkeypatch.setattr(priority, "RUN_SECONDS", 60)

    def test_work_does_not_begin_during_a_move(self):
        assert run(race(lambda: None, move_is_first=True)) == ["move", "begin", "query"]

    def test_work_pauses_before_its_next_read(self):
        assert run(race(lambda: ask("SELECT 1"))) == ["begin", "move", "query"]

    def test_a_writer_never_pauses_even_for_its_pushes(self):
        assert run(race(read_as_a_writer, move_lasts=60)) == ["begin", "query", "move"]

    @pytest.mark.parametrize("limit", ["PATIENCE_SECONDS", "RUN_SECONDS"])
    def test_a_move_that_drags_on_starves_nothing(self, limit, monkeypatch):
        monkeypatch.setattr(priority, limit, 0.05)
        events = run(race(lambda: ask("SELECT 1"), move_is_first=True, move_lasts=60))
        assert events == ["begin", "query", "move"]


def test_a_sockets_work_is_in_its_language():
    async def socket(language):
        translation.activate(language)
        asks = translation.get_language
        return await lanes.in_play_lane(asks), await batches.committed(asks)

    assert [run(socket(code)) for code in ("de", "fr")] == [("de", "de"), ("fr", "fr")]


@pytest.mark.parametrize("kind", ["download", "promise"])
def test_the_rest_of_an_answer_is_in_its_language(kind, monkeypatch):
    monkeypatch.setattr(bridge, "SLICE_SECONDS", -1)
    sent = []

    def view(environ, start_response):
        translation.activate("de")
        if kind == "promise":
            return Promise("nobody", lambda: HttpResponse(2 * translation.get_language()))
        return StreamingHttpResponse(translation.get_language() for _ in range(2))

    class NewThreads:
        def submit(self, work):
            with ThreadPoolExecutor(1) as thread:
                return thread.submit(work)

    async def send(message):
        sent.append(message.get("body", b""))

    scope = {**GET, "headers": [], "lane": NewThreads()}
    run(bridge.Bridge(view)(scope, replay(b"", asyncio.Future), send))
    assert b"".join(sent) == b"dede"
