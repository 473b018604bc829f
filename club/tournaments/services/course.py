"""Taking a tournament from its start, round by round, to its end."""

from datetime import timedelta
from math import ceil, comb, log2

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from club.accounts import audit
from club.accounts.models import User
from club.base.phrases import and_list
from club.base.refusals import Invalid
from club.games.models import Status

from .. import selectors
from ..models import Tournament
from ..refusals import NotNow, ResultsMissing
from ..running import ending, rounds
from ..running.rounds import Next
from ..systems import round_robin
from ..tables.boards import numbered
from .entries import note_ratings
from .locking import changing

MOST_GAMES = 100_000


def start(tournament_id: str, organiser: User, *, draft: bool = False) -> Tournament:
    """Its job then pairs it. With `draft`, the organiser looks the first round over."""
    with changing(tournament_id, organiser) as tournament:
        if tournament.status == Status.PLAYING:
            return tournament
        selectors.disabled(tournament).update(withdrawn=True, struck_off=True)
        tournament.status, tournament.started_at = Status.PLAYING, timezone.now()
        if tournament.minutes:
            tournament.ends_at = tournament.started_at + timedelta(minutes=tournament.minutes)
        # People may drop in to an arena that starts empty.
        if not (tournament.is_arena and tournament.open):
            _size_up(tournament)
        if tournament.goes_by_rounds or tournament.is_arena:
            _ask_for_round(tournament, draft)
        note_ratings(tournament, tournament.field)
    return tournament


def next_round(tournament_id: str, organiser: User, *, draft: bool = False) -> Tournament:
    """Pair the next round, or after the last finish. Without `draft`, publish it too."""
    with changing(tournament_id, organiser) as tournament:
        if tournament.status == Status.WAITING:
            raise NotNow(_("It has not started. Starting it pairs the first round."))
        if tournament.is_being_paired:
            return tournament
        if not (tournament.uses_wood or tournament.stuck):
            raise NotNow(_("On screens, the games start by themselves."))
        if tournament.has_draft and tournament.stuck:
            raise NotNow(_("No legal round exists. Publish the one of least harm, or finish."))
        _require_results(tournament)
        if tournament.has_draft:
            if not draft:
                rounds.publish(tournament)
        elif not tournament.has_rounds_to_come:
            ending.close(tournament)
        elif tournament.is_swiss and selectors.to_be_paired(tournament).count() < 2:
            raise NotNow(_("Fewer than two players are here. Enter someone, or finish."))
        else:
            _ask_for_round(tournament, draft)
    return tournament


def finish_now(tournament_id: str, organiser: User) -> Tournament:
    with changing(tournament_id, organiser) as tournament:
        ending.cut_short(tournament, organiser)
        audit.log(organiser, tournament, gettext_noop("Finished it early."))
    return tournament


def _size_up(tournament: Tournament) -> None:
    size, cycles = tournament.field.count(), tournament.games_per_pairing
    if selectors.to_be_paired(tournament).count() < 2:
        raise Invalid.field("players", _("A tournament needs at least two players."))
    if tournament.is_swiss:
        tournament.rounds = tournament.rounds or ceil(log2(size))
    elif not tournament.is_arena:
        if (games := comb(size, 2) * cycles) > MOST_GAMES:
            detail = _("That is %(games)d games, and the most is %(most)d. Try a Swiss.")
            raise Invalid(detail % {"games": games, "most": MOST_GAMES})
        if tournament.uses_wood:
            tournament.rounds = round_robin.count_rounds(size, cycles)


def _ask_for_round(tournament: Tournament, draft: bool) -> None:
    tournament.next_round = Next.DRAFTING if draft and tournament.uses_wood else Next.ASKED
    tournament.stuck = False


def _require_results(tournament: Tournament) -> None:
    boards = numbered(tournament.pairings.filter(round=tournament.round))
    if missing := sorted({board.number for board in boards if not board.result}):
        detail = ngettext(
            "Round %(round)d has no result yet on board %(boards)s.",
            "Round %(round)d has no results yet on boards %(boards)s.",
            len(missing),
        )
        named = {"round": tournament.round, "boards": and_list(map(str, missing))}
        raise ResultsMissing(detail % named, boards=missing)
