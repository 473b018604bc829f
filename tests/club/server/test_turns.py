"""Work other than moves runs one piece at a time."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from club.server import lanes, priority
from club.server.turns import Turns
from tests.support.server import wait_until

LONG = 60


@pytest.fixture
def turns(monkeypatch):
    monkeypatch.setattr(priority, "_turns", made := Turns(LONG))
    return made


@pytest.fixture
def threads():
    with ThreadPoolExecutor(4) as pool:
        yield pool


def served(turns, threads, **brief):
    """The order of work that is asked for, piece by piece, during another's turn."""
    order, asked = [], []
    turns.take()
    for name, is_brief in brief.items():
        work = priority.after_moves(lambda name=name: order.append(name), brief=is_brief)
        asked.append(threads.submit(work))
        wait_until(lambda: len(turns._line) == len(asked))
    assert order == []
    turns.leave()
    for each in asked:
        each.result(10)
    return order


def test_work_waits_and_then_goes_in_order(turns, threads):
    assert served(turns, threads, a=False, b=False, c=False) == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("courtesy", "order"), [(LONG, ["call", "page"]), (1e-9, ["page", "call"])]
)
def test_brief_work_passes_a_page_unless_that_has_waited_long(
    courtesy, order, turns, threads, monkeypatch
):
    monkeypatch.setattr(priority, "COURTESY_SECONDS", courtesy)
    assert served(turns, threads, page=False, call=True) == order


def test_a_thread_keeps_its_turn_while_others_wait(turns, threads):
    turns.take()
    waiting = threads.submit(turns.take)
    wait_until(lambda: turns._line)
    turns.take()
    assert not waiting.done()
    turns.leave()
    waiting.result(10)


def test_work_that_fails_ends_its_turn(turns, threads):
    with pytest.raises(ZeroDivisionError):
        priority.after_moves(lambda: 1 / 0, brief=False)()
    threads.submit(turns.take).result(10)


def test_work_that_is_stuck_holds_nobody_up():
    everyone = threading.Barrier(3, timeout=10)
    stuck = [lanes.PAGES.submit(priority.after_moves(everyone.wait, brief=False)) for _ in range(3)]
    assert sorted(each.result(20) for each in stuck) == [0, 1, 2]


def test_a_thread_whose_turn_ran_out_cannot_end_anothers(threads):
    turns = Turns(0)
    turns.take()
    turns.seconds = LONG
    threads.submit(turns.take).result(10)
    turns.leave()
    assert turns._holder is not None
