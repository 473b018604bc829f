import csv
import io
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from chessgame.puzzles.models import PuzzleSet
from club.accounts.models import Club, User
from club.desk.removal import remove
from tests.support.jobs import run_jobs

from .positions import FORK, attempt, id_of
from .test_mistakes import play

pytestmark = pytest.mark.usefixtures("seven_b")

SOLUTION = "e4d6 d6c8"


def give(teacher, days=3, expect=201, **recipe):
    made = teacher.post("chess/sets", 201, **recipe)
    due = (Club.get().today() + timedelta(days=days)).isoformat()
    given = teacher.post("chess/homework", expect, set=made["id"], due=due, **{"class": "7B"})
    return f"chess/homework/{given['id']}" if expect == 201 else given["detail"]


def cells(teacher, homework, name="ana", field="result"):
    (row,) = (row for row in teacher.get(homework)["pupils"] if row["name"] == name)
    return [cell[field] for cell in row["cells"]]


@pytest.fixture
def paths(shared):
    return [shared(FORK) for _ in range(6)]


@pytest.fixture
def homework(teacher, paths):
    return give(teacher, name="Forks", puzzles=list(map(id_of, paths)))


@pytest.fixture
def under_way(ana, paths, homework):
    first, later, hinted, wrong, shown, _untried = paths
    ana.post(f"{hinted}/hint")
    ana.post(f"{shown}/give-up")
    for path, moves in ((later, "h2h3"), (later, "e4d6 d6f7"), (wrong, "e4f6")):
        attempt(ana, path, moves)
    for path in (first, later, hinted):
        attempt(ana, path, SOLUTION)
    return homework


def test_the_grid_tells_how_each_was_solved(teacher, under_way):
    assert cells(teacher, under_way) == [
        "first",
        "later",
        "hinted",
        "unsolved",
        "unsolved",
        "untried",
    ]
    assert cells(teacher, under_way, field="wrong")[1] == [["h2h3"], ["e4d6", "e8d7", "d6f7"]]
    assert set(cells(teacher, under_way, "ben")) == {"untried"}


def test_a_cell_opens_on_the_wrong_moves(teacher, under_way):
    page = teacher.browser.get(f"/{under_way}/tried?pupil=ana&puzzle=2").text.replace("\xa0", " ")
    assert "1. h3?" in page
    assert "1. Nd6+ Kd7 2. Nxf7?" in page
    assert "Nf6" not in page


def test_a_pupil_sees_only_their_own_row(ben, under_way):
    assert [row["name"] for row in ben.get(under_way)["pupils"]] == ["ben"]


def test_the_csv_has_a_row_for_each_pupil_and_runs_no_formula(teacher, ana, under_way):
    User.objects.filter(pk=ana.user.pk).update(full_name="=1+1")
    answer = teacher.browser.get(f"/{under_way}/results.csv")
    row, other = csv.DictReader(io.StringIO(answer.getvalue().decode("utf-8-sig")))
    assert row["full_name"] == "'=1+1"
    assert [row[name] for name in ("first", "later", "hinted", "unsolved")] == ["1", "1", "1", "2"]
    assert row["puzzle_2"] == "later"
    assert row["wrong_moves_2"] == "1. h3; 1. Nd6+ Kd7 2. Nxf7"
    assert other["untried"] == "6"


def test_later_practice_does_not_spoil_a_result(teacher, ana, paths, under_way, travel):
    travel(days=1)
    attempt(ana, paths[0], "h2h3")
    for path in paths[3:5]:
        attempt(ana, path, SOLUTION)
    assert cells(teacher, under_way)[:5] == ["first", "later", "hinted", "later", "hinted"]


def test_what_was_tried_before_it_was_given_does_not_count(teacher, ana, fork):
    ana.post(f"{fork}/give-up")
    homework = give(teacher, puzzles=[id_of(fork)])
    ana.get(f"{fork}/answer", 403)
    assert cells(teacher, homework) == ["untried"]
    attempt(ana, fork, SOLUTION)
    assert cells(teacher, homework) == ["first"]


def test_it_is_due_at_midnight_in_the_clubs_time_zone(teacher, ana, paths, travel):
    Club.objects.update_or_create(pk=1, defaults={"time_zone": "Asia/Tokyo"})
    homework = give(teacher, puzzles=list(map(id_of, paths[:2])))
    midnight = datetime.fromisoformat(f"{teacher.get(homework)['due']}T15:00").replace(tzinfo=UTC)
    travel(seconds=(midnight - timezone.now()).total_seconds() - 600)
    attempt(ana, paths[0], SOLUTION)
    assert "Due today." in ana.browser.get("/").text
    travel(minutes=20)
    assert "It was due on" in ana.browser.get("/").text
    attempt(ana, paths[1], SOLUTION)
    assert cells(teacher, homework, field="late") == [False, True]


def test_it_is_on_the_home_page_until_it_is_done(teacher, ana, cai, fork, mate):
    homework = give(teacher, name="Friday", puzzles=[id_of(fork), id_of(mate)])
    onward = f"/chess/puzzles/next?homework={homework[-8:]}"
    assert "Homework" not in cai.browser.get("/").text
    attempt(ana, fork, SOLUTION)
    assert "1 of 2 done." in ana.browser.get("/").text
    assert ana.browser.get(onward).url.startswith(f"/{mate}?")
    attempt(ana, mate, "e1e8")
    assert "Friday" not in ana.browser.get("/").text
    assert ana.browser.get(onward).url == f"/{homework}"


def test_a_set_by_theme_and_difficulty_has_just_those_easiest_first(teacher):
    made = teacher.post("chess/sets", 201, theme="fork", difficulty="medium", size=12)
    ratings = [puzzle["rating"] for puzzle in made["puzzles"]]
    assert len({puzzle["id"] for puzzle in made["puzzles"]}) == 12
    assert all("fork" in puzzle["themes"] for puzzle in made["puzzles"])
    assert ratings == sorted(ratings)
    assert 1100 <= ratings[0] <= ratings[-1] < 1400
    refusal = teacher.post("chess/sets", 400, theme="mateIn1", difficulty="expert")
    assert "no such puzzles" in refusal["detail"]


@pytest.mark.idle_reviews
def test_each_pupil_gets_their_own_mistakes_and_new_ones_as_they_play(
    teacher, ana, ben, cai, fork, no_engine
):
    attempt(ana, fork, "h2h3")
    homework = give(teacher, own_mistakes=True, size=2)
    assert cells(teacher, homework, field="puzzle") == [id_of(fork)]
    assert cells(teacher, homework, "ben") == []
    play(ben, cai)
    run_jobs()
    (puzzle,) = cells(teacher, homework, "ben", "puzzle")
    attempt(ben, f"chess/puzzles/{puzzle}", "h5f7")
    assert cells(teacher, homework, "ben") == ["first"]
    assert "ben played Qe2" in teacher.browser.get(f"/{homework}/tried").text
    attempt(ben, fork, "h2h3")
    assert cells(teacher, homework, "ben", "puzzle") == [puzzle, id_of(fork)]
    teacher.post("classes/7B/archive")
    assert teacher.browser.get(f"/{homework}/tried").status_code == 403


def test_a_teachers_puzzle_opens_to_the_class_that_is_given_it(teacher, ana, cai):
    made = teacher.post("chess/puzzles", 201, position=FORK.fen, solution=["Qc1+"])
    give(teacher, puzzles=[made["id"]])
    assert ana.get("chess/puzzles", source="own")["results"] == [made]
    ana.get(f"chess/puzzles/{made['id']}/answer", 403)
    cai.get(f"chess/puzzles/{made['id']}", 403)


def test_a_set_is_changed_by_hand_until_it_is_given(teacher, paths):
    one, two, three, *_ = map(id_of, paths)
    edit = f"chess/sets/{teacher.post('chess/sets', 201, puzzles=[one, two])['id']}/edit"
    for _ in range(2):
        changed = teacher.post(edit, add=[three], remove=[one])
    assert [puzzle["id"] for puzzle in changed["puzzles"]] == [two, three]
    terms = {"set": changed["id"], "class": "7B", "due": str(Club.get().today())}
    given = teacher.post("chess/homework", 201, **terms)
    assert teacher.post("chess/homework", 201, **terms)["id"] == given["id"]
    assert "7B has this set" in teacher.post(edit, 400, add=[one])["detail"]
    teacher.post(f"chess/homework/{given['id']}/withdraw")
    teacher.post(edit, add=[one])


def test_what_cannot_be_given_says_why(teacher, fork):
    assert "from today" in give(teacher, -1, 400, puzzles=[id_of(fork)])
    assert "no puzzles yet" in give(teacher, 1, 400, puzzles=[])
    assert "Choose one" in teacher.post("chess/sets", 400, theme="pin", own_mistakes=True)["detail"]


def test_the_class_page_says_what_to_teach_and_a_click_makes_the_set(
    teacher, ana, ben, paths, mate
):
    for pupil, path in ((ana, paths[0]), (ana, paths[1]), (ben, paths[2]), (ben, mate)):
        attempt(pupil, path, "h2h3")
    (school_class,) = teacher.get("classes")["results"]
    page = teacher.browser.get(f"/classes/{school_class['id']}").text
    assert "2 pupils missed forks this month" in page
    assert "1 pupil missed back-rank mates this month" in page
    made = teacher.post("chess/sets", 201, theme="fork", **{"class": "7B"})
    assert made["size"] == 8
    assert not {puzzle["id"] for puzzle in made["puzzles"]} & set(map(id_of, paths[:3]))


def test_the_worksheet_has_no_answer_and_the_key_has_them_all(teacher, fork, mate):
    made = teacher.post("chess/sets", 201, puzzles=[id_of(fork), id_of(mate)])["id"]
    sheet, key = (
        teacher.browser.get(f"/chess/sets/{made}/{of}").text for of in ("worksheet", "key")
    )
    assert sheet.count("White to move.") == 2
    for answer in ("Nxc8", "Rxc8#", "Fork"):
        assert answer in key
        assert answer not in sheet


def test_a_removed_teachers_homework_stays_and_their_other_sets_go(
    teacher, organiser, ana, homework
):
    teacher.post("chess/sets", 201, theme="pin")
    remove(organiser.user, teacher.user)
    run_jobs()
    assert [each.name for each in PuzzleSet.objects.all()] == ["Forks"]
    assert len(cells(organiser, homework)) == 6


def test_the_grids_queries_do_not_grow_with_the_class(
    teacher, seven_b, account, under_way, django_assert_max_num_queries
):
    seven_b.pupils.add(*(account(f"pupil{number}").user for number in range(20)))
    browser = teacher.browser
    with django_assert_max_num_queries(15):
        assert browser.get(f"/{under_way}").text.count("pupil1") > 10
