"""From a class list to its slips."""

import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.support.callers import HTTP

from .conftest import LAPTOP
from .hands import press
from .screens import PHONES, out_of_view
from .test_every_page import faults

GRADEBOOK = (
    "Name,Email,Role,Quiz\nPoints Possible,,,10\nZoë Müllner,zm@s.example,Student,9\n"
    "René Lavignot,rl@s.example,Student,7\n"
    "Ida Fennimore,if@s.example,Teacher,\n"
)


def teacher_of(server, name):
    (teacher,) = server.people(1)
    made = f"User.objects.named({teacher.name!r}).classes_taught.create(name={name!r})"
    return teacher, server.shell(f"print({made}.pk)").strip()


def logins(page):
    return page.locator("#enrol code")


def test_a_teacher_corrects_a_list_on_a_phone_and_gets_slips(server, visit):
    teacher, own = teacher_of(server, "Phone 7B")
    page = visit(teacher, f"/classes/enrol?class={own}", PHONES[0])
    file = {"name": "7b.csv", "mimeType": "text/csv", "buffer": GRADEBOOK.encode("mac_roman")}
    page.get_by_label("A file").set_input_files(file)
    press(page, "Preview")
    expect(page.locator("#queries")).to_contain_text("looks wrong")
    assert out_of_view(page, "#confirm") == []

    page.get_by_label("The file’s encoding").select_option("mac-roman")
    expect(logins(page)).to_have_text(["zoe.mullner", "rene.lavignot", "ida.fennimore"])
    expect(page.locator("#left-out")).to_contain_text("Points Possible")
    expect(page.locator("#row-5")).to_contain_text("Its role is Teacher.")
    leave_out = page.locator("#row-5").get_by_label("Leave out")
    leave_out.check()
    expect(logins(page)).to_have_count(2)
    expect(leave_out).to_be_focused()
    assert faults(page) == []

    press(page, "Enrol 2 pupils")
    expect(page.get_by_role("heading", level=2)).to_have_text(["Zoë Müllner", "René Lavignot"])
    slips = page.locator("main").inner_text()
    page.reload()
    assert page.locator("main").inner_text() == slips


def test_columns_are_changed_in_place_and_enter_enrols_nobody(server, visit):
    teacher, _ = teacher_of(server, "Laptop 7B")
    page = visit(teacher, "/classes/enrol", LAPTOP)
    page.get_by_label("Or paste the names").fill("Quillon\tTamsin\nBrackley\tOdo")
    press(page, "Preview")
    expect(page.locator("#queries")).to_contain_text("Choose a class")
    page.get_by_label("Column 1").select_option("Last name")
    page.get_by_label("Column 2").select_option("First name")
    expect(logins(page)).to_have_text(["tamsin.quillon", "odo.brackley"])
    page.get_by_label("Or a new class").fill("Laptop club")
    page.keyboard.press("Enter")
    expect(page.get_by_text("The class Laptop club will be made.")).to_be_visible()
    page.get_by_label("Into the class").select_option("Laptop 7B")
    expect(page.get_by_text("will be made")).to_have_count(0)
    expect(page.locator("#summary")).to_have_text(re.compile("2 new accounts"))


def test_one_list_sent_four_times_at_once_makes_nobody_twice(server):
    teacher, own = teacher_of(server, "Crowded 7B")
    body = {"text": "Wilhelmina Oakes\nWilhelmina Oakes", "class": own}

    def send(_):
        return HTTP.post(f"{server.url}/api/v1/enrolments", json=body, headers=teacher.headers)

    with ThreadPoolExecutor(4) as pool:
        pupils = [pupil for answer in pool.map(send, range(4)) for pupil in answer.json()["pupils"]]
    assert sum(pupil["action"] == "new" for pupil in pupils) == 2
