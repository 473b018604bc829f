from cardgame.engine import Card, CrazyEights, Deck, HouseRules

ZEROS = "0" * 64


def cards(text):
    return [Card.parse(code) for code in text.split()]


def codes(pile):
    return " ".join(map(str, pile))


def stacked(*hands, top, pile="", **rules):
    """A game dealt from a stacked deck: these hands, this card face up, `pile` drawn first."""
    dealt = [card for round_ in zip(*map(cards, hands), strict=True) for card in round_]
    chosen = dealt + cards(f"{top} {pile}")
    deck = chosen + [card for card in Deck() if card not in chosen]
    return CrazyEights(len(hands), ZEROS, HouseRules(**rules), deck)


def play(game, actions):
    return [game.play(action) for action in actions.split()][-1]
