import json
from contextlib import ExitStack

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from chessgame.studies.lessons import services
from chessgame.studies.models import Chapter, Lesson
from club.accounts.models import User
from tests.support.callers import next_message

from .conftest import chapter_of, forks_of

LESSON = "chess/lessons/7B"
SECRETS = ("king and rook", "Nxa8", "The pawn", "only lent")


@pytest.fixture
def lesson(teacher, forks):
    return teacher.post(f"{LESSON}/start", study=forks["id"])


def show(teacher, lesson, moves="", expect=200, **more):
    step = {"chapter": lesson["chapter"], "path": moves.split(), **more}
    return teacher.post(f"{LESSON}/show", expect, **step)


def answer(pupil, move, expect=200, question=1):
    return pupil.post(f"{LESSON}/answer", expect, question=question, move=move)


def test_a_pupil_sees_the_teachers_position_and_nothing_beyond_it(teacher, lesson, ana):
    page = ana.browser.get(f"/chess/lessons/{lesson['id']}").text
    for text in (json.dumps(ana.get(LESSON)), page):
        assert "Find two targets" in text
        assert [secret for secret in (*SECRETS, "Nc7", "d5c7") if secret in text] == []
    show(teacher, lesson, "d5c7")
    position = ana.get(LESSON)["board"]["position"]
    assert (position["san"], position["comment"]) == ("Nc7+", "The fork: king and rook.")
    assert position["shapes"] == ["Gc7", "Rc7a8", "Rc7e8"]


def test_the_teacher_may_leave_the_study_draw_and_keep_comments_back(teacher, forks, lesson, ana):
    show(teacher, lesson, "d5c7 e8f8", shapes=["Bc7a8"], orientation="black")
    board = ana.get(LESSON)["board"]
    assert (board["position"]["san"], board["position"]["shapes"]) == ("Kf8", ["Bc7a8"])
    assert board["orientation"] == "black"
    assert show(teacher, lesson, comments=False)["board"]["position"]["comment"] == ""
    assert show(teacher, lesson, "d5c7")["board"]["position"]["comment"] == ""
    assert show(teacher, lesson, "d5d6", 400)["code"] == "illegal_action"
    assert teacher.get(chapter_of(forks))["version"] == 1


def test_pupils_cannot_look_ahead_in_a_shared_study_while_it_is_shown(teacher, forks, lesson, ana):
    study = f"chess/studies/{forks['id']}"
    teacher.post(f"{study}/edit", version=1, club=True)
    for path in (study, f"{study}/pgn", chapter_of(forks)):
        assert ana.get(path, 403)["lesson"] == lesson["id"]
    assert ana.browser.get(f"/{study}").url == f"/chess/lessons/{lesson['id']}"
    teacher.post(f"{LESSON}/end")
    assert ana.get(study)["name"] == "Forks"


def test_answers_have_names_for_the_teacher_and_are_revealed_without(teacher, lesson, ana, ben):
    User.objects.filter(username="ana").update(full_name="Ana Reyes")
    teacher.post(f"{LESSON}/ask")
    assert answer(ana, "Nc7")["question"]["answer"] == "d5c7"
    question = teacher.get(LESSON)["question"]
    assert [pupil["full_name"] for pupil in question["tally"][0]["pupils"]] == ["Ana Reyes"]
    assert [pupil["name"] for pupil in question["waiting"]] == ["ben"]
    assert (question["answered"], question["size"]) == (1, 2)
    hidden = ben.get(LESSON)["question"]
    assert (hidden["tally"], hidden["answer"]) == (None, None)

    answer(ben, "Nb6")
    teacher.post(f"{LESSON}/reveal")
    assert ben.get(LESSON)["question"]["tally"] == [
        {"uci": "d5b6", "san": "Nb6", "count": 1},
        {"uci": "d5c7", "san": "Nc7+", "count": 1},
    ]
    projector = teacher.browser.get(f"/chess/lessons/{lesson['id']}/projector").text
    assert "Reyes" not in projector + json.dumps(ben.get(LESSON))
    assert show(teacher, lesson, "d5c7")["question"] is None


def test_each_pupil_has_one_legal_answer_to_the_question_that_is_open(teacher, lesson, ana, ben):
    assert "over" in answer(ana, "Nc7", 409)["detail"]
    for _ in range(2):
        teacher.post(f"{LESSON}/ask")
    assert answer(ana, "Nd6", 400)["code"] == "illegal_action"
    assert answer(ana, "Nc7") == answer(ana, "d5c7")
    assert "answered already: Nc7+" in answer(ana, "Nb6", 409)["detail"]
    teacher.post(f"{LESSON}/reveal")
    assert "over" in answer(ben, "Nc7", 409)["detail"]
    assert teacher.post(f"{LESSON}/ask")["question"]["answered"] == 0
    assert "over" in answer(ben, "Nc7", 409, question=1)["detail"]
    assert answer(ana, "Nb6", question=2)["question"]["answer"] == "d5b6"


def test_an_open_question_holds_the_board_but_takes_arrows(teacher, lesson, ana):
    teacher.post(f"{LESSON}/ask")
    assert "still answering" in show(teacher, lesson, "d5c7", 409)["detail"]
    assert show(teacher, lesson, shapes=["Gd5"])["question"]["status"] == "open"
    teacher.post(f"{LESSON}/dismiss")
    assert show(teacher, lesson, "d5c7")["question"] is None


def test_pupils_have_no_engine_while_they_are_asked(teacher, lesson, ana):
    mate = {"position": "R5k1/5ppp/8/8/8/8/8/4K3 b"}
    teacher.post(f"{LESSON}/ask")
    assert ana.post("chess/evaluations", 403, **mate)["reason"] == "asked"
    assert teacher.post("chess/evaluations", **mate)["status"] == "done"
    teacher.post(f"{LESSON}/reveal")
    assert ana.post("chess/evaluations", **mate)["status"] == "done"


def test_deleting_the_chapter_on_show_takes_the_class_to_the_first(teacher, forks, lesson, ana):
    teacher.post(f"{chapter_of(forks)}/delete", version=1)
    assert ana.get(LESSON)["board"]["chapter"] == "The pawn"


def test_a_step_to_a_chapter_that_is_just_being_deleted_says_so(
    teacher, forks, lesson, monkeypatch
):
    second, find = forks["chapters"][1]["id"], services.find_chapter

    def find_then_lose(*ids, **options):
        found = find(*ids, **options)
        Chapter.objects.filter(pk=second).delete()
        return found

    monkeypatch.setattr(services, "find_chapter", find_then_lose)
    assert "deleted" in show(teacher, lesson, expect=404, chapter=second)["detail"]


def test_starting_twice_leaves_the_lesson_where_it_is(teacher, forks, lesson):
    show(teacher, lesson, "d5c7")
    assert teacher.post(f"{LESSON}/start", study=forks["id"])["path"] == ["d5c7"]


@pytest.mark.parametrize("how", ["ended", "lapsed", "deleted", "archived"])
def test_a_latecomers_home_page_leads_to_the_lesson_until_it_is_over(
    teacher, forks, lesson, ana, cai, how
):
    link = f'href="/chess/lessons/{lesson["id"]}"'
    assert link in ana.browser.get("/").text
    assert link not in cai.browser.get("/").text
    {
        "ended": lambda: teacher.post(f"{LESSON}/end"),
        "lapsed": lambda: Lesson.objects.update(until=timezone.now()),
        "deleted": lambda: teacher.post(f"chess/studies/{forks['id']}/delete"),
        "archived": lambda: teacher.post("classes/7B/archive"),
    }[how]()
    assert link not in ana.browser.get("/").text
    assert ana.get(f"chess/lessons/{lesson['id']}")["board"] is None


def test_a_step_makes_as_many_queries_for_a_large_class(teacher, lesson, account):
    def queries():
        with CaptureQueriesContext(connection) as made:
            show(teacher, lesson, "d5c7")
        return len(made)

    few = queries()
    Lesson.objects.get().school_class.pupils.add(*(account(f"p{n}").user for n in range(8)))
    assert queries() == few


def test_a_step_reads_the_chapters_tree_only_once_it_has_changed(teacher, forks, lesson):
    with CaptureQueriesContext(connection) as queries:
        show(teacher, lesson, "d5c7")
    assert [query for query in queries if '"nodes"' in query["sql"]] == []
    note = {"type": "note", "path": ["d5c7"], "comment": "Two at once."}
    teacher.post(f"{chapter_of(forks)}/edit", version=1, edits=[note])
    assert show(teacher, lesson, "d5c7")["board"]["position"]["comment"] == "Two at once."


def start_on(server, name):
    (teacher,), pupils = server.enrol(f"t{name}", organiser=True), server.people(2)
    made = teacher.post("classes", 201, name=name)["id"]
    teacher.post(f"classes/{made}/pupils", pupils=[pupil.name for pupil in pupils])
    study = forks_of(teacher)
    path = f"chess/lessons/{made}"
    return path, teacher.post(f"{path}/start", study=study["id"])["chapter"], teacher, *pupils


@pytest.mark.slow
def test_each_socket_is_sent_what_its_audience_may_see(server):
    path, chapter, teacher, ana, ben = start_on(server, "Sockets")
    with ExitStack() as stack:
        opened = teacher.socket(path), teacher.socket(f"{path}?projector=1"), ben.socket(path)
        desk, projector, pupil = sockets = [stack.enter_context(each) for each in opened]
        teacher.post(f"{path}/ask")
        for socket in sockets * 2:
            next_message(socket)
        ana.post(f"{path}/answer", question=1, move="Nb6")
        (row,) = next_message(desk)["lesson"]["question"]["tally"]
        assert row["pupils"][0]["name"] == ana.name
        counted = next_message(projector)["lesson"]["question"]
        assert (counted["answered"], counted["tally"]) == (1, None)

        teacher.post(f"{path}/reveal")
        for socket in (projector, pupil):
            revealed = next_message(socket)["lesson"]["question"]
            assert revealed["tally"] == [{"uci": "d5b6", "san": "Nb6", "count": 1}]
        step = json.dumps({"type": "show", "chapter": chapter, "path": ["d5c7"]})
        pupil.send(step)
        assert next_message(pupil)["code"] == "forbidden"
        desk.send(step)
        assert next_message(pupil)["lesson"]["board"]["position"]["san"] == "Nc7+"


@pytest.mark.slow
def test_a_pupil_who_is_taken_out_of_the_class_is_turned_out_of_its_lesson(server):
    path, _, teacher, ana, _ = start_on(server, "Leavers")
    with ana.socket(path) as socket:
        next_message(socket)
        teacher.post("classes/Leavers/pupils/remove", pupils=[ana.name])
        with pytest.raises(ConnectionClosed):
            next_message(socket, 30)
