"""Long polls let moves go first. The server's own parts run here, around a view that only notes."""

import asyncio
import threading

import pytest
from django.http import HttpResponse

from club.server import lanes, waiting
from club.server.body import replay
from club.server.bridge import Bridge

POLL = {
    "type": "http",
    "http_version": "1.1",
    "method": "GET",
    "path": "/api/v1/turns",
    "query_string": b"wait=1",
    "headers": [],
    "client": ("127.0.0.1", 1),
}


class Scene:
    def __init__(self, move_begins):
        self.move_begins, self.events = move_begins, []
        self.move_may_end = threading.Event()

    async def begin_move(self):
        lanes.start(lanes.MOVES, self.move)

    def move(self):
        self.move_may_end.wait(10)
        self.events.append("move")

    def reach(self, step):
        self.events.append(step)
        if step == self.move_begins:
            lanes.on_loop(self.loop, self.begin_move())

    def view(self, environ, start_response):
        request = type("Request", (), {"META": environ})
        self.reach("log in")
        waiting.listen(request, 0.1, "nobody")
        self.reach("read")
        waiting.hold(request)
        return HttpResponse("nothing new")

    async def send(self, message):
        if "body" in message:
            self.events.append("answer")
            self.move_may_end.set()

    async def play(self, move_lasts):
        self.loop = asyncio.get_running_loop()
        self.loop.call_later(move_lasts, self.move_may_end.set)
        if self.move_begins == "first":
            await self.begin_move()
        await waiting.LongPolls(Bridge(self.view))(POLL, replay(b"", asyncio.Future), self.send)
        return self.events


@pytest.mark.parametrize(
    ("move_begins", "order"),
    [
        ("first", ["move", "log in", "read", "answer"]),
        ("log in", ["log in", "move", "read", "answer"]),
        ("read", ["log in", "read", "move", "answer"]),
    ],
)
def test_an_idle_poll_lets_a_move_finish_before_its_next_step(monkeypatch, move_begins, order):
    monkeypatch.setattr(lanes, "PATIENCE_SECONDS", 60)
    assert run(Scene(move_begins).play(move_lasts=0.3)) == order


def test_a_move_that_drags_on_starves_no_poll():
    assert run(Scene("first").play(move_lasts=60))[:3] == ["log in", "read", "answer"]


def run(scene):
    """On a thread of its own, as the browser tests keep a loop running in the main one."""
    return lanes.BULK.submit(asyncio.run, scene).result()
