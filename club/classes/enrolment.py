"""Accounts for a whole class, each with a password to hand out on a slip."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit, services, slip_codes
from club.accounts.models import Club, User
from club.accounts.names import easy_secret, fold
from club.base.refusals import Invalid
from club.base.transactions import writing
from club.games.services import pauses

from .lists.choices import Choices, refusal
from .lists.plans import Entry, Plan, plan_for
from .lists.reading import Reading
from .models import SchoolClass
from .services.founding import create_class

ENROLLED = gettext_noop("Enrolled a list of %(count)d.")
ENROLLED_INTO = gettext_noop("Enrolled %(new)d with new accounts, and %(known)d with their own.")


class Slip(NamedTuple):
    user: User
    password: str
    # For its QR code, once the password is stored. Teachers and organisers get none.
    code: str = ""

    def with_code(self) -> "Slip":
        return self._replace(code=slip_codes.issue(self.user))


class Enrolled(NamedTuple):
    plan: Plan
    slips: Sequence[Slip]
    # By their folded names.
    classes: dict[str, SchoolClass]


def enrol(
    enroller: User | None, reading: Reading, choices: Choices, previewed: str | None = None
) -> Enrolled:
    """Everyone, or nobody. None is the command line.

    `previewed` is the fingerprint of the plan that the enroller has seen, and with that they have
    accepted its guesses. Without one, a doubt is refused.
    """
    plan = plan_for(enroller, reading, choices)
    if previewed is not None:
        _require_unchanged(plan, previewed)
    if open_queries := [*plan.problems, *(plan.doubts if previewed is None else ())]:
        raise refusal(open_queries)
    slips = [_slip_for(entry) for entry in plan.those("new")]
    with writing():
        # Hashing took a while, in which someone may have enrolled the same list.
        Club.lock()
        now = plan_for(enroller, reading, choices)
        _require_unchanged(now, plan.fingerprint)
        if now.problems:
            raise refusal(now.problems)
        for slip in slips:
            services.register(slip.user)
        slips = [slip.with_code() for slip in slips]
        _name_the_nameless(plan)
        classes = _fill_classes(enroller, plan, slips)
        if plan.those("joins"):
            # Their games may now be those of a class whose clocks stand.
            pauses.settle()
    return Enrolled(plan, slips, classes)


def _require_unchanged(plan: Plan, fingerprint: str) -> None:
    if plan.fingerprint != fingerprint:
        detail = _(
            "Nobody was enrolled this time, as the list, the choices or the accounts have changed "
            "since the preview. Check it again."
        )
        raise Invalid.field("fingerprint", detail)


def _slip_for(entry: Entry) -> Slip:
    password = easy_secret()
    user = services.new_user(entry.pupil.login, password)
    user.full_name = entry.pupil.full_name
    return Slip(user, password)


def _name_the_nameless(plan: Plan) -> None:
    """Those who signed up by themselves, so that the list finds them when it comes again."""
    for entry in plan.entries:
        pupil, full_name = entry.pupil, entry.line.person.full_name
        if full_name and not (pupil.is_new or pupil.full_name or pupil.is_staff):
            User.objects.filter(folded_name=fold(pupil.login)).update(full_name=full_name)


def _fill_classes(
    enroller: User | None, plan: Plan, slips: Sequence[Slip]
) -> dict[str, SchoolClass]:
    made = {entry.pupil: slip.user.pk for entry, slip in zip(plan.those("new"), slips, strict=True)}
    classes = {}
    for place in plan.destinations:
        school_class = classes[place.key] = place.school_class or create_class(enroller, place.name)
        added = [e.pupil for e in plan.entries if e.destination == place and e.action != "known"]
        school_class.pupils.add(*(pupil.account_id or made[pupil] for pupil in added))
        if enroller and added:
            new = sum(pupil.is_new for pupil in added)
            audit.log(enroller, school_class, ENROLLED_INTO, new=new, known=len(added) - new)
    if enroller and (count := sum(not entry.destination for entry in plan.those("new"))):
        audit.log(enroller, Club.get(), ENROLLED, count=count)
    return classes


def reset_passwords(users: Iterable[User]) -> list[Slip]:
    slips = [Slip(user, easy_secret()) for user in users]
    for slip in slips:
        slip.user.set_password(slip.password)
    with writing():
        for slip in slips:
            slip.user.save(update_fields=["password"])
        return [slip.with_code() for slip in slips]
