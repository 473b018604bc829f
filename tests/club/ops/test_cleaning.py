import os
import subprocess
import sys
from datetime import timedelta

from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from chessgame.pgn.importing import start_import
from club.jobs.models import Attachment, Job
from club.ops.drafts import draft_folder
from club.ops.jobs import CLEAN_UP
from club.receipts.models import Receipt
from tests.support.jobs import run_jobs
from tests.support.server import ROOT

LONG_AGO = timezone.now() - timedelta(days=2)
KILLED_BACKUP = """
import os, pathlib, sys
from club.ops.drafts import draft_folder
with draft_folder(pathlib.Path(sys.argv[1])) as folder:
    (folder / "draft").write_text("password hashes")
    os._exit(9)
"""


def clean_up():
    CLEAN_UP.schedule()
    run_jobs()


def test_expired_sessions_go_and_the_job_comes_again(ana, ben):
    old, kept = (person.browser.session.session_key for person in (ana, ben))
    Session.objects.filter(pk=old).update(expire_date=LONG_AGO)
    clean_up()
    assert list(Session.objects.values_list("pk", flat=True)) == [kept]
    assert Job.objects.get().due_at > timezone.now()


def test_names_leave_the_lock_out_table_when_their_time_is_up(db):
    for name in ("renamed", "current"):
        Client().post("/login", {"username": name, "password": "wrong"})
    AccessAttempt.objects.filter(username="renamed").update(attempt_time=LONG_AGO)
    clean_up()
    assert [attempt.username for attempt in AccessAttempt.objects.all()] == ["current"]


def test_a_dead_import_shows_no_progress_and_goes_with_its_file(ana):
    dead = start_import(ana.user, b"1. e4 *")
    Job.objects.update(due_at=None, touched_at=LONG_AGO, done=1, total=2)
    assert ana.get("chess/imports/progress") == {"done": 0, "total": 0}
    recent = start_import(ana.user, b"1. d4 *")
    clean_up()
    assert not Job.objects.filter(pk=dead.pk).exists()
    assert set(Attachment.objects.values_list("job", flat=True)) == {recent.pk}


def test_expired_receipts_go(db):
    Receipt.objects.create(pk="old", expires_at=LONG_AGO)
    Receipt.objects.create(pk="kept", expires_at=timezone.now() + timedelta(hours=1))
    clean_up()
    assert Receipt.objects.get().pk == "kept"


def test_a_killed_backups_draft_goes_and_a_running_ones_stays(db, tmp_path):
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": "config.settings"}
    with draft_folder(tmp_path) as running:
        subprocess.run([sys.executable, "-c", KILLED_BACKUP, tmp_path], env=environment, cwd=ROOT)
        assert len(list(tmp_path.glob("*/draft"))) == 1
        clean_up()
        assert list(tmp_path.iterdir()) == [running]
    assert list(tmp_path.iterdir()) == []
