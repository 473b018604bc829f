"""What a new organiser does first. Each step ticks itself off."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import Club, User
from club.base.transactions import writing
from club.classes.models import SchoolClass
from club.games.models import Game
from club.tournaments.models import Tournament


class Step(NamedTuple):
    title: str
    path: str
    is_done: bool


def steps_left(club: Club) -> list[Step]:
    """All of them, until all are done or the list is put away."""
    if club.is_set_up:
        return []
    others = permissions.people().filter(is_organiser=False).exists()
    played = Game.objects.filter(ply__gt=0, fingerprint="").exists()
    steps = [
        Step(_("Name your club, and choose its icon"), _settings(), bool(club.name)),
        Step(_("Try a game against the computer"), reverse("home"), played),
        Step(_("Show everyone the code to join"), reverse("join-page"), others),
        Step(_("If you teach, enrol a class"), reverse("enrol"), SchoolClass.objects.exists()),
        Step(_("Hold a tournament"), reverse("new-tournament"), Tournament.objects.exists()),
    ]
    return [] if all(step.is_done for step in steps) else steps


def put_away(organiser: User) -> None:
    permissions.require(permissions.may_run_club(organiser))
    with writing():
        club = Club.lock()
        club.is_set_up = True
        club.save(update_fields=["is_set_up"])


def _settings() -> str:
    return reverse("admin:accounts_club_changelist")
