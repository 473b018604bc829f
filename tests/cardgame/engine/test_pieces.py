"""Card, Deck and Player."""

import pytest

from cardgame.engine import Card, Deck, Player
from tests.cardgame.tables import ZEROS, cards, codes


@pytest.mark.parametrize("text", ["TH", "10h", " th "])
def test_a_card_is_read_in_any_spelling(text):
    card = Card.parse(text)
    assert (card.rank, card.suit, str(card), card.name) == ("T", "H", "TH", "ten of hearts")


@pytest.mark.parametrize("text", ["", "H", "1H", "8X", "23H", "8CC"])
def test_nonsense_is_no_card(text):
    with pytest.raises(ValueError, match="like 7H"):
        Card.parse(text)


def test_points():
    assert [card.points for card in cards("AS 2H 7D 8C 9S TH JD QC KS")] == [
        1,
        2,
        7,
        50,
        9,
        10,
        10,
        10,
        10,
    ]


def test_a_deck_deals_from_the_top_and_adds_at_the_bottom():
    deck = Deck(cards("AS 2S"))
    deck.add(Card("3", "S"))
    assert codes(deck.deal() for _ in range(3)) == "AS 2S 3S"
    assert len(deck) == 0
    with pytest.raises(IndexError):
        deck.deal()


def test_a_shuffle_depends_on_seed_and_number_alone():
    first, second, third = Deck(), Deck(reversed(list(Deck()))), Deck()
    first.shuffle(ZEROS, 1)
    second.shuffle(ZEROS, 1)
    third.shuffle(ZEROS, 2)
    assert list(first) == list(second) != list(third)
    assert len(set(first)) == 52


def test_a_hand_grows_without_limit():
    player = Player()
    for card in Deck():
        player.add(card)
    assert (len(player), player.hand, player.points) == (52, list(Deck()), 508)


@pytest.mark.parametrize(
    ("hand", "played", "left"),
    [
        ("2C 9H", "9H", "2C"),
        ("2C 5D", "5D", "2C"),
        ("8H 8C 9H", "9H", "8H 8C"),
        ("2C 8C", "8C", "2C"),
        ("2C 3D", "None", "2C 3D"),
        ("", "None", ""),
    ],
)
def test_play_matches_suit_or_rank_and_keeps_eights_for_last(hand, played, left):
    player = Player(cards(hand))
    assert (str(player.play(Card("5", "H"))), codes(player.hand)) == (played, left)


@pytest.mark.parametrize(
    ("hand", "played", "left"),
    [("2C 8H 9H", "9H", "2C 8H"), ("2C 8H", "8H", "2C"), ("2C 8C", "None", "2C 8C")],
)
def test_play_suit_gives_only_that_suit(hand, played, left):
    player = Player(cards(hand))
    assert (str(player.play_suit("H")), codes(player.hand)) == (played, left)


@pytest.mark.parametrize(("hand", "suits"), [("2C 3D 4D", "D"), ("2C 3H", "CH"), ("", "SHDC")])
def test_name_suit_gives_a_longest_suit(hand, suits):
    assert Player(cards(hand)).name_suit() in set(suits)
