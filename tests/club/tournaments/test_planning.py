"""Making, editing and deleting a tournament, and a teacher's reach in one."""

import pytest
from django.utils.html import strip_tags

from club.accounts.models import User
from club.bots.services import create_bot
from club.classes.models import SchoolClass
from club.live.feeds.feed import Viewer
from club.tournaments.models import Entrant
from club.tournaments.pages.feeds import OneTournament

from .event import Event

PAGES = ["", "/projector", "/print/pairings", "/print/slips", "/print/standings"]


def test_an_edit_changes_only_what_it_names(event):
    cup = event(2, start=False, rounds=3, rated=True, first_turn=90)
    before = cup.view()
    after = cup.call("edit", name="Shield", clock={"days": 2})
    assert after == before | {"name": "Shield", "clock": {"days": 2}}


def test_an_edit_may_change_the_game_and_the_format(event):
    cup = event(2, start=False, format="arena", options={"rules": "classroom"})
    view = cup.call("edit", game="crazy-eights", format="swiss")
    assert view["minutes"] is None
    assert "hand_size" in view["options"]


def test_an_edit_that_would_strand_an_entrant_changes_nothing(wooden):
    cup = wooden(2, start=False)
    assert "G00 has no account" in cup.call("edit", expect=400, name="X", boards="screen")["detail"]
    assert cup.view()["name"] == "Cup"


def test_deleting_takes_its_entrants_and_tells_its_pages(event, ana):
    cup = event(2, start=False)
    cup.call("delete")
    cup.call("delete", expect=404)
    assert not Entrant.objects.exists()
    regions = list(OneTournament(cup.id).regions(Viewer(ana.user)))
    assert "was deleted" in regions[0].html_for(0)


@pytest.mark.parametrize("call", ["edit", "delete"])
def test_neither_is_possible_after_the_start(event, call):
    cup = event(2)
    assert "has started" in cup.call(call, expect=409)["detail"]
    assert cup.page("/edit").url == f"/{cup.path}"


def test_a_bot_contest_offers_only_bots(event, ana, ben):
    cup = event(0, start=False, open=True, one_bot_per_owner=True)
    for name in ("robo", "robo2"):
        create_bot(ana.user, name)

    def offer_to(pupil):
        return " ".join(strip_tags(cup.page(by=pupil).context["live"]["entry"].html).split())

    assert offer_to(ana) == "Enter robo Enter robo2"
    assert offer_to(ben) == "This contest is for bots. Make yours, then enter it here."
    cup.call("join", ana, players=["robo"])
    assert offer_to(ana) == "Withdraw robo"


class TestAClassesTournament:
    @pytest.fixture
    def teacher(self, account, school_class, ana, ben, cai):
        teacher = account("ms.quill")
        school_class("7B", teacher, [ana, ben])
        school_class("8C", account("mr.brack"), [cai])
        for user in User.objects.all():
            user.full_name = f"{user.username.title()} Fullname"
            user.save()
        return teacher

    @pytest.fixture
    def cup(self, teacher):
        return Event(teacher, [], open=True, boards="wooden", **{"class": "7b"})

    def test_the_class_is_entered_by_its_name_or_id(self, cup, teacher):
        assert list(cup.column("rank")) == ["ana", "ben"]
        by_id = {"class": cup.view()["class"]}
        assert len(Event(teacher, [], **by_id).column("rank")) == 2
        assert Event(teacher, [], whole_class=False, **by_id).column("rank") == {}
        assert Event(teacher, [], one_bot_per_owner=True, **by_id).column("rank") == {}

    @pytest.mark.parametrize(("name", "status"), [(None, 403), ("8C", 403), ("9Z", 400)])
    def test_a_teacher_makes_one_only_for_their_own_class(self, teacher, name, status):
        terms = {"name": "Cup", "game": "chess", "format": "swiss", "class": name}
        teacher.post("tournaments", status, **terms)

    def test_only_an_organiser_brings_in_an_outsider(self, cup, cai, organiser):
        assert "is for 7B" in cup.call("join", cai, 403)["detail"]
        cup.call("join", expect=403, players=["cai"])
        assert "<button" not in cup.page(by=cai).context["live"]["entry"].html
        cup.call("join", organiser, players=["cai"])

    def test_a_colleague_comes_in_only_by_themselves(self, cup, account):
        colleague = account("dr.fenn")
        SchoolClass.objects.get(name="7B").teachers.add(colleague.user)
        cup.call("join", expect=403, players=["dr.fenn"])
        cup.call("join", colleague)

    def test_a_pupil_who_is_taken_out_leaves_it(self, cup, organiser):
        organiser.post("classes/7B/pupils/remove", pupils=["ben"])
        assert list(cup.column("rank")) == ["ana"]

    def test_a_pupils_bot_belongs_to_it(self, teacher, ana):
        create_bot(ana.user, "robo")
        Event(teacher, [], **{"class": "7B"}).call("join", players=["robo"])

    def test_the_class_is_archived_only_after_it_and_that_ends_the_teachers_say(self, cup, teacher):
        archive = f"classes/{cup.view()['class']}/archive"
        assert "its tournaments: Cup" in teacher.post(archive, 400)["detail"]
        assert "its tournaments: Cup" in teacher.browser.get(f"/{archive}", follow=True).text
        cup.call("start")
        cup.call("finish")
        teacher.post(archive)
        cup.give(cup.pairings()[0], "first", 403)

    def test_a_forfeit_is_no_game_in_its_report(self, teacher):
        cup = Event(teacher, [], **{"class": "7B"})
        cup.call("start")
        cup.call("withdraw", players=["ana"])
        lines = teacher.get("classes/7B/report")["results"]
        assert [line["records"][0]["games"] for line in lines] == [0, 0]

    def test_full_names_reach_only_those_who_may_see_them(self, cup, ana, cai, organiser):
        cup.call("join", organiser, players=["cai", "guest:Odo"])
        cup.call("start")

        def everything(reader):
            answers = [cup.page(path, reader) for path in (*PAGES, "/standings.csv")]
            answers += [cup.trf(reader), reader.client.get(f"/api/v1/{cup.path}")]
            return [answer.getvalue().decode() for answer in answers]

        assert all("Ben Fullname" in text for text in everything(cup.organiser))
        assert not any("Cai Fullname" in text for text in everything(cup.organiser))
        assert all("Cai Fullname" in text for text in everything(organiser))
        assert not any("Fullname" in text for text in everything(ana))

    def test_namesakes_are_told_apart(self, cup):
        User.objects.update(full_name="Sam Lee")
        assert "Sam Lee (ben)" in cup.page().text

    def test_certificates_are_the_teachers_to_print_and_each_pupils_own(self, cup, ana, ben, cai):
        assert cup.page("/print/certificates").url == f"/{cup.path}"
        cup.call("start")
        cup.give_all()
        cup.call("next-round")

        def certificates(reader=None, query=""):
            page = cup.page(f"/print/certificates{query}", reader)
            return [each.entrant.label for each in page.context["honoured"]]

        assert certificates() == ["ana", "ben"]
        assert certificates(query="?podium") == ["ana"]
        assert certificates(ben) == ["ben"]
        assert certificates(cai) == []
        own = cup.page("/print/certificates", ana).text
        assert "First place" in own
        assert "Ana Fullname" in own


def test_those_who_cannot_be_told_apart_share_a_step_of_the_podium(wooden):
    cup = wooden(4, rounds=1)
    cup.give_all()
    assert cup.page().context["live"]["podium"].html == ""
    cup.call("next-round")
    assert strip_tags(cup.page().context["live"]["podium"].html).split() == [
        *("G00G03", "1", "1", "point")
    ]
