"""New passwords for pupils, and the end of a pupil's password when they get powers of their own."""

from collections.abc import Collection, Iterable
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from club.accounts import audit, permissions
from club.accounts.models import Token, User
from club.accounts.names import easy_secret
from club.base.phrases import and_list
from club.base.refusals import Forbidden, Invalid

from ..enrolment import Slip
from ..models import SchoolClass
from ..selectors import class_run_by, people_called
from .locking import changing, require_current

GAVE_PASSWORD = gettext_noop("Gave a new password.")
SLIPS_ARE_FRESH = timedelta(hours=1)


class SpoilsSlips(Invalid):
    """It needs `again`."""


class Handout(NamedTuple):
    slips: list[Slip]
    # Those who are disabled, and those whose passwords are not the caller's to give.
    disabled: list[User]
    withheld: list[User]


def give(class_id: str, user: User, names: Collection[str], again: bool = False) -> Handout:
    school_class = class_run_by(user, class_id)
    require_current(school_class)
    pupils = people_called(names, "pupils")
    handout = _plan(school_class, user, pupils, again)
    for slip in handout.slips:
        slip.user.set_password(slip.password)
    with changing(school_class.id, user) as school_class:
        # Hashing is slow, and done outside the lock. Someone may have been promoted meanwhile.
        still = _plan(school_class, user, people_called(names, "pupils"), again)
        allowed = {slip.user for slip in still.slips}
        slips = [slip for slip in handout.slips if slip.user in allowed]
        for slip in slips:
            slip.user.save(update_fields=["password"])
            audit.log(user, slip.user, GAVE_PASSWORD)
        return still._replace(slips=[slip.with_code() for slip in slips])


def _plan(school_class: SchoolClass, user: User, pupils: list[User], again: bool) -> Handout:
    in_charge = set(permissions.accounts_in_charge(user).filter(classes=school_class))
    withheld = [pupil for pupil in pupils if pupil not in in_charge]
    disabled = [pupil for pupil in pupils if pupil in in_charge and not pupil.is_active]
    chosen = [pupil for pupil in pupils if pupil in in_charge and pupil.is_active]
    if not chosen and withheld:
        raise Forbidden(why_withheld(withheld))
    if not chosen:
        raise Invalid.field("pupils", _("Disabled accounts get no new passwords."))
    if not again and (fresh := with_fresh_slips(chosen)):
        detail = ngettext(
            "%(names)s was given a new password within the last hour. "
            "If you go on, that slip stops working.",
            "%(names)s were given new passwords within the last hour. "
            "If you go on, those slips stop working.",
            len(fresh),
        )
        raise SpoilsSlips.field("again", detail % {"names": and_list(fresh)})
    return Handout([Slip(pupil, easy_secret()) for pupil in chosen], disabled, withheld)


def why_withheld(people: list[User]) -> str:
    detail = _(
        "No new password for %(names)s: only the class’s pupils get one here, "
        "and not those who teach or organise."
    )
    return detail % {"names": and_list(people)}


def with_fresh_slips(people: Iterable[User]) -> list[User]:
    fresh = set(audit.subjects_of(User, GAVE_PASSWORD, timezone.now() - SLIPS_ARE_FRESH))
    return [person for person in people if str(person.pk) in fresh]


def may_be_known_to_a_teacher(account: User) -> bool:
    """A teacher may have kept a pupil's slip, or have used it to make a token."""
    if account.classes_taught.exists():
        return False
    return account.classes.exists() or account.former_classes.exists()


def end_logins(account: User, password_hash: str) -> None:
    """Sessions end with the password."""
    Token.objects.filter(user=account).delete()
    account.password = password_hash
    account.save(update_fields=["password"])
