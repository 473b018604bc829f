"""The main menu, which holds what its reader uses. It alone knows every app's pages."""

from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _

from chessgame.studies.models import Study
from club.accounts import permissions
from club.accounts.models import Token, User
from club.base.prepared import Lookup
from club.games.models import Seat
from club.ratings.models import Rating
from club.tournaments.models import Entrant, Tournament


class Menu(NamedTuple):
    """Titles by their routes' names."""

    # At the top of every page. A phone has room for the first two, and folds the others away.
    used: dict[str, str]
    # Under "More".
    unused: dict[str, str]


@Lookup
def _uses(user_id: int) -> QuerySet[User]:
    reader = OuterRef("pk")
    open_to_them = Q(school_class=None) | Q(school_class__pupils=reader)
    coming = Tournament.objects.filter(open_to_them, status__in=["waiting", "playing"])
    shared = Q(owner=reader) | Q(club=True) | Q(classes__pupils=reader)
    return User.objects.filter(pk=user_id).annotate(
        tournaments_used=Exists(Entrant.objects.filter(user=reader)) | Exists(coming),
        studies_used=Exists(Study.objects.filter(shared)),
        leaderboards_used=Exists(Rating.objects.filter(user=reader)),
        history_used=Exists(Seat.objects.filter(user=reader)),
        bots_used=Exists(User.objects.filter(owner=reader, is_removed=False))
        | Exists(Token.objects.filter(user=reader)),
    )


def menu_for(user: User) -> Menu:
    (uses,), teaches = _uses(user.pk), permissions.may_teach(user)
    found = Menu({"classes": _("Classes")} if teaches else {}, {})
    found.used["puzzles"] = _("Puzzles")
    for name, title in (
        ("tournaments", _("Tournaments")),
        ("studies", _("Studies")),
        ("leaderboards", _("Ratings")),
        ("history", _("History")),
        ("bots", _("Bots")),
    ):
        is_used = getattr(uses, f"{name}_used") or (teaches and name in ("tournaments", "studies"))
        (found.used if is_used else found.unused)[name] = title
    return found


def menu(request: HttpRequest) -> dict[str, Any]:
    user = getattr(request, "user", None)
    return {"menu": SimpleLazyObject(lambda: menu_for(user) if isinstance(user, User) else None)}
