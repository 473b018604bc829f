"""Playing one game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from .errors import Fault, Killed
from .players.base import Player, decide
from .records import GameRecord
from .table import SEATS, Table
from .terms import Terms


class Fixture(NamedTuple):
    """A game to be played: its number, its deal's number, and the players' names by seat."""

    number: int
    deal: int
    names: Sequence[str]


def play(terms: Terms, fixture: Fixture, players: Sequence[Player]) -> GameRecord:
    record = _play(terms, fixture, players, ())
    if isinstance(record.fault, Killed):
        # It may not be the bot's doing. The moves stand, so a bot gains nothing by causing it.
        record = _play(terms, fixture, players, record.actions)
    return record


def _play(
    terms: Terms, fixture: Fixture, players: Sequence[Player], standing: Sequence[str]
) -> GameRecord:
    deal = terms.deal(fixture.deal)
    seeds = [terms.seed_for(fixture.deal, fixture.number % 2, seat) for seat in SEATS]
    record = GameRecord(fixture.number, list(fixture.names), seeds, deal, [], None, "")
    table, actions, seated = Table(terms, deal), record.actions, set()
    try:
        while not (result := table.outcome()):
            view = table.view()
            seat = view["you"]
            try:
                if seat not in seated:
                    seated.add(seat)
                    players[seat].begin(seeds[seat])
                action = decide(players[seat], view, seeds[seat])
            except Fault as fault:
                return replace(record, winner=1 - seat, reason="fault", fault=fault)
            actions.append(standing[len(actions)] if len(actions) < len(standing) else action)
            table.play(actions[-1])
    finally:
        for player in players:
            player.end()
    winner = result.winners[0] if len(result.winners) == 1 else None
    return replace(record, winner=winner, reason=result.reason)
