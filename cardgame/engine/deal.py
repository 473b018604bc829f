from __future__ import annotations

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass, replace

from .action import DRAW, PASS, IllegalActionError
from .card import RANK_NAMES, SUIT_NAMES, SUITS, Card
from .deck import CARDS, Deck
from .house_rules import HouseRules
from .player import Player
from .records import Outcome, Step
from .words import gettext_lazy as _
from .words import ngettext_lazy

TURN_CAP = 1000
RETURN = "return"


@dataclass
class Deal:
    """One deal, from the first card face up to an empty hand or a block."""

    rules: HouseRules
    players: list[Player]
    # The seats still playing, in order.
    seated: list[int]
    draw_pile: Deck
    # Oldest first: the last is the top card.
    discards: list[Card]
    suit: str
    turn: int
    direction: int = 1
    # Cards that the player to act owes for twos.
    penalty: int = 0
    draws: int = 0
    passes: int = 0
    turns: int = 0

    @classmethod
    def deal(cls, deck: Deck, rules: HouseRules, seats: int, seated: list[int], lead: int) -> Deal:
        players = [Player() for _ in range(seats)]
        for _round in range(rules.hand_size):
            for seat in seated:
                players[seat].add(deck.deal())
        top = deck.deal()
        return cls(rules, players, list(seated), deck, [top], top.suit, lead)

    def copy(self) -> Deal:
        return replace(
            self,
            players=[Player(player.hand) for player in self.players],
            seated=list(self.seated),
            draw_pile=Deck(self.draw_pile),
            discards=list(self.discards),
        )

    @property
    def top(self) -> Card:
        return self.discards[-1]

    def fits(self, card: Card) -> bool:
        if self.penalty:
            return card.rank == "2"
        return card.is_eight or card.suit == self.suit or card.rank == self.top.rank

    def legal_actions(self) -> list[str]:
        actions = []
        for card in filter(self.fits, self.players[self.turn].hand):
            actions += [f"{card}:{suit}" for suit in SUITS] if card.is_eight else [str(card)]
        at_limit = self.draws == self.rules.draw_limit
        if self._has_stock() and not at_limit:
            actions.append(DRAW)
        elif at_limit or not actions:
            actions.append(PASS)
        return actions

    def check(self, action: str) -> None:
        """Of an action in its standard spelling."""
        if action not in self.legal_actions():
            raise IllegalActionError(self._objection(action))

    def apply(self, action: str, shuffle: Callable[[Deck], None]) -> Step:
        """Take a legal action, for the player whose turn it is."""
        if action == DRAW:
            return self._draw(shuffle)
        if action == PASS:
            # A pass at the draw limit blocks nothing while there are still cards to draw.
            self.passes = 0 if self._has_stock() else self.passes + 1
            self._end_turn()
            return Step(PASS)
        return self._discard(action)

    def remove(self, seat: int) -> None:
        """Put a departing player's hand under the draw pile."""
        if self.turn == seat:
            self.penalty = 0
            self._end_turn()
        self.seated.remove(seat)
        for card in self.players[seat].hand:
            self.draw_pile.add(card)
        self.players[seat] = Player()
        self.passes = 0

    def bring_back(self, seat: int, shuffle: Callable[[Deck], None]) -> Step:
        """Deal a seat that left as many cards as the largest hand holds."""
        count = max(len(player.hand) for player in self.players)
        if len(self.draw_pile) + len(self.discards) <= count:
            raise IllegalActionError(_("Too few cards are left for another hand. Try again later."))
        step = self._take(Step(RETURN, ends_turn=False), seat, count, shuffle)
        insort(self.seated, seat)
        self.passes = 0
        return step

    def outcome(self) -> Outcome | None:
        for seat in self.seated:
            if not self.players[seat].hand:
                return Outcome((seat,), "empty_hand")
        if self.passes < len(self.seated) and self.turns < TURN_CAP:
            return None
        lowest = min(self.players[seat].points for seat in self.seated)
        return Outcome(tuple(s for s in self.seated if self.players[s].points == lowest), "blocked")

    def _has_stock(self) -> bool:
        return len(self.draw_pile) + len(self.discards) > 1

    def _take(self, step: Step, seat: int, count: int, shuffle: Callable[[Deck], None]) -> Step:
        while len(step.drawn) < count and self._has_stock():
            if not self.draw_pile:
                self.draw_pile, self.discards = Deck(self.discards[:-1]), [self.top]
                shuffle(self.draw_pile)
                step.reshuffled = True
            step.drawn += (self.draw_pile.deal(),)
            self.players[seat].add(step.drawn[-1])
        return step

    def _draw(self, shuffle: Callable[[Deck], None]) -> Step:
        step = Step(DRAW, ends_turn=self.penalty > 0)
        self._take(step, self.turn, self.penalty or 1, shuffle)
        self.draws += 1
        if step.ends_turn:
            self.penalty = self.passes = 0
            self._end_turn()
        return step

    def _discard(self, action: str) -> Step:
        step, card, player = Step(action), CARDS[action[:2]], self.players[self.turn]
        player.remove(card)
        self.discards.append(card)
        self.suit, self.passes = action[-1], 0
        if self.rules.specials and player.hand:
            if card.rank == "2":
                self.penalty += 2
            elif card.rank == "Q":
                self.turn = step.skipped = self._next_seat()
            elif card.rank == "A" and len(self.seated) > 2:
                self.direction, step.reversed = -self.direction, True
        self._end_turn()
        return step

    def _next_seat(self) -> int:
        return self.seated[(self.seated.index(self.turn) + self.direction) % len(self.seated)]

    def _end_turn(self) -> None:
        self.turn, self.draws = self._next_seat(), 0
        self.turns += 1

    def _objection(self, action: str) -> str:
        legal = self.legal_actions()
        if action == DRAW and self._has_stock():
            return _("You have drawn your limit: play a card or pass.")
        if action == DRAW and PASS in legal:
            return _("Nothing is left to draw: play a card or pass.")
        if action == DRAW:
            return _("Nothing is left to draw: play a card.")
        if action == PASS and DRAW in legal:
            return _("You cannot pass while you can draw.")
        if action == PASS:
            return _("You cannot pass while you can play a card.")
        return self._objection_to_card(Card.parse(action[:2]))

    def _objection_to_card(self, card: Card) -> str:
        if card not in self.players[self.turn].hand:
            return _("You do not hold the %(card)s.", card=card.name)
        if self.penalty:
            return ngettext_lazy(
                "A two was played: stack another two, or draw %(count)s card.",
                "A two was played: stack another two, or draw %(count)s cards.",
                self.penalty,
            )
        named = {"card": card.name, "suit": SUIT_NAMES[self.suit]}
        if self.top.is_eight:
            return _("The %(card)s does not fit: play %(suit)s or an eight.", **named)
        return _(
            "The %(card)s does not fit: play %(suit)s, any %(rank)s or an eight.",
            rank=RANK_NAMES[self.top.rank],
            **named,
        )
