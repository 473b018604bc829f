import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.server import ROOT, wait_until


@pytest.mark.slow
def test_the_demo_is_a_busy_club_that_leaves_real_data_alone(own_server):
    command = [sys.executable, ROOT / "manage.py", "demo", "--port", "0"]
    with subprocess.Popen(
        command, env=own_server.environment, stdout=subprocess.PIPE, text=True
    ) as demo:
        try:
            said = "".join(demo.stdout.readline() for _ in range(4))
            with httpx.Client(base_url=re.search(r"http\S+", said)[0], trust_env=False) as browser:
                form = {"username": "organiser", "password": re.search(r"password (\S+)", said)[1]}
                form["csrfmiddlewaretoken"] = browser.get("/login").cookies["csrftoken"]
                browser.post("/login", data=form)

                def games(status):
                    return browser.get("/api/v1/games", params={"status": status}).json()["results"]

                assert len(games("finished")) >= 8
                (study,) = browser.get("/api/v1/chess/studies").json()["results"]
                chapters = browser.get(f"/api/v1/chess/studies/{study['id']}").json()["chapters"]
                assert (study["club"], len(chapters)) == (True, 3)
                (given,) = browser.get("/api/v1/chess/homework").json()["results"]
                pupils = browser.get(f"/api/v1/chess/homework/{given['id']}").json()["pupils"]
                results = {cell["result"] for pupil in pupils for cell in pupil["cells"]}
                assert results == {"first", "later", "hinted", "unsolved", "untried"}
                wait_until(
                    lambda: any(g["tournament"] and g["move_count"] for g in games("playing"))
                )
        finally:
            demo.terminate()
    assert not (own_server.folder / "data").exists()
    assert not Path(re.search(r"Data folder: (.*)", said)[1]).exists()


# The demo's threads still run at its exit. This one reconnects at the worst moment.
LATE_CONNECTION = """
import contextlib, os, sqlite3, sys
from config.cli import _use_throwaway_data

_use_throwaway_data()
database = os.path.join(os.environ["PARLOUR_DATA_DIR"], "parlour.sqlite3")
sqlite3.connect(database).close()

def reconnect(event, arguments):
    if event == "os.rmdir":
        print("reconnecting")
        with contextlib.suppress(sqlite3.OperationalError):
            sqlite3.connect(database).close()

sys.addaudithook(reconnect)
"""


def test_a_thread_that_reconnects_as_the_demo_ends_leaves_nothing_behind(tmp_path):
    said = subprocess.check_output(
        [sys.executable, "-c", LATE_CONNECTION],
        cwd=ROOT,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        text=True,
    )
    assert said == "reconnecting\n"
    assert list(tmp_path.iterdir()) == []
