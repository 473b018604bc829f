from club.base.plays import Result

from .games import Json
from .terms import Deal, Terms

SEATS = (0, 1)
# Those of the API's view that bear on play. A bot gets these and `moves`.
VIEW_FIELDS = ("game", "options", "you", "turn", "legal_actions", "state", "clocks")


class Table:
    """A game in play, and what each seat has been shown of it."""

    def __init__(self, terms: Terms, deal: Deal) -> None:
        self._about = {"game": terms.game.slug, "options": terms.options}
        self._clocks = terms.clocks
        self.position = terms.game.start(terms.options, deal.seed)
        self.moves: tuple[list[Json], ...] = ([], [])
        for action in deal.opening:
            self.play(action)

    def outcome(self) -> Result | None:
        return self.position.outcome()

    def view(self, seat: int | None = None) -> Json:
        """For the seat to act, unless another is named."""
        turn = self.position.seat_to_act()
        seat = turn if seat is None else seat
        return {
            **self._about,
            "you": seat,
            "turn": turn,
            "legal_actions": self.position.legal_actions() if seat == turn else [],
            "state": self.position.state_for(seat),
            "clocks": self._clocks,
            "moves": list(self.moves[seat]),
        }

    def play(self, action: str) -> None:
        mover = self.position.seat_to_act()
        played = self.position.apply(action)
        entry = {"number": len(self.moves[0]) + 1, **played.entry(mover, may_know=False)}
        self.moves[mover].append(entry | played.secret)
        self.moves[1 - mover].append(entry)
