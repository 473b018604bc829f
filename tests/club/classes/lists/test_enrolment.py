"""Who a list's rows are taken to be, and who may enrol whom."""

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from club.accounts import audit, services
from club.accounts.models import User
from club.base.refusals import Forbidden, Invalid
from club.classes import enrolment
from club.classes.lists.choices import NEW, Choices
from club.classes.lists.plans import plan_for
from club.classes.models import SchoolClass

from .files import reading_of

TWO_CLASSES = "Name,Class\nTamsin Quill,7B\nOdo Brack,7b\nIda Fenn,8C\n"


def plan(text, by=None, **choices):
    return plan_for(by and by.user, reading_of(text, **choices), Choices(**choices))


def enrol(text, by=None, previewed=None, **choices):
    """The newcomers' logins."""
    reading = reading_of(text, **choices)
    done = enrolment.enrol(by and by.user, reading, Choices(**choices), previewed)
    return [slip.user.username for slip in done.slips]


def pupils_of(name):
    found = SchoolClass.objects.get(name=name, archived_at=None)
    return sorted(found.pupils.values_list("username", flat=True))


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def teacher(account, school_class):
    made = account("ms.own")
    school_class("7B", made)
    return made


class TestLogins:
    def test_namesakes_get_their_own(self):
        assert enrol("Sam Lee\nSam Lee\nSám Lee") == ["sam.lee", "sam.lee2", "sam.lee3"]

    def test_an_account_keeps_its_own(self, ana, account):
        account("Ana2", bot=True)
        assert enrol("Ana") == ["ana3"]

    def test_one_that_the_list_asks_for_is_served_first(self):
        assert enrol("Name,Username\nSam Lee,\nSue Lee,sam.lee") == ["sam.lee2", "sam.lee"]

    def test_a_long_one_makes_room_for_its_number(self):
        name = "Maximiliana Featherstonehaugh-Smythe"
        assert enrol(f"{name}\n{name}")[1] == "maximiliana.featherstonehaugh2"

    @pytest.mark.parametrize(
        ("row", "login"),
        [
            ("You,", "you2"),
            ("Bo Li,bo li", "bo.li"),
            ("Bo Li,!", "bo.li"),
            ("Bo,removed-1", "pupil2"),
        ],
    )
    def test_one_that_cannot_be_had_gives_way(self, row, login):
        assert enrol(f"Name,Username\n{row}") == [login]


class TestClasses:
    def test_a_class_column_makes_them(self):
        enrol(TWO_CLASSES)
        assert pupils_of("7B") == ["odo.brack", "tamsin.quill"]
        assert pupils_of("8C") == ["ida.fenn"]

    def test_a_chosen_class_overrides_the_column(self):
        enrol(TWO_CLASSES, school_class="Chess club")
        assert [each.name for each in SchoolClass.objects.all()] == ["Chess club"]
        assert len(pupils_of("Chess club")) == 3

    def test_a_row_without_one_is_told(self):
        assert plan(TWO_CLASSES + "Bo Li,").entries[-1].note == "It has no class."

    def test_an_archived_one_takes_nobody_and_frees_its_name(self, school_class):
        old = school_class("7B")
        SchoolClass.objects.update(archived_at=timezone.now())
        with pytest.raises(Invalid, match="7B is archived"):
            enrol("Ana Li", school_class=old.pk)
        enrol("Ana Li", school_class="7B")
        assert not old.pupils.exists()
        assert pupils_of("7B") == ["ana.li"]


@pytest.mark.parametrize("into", ["", "7B"])
class TestAgain:
    def test_adds_only_the_newcomers(self, into):
        enrol("Tamsin Quill\nOdo Brack", school_class=into)
        assert enrol("Ida Fenn\nOdo Brack\nTamsin Quill", school_class=into) == ["ida.fenn"]

    def test_counts_the_namesakes(self, into):
        enrol("Sam Lee\nSam Lee", school_class=into)
        assert enrol("Sam Lee\nSam Lee", school_class=into) == []
        assert enrol("Sam Lee\nSam Lee\nSam Lee", school_class=into) == ["sam.lee3"]

    def test_knows_names_in_another_order(self, into):
        enrol("Tamsin Quill\nZoë Müller", school_class=into)
        assert enrol("Quill, Tamsin\nMULLER Zoe", school_class=into) == []

    def test_tells_thomas_james_from_james_thomas(self, into):
        enrol("Thomas James", school_class=into)
        assert enrol("James Thomas\nThomas James", school_class=into) == ["james.thomas"]

    def test_tells_namesakes_by_their_logins(self, into):
        enrol("Name,Username\nSam Lee,slee", school_class=into)
        assert enrol("Name,Username\nSam Lee,sam\nSam Lee,slee", school_class=into) == ["sam"]

    def test_keeps_the_passwords(self, into):
        enrol("Odo Brack", school_class=into)
        before = User.objects.get().password
        enrol("Odo Brack", school_class=into)
        assert User.objects.get().password == before

    def test_knows_someone_who_is_disabled(self, into):
        enrol("Odo Brack", school_class=into)
        User.objects.update(is_active=False)
        assert enrol("Odo Brack", school_class=into) == []


class TestOnePupilOrTwo:
    def test_one_name_in_two_classes_is_two(self):
        text = "Name,Class\nSam Lee,7B\nBo Li,7B\nSam Lee,8C\nIda Fenn,8C"
        enrol(text)
        assert pupils_of("8C") == ["ida.fenn", "sam.lee2"]
        assert enrol(text) == []

    def test_unless_the_address_is_the_same(self):
        text = "Name,Class,Email\nSam Lee,7B,s@s.example\nSam Lee,Club,s@s.example"
        assert enrol(text) == ["sam.lee"]
        assert pupils_of("Club") == ["sam.lee"]
        assert enrol(text) == []

    def test_or_the_enroller_says_so(self):
        assert enrol("Name,Class\nSam Lee,7B\nSam Lee,8C", who={3: "row:2"}) == ["sam.lee"]
        assert pupils_of("8C") == ["sam.lee"]

    def test_a_namesake_of_another_classs_pupil_is_new_and_told(self):
        enrol("Sam Lee", school_class="7B")
        (entry,) = plan("Sam Lee", school_class="8C").entries
        assert entry.pupil.login == "sam.lee2"
        assert entry.note == "Taken for someone new, and not for sam.lee of 7B."

    def test_a_club_of_known_names_is_of_known_pupils(self):
        enrol(TWO_CLASSES)
        assert enrol("Odo Brack\nIda Fenn\nBo Li", school_class="Club") == ["bo.li"]
        assert pupils_of("Club") == ["bo.li", "ida.fenn", "odo.brack"]

    def test_also_within_one_list(self):
        assert len(enrol(TWO_CLASSES + "Odo Brack,Club\nIda Fenn,Club")) == 3

    def test_but_not_where_their_numbers_differ(self):
        assert len(enrol("Name,Class,ID\nAl Wu,7B,1\nBo Li,7B,2\nAl Wu,8C,3\nBo Li,8C,4")) == 4

    def test_someone_without_a_class_joins_one(self):
        enrol("Odo Brack")
        assert enrol("Odo Brack", school_class="7B") == []
        assert pupils_of("7B") == ["odo.brack"]

    def test_unless_they_are_said_to_be_new(self):
        enrol("Odo Brack")
        assert enrol("Odo Brack", school_class="7B", who={1: NEW}) == ["odo.brack2"]

    def test_between_two_accounts_it_asks(self):
        enrol("Sam Lee\nSam Lee")
        with pytest.raises(Invalid, match="Several people have this name"):
            enrol("Sam Lee", school_class="7B")
        enrol("Sam Lee", school_class="7B", who={1: "sam.lee2"})
        assert pupils_of("7B") == ["sam.lee2"]

    def test_two_namesakes_join_with_two_accounts(self):
        enrol("Sam Lee\nSam Lee")
        assert enrol("Sam Lee\nSam Lee", school_class="7B") == []
        assert pupils_of("7B") == ["sam.lee", "sam.lee2"]

    def test_a_login_under_another_name_is_asked_about(self, ana):
        with pytest.raises(Invalid, match="The account ana exists"):
            enrol("Name,Username\nAna Li,ana", school_class="7B")

    def test_someone_who_signed_up_is_named_and_found_again(self, ana):
        enrol("Ana Li", school_class="7B", who={1: "ana"})
        assert User.objects.get().full_name == "Ana Li"
        assert enrol("Ana Li", school_class="7B") == []

    def test_an_organiser_is_never_guessed_to_be_a_pupil(self, organiser):
        User.objects.update(full_name="Ida Fenn")
        assert enrol("Ida Fenn", school_class="7B") == ["ida.fenn"]


class TestATeacher:
    def test_teaches_the_classes_that_they_make(self, teacher):
        enrol(TWO_CLASSES, teacher)
        assert [each.name for each in teacher.user.classes_taught.all()] == ["7B", "8C"]

    @pytest.mark.parametrize("text", ["Ana Li", "Name,Class\nAna Li,7B\nBo Li,"])
    def test_must_give_everyone_a_class(self, teacher, text):
        with pytest.raises(Invalid, match="class for"):
            enrol(text, teacher)

    def test_is_refused_anothers_class(self, teacher, school_class, ben):
        other = school_class("8C", ben)
        with pytest.raises(Invalid, match="You do not teach 8C"):
            enrol(TWO_CLASSES, teacher)
        for chosen in ("8c", other.pk):
            with pytest.raises(Forbidden, match="You do not teach 8C"):
                enrol("Ana Li", teacher, school_class=chosen)
        assert User.objects.count() == 2

    def test_takes_their_own_pupils_into_another_class(self, teacher):
        enrol("Ana Li\nBo Li", teacher, school_class="7B")
        assert enrol("Ana Li\nBo Li", teacher, school_class="Club") == []
        assert pupils_of("Club") == ["ana.li", "bo.li"]

    @pytest.fixture(params=["no class", "another's class", "their archived class"])
    def stranger(self, request, teacher, school_class, ana, ben):
        User.objects.filter(pk=ana.user.pk).update(full_name="Ana Secret")
        if request.param != "no class":
            is_theirs = request.param == "their archived class"
            held = school_class("Hidden", teacher if is_theirs else ben, [ana])
            held.archived_at = timezone.now() if is_theirs else None
            held.save()
        return ana

    @pytest.mark.parametrize(
        "text", ["Ana Secret", "Username\nana", "Name,Username\nAna Secret,ANA", "ana@s.example"]
    )
    def test_takes_in_no_other_account(self, teacher, stranger, text):
        made = enrol(text, teacher, school_class="7B")
        assert pupils_of("7B") == made
        assert made != ["ana"]
        assert enrol(text, teacher, school_class="7B") == []

    def test_cannot_ask_for_one_nor_learn_that_it_exists(self, teacher, stranger):
        answers = []
        for login in ("ana", "nobody"):
            with pytest.raises(Invalid) as refused:
                enrol("Ana Secret", teacher, school_class="7B", who={1: login})
            answers.append(refused.value.detail)
        assert answers[0] == answers[1]
        assert pupils_of("7B") == []

    def test_is_not_told_of_a_namesake(self, teacher, stranger):
        (entry,) = plan("Ana Secret", teacher, school_class="7B").entries
        assert entry.others == []
        assert entry.note == ""

    def test_is_the_least_that_one_must_be(self, ana):
        with pytest.raises(Forbidden, match="Only a teacher"):
            enrol("Bo Li", ana, school_class="Mine")


class TestOnce:
    def test_a_preview_is_enrolled_only_as_it_was(self, account):
        seen = plan("Bo Li").fingerprint
        account("bo.li")
        with pytest.raises(Invalid, match="changed since the preview"):
            enrol("Bo Li", previewed=seen)

    def test_a_preview_that_was_seen_settles_its_doubts(self):
        text = "Tamsin,Quill\nOdo,Brack"
        assert enrol(text, previewed=plan(text).fingerprint) == ["tamsin.quill", "odo.brack"]

    def test_a_newcomer_by_choice_is_not_made_twice(self):
        seen = plan("Bo Li", who={1: NEW}).fingerprint
        enrol("Bo Li", previewed=seen, who={1: NEW})
        with pytest.raises(Invalid, match="changed since the preview"):
            enrol("Bo Li", previewed=seen, who={1: NEW})

    def test_the_same_list_may_arrive_while_passwords_are_hashed(self, monkeypatch):
        new_user = services.new_user

        def overtaken(*args):
            monkeypatch.undo()
            enrol(TWO_CLASSES)
            return new_user(*args)

        monkeypatch.setattr(services, "new_user", overtaken)
        with pytest.raises(Invalid, match="changed since the preview"):
            enrol(TWO_CLASSES)
        assert User.objects.count() == 3

    def test_a_failure_leaves_nobody_enrolled(self, monkeypatch):
        def refuse(*args):
            raise Invalid("No.")

        monkeypatch.setattr(enrolment, "create_class", refuse)
        with pytest.raises(Invalid):
            enrol(TWO_CLASSES)
        assert not User.objects.exists()


def test_the_log_has_each_class_and_those_without(organiser):
    enrol("Name,Class\nAna Li,7B\nBo Li,", organiser)
    assert {(entry.object_repr, audit.tell(entry)) for entry in LogEntry.objects.all()} == {
        ("7B", "Enrolled 1 with new accounts, and 0 with their own."),
        ("Club settings", "Enrolled a list of 1."),
    }
