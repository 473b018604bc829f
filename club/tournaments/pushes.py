"""Telling a tournament's job and its pages that something has changed."""

from django.db import transaction

from club.games.models import Status
from club.live.presence import LOBBY_CHANGED
from club.server import push

from .jobs import ADVANCE
from .models import Tournament

LIST_GROUP = "tournaments"


def tournament_group(tournament_id: str) -> str:
    return f"tournament.{tournament_id}"


def wake(tournament: Tournament, *, hurry: bool = False) -> None:
    if tournament.status == Status.PLAYING:
        ADVANCE.schedule(tournament.id, tournament.organiser_id)
    tell_pages(tournament.id, hurry=hurry)


def tell_pages(tournament_id: str, *, hurry: bool = False) -> None:
    """`hurry` is for what an organiser waits for. A crowd's changes are merged."""
    own = (push.hurry if hurry else push.nudge)(tournament_group(tournament_id))
    transaction.on_commit(lambda: push.send([own, push.nudge(LIST_GROUP), LOBBY_CHANGED]))
