from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import asdict
from operator import add
from typing import Any, Self

from .action import IllegalActionError, read_action
from .card import Card
from .deal import Deal
from .deck import Deck, commitment
from .house_rules import HouseRules
from .records import DealResult, Outcome, Step
from .sampling import Randomness, Tracker
from .snapshot import SNAPSHOT_FORMAT, read_deal, write_deal
from .words import gettext_lazy as _

SEATS = range(2, 7)


class CrazyEights:
    """A game of one deal, or of several with a target score. The seed decides every shuffle.

    `deck` puts the first deal's cards in a chosen order instead, top card first.
    """

    def __init__(
        self,
        seats: int,
        seed: str,
        rules: HouseRules | None = None,
        deck: Iterable[Card] | None = None,
    ) -> None:
        if seats not in SEATS:
            raise ValueError("Crazy Eights takes two to six players.")
        self.seed = seed
        self.rules = rules or HouseRules()
        self.score_sheet: list[DealResult] = []
        self._shuffles = 0
        self._outcome: Outcome | None = None
        shuffled = self._fresh_deck()
        first = shuffled if deck is None else Deck(deck)
        self.deal = Deal.deal(first, self.rules, seats, list(range(seats)), lead=0)
        self._lead = 0

    @classmethod
    def from_snapshot(cls, snapshot: Mapping[str, Any], seed: str) -> Self:
        if snapshot["format"] != SNAPSHOT_FORMAT:
            raise ValueError(
                _(
                    "Card snapshots of format %(format)s need a newer Parlour.",
                    format=snapshot["format"],
                )
            )
        game = cls.__new__(cls)
        game.seed = seed
        game.rules = HouseRules(**snapshot["rules"])
        game.deal = read_deal(snapshot["deal"], game.rules)
        game.score_sheet = [
            DealResult(tuple(winners), reason, tuple(points))
            for winners, reason, points in snapshot["score_sheet"]
        ]
        game._shuffles, game._lead = snapshot["shuffles"], snapshot["lead"]
        outcome = snapshot["outcome"]
        game._outcome = Outcome(tuple(outcome[0]), outcome[1]) if outcome else None
        return game

    @classmethod
    def sample(cls, view: Mapping[str, Any], rng: Randomness) -> Self:
        """A whole game that fits a bot's view, with the unseen cards placed by `rng`."""
        state = view["state"]
        if state["top"] is None or state["seed"] is not None:
            raise ValueError("Only a game in play can be sampled.")
        tracker = Tracker(view)
        game = cls.__new__(cls)
        game.seed, game.rules = f"{rng.getrandbits(256):064x}", tracker.rules
        game.deal = tracker.guess(rng)
        game.score_sheet = [
            DealResult(tuple(line["winners"]), line["reason"], tuple(line["points"]))
            for line in state["score_sheet"]
        ]
        game._shuffles, game._lead, game._outcome = tracker.shuffles, tracker.lead, None
        return game

    def copy(self) -> Self:
        """A game of its own, with the same hidden cards and the same shuffles to come."""
        twin = copy(self)
        twin.deal, twin.score_sheet = self.deal.copy(), list(self.score_sheet)
        return twin

    def snapshot(self) -> dict[str, Any]:
        """The game as JSON data, hidden cards included, but not the seed."""
        outcome = self._outcome
        return {
            "format": SNAPSHOT_FORMAT,
            "rules": asdict(self.rules),
            "deal": write_deal(self.deal),
            "score_sheet": [
                [list(winners), reason, list(points)]
                for winners, reason, points in self.score_sheet
            ],
            "shuffles": self._shuffles,
            "lead": self._lead,
            "outcome": [list(outcome.winners), outcome.reason] if outcome else None,
        }

    @property
    def commitment(self) -> str:
        return commitment(self.seed)

    @property
    def shuffles(self) -> int:
        """How many there have been, which is also the number of the next."""
        return self._shuffles

    @property
    def turn(self) -> int:
        return self.deal.turn

    @property
    def scores(self) -> list[int]:
        scores = [0] * len(self.deal.players)
        for result in self.score_sheet:
            scores = list(map(add, scores, result.points))
        return scores

    def hand(self, seat: int) -> list[Card]:
        return list(self.deal.players[seat].hand)

    def outcome(self) -> Outcome | None:
        return self._outcome

    def legal_actions(self) -> list[str]:
        """What the player whose turn it is may do. Empty only when the game is over."""
        return [] if self._outcome else self.deal.legal_actions()

    def play(self, action: str) -> Step:
        """Act for the player whose turn it is. An IllegalActionError changes nothing."""
        if self._outcome:
            raise IllegalActionError(_("The game is over."))
        self.deal.check(action := read_action(action))
        return self.push(action)

    def push(self, action: str) -> Step:
        """Take one of `legal_actions()`, unchecked, which is quicker in a search."""
        step = self.deal.apply(action, self._shuffle)
        self._settle(step)
        return step

    def leave(self, seat: int, reason: str = "resignation") -> Step:
        """Take out a player who resigns or runs out of time. The last one left wins."""
        if self._outcome or seat not in self.deal.seated:
            raise IllegalActionError(_("That seat is no longer playing."))
        step = Step(reason, ends_turn=seat == self.turn)
        if len(self.deal.seated) == 2:
            self._outcome = Outcome(tuple(s for s in self.deal.seated if s != seat), reason)
        else:
            self.deal.remove(seat)
            self._settle(step)
        return step

    def bring_back(self, seat: int) -> Step:
        """Deal in a seat that left. It keeps its score, and the turn stays where it is."""
        if self._outcome or seat in self.deal.seated:
            raise IllegalActionError(_("That seat has not left."))
        return self.deal.bring_back(seat, self._shuffle)

    def _shuffle(self, deck: Deck) -> None:
        deck.shuffle(self.seed, self._shuffles)
        self._shuffles += 1

    def _fresh_deck(self) -> Deck:
        deck = Deck()
        self._shuffle(deck)
        return deck

    def _settle(self, step: Step) -> None:
        """If this step ended the deal, score it, and end the game or deal again."""
        ending = self.deal.outcome()
        if ending is None:
            return
        players, seated = self.deal.players, self.deal.seated
        prize = sum(players[seat].points for seat in seated if seat not in ending.winners)
        points = tuple(prize if seat in ending.winners else 0 for seat in range(len(players)))
        step.deal_result = DealResult(ending.winners, ending.reason, points)
        step.hands_left = tuple(tuple(player.hand) for player in players)
        self.score_sheet.append(step.deal_result)
        scores = self.scores
        best = max(scores[seat] for seat in seated)
        if self.rules.target_score is None:
            self._outcome = ending
        elif best >= self.rules.target_score:
            self._outcome = Outcome(tuple(s for s in seated if scores[s] == best), ending.reason)
        else:
            self._lead = next((seat for seat in seated if seat > self._lead), seated[0])
            self.deal = Deal.deal(self._fresh_deck(), self.rules, len(players), seated, self._lead)
