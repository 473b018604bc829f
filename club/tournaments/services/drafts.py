"""What an organiser does to a round before it is published."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit
from club.accounts.models import User
from club.base.refusals import Forbidden, Invalid

from ..models import Tournament
from ..refusals import NotNow, Overtaken
from ..running import rounds
from ..selectors import entrants_named
from .locking import changing


def swap(
    tournament_id: str, organiser: User, players: Sequence[str], version: int | None = None
) -> Tournament:
    """Two players change places. Two at one board change colours."""
    with changing(tournament_id, organiser) as tournament:
        _require_draft(tournament, version)
        if not tournament.is_swiss:
            raise Invalid(_("A round robin’s pairs are fixed, so that everyone meets everyone."))
        one, other = entrants_named(tournament, players)
        boards = list(tournament.draft.filter(leg=0).values_list("first", "second", "on_wood"))
        paired = {each for first, second, _wood in boards for each in (first, second)}
        if one == other or not {one.pk, other.pk} <= paired:
            raise Invalid.field("players", _("Name two players who are paired in this round."))
        moved = {one.pk: other.pk, other.pk: one.pk}
        pairs = [(moved.get(a, a), moved.get(b, b)) for a, b, _wood in boards]
        guests = set(tournament.guests.values_list("pk", flat=True))
        chosen = {n for n, (*pair, wood) in enumerate(boards) if wood and guests.isdisjoint(pair)}
        rounds.store_draft(tournament, pairs, chosen)
        deed = gettext_noop("Swapped %(one)s and %(other)s in round %(round)d.")
        audit.log(organiser, tournament, deed, one=one, other=other, round=tournament.round + 1)
    return tournament


def publish(tournament_id: str, organiser: User, version: int | None = None) -> Tournament:
    """With the version seen, it is safe to repeat."""
    with changing(tournament_id, organiser) as tournament:
        is_published = tournament.next_round == Tournament.Next.NOT_YET and tournament.round > 0
        if is_published and version == tournament.draft_version:
            return tournament
        _require_draft(tournament, version)
        if tournament.stuck:
            deed = gettext_noop("Published round %(round)d, for which no legal pairing existed.")
            audit.log(organiser, tournament, deed, round=tournament.round + 1)
        rounds.publish(tournament)
    return tournament


def pair_by_hand(tournament_id: str, organiser: User, pairs: Sequence[Sequence[str]]) -> Tournament:
    """For a Swiss round that cannot be paired by the rules. A name alone gets a bye."""
    with changing(tournament_id, organiser) as tournament:
        if not tournament.stuck:
            raise Forbidden(_("Rounds are paired by hand only when no automatic pairing exists."))
        named = entrants_named(tournament, [name for pair in pairs for name in pair])
        for entrant in named:
            if named.count(entrant) > 1 or entrant.withdrawn:
                detail = _("%(name)s is named twice, or has withdrawn.")
                raise Invalid.field("pairs", detail % {"name": entrant})
        ids = iter(entrant.pk for entrant in named)
        chosen = [(next(ids), next(ids) if len(pair) > 1 else None) for pair in pairs]
        rounds.store_draft(tournament, sorted(chosen, key=lambda pair: pair[1] is None))
        rounds.publish(tournament)
        deed = gettext_noop("Paired round %(round)d by hand.")
        audit.log(organiser, tournament, deed, round=tournament.round)
    return tournament


def _require_draft(tournament: Tournament, version: int | None) -> None:
    is_outdated = tournament.is_being_paired or version not in (None, tournament.draft_version)
    if is_outdated:
        raise Overtaken(_("The pairings have changed since you looked. Look again."))
    if not tournament.has_draft:
        raise NotNow(_("No round is waiting to be published."))
