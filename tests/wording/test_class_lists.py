"""The enrolment page in each of its states, in the pseudo-language."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.club.classes.lists.files import xlsx
from tests.support.english import english_in

GRADEBOOK = (
    "Отчёт 7\nИмя,Class,Role,Username\nPoints Possible,,,\nЛиля Ли,7Б,,\nЛиля Ли,7Б,,Аня\n"
    "Юля,8Б,,\nИлья,7Б,Teacher,\n,7Б,,\nЭмиль 12,7Б,,\nИмя,Class,Role,Username\n"
)
# What the list itself says, and a page repeats.
QUOTED = ["Points Possible", "Teacher", "Class,", "Class ·", "Role", "Username"]


def forms():
    book = xlsx({"7Б": [["Имя"], ["Лиля"]], "8Б": [["Имя"], ["Юля"]]})
    files = [book, b"PK\x03\x04", "Имя\nЛиля Петрова\nЮля Иванова".encode("cp1251")]
    return [
        {"text": "Юля Ким\nИя", "new_class": "7Б"},
        {"text": "Юля Ким\nИя", "new_class": "7Б", "confirm": ""},
        {"text": "Юля Ким\nИя\nЭля", "new_class": "8Б"},
        {"text": "Юля Ким", "new_class": "7Б", "confirm": "", "fingerprint": "0"},
        {"text": GRADEBOOK},
        {"text": GRADEBOOK, "new_class": "9Б"},
        {"text": "Лиля,Илья\nЮля,Ким"},
        {"text": "Лиля Ли, Илья Ким"},
        {"text": "Лиля", "class": "?"},
        {"text": "Лиля\n" * 501},
        {"text": ""},
        *({"file": SimpleUploadedFile("список", data)} for data in files),
    ]


@pytest.mark.parametrize("is_organiser", [True, False])
def test_the_preview_has_no_english_left(reading, account, school_class, is_organiser):
    person = account("Аня", organiser=is_organiser)
    school_class("7Б", person)
    browser = reading(person)
    pages = [browser.get("/classes/enrol"), *(browser.post("/classes/enrol", f) for f in forms())]
    assert [found for page in pages for found in english_in(page.text, QUOTED)] == []
