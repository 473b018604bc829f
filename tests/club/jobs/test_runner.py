from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone, translation

from club.accounts.models import Club
from club.jobs import attachments, kinds, queueing, runner
from club.jobs.models import Job
from club.jobs.queueing import Line
from club.jobs.queues import Queue
from club.jobs.turns import AT_ONCE, Turn
from tests.support.jobs import make_due, take_turn


def step(turn):
    return turn.kind.queue.does(turn)


@pytest.fixture
def kind(db):
    """Makes a kind of job, on a queue of its own, whose steps call `does`."""

    def make(does, **traits):
        queue = Queue("trial", threads=2)
        queue.does = does
        return kinds.Kind("trial", "A trial", queue, f"{__name__}.step", **traits)

    yield make
    del kinds.all_kinds()["trial"]


def fail(turn):
    raise ValueError("no luck")


def later(monkeypatch, by):
    then = timezone.now() + by
    monkeypatch.setattr(timezone, "now", lambda: then)


def test_asking_twice_is_asking_once_and_a_job_that_ends_is_gone(kind):
    trial = kind(lambda turn: None)
    trial.schedule("a")
    trial.schedule("a")
    assert [take_turn("trial") for _ in range(2)] == [True, False]
    assert not Job.objects.exists()


def test_a_request_during_a_step_brings_another(kind):
    trial = kind(lambda turn: trial.schedule("a"))
    trial.schedule("a")
    assert [take_turn("trial") for _ in range(2)] == [True, True]


def test_a_pause_is_kept_and_so_is_progress(kind, monkeypatch):
    def count(turn):
        turn.job.done += 1
        return timedelta(minutes=1)

    kind(count).schedule()
    assert [take_turn("trial") for _ in range(2)] == [True, False]
    later(monkeypatch, timedelta(minutes=1))
    take_turn("trial")
    assert Job.objects.get().done == 2


def test_a_job_wakes_a_thread_when_its_pause_is_over(kind, monkeypatch):
    trial = kind(lambda turn: timedelta(minutes=1))
    trial.schedule()
    take_turn("trial")
    trial.queue.bell.wait(0)
    queueing.wake_for_due_jobs()
    assert not trial.queue.bell.wait(0)
    later(monkeypatch, timedelta(minutes=1))
    queueing.wake_for_due_jobs()
    assert [trial.queue.bell.wait(0) for _ in range(2)] == [True, False]


def test_busy_threads_owe_one_look_each_however_long_jobs_waited(kind):
    trial = kind(lambda turn: None)
    for key in "abc":
        trial.schedule(key)
    for _ in range(10):
        queueing.wake_for_due_jobs()
    assert [trial.queue.bell.wait(0) for _ in range(3)] == [True, True, False]


def test_accounts_take_turns_however_many_jobs_each_has(kind, ana, ben):
    served = []
    trial = kind(lambda turn: served.append(turn.job.account.username))
    for number, person in enumerate([ana] * 4 + [ben] * 2):
        trial.schedule(str(number), person.user.pk)
    line = Line(trial.queue)
    while runner.take_turn(line, None):
        pass
    assert served == ["ana", "ben", "ana", "ben", "ana", "ana"]


def test_one_account_leaves_a_thread_for_the_others(kind, ana, ben):
    trial = kind(fail)
    for key in "ab":
        trial.schedule(key, ana.user.pk)
    line = Line(trial.queue)
    assert line.claim().key == "a"
    assert line.claim() is None
    trial.schedule("c", ben.user.pk)
    assert line.claim().key == "c"


def test_failures_back_off_and_a_success_forgets_them(kind):
    trial, pauses = kind(fail), []
    trial.schedule()
    for _ in range(9):
        make_due()
        take_turn("trial")
        job = Job.objects.get()
        pauses.append((job.due_at - job.touched_at).seconds)
    assert pauses == [0, 1, 3, 7, 15, 31, 60, 60, 60]
    trial.queue.does = lambda turn: AT_ONCE
    make_due()
    take_turn("trial")
    assert Job.objects.get().failures == 0


def test_a_job_with_a_result_ends_as_failed_after_its_tries(kind, ana):
    kind(fail, tries=2, has_result=True).start(ana.user.pk, {})
    assert [take_turn("trial") for _ in range(3)] == [True, True, False]
    assert Job.objects.get().outcome == "failed"


def test_an_outage_is_not_held_against_a_job(kind):
    def find_no_database(turn):
        raise OperationalError

    kind(find_no_database).schedule()
    with pytest.raises(OperationalError):
        take_turn("trial")
    assert Job.objects.get().failures == 0


class TestALease:
    @pytest.fixture
    def claimed(self, kind):
        def open_the_club(turn):
            with turn.piece():
                Club.objects.create(pk=1)

        trial = kind(open_the_club)
        trial.schedule()
        return Line(trial.queue).claim()

    def test_keeps_others_off_until_it_ends(self, claimed, monkeypatch):
        assert take_turn("trial") is False
        later(monkeypatch, queueing.LEASE)
        assert take_turn("trial") is True

    def test_is_renewed_while_the_step_runs(self, claimed, monkeypatch):
        for _ in range(3):
            later(monkeypatch, queueing.LEASE / 2)
            queueing.renew([claimed])
        assert take_turn("trial") is False

    def test_is_not_waited_out_after_a_restart(self, claimed):
        queueing.end_leases()
        assert take_turn("trial") is True

    def test_that_was_lost_lets_nothing_be_written(self, claimed):
        queueing.end_leases()
        Turn(claimed, None).take()
        assert not Club.objects.exists()
        assert Job.objects.exists()


def test_large_input_comes_back_whole_in_the_language_of_whoever_asked(kind, ana):
    seen, data = [], bytes(range(256)) * 2000
    trial = kind(
        lambda turn: seen.extend([attachments.read(turn.job.pk, "in"), translation.get_language()])
    )
    with translation.override("de"):
        job = trial.start(ana.user.pk, {"in": data})
    assert job.attachments.count() > 1
    take_turn("trial")
    assert seen == [data, "de"]
