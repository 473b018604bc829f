"""A real server whose pages are all stuck."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.support.callers import HTTP, next_message
from tests.support.server import wait_until

from .test_connections import ODD_SERVER

pytestmark = pytest.mark.slow


@pytest.fixture
def odd(own_server):
    own_server.program = ODD_SERVER
    return own_server.start()


@contextmanager
def jammed(server):
    with ThreadPoolExecutor(3) as pool:
        pages = [pool.submit(HTTP.get, f"{server.url}/stuck", timeout=120) for _ in range(3)]
        wait_until(lambda: server.output.count("stuck") == 3)
        try:
            yield
            assert not any(page.done() for page in pages)
        finally:
            (server.folder / "go-on").touch()


def test_static_files_and_pushed_regions_wait_for_no_page(odd):
    (ana,) = odd.enrol("ana")
    with jammed(odd):
        for name in ("club/js/site.js", "club/words/en.js", "chessgame/pieces/wK.svg"):
            assert HTTP.get(f"{odd.url}/static/{name}").status_code == 200
        with ana.socket("page?feeds=tables") as socket:
            assert next_message(socket) == {"type": "page"}
            assert isinstance(socket.recv(10), bytes)


def test_a_tournaments_first_turn_stands_still_while_the_server_is_behind(odd):
    (organiser,), (ana, ben) = odd.enrol("teacher", organiser=True), odd.enrol("ana", "ben")
    terms = {"name": "Cup", "game": "chess", "format": "swiss", "players": ["ana", "ben"]}
    organiser.post(f"tournaments/{organiser.post('tournaments', 201, **terms)['id']}/start")
    (paired,) = ana.get("games", status="playing")["results"]
    with jammed(odd):
        casual = ana.create("chess", ben, clock={"initial": 600})
        odd.shell(
            "from datetime import timedelta; from django.utils import timezone\n"
            "Game.objects.update(deadline=timezone.now() + timedelta(seconds=8))"
        )
        wait_until(lambda: ana.view(casual)["status"] == "aborted")
        assert ana.view(paired)["status"] == "playing"
    wait_until(lambda: ana.view(paired)["status"] == "finished", 60)
    assert ana.view(paired)["ending"]["code"] == "forfeit"
