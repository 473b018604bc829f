"""What an organiser does to one pairing: gives its result, or moves it to a board or a screen."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit
from club.accounts.models import User
from club.base.refusals import Invalid, NotFound
from club.games.models import Status
from club.games.services import wood
from club.games.wording import stock_note

from ..models import Pairing, Tournament
from ..models.pairing import SCORES, R
from ..refusals import NotNow, Overtaken
from ..running import ending, games, rounds
from ..tables.boards import board_of
from .locking import changing

MOVED = stock_note(gettext_noop("It is played on a wooden board instead. Standings says which."))
WINNERS: Mapping[str, tuple[int, ...]] = {R.FIRST_WON: (0,), R.SECOND_WON: (1,), R.DRAWN: ()}
LARGEST_ID = 2**63 - 1


def record(
    tournament_id: str, organiser: User, pairing_id: int, result: str, was: str | None = None
) -> Pairing:
    """Give or correct a result on wood. A blank one takes it back.

    `was` is the one that the caller saw, so that no other organiser's is overwritten unseen.
    """
    with changing(tournament_id, organiser, even_if_over=True) as tournament:
        pairing = _find(tournament, pairing_id)
        _require_wood(tournament, pairing)
        if pairing.result == result:
            return pairing
        if was is not None and was != pairing.result:
            detail = _("Someone has just made board %(board)d %(score)s. Look, and tap again.")
            now = {"board": board_of(pairing).number, "score": _score(pairing.result)}
            raise Overtaken(detail % now, result=pairing.result or None)
        if not result and not _is_in_play(tournament, pairing):
            raise NotNow(_("That round is over, so its results can be corrected but not removed."))
        if pairing.result:
            _log_correction(organiser, pairing, result)
        # The game before the pairing, as a ruling on it locks them in that order.
        _keep_as_a_game(tournament, pairing, organiser, result)
        pairing.result = result
        pairing.save(update_fields=["game", "result"])
        rounds.pair_afresh(tournament)
    return pairing


def move(tournament_id: str, organiser: User, pairing_id: int, *, on_wood: bool) -> Pairing:
    """In a mixed event, until it has a result or a move."""
    with changing(tournament_id, organiser) as tournament:
        pairing = _find(tournament, pairing_id)
        if tournament.boards != Tournament.Boards.MIXED or pairing.second is None:
            raise Invalid(_("Only a game of a mixed event can change between screen and board."))
        if pairing.on_wood == on_wood:
            return pairing
        if pairing.first.guest or pairing.second.guest:
            raise Invalid(_("A guest has no account, and so can play only on a board."))
        game = pairing.game
        if pairing.result or (game and game.ply):
            raise NotNow(_("That game has begun, or has its result."))
        if game:
            ending.stop_game(game.id, organiser, MOVED)
        pairing.on_wood, pairing.game, pairing.result = on_wood, None, R.PENDING
        pairing.save()
    return pairing


def _find(tournament: Tournament, pairing_id: int) -> Pairing:
    pairing = tournament.pairings.filter(pk=min(pairing_id, LARGEST_ID)).first()
    if pairing is None:
        raise NotFound(_("This tournament has no such pairing. The round may have been redrawn."))
    return pairing


def _require_wood(tournament: Tournament, pairing: Pairing) -> None:
    if pairing.second is None:
        detail = _("%(name)s has no opponent in round %(round)d. A bye takes no result.")
        raise Invalid.field(
            "result", detail % {"name": pairing.first.label, "round": pairing.round}
        )
    if not pairing.on_wood:
        raise NotNow(_("That game is on a screen. To set its result, make a ruling on it."))
    if pairing.round > tournament.round:
        raise NotNow(_("Round %(round)d has not been published.") % {"round": pairing.round})


def _is_in_play(tournament: Tournament, pairing: Pairing) -> bool:
    is_last = pairing.round == tournament.round and tournament.next_round == Tournament.Next.NOT_YET
    return is_last and tournament.status == Status.PLAYING and not tournament.stuck


def _keep_as_a_game(tournament: Tournament, pairing: Pairing, organiser: User, result: str) -> None:
    assert pairing.second is not None
    if pairing.game_id:
        wood.correct(pairing.game_id, organiser, WINNERS.get(result))
    elif result in WINNERS and pairing.first.user and pairing.second.user:
        draft = games.game_for(tournament, pairing, tournament.organiser)
        pairing.game = wood.keep(draft, organiser, WINNERS[result])


def _log_correction(organiser: User, pairing: Pairing, result: str) -> None:
    audit.log(
        organiser,
        pairing.tournament,
        gettext_noop("Corrected %(first)s against %(second)s from %(old)s to %(new)s."),
        first=pairing.first,
        second=pairing.second,
        old=_score(pairing.result),
        new=_score(result),
    )


def _score(result: str) -> str:
    return SCORES.get(result, "…")
