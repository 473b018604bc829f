"""The enrolment page, posted as a browser without scripts would post it."""

import re
from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from club.accounts.models import User
from club.classes.lists.limits import MOST_COLUMNS, MOST_PUPILS
from club.classes.models import SchoolClass

from .files import CASES, xlsx

PAGE = "/classes/enrol"


class Fields(HTMLParser):
    """What a page's enrolment form would send, if nothing were touched."""

    def __init__(self, page):
        super().__init__()
        self.sent, self._open = {}, None
        self.feed(page.text[page.text.index('id="enrol"') :])

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        is_sent = attrs.get("type") not in ("checkbox", "file") or "checked" in attrs
        if tag == "input" and is_sent:
            self.sent.setdefault(attrs["name"], []).append(attrs["value"])
        elif tag in ("select", "textarea"):
            self._open = tag, self.sent.setdefault(attrs["name"], [])
            self._open[1].append("")
        elif tag == "option" and "selected" in attrs:
            self._open[1][-1] = attrs["value"]

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self._open[1][-1] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None


def send(page, **changes):
    return page.client.post(PAGE, Fields(page).sent | changes)


def upload(page, data):
    data = data if isinstance(data, bytes) else (CASES / data).read_bytes()
    return send(page, file=SimpleUploadedFile("list", data))


def logins_on(page):
    return re.findall(r"<code>(.*?)</code>", page.text)


@pytest.fixture
def start(organiser):
    return organiser.browser.get(PAGE)


def test_a_teacher_goes_from_their_class_to_slips_that_work(ana, school_class):
    own = school_class("7B", ana)
    preview = upload(ana.browser.get(PAGE, {"class": own.pk}), "class.xlsx")
    assert logins_on(preview) == ["tamsin.quill", "odo.brack"]
    assert not own.pupils.exists()
    slips = send(preview, confirm="")
    password = re.search(r"Password</dt><dd[^>]*>(.*?)<", slips.text)[1]
    assert Client().post("/login", {"username": "tamsin.quill", "password": password}).url == "/"
    assert own.pupils.count() == 2
    assert f'href="{own.get_absolute_url()}"' in slips.text


def test_slips_of_several_classes_say_which(start):
    slips = send(send(start, text="Name,Class\nSam Lee,7B\nSam Lee,8C"), confirm="")
    assert re.findall(r"Class</dt>\s*<dd>(\w+)", slips.text) == ["7B", "8C"]


def test_a_row_left_out_has_its_reason_and_can_be_taken(start):
    preview = send(start, text="Name\nTamsin Quill\nOdo Brack\nTest Student")
    assert "gradebook’s test student" in preview.text
    changed = send(send(preview, take="4"), leave_out="2")
    assert sorted(logins_on(changed)) == ["odo.brack", "test.student"]
    send(changed, confirm="")
    assert User.objects.exclude(full_name="").count() == 2


def test_the_encoding_is_changed_without_a_second_upload(start):
    guessed = upload(start, "mac-roman.csv")
    assert "looks wrong" in guessed.text
    assert logins_on(send(guessed, encoding="mac-roman")) == ["zoe.mullner", "rene.lavignot"]


def test_the_columns_can_be_changed_and_stay_so(start):
    changed = send(send(start, text="Quill,Tamsin\nBrack,Odo"), column=["last", "first"])
    assert logins_on(send(send(changed))) == ["tamsin.quill", "odo.brack"]


def test_another_heading_has_its_columns_guessed_afresh(start):
    preview = send(start, text="Name,Class\nLast name,First name\nBrack,Odo")
    changed = send(send(preview, column=["name", "id"]), heading="2")
    assert logins_on(changed) == ["odo.brack"]
    assert logins_on(send(changed, column=["first", "last"])) == ["brack.odo"]


def test_another_sheet_forgets_the_first_ones_rows(start):
    book = xlsx({"7B": [["Name"], ["Al Wu"], ["Bo Li"]], "8C": [["Name"], ["Ida Fenn"]]})
    changed = send(send(upload(start, book), leave_out="2"), sheet="8C")
    assert logins_on(send(changed)) == ["ida.fenn"]


def test_the_delimiter_can_be_changed(start):
    changed = send(send(start, text="Quill, Tamsin\nBrack, Odo"), delimiter="comma")
    assert changed.context["table"].width == 2


def test_who_a_row_is_can_be_changed(start, organiser):
    organiser.post("enrolments", 201, text="Name,Class\nSam Lee,7B")
    preview = send(start, text="Sam Lee", new_class="8C")
    assert logins_on(preview) == ["sam.lee2"]
    done = send(send(preview, **{"who-1": "sam.lee"}), confirm="")
    assert done.url == SchoolClass.objects.get(name="8C").get_absolute_url()
    assert User.objects.named("sam.lee").classes.count() == 2


def test_a_change_that_was_not_previewed_enrols_nobody(start):
    answer = send(send(start, text="Al Wu\nBo Li"), leave_out="1", confirm="")
    assert "changed since the preview" in answer.text
    assert logins_on(answer) == ["bo.li"]
    assert User.objects.count() == 1


def test_a_reload_shows_the_same_slips(start):
    preview = send(start, text="Al Wu")
    assert send(preview, confirm="").text == send(preview, confirm="").text


def test_a_second_tab_finds_them_enrolled(start, organiser):
    tabs = [send(each, text="Al Wu\nAl Wu") for each in (start, organiser.browser.get(PAGE))]
    answers = [send(tab, confirm="") for tab in tabs]
    assert "2 enrolled already" in answers[1].text
    assert 'name="confirm"' not in answers[1].text
    assert User.objects.count() == 3


def test_a_teacher_is_told_of_anothers_class_and_keeps_the_list(ana, ben, school_class):
    school_class("7B", ana)
    other = school_class("8C", ben)
    assert "not one of yours" in ana.browser.get(PAGE, {"class": other.pk}).text
    refused = send(ana.browser.get(PAGE), text="Al Wu", new_class="8c")
    assert "You do not teach 8C" in refused.text
    assert logins_on(send(refused, new_class="9D")) == ["al.wu"]


def test_a_teacher_reads_no_strangers_full_name(ana, ben, school_class):
    school_class("7B", ana)
    User.objects.filter(pk=ben.user.pk).update(full_name="Ben Secret")
    preview = send(ana.browser.get(PAGE), text="Username\nben", new_class="7B")
    assert logins_on(preview) == ["ben2"]
    assert "Secret" not in preview.text


def test_a_lists_text_stays_text(start):
    preview = send(start, text="Name,Class,<i>\n<i>Al</i>,<i>,</textarea><i>\nBo,<i>,")
    assert "<i>" not in send(preview, take="2").text


@pytest.mark.slow
def test_the_longest_list_can_be_posted_back(start):
    names = "Name" + ",x" * (MOST_COLUMNS - 1) + "\n" + "Sam Lee\n" * MOST_PUPILS
    assert send(send(start, text=names)).status_code == 200


def test_a_whole_school_is_told_the_limit_and_cannot_be_confirmed(start):
    preview = send(start, text="".join(f"Pupil {n}\n" for n in range(MOST_PUPILS + 1)))
    assert "Enrol at most 500 at a time, not 501." in send(preview, confirm="").text
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    "fields",
    [{"bytes": "é"}, {"heading": "x"}, {"column": "?"}, {"delimiter": "?"}, {"take": "9" * 5000}],
)
def test_a_mangled_form_is_no_server_error(start, fields):
    assert send(send(start, text="Al Wu"), **fields).status_code in (200, 400)


def test_the_desk_links_to_it_and_its_old_address_shows_it(organiser):
    assert f'href="{PAGE}"' in organiser.browser.get("/admin/").text
    assert f'action="{PAGE}"' in organiser.browser.get("/admin/desk/enrol").text


def test_a_script_for_the_old_address_still_enrols(organiser):
    slips = organiser.browser.post("/admin/desk/enrol", {"text": "Al Wu", "confirm": ""})
    assert "al.wu" in slips.text
    assert User.objects.named("al.wu")
