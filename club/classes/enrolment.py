"""Accounts for a whole class, each with a password to hand out on a slip."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from club.accounts import services
from club.accounts.models import User
from club.accounts.names import easy_secret, fold
from club.base.refusals import Invalid
from club.base.transactions import writing

from .lists.class_list import Pupil


class Slip(NamedTuple):
    user: User
    password: str


def problems(pupils: Sequence[Pupil]) -> list[str]:
    """Why each row that cannot become an account cannot."""
    found, first_rows = [], dict[str, int]()
    for pupil in pupils:
        earlier = first_rows.setdefault(fold(pupil.username), pupil.row)
        named = {"row": pupil.row, "name": pupil.full_name or pupil.username}
        if earlier != pupil.row:
            problem = _(
                "Row %(row)s (%(name)s) gives the same name as row %(earlier)s. "
                "Add an initial to one."
            )
            found.append(problem % {**named, "earlier": earlier})
        elif User.objects.named(pupil.username):
            problem = _(
                "Row %(row)s (%(name)s): %(username)s is taken. "
                "Delete the row, or add a Username column."
            )
            found.append(problem % {**named, "username": pupil.username})
        else:
            try:
                User(username=pupil.username, full_name=pupil.full_name).clean_fields(
                    ["password", "folded_name"]
                )
            except ValidationError as error:
                problem = _("Row %(row)s (%(name)s): %(problem)s")
                found.append(problem % {**named, "problem": error.messages[0]})
    return found


def enrol(pupils: Sequence[Pupil]) -> list[Slip]:
    """All of them, or none."""
    if found := problems(pupils):
        raise Invalid(" ".join(found), {"file": found})
    slips = []
    for pupil in pupils:
        password = easy_secret()
        slips.append(Slip(services.new_user(pupil.username, password), password))
        slips[-1].user.full_name = pupil.full_name
    with writing():
        for slip in slips:
            services.register(slip.user)
    return slips


def reset_passwords(users: Iterable[User]) -> list[Slip]:
    slips = [Slip(user, easy_secret()) for user in users]
    for user, password in slips:
        user.set_password(password)
    with writing():
        for slip in slips:
            slip.user.save(update_fields=["password"])
    return slips
