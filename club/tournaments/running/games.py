"""Starting the games that are played on screens."""

from collections import Counter

from django.db.models import QuerySet

from club.accounts.models import User
from club.base.prepared import Lookup
from club.games import policy
from club.games.models import Game, Seat
from club.games.services import first_turns, tables
from club.jobs.turns import Turn

from ..models import Pairing, Tournament
from ..models.pairing import R
from ..pushes import tell_pages
from .steps import locked

# In one step.
MOST_STARTS = 10


def start_some(turn: Turn, tournament: Tournament) -> bool:
    """Start games whose two players are free, earliest round first. Says whether more may wait."""
    pending = tournament.pending.filter(on_wood=False)
    running = pending.exclude(game=None).values_list("first", "second")
    busy = Counter(entrant for pair in running for entrant in pair)
    full = [entrant for entrant, games in busy.items() if games >= tournament.games_at_once]
    possible = pending.filter(game=None).exclude(first__in=full).exclude(second__in=full)
    chosen: list[int] = []
    for pairing_id, *pair in possible.values_list("pk", "first", "second")[:2000]:
        if len(chosen) < MOST_STARTS and max(busy[e] for e in pair) < tournament.games_at_once:
            busy.update(pair)
            chosen.append(pairing_id)
    for pairing_id in chosen:
        with locked(turn):
            for pairing in _still_to_start(pairing_id):
                game = game_for(tournament, pairing, tournament.organiser)
                game.busy_seats = first_turns.busy_seats(game)
                pairing.game = tables.open_table(game)
                pairing.save(update_fields=["game"])
                tell_pages(tournament.id)
    return len(chosen) == MOST_STARTS


@Lookup
def _still_to_start(pairing_id: int) -> QuerySet[Pairing]:
    unbegun = Pairing.objects.filter(pk=pairing_id, result=R.PENDING, on_wood=False, game=None)
    wanted = unbegun.filter(first__withdrawn=False, second__withdrawn=False)
    return wanted.select_related("first__user", "second__user").order_by()


def game_for(tournament: Tournament, pairing: Pairing, host: User) -> Game:
    """Unsaved, with its seating."""
    game = tables.draft(tournament.kind, host, tournament.options, tournament.clock, False, 2)
    game.tournament, game.first_turn = tournament, tournament.first_turn
    game.school_class_id = tournament.school_class_id
    game.seating = [
        Seat(game=game, index=index, user=entrant.user, level=entrant.level, joined=True)
        for index, entrant in enumerate((pairing.first, pairing.second))
        if entrant
    ]
    game.rated = tournament.rated and policy.may_be_rated(game.seating)
    return game
