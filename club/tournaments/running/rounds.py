"""The steps of a round's life, for the job and the services. The caller locks and saves."""

from collections.abc import Collection, Iterator, Sequence

from django.db.models import Q, QuerySet

from ..models import Entrant, Pairing, Tournament
from ..models.pairing import R

# Entrants' ids, first seat first, with None opposite a bye.
Pair = tuple[int, int | None]
Next = Tournament.Next


def store_draft(
    tournament: Tournament, pairs: Sequence[Pair], chosen_for_wood: Collection[int] = ()
) -> None:
    """`chosen_for_wood` has places in `pairs`. In a mixed event, a guest's game is on wood too."""
    tournament.draft.delete()
    guests = set(tournament.guests.values_list("pk", flat=True))
    all_wood = tournament.boards == Tournament.Boards.WOODEN
    Pairing.objects.bulk_create(
        pairing
        for place, pair in enumerate(pairs)
        for pairing in _legs(
            tournament,
            tournament.round + 1,
            pair,
            on_wood=all_wood or place in chosen_for_wood or not guests.isdisjoint(pair),
        )
    )
    tournament.next_round = Next.DRAFT
    tournament.draft_version += 1


def publish(tournament: Tournament) -> None:
    """The draft becomes the round in play. Its job starts the games that are on screens."""
    paired = {each for pair in tournament.draft.values_list("first", "second") for each in pair}
    tournament.round += 1
    tournament.next_round, tournament.stuck = Next.NOT_YET, False
    marked = tournament.entrants.exclude(sits_out=Entrant.SitsOut.PLAYS)
    Pairing.objects.bulk_create(
        pairing
        for entrant in marked.filter(withdrawn=False)
        if entrant.pk not in paired
        for pairing in _legs(tournament, tournament.round, (entrant.pk, None), entrant.sits_out)
    )
    marked.update(sits_out=Entrant.SitsOut.PLAYS)
    forfeit(tournament, deserted(tournament))


def pair_afresh(tournament: Tournament) -> None:
    """After a change to the field or to a result, which a Swiss's draft no longer follows from."""
    if tournament.is_swiss and tournament.has_draft:
        tournament.draft.delete()
        tournament.next_round = Next.DRAFTING if tournament.uses_wood else Next.ASKED
        tournament.stuck = False


def deserted(tournament: Tournament) -> QuerySet[Pairing]:
    """Those that have no result and no game in play, and one of whose players has withdrawn."""
    gone = tournament.entrants.filter(withdrawn=True)
    unbegun = tournament.pending.filter(Q(game=None) | Q(on_wood=True))
    return unbegun.filter(Q(first__in=gone) | Q(second__in=gone))


def forfeit(tournament: Tournament, pairings: QuerySet[Pairing]) -> None:
    gone = tournament.entrants.filter(withdrawn=True)
    pairings.filter(first__in=gone, second__in=gone).update(result=R.VOID)
    pairings.filter(first__in=gone).update(result=R.FIRST_FORFEITED)
    pairings.filter(second__in=gone).update(result=R.SECOND_FORFEITED)


def _legs(
    tournament: Tournament, number: int, pair: Pair, bye: str = R.BYE, *, on_wood: bool = False
) -> Iterator[Pairing]:
    first, second = pair
    # A round robin's further games come in later rounds.
    for leg in range(tournament.games_per_pairing if tournament.is_swiss else 1):
        pairing = Pairing(tournament=tournament, round=number, leg=leg)
        pairing.first_id, pairing.second_id = (second, first) if second and leg % 2 else pair
        pairing.result, pairing.on_wood = (R.PENDING, on_wood) if second else (bye, False)
        yield pairing
