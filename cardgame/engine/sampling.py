"""Following a game from one seat's view, to tell where each card may be."""

from collections import deque
from collections.abc import Mapping, MutableSequence
from typing import Any, Protocol

from .action import DRAW, PASS
from .deal import Deal
from .deck import CARDS, Deck
from .house_rules import house_rules
from .player import Player

Json = Mapping[str, Any]


class Randomness(Protocol):
    """The `random` module, or a `random.Random`."""

    def shuffle(self, items: MutableSequence[Any], /) -> None: ...

    def getrandbits(self, count: int, /) -> int: ...


class Tracker:
    """A card that is face down is known only by its batch: the shuffle that it was last in.

    Everyone has seen which cards went into each shuffle, and who has drawn how many of them.
    """

    def __init__(self, view: Json) -> None:
        self.view, self.rules = view, house_rules(view["options"])
        self.seats = range(len(view["state"]["hand_sizes"]))
        self.seated, self.lead, self.shuffles = list(self.seats), 0, 0
        moves = view["moves"]
        # The card first turned up in a deal is the one that its first move faced.
        tops = [move["top"] for move in moves] + [view["state"]["top"]]
        self._deal(tops[0])
        for move, top in zip(moves, tops[1:], strict=True):
            self._follow(move)
            if "deal_result" in move:
                self.lead = next((seat for seat in self.seated if seat > self.lead), self.seated[0])
                self._deal(top)

    def guess(self, rng: Randomness) -> Deal:
        state, you = self.view["state"], self.view["you"]
        own = state["hand"] or []
        unseen: dict[int, list[str]] = {}
        for code, batch in self.batch_of.items():
            if code not in own:
                unseen.setdefault(batch, []).append(code)
        for codes in unseen.values():
            rng.shuffle(codes)
        hands = [
            own if seat == you else [unseen[batch].pop() for batch in self.hands[seat]]
            for seat in self.seats
        ]
        return Deal(
            self.rules,
            players=[Player(CARDS[code] for code in hand) for hand in hands],
            seated=list(self.seated),
            draw_pile=Deck(CARDS[unseen[batch].pop()] for batch in self.draw_pile),
            discards=[CARDS[code] for code in self.discards],
            turn=self.turn,
            passes=self.passes,
            turns=self.turns,
            **{name: state[name] for name in ("suit", "direction", "penalty", "draws")},
        )

    def _deal(self, top: str) -> None:
        batch, size = self.shuffles, self.rules.hand_size
        self.shuffles += 1
        self.batch_of = {code: batch for code in CARDS if code != top}
        self.hands = [[batch] * size if seat in self.seated else [] for seat in self.seats]
        self.draw_pile = deque([batch] * (len(self.batch_of) - size * len(self.seated)))
        self.discards, self.passes, self.turns = [top], 0, 0
        self.turn, self.direction = self.lead, 1

    def _follow(self, move: Json) -> None:
        hand, action = self.hands[move["seat"]], move["action"]
        if move["type"] == "departure":
            self._depart(move["seat"])
            return
        if move["type"] == "return":
            hand += [self._draw() for _ in range(move["count"])]
            self.seated, self.passes = sorted([*self.seated, move["seat"]]), 0
            return
        if action == DRAW:
            hand += [self._draw() for _ in range(move["count"])]
        elif action != PASS:
            hand.remove(self.batch_of.pop(action[:2]))
            self.discards.append(action[:2])
        is_stuck = action == PASS and not self.draw_pile and len(self.discards) == 1
        self.passes = self.passes + 1 if is_stuck else 0
        if action != DRAW or move["penalty"]:
            self.direction *= -1 if move.get("reversed") else 1
            self._end_turn(move.get("skipped", move["seat"]))

    def _end_turn(self, seat: int) -> None:
        self.turn = self.seated[(self.seated.index(seat) + self.direction) % len(self.seated)]
        self.turns += 1

    def _draw(self) -> int:
        if not self.draw_pile:
            *turned, top = self.discards
            self.batch_of |= dict.fromkeys(turned, self.shuffles)
            self.draw_pile, self.discards = deque([self.shuffles] * len(turned)), [top]
            self.shuffles += 1
        return self.draw_pile.popleft()

    def _depart(self, seat: int) -> None:
        """The hand goes under the pile in an order that nobody saw, which mixes the batches."""
        if seat == self.turn:
            self._end_turn(seat)
        self.seated.remove(seat)
        self.draw_pile = deque([0] * (len(self.draw_pile) + len(self.hands[seat])))
        self.hands = [[0] * len(self.hands[s]) if s in self.seated else [] for s in self.seats]
        self.batch_of, self.passes = dict.fromkeys(self.batch_of, 0), 0
