"""The start of every use case: the class locked, and the caller one of those who run it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import Club, User
from club.base.refusals import Forbidden
from club.base.transactions import writing
from club.games import switches
from club.games.services import downtime
from club.server import push

from ..models import SchoolClass
from ..selectors import class_run_by


@contextmanager
def changing(class_id: str, user: User, *, even_if_archived: bool = False) -> Iterator[SchoolClass]:
    """The club's row is locked first, as a pupil or a game may belong to several classes."""
    downtime.catch_up()
    with writing():
        Club.lock()
        school_class = class_run_by(user, class_id, lock=True)
        if not even_if_archived:
            require_current(school_class)
        yield school_class
        # Home pages show what is switched off, and to teachers their pupils' names.
        transaction.on_commit(lambda: push.send([push.hurry(switches.GROUP)]))


def require_current(school_class: SchoolClass) -> None:
    if school_class.is_archived:
        raise Forbidden(_("This class is archived. An organiser can restore it."))


def require_staffer(user: User, school_class: SchoolClass) -> None:
    permissions.require(permissions.may_staff_class(user, school_class))
