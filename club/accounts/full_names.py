"""Who reads whose full name. Organisers read everyone's, and teachers their own pupils'."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext

from . import permissions
from .models import User


class Sight(NamedTuple):
    """One reader's. It is hashable, so readers with the same sight can be one audience."""

    everyone: bool = False
    pupils: frozenset[int] = frozenset()

    def full_name(self, account: User | None) -> str:
        """Empty if the account has none, or the reader may not see it."""
        if account is None or not (self.everyone or account.pk in self.pupils):
            return ""
        return account.full_name

    def label(self, account: User | None) -> str:
        """The full name with the login, which tells namesakes apart. Empty as `full_name` is."""
        full_name = self.full_name(account)
        return with_login(full_name, account) if full_name else ""


def with_login(name: str, account: User | None) -> str:
    return gettext("%(full_name)s (%(login)s)") % {"full_name": name, "login": account}


NO_SIGHT = Sight()


def sight_of(reader: User) -> Sight:
    if permissions.may_run_club(reader):
        return Sight(everyone=True)
    if not reader.may_have_classes:
        return Sight()
    pupils = User.objects.filter(classes__teachers=reader).order_by()
    return Sight(pupils=frozenset(pupils.values_list("pk", flat=True)))


class Sights:
    """Every reader's sight from one query, for a feed, which makes none for a viewer."""

    def __init__(self) -> None:
        taught = User.objects.filter(classes__teachers__isnull=False).order_by()
        pupils = defaultdict(set)
        for teacher, pupil in taught.values_list("classes__teachers", "pk"):
            pupils[teacher].add(pupil)
        self._sights = {pk: Sight(pupils=frozenset(found)) for pk, found in pupils.items()}

    def of(self, reader: User) -> Sight:
        if permissions.may_run_club(reader):
            return Sight(everyone=True)
        return self._sights.get(reader.pk, Sight())
