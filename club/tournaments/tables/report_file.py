"""A tournament as a TRF."""

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from club.accounts.full_names import Sight
from club.base.refusals import Invalid
from club.games.models import Status
from club.games.wording import time_control

from ..fide import engine, trf
from ..models import Tournament
from .names import names_for
from .standings import in_seeding_order, report, standings

MOST_ROUNDS = 100


def trf_of(tournament: Tournament, sight: Sight) -> str:
    if not tournament.fits_a_trf:
        raise Invalid(_("A TRF holds rounds of one game each, so no arena or Swiss of matches."))
    table = in_seeding_order(standings(tournament))
    whole = report(tournament, table)
    if whole.rounds > MOST_ROUNDS:
        raise Invalid(_("A TRF holds at most %(most)d rounds.") % {"most": MOST_ROUNDS})
    with translation.override(None):
        names = names_for(sight, (each.entrant for each in table))
        players = [
            trf.Player(names[each.entrant.pk], each.entrant.rating, each.points, each.rank)
            for each in table
        ]
        return trf.write(_heading(tournament, sight), players, whole)


def _heading(tournament: Tournament, sight: Sight) -> trf.Heading:
    if not tournament.is_swiss:
        system, tie_breaks = "CUSTOM_ROUNDROBIN", ["PTS", "SB", "WIN"]
    elif tournament.by_fide_rules:
        system, tie_breaks = "FIDE_DUTCH_2026", list(engine.TIE_BREAKS)
    else:
        system, tie_breaks = "CUSTOM_SWISS", []
    ended = tournament.ends_at if tournament.status == Status.FINISHED else None
    return trf.Heading(
        name=tournament.name,
        arbiter=sight.full_name(tournament.organiser) or tournament.organiser.username,
        began=timezone.localdate(tournament.started_at or tournament.created_at),
        ended=timezone.localdate(ended) if ended else None,
        time_control=time_control(tournament.terms),
        system=system,
        tie_breaks=tie_breaks,
    )
