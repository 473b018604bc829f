"""Levels 2 and 3: make the next player draw."""

from collections.abc import Sequence

from ..engine import SUITS
from .inference import Beliefs, Json
from .masks import BIT, EIGHTS, TWOS, codes_of, followers, mask_of

# What each own card that could follow an action is worth, against the chance that theirs can.
OWN_FOLLOWER = 0.02
# A player with this few cards is about to go out, and is stopped at a price. Acting at two
# cards wins a few games more, but makes every game much longer.
DANGER = 1
SAFE = 0.1
LARGEST_HAND = 22


class Tactics:
    def __init__(self, view: Json, history: Sequence[Json]) -> None:
        self.state, self.legal = view["state"], view["legal_actions"]
        self.beliefs = Beliefs(view, history)
        self.specials = view["options"]["specials"]
        self.hand = mask_of(self.state["hand"])
        sizes, direction = self.state["hand_sizes"], self.state["direction"]
        around = [(view["you"] + direction * step) % len(sizes) for step in range(len(sizes))]
        # The seats still playing, in order, starting with this one.
        self.order = [seat for seat in around if sizes[seat]]
        plays = [action for action in self.legal if action not in ("draw", "pass")]
        self.plain = min((a for a in plays if a[0] != "8"), key=self._cost, default=None)
        self.eight = min((a for a in plays if a[0] == "8"), key=self._cost, default=None)

    def lead(self) -> str:
        """The card that the next player is least likely to follow, keeping eights for last."""
        return self.plain or self.eight or str(self.legal[-1])

    def defend(self) -> str | None:
        """If the next player may soon go out: spend an eight, or draw for a card to stop them."""
        theirs, own = self.state["hand_sizes"][self.order[1]], len(self.state["hand"])
        if theirs > DANGER or own <= theirs or self.state["penalty"] or self.plain is None:
            return None
        if self.risk(self.plain) <= SAFE:
            return None
        if self.eight:
            return self.eight if self.risk(self.eight) < self.risk(self.plain) else None
        # At a larger table, the cards that it takes only help a third player to win.
        if len(self.order) > 2 or own >= LARGEST_HAND or "draw" not in self.legal:
            return None
        drawable = self.beliefs.unseen if self.state["draw_pile"] else self.beliefs.discards
        fitting = (
            drawable & ~BIT[self.state["top"]] & followers(self.state["top"], self.state["suit"])
        )
        hopes = codes_of(fitting) + [f"8S:{suit}" for suit in SUITS if drawable & EIGHTS]
        return "draw" if any(self.risk(hope) <= SAFE for hope in hopes) else None

    def _cost(self, action: str) -> float:
        own = (self.hand & ~BIT[action[:2]] & followers(action, action[-1])).bit_count()
        # With a last card to come, all that matters is that it may fit.
        weight = OWN_FOLLOWER if len(self.state["hand"]) > 2 else 1
        return self.risk(action) - weight * own

    def risk(self, action: str) -> float:
        """The chance that whoever acts next can answer without drawing or an eight."""
        step, answers = 1, followers(action, action[-1])
        if self.specials:
            step = {"Q": 2, "A": -1}.get(action[0], 1)
            answers = TWOS if action[0] == "2" else answers
        seat = self.order[step % len(self.order)]
        if seat == self.order[0]:
            return 0 if self.hand & ~BIT[action[:2]] & (answers | EIGHTS) else 0.5
        return self.beliefs.chance_of_holding(seat, answers)
