"""Entrants who have no account."""

import re
import unicodedata

from django.utils.translation import gettext as _

from club.accounts.models import User
from club.accounts.names import fold, on_one_line
from club.base.refusals import Invalid

from ..models import Entrant, Tournament
from ..models.entrant import GUEST, LONGEST_GUEST
from ..selectors import entrants_named
from .locking import changing

# What a pasted list has before each name.
NUMBER_OR_BULLET = re.compile(r"^(?:\d{1,4}[.):]\s*|\d{1,4}\s+|[-*•–]\s*)(?=\D)")


def is_guest(name: str) -> bool:
    return name.casefold().startswith(GUEST)


def checked_name(text: str) -> str:
    """Takes it with or without its `guest:`."""
    words = on_one_line(text[len(GUEST) :] if is_guest(text) else text)
    name = unicodedata.normalize("NFC", words)
    name = NUMBER_OR_BULLET.sub("", name).strip(" ,;")
    if not any(map(str.isalpha, name)) or len(name) > LONGEST_GUEST:
        detail = _("“%(name)s” is no name. A guest’s has letters, and at most %(most)d.")
        raise Invalid.field("players", detail % {"name": name[:30], "most": LONGEST_GUEST})
    return name


def by_folded_name(tournament: Tournament) -> dict[str, Entrant]:
    return {fold(each.guest): each for each in tournament.guests}


def given_twice(name: str) -> Invalid:
    detail = _("There are two guests called %(name)s. Add an initial to one.")
    return Invalid.field("players", detail % {"name": name})


def rename(tournament_id: str, organiser: User, player: str, name: str) -> Tournament:
    """Even after the end, as a slip of the pen is often first seen on a certificate."""
    with changing(tournament_id, organiser, even_if_over=True) as tournament:
        (entrant,), name = entrants_named(tournament, [player]), checked_name(name)
        if not entrant.guest:
            raise Invalid.field("player", _("%(name)s is no guest.") % {"name": entrant.label})
        if by_folded_name(tournament).get(fold(name), entrant) != entrant:
            raise given_twice(name)
        entrant.guest = name
        entrant.save(update_fields=["guest"])
    return tournament
