"""From a file to a live lesson with three pupils."""

from playwright.sync_api import expect

from tests.chessgame.studies.conftest import CASES, forks_of

from .conftest import PHONE
from .hands import (
    WORKER_MS,
    await_held,
    click_move,
    draw_with_mouse,
    expect_shapes,
    piece_on,
    play_on_board,
    press,
    tap,
)
from .screens import on_each_phone, out_of_view
from .test_every_page import faults


def set_up(server, name, pupils):
    (teacher,) = server.enrol(f"teacher.{name}")
    server.shell(f"User.objects.named({teacher.name!r}).classes_taught.create(name={name!r})")
    names = [pupil.name for pupil in pupils]
    server.shell(
        f"SchoolClass.objects.get(name={name!r}).pupils.set(User.objects.filter(username__in={names}))"
    )
    return teacher, teacher.get(f"classes/{name}")["id"]


def started(server, name, pupils):
    teacher, class_id = set_up(server, name, pupils)
    study = forks_of(teacher)
    teacher.post(f"chess/lessons/{class_id}/start", study=study["id"])
    return teacher, f"/chess/lessons/{class_id}"


def overhear(page):
    """All the text that the server sends to a page over its sockets."""
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    return heard


def test_a_study_goes_from_its_file_to_a_lesson_with_three_pupils(own_server, visit, complaints):
    ana, ben, cai = own_server.start().enrol("ana", "ben", "cai")
    teacher, class_id = set_up(own_server, "7B", [ana, ben, cai])
    own_server.shell("User.objects.filter(username='ana').update(full_name='Ana Reyes')")
    front = visit(teacher, "/chess/studies")
    front.get_by_label("A PGN file").set_input_files(CASES / "lichess.pgn")
    press(front, "Import")
    expect(front.locator("#now-comment")).to_contain_text("Find two targets", timeout=WORKER_MS)
    expect_shapes(front, "Ra8", "Re8")

    first, second = pupils = [visit(pupil, "/history", PHONE) for pupil in (ana, ben)]
    heard = overhear(second)
    front.get_by_text("Present to a class").click()
    press(front, "7B")
    projector = visit(teacher, f"/chess/lessons/{class_id}/projector")
    expect(front.locator("#move-tree")).to_contain_text("Nc7+")
    draw_with_mouse(front, "d5")
    for page in (*pupils, projector):
        expect(page.locator("#now-comment")).to_contain_text("Find two targets")
        expect_shapes(page, "Ra8", "Re8", "Gd5")

    press(front, "Ask the class")
    expect(first.locator("#task")).to_contain_text("Your turn")
    assert faults(second) == []
    click_move(first, "d5c7")
    expect(front.locator("#tally li")).to_have_text(["Nc7+1 answerAna Reyes"])
    expect(front.locator("#waiting")).to_have_text("No answer yet from ben. Not here: cai.")
    expect(projector.locator("#task")).to_contain_text("1 of 3 have answered")
    front.keyboard.press("End")
    expect(front.get_by_text("The class still sees the question")).to_be_visible()

    own_server.stop(kill=True)
    click_move(second, "d5b6")
    own_server.start()
    expect(second.locator("#task")).to_contain_text("You answered Nb6")
    first.reload()
    expect(first.locator("#task")).to_contain_text("You answered Nc7+")
    late = visit(cai, "/", PHONE)
    tap(late.get_by_role("link", name="Join"))
    late.get_by_label("Type a move").fill("Nc7")
    late.keyboard.press("Enter")
    expect(front.locator("#answered")).to_have_text("3 of 3 have answered.")
    sent = " ".join(map(str, heard))
    assert "Find two targets" in sent
    assert [word for word in ("king and rook", "Nxa8", "Reyes", '"count"') if word in sent] == []

    press(front, "Reveal the answers")
    for page in (*pupils, late, projector):
        expect(page.locator("#tally li")).to_have_text(["Nc7+2 answers", "Nb61 answer"])
        expect(page.locator("#board .shapes text")).to_have_text(["1", "2"])
    expect(front.locator("#tally .names")).to_have_text(["Ana Reyes and cai", "ben"])
    expect_shapes(front, "Ra8", "Re8", "Gd5", "Bd5c7", "Bd5b6")

    press(front, "One move on")
    for page in (*pupils, late, projector):
        expect(piece_on(page, "c7")).to_have_attribute("data-piece", "N")
        expect_shapes(page, "Gc7", "Rc7a8", "Rc7e8")
    front.get_by_label("Chapter", exact=True).select_option(index=1)
    expect(late.locator("#board .square").first).to_have_attribute("data-square", "h1")
    front.once("dialog", lambda dialog: dialog.accept())
    press(front, "End the lesson")
    expect(late.get_by_text("No lesson is on in 7B")).to_be_visible()
    expect(front.get_by_role("heading", level=1)).to_have_text("Present a study to 7B")
    assert "Traceback" not in own_server.output
    complaints[:] = [text for text in complaints if "ERR_CONNECTION" not in text]


def test_the_teachers_two_devices_follow_each_other_off_the_study(server, visit):
    (ana,) = server.people(1)
    teacher, path = started(server, "Devices", [ana])
    laptop, pupil = visit(teacher, path), visit(ana, path)
    expect(laptop.locator("#move-tree")).to_contain_text("Nc7+")
    play_on_board(laptop, "e1e2 a8d8")
    draw_with_mouse(laptop, "d8d5")
    expect_shapes(pupil, "Gd8d5")
    phone = visit(teacher, path, PHONE)
    expect(phone.locator("#now-move")).to_have_text("1… Rd8")
    expect_shapes(phone, "Gd8d5")
    press(phone, "One move back")
    for page in (laptop, pupil):
        expect(page.locator("#now-move")).to_have_text("1. Ke2")
    for key in ("Home", "End", "ArrowLeft"):
        laptop.keyboard.press(key)
    for page in (laptop, phone, pupil):
        expect(page.locator("#now-move")).to_have_text("1… Kd7")


def test_a_step_does_not_overtake_a_slow_question(server, visit):
    (ana,) = server.people(1)
    teacher, path = started(server, "Slow", [ana])
    front, pupil, held = visit(teacher, path), visit(ana, path), []
    expect(front.locator("#move-tree")).to_contain_text("Nc7+")
    front.route("**/ask", lambda route: held.append(route))
    front.locator("#ask").press("Enter")
    await_held(front, held, 1)
    front.keyboard.press("End")
    expect(front.locator("#now-move")).to_contain_text("Nxa8")
    held[0].continue_()
    expect(pupil.locator("#task")).to_contain_text("White to move. Your turn")
    expect(piece_on(pupil, "d5")).to_be_visible()
    expect(front.locator("#reveal")).to_be_focused()


def test_the_teachers_board_keeps_up_with_the_study_and_with_the_choice_of_comments(server, visit):
    (ana,) = server.people(1)
    teacher, path = started(server, "Edits", [ana])
    front, pupil = visit(teacher, path), visit(ana, path)
    expect(front.locator("#move-tree")).to_contain_text("Nc7+")
    front.get_by_label("The class reads the comments").uncheck()
    expect(pupil.locator("#now-comment")).to_have_text("")
    front.reload()
    expect(front.get_by_label("The class reads the comments")).not_to_be_checked()
    lesson = teacher.get(path[1:])
    edit = {"type": "note", "path": ["d5c7"], "comment": "Added just now"}
    chapter = f"chess/studies/{lesson['study']}/chapters/{lesson['chapter']}"
    teacher.post(f"{chapter}/edit", version=1, edits=[edit])
    press(front, "One move on")
    expect(front.locator("#now-comment")).to_have_text("Added just now")
    expect(pupil.locator("#now-move")).to_contain_text("Nc7+")
    expect(pupil.locator("#now-comment")).to_have_text("")


@on_each_phone
def test_a_pupils_board_and_question_fit_a_phone(server, visit, phone):
    (ana,) = server.people(1)
    teacher, path = started(server, f"Phones{phone['viewport']['width']}", [ana])
    teacher.post(f"{path[1:]}/ask")
    page = visit(ana, path, phone)
    expect(page.locator("#task")).to_contain_text("Your turn")
    assert out_of_view(page, "#board", "#task", "#now-comment") == []
