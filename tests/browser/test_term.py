"""A teacher who is no organiser, on a small phone: from a class list to a podium."""

import re

from playwright.sync_api import expect

from .hands import WORKER_MS, follow, press, tap
from .screens import PHONES

PHONE = PHONES[0]
CLASS_LIST = (
    "Nr.;Nachname;Vorname;Klasse\n1;Aalto;Zoë;Term 7B\n2;Brack;Odo;Term 7B\n"
    "3;Cole;Ida;Term 7B\n4;Dunn;Sam;Term 7B\n5;Egan;René;Term 7B\n"
)


def enrol(page):
    """Gives the first slip's name and password."""
    follow(page, "Classes")
    follow(page, "Enrol from a list")
    file = {"name": "7b.csv", "mimeType": "text/csv", "buffer": CLASS_LIST.encode("utf-8-sig")}
    page.get_by_label("A file").set_input_files(file)
    press(page, "Preview")
    press(page, "Enrol 5 pupils")
    slip = page.locator("section", has_text="Odo Brack").locator("dd")
    expect(slip.last).to_be_visible(timeout=WORKER_MS)
    return slip.all_inner_texts()[-2:]


def pair(page, number):
    press(page, f"Pair round {number}")
    expect(page.get_by_text(f"Round {number}, not yet published")).to_be_visible(timeout=WORKER_MS)


def test_from_a_class_list_to_a_wooden_swisss_podium(server, visit):
    (teacher,) = server.people(1)
    server.shell(f"User.objects.named({teacher.name!r}).classes_taught.create(name='Term 6A')")
    page = visit(teacher, "/", PHONE)
    login, password = enrol(page)
    follow(page, "Back to Term 7B")

    follow(page, "New tournament")
    page.get_by_label("Name", exact=True).fill("Winter cup")
    page.get_by_label("Wooden boards").check()
    page.get_by_label("Rounds").fill("2")
    page.get_by_label("Guests").fill("Granny Fenn")
    press(page, "Create tournament")
    expect(page.locator(".standings tbody tr")).to_have_count(6)
    pupil = visit(None, page.url, PHONE)
    pupil.get_by_label("Name").fill(login)
    pupil.get_by_label("Password").fill(password)
    press(pupil, "Log in")

    page.get_by_text("Players, absentees and byes").tap()
    for name, mark in (("Sam Dunn", "Absent"), ("René Egan", "½ bye")):
        button = page.get_by_role("group", name=name).get_by_role("button", name=mark)
        tap(button)
        expect(button).to_have_attribute("aria-pressed", "true")
    pair(page, 1)
    sides = page.locator("#round .side")
    expect(sides).to_contain_text(["Ida Cole", "Zoë Aalto", "Granny Fenn", "Odo Brack"])
    for name in ("Granny Fenn", "Odo Brack"):
        tap(sides.filter(has_text=name))
    expect(sides).to_contain_text(["Ida Cole", "Zoë Aalto", "Odo Brack", "Granny Fenn"])
    expect(pupil.locator("#round li")).to_have_count(0)
    press(page, "Publish round 1")
    expect(pupil.locator("#entry")).to_contain_text("board 2. You are White, against Granny Fenn")
    assert "Zoë Aalto" not in pupil.content()
    press(page, "Odo Brack won")
    press(page, "Zoë Aalto won")

    pair(page, 2)
    press(page, "Publish round 2")
    press(page, "Odo Brack won")
    expect(page.get_by_text("2 results are still to come.")).to_be_visible()
    for board in (2, 3):
        tap(page.get_by_role("group", name=f"Board {board}").get_by_role("button", name="A draw"))
    press(page, "Finish, and show the podium")
    expect(page.locator(".podium [data-rank='1']")).to_contain_text("Odo Brack")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    follow(page, "Certificates")
    expect(page.locator(".certificate")).to_have_count(6)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 6
    follow(pupil, "Your certificate")
    expect(pupil.locator(".certificate")).to_have_text(re.compile(r"First place\s+Odo Brack"))
