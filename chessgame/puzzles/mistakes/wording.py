"""How a mistake is put to its player, and to their teachers."""

from datetime import datetime

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.accounts.models import Club, User

from ...letters import localised
from ...tactics.mistakes import ALLOWED
from ..models import Puzzle


def prompt_for(puzzle: Puzzle, reader: User) -> str:
    mistake, is_own = puzzle.mistake, puzzle.owner_id == reader.pk
    if mistake.kind == ALLOWED and is_own:
        text = _("You played %(move)s %(when)s. Take your opponent’s side, and punish it.")
    elif mistake.kind == ALLOWED:
        text = _("%(name)s played %(move)s %(when)s. Punish it.")
    elif is_own:
        text = _("You played %(move)s here %(when)s. Find better.")
    else:
        text = _("%(name)s played %(move)s here %(when)s. Find better.")
    name = "" if is_own else puzzle.owner and puzzle.owner.shown_name
    text %= {"name": name, "move": localised(mistake.played), "when": _when(mistake.played_at)}
    # Slower wins may abound, so it is only fair to say what is asked for.
    return " ".join([text, _("There is a mate.")]) if "mate" in puzzle.themes.split() else text


def _when(moment: datetime) -> str:
    club = Club.get()
    day = club.day_of(moment)
    days = (club.today() - day).days
    if days < 2:
        return _("yesterday") if days == 1 else _("today")
    if days < 7:
        return _("on %(weekday)s") % {"weekday": date_format(day, "l")}
    form = "MONTH_DAY_FORMAT" if days < 300 else "DATE_FORMAT"
    return _("on %(date)s") % {"date": date_format(day, form)}
