from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.homework import give_own_puzzle
from tests.support.server import Server

from .test_database import CLEAN

RECORD = """
from django.apps import apps
for app in ("puzzles", "first_steps"):
    for model in apps.get_app_config(app).get_models():
        print(model.__name__, list(model.objects.order_by("pk").values_list()))
"""


@pytest.mark.slow
def test_everything_is_in_a_backup(own_server, tmp_path):
    (teacher,), (ana,) = (
        own_server.start().enrol("ms.reed", organiser=True),
        own_server.enrol("ana"),
    )
    teacher.post("classes", 201, name="7B")
    teacher.post("classes/7B/pupils", pupils=["ana"])
    (tmp_path / "db.csv").write_text(CLEAN)
    assert own_server.command("puzzles", "import", "db.csv").stdout.startswith("Added: 2.")
    puzzle, _, _ = give_own_puzzle(teacher, "7B")
    ana.post(f"chess/puzzles/{puzzle}/attempts", moves=["h2h3"])
    ana.post("chess/first-steps/rook-1/attempts", moves=["d2d6"])
    own_server.stop()
    assert own_server.command("backup", "club.backup").returncode == 0
    other = Server(tmp_path / "other")
    assert other.command("restore", tmp_path / "club.backup").returncode == 0
    record = other.shell(RECORD)
    assert "['h2h3']" in record
    assert record == own_server.shell(RECORD)


@pytest.mark.slow
def test_one_request_sent_many_times_at_once_counts_once(server):
    (ana,) = server.people(1)
    path = f"chess/puzzles/{ana.get('chess/puzzles/next')['id']}"
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: ana.post(f"{path}/give-up")["you"], range(6)))
    progress = ana.get("chess/puzzles/progress")
    assert progress["history"] == [progress["rating"]]
    assert {answer["rating"] for answer in answers} == {progress["rating"]}
