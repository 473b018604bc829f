"""Someone who is taken out of a class leaves its tournaments that have yet to start."""

from collections.abc import Collection
from typing import Any

from club.classes.models import SchoolClass
from club.games.models import Status

from ..models import Entrant
from ..pushes import tell_pages


def note_leavers(instance: Any, action: str, pk_set: Collection[int], **kwargs: Any) -> None:
    if action == "post_remove" and isinstance(instance, SchoolClass):
        for tournament in instance.tournaments.filter(status=Status.WAITING):
            entries = Entrant.objects.filter(tournament=tournament)
            (entries.filter(user__in=pk_set) | entries.filter(user__owner__in=pk_set)).delete()
            tell_pages(tournament.id)
