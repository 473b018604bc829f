"""A browser reads an error in its own language, and a program in English."""

import pickle

import pytest
from django.utils import translation

from cardgame.engine import Card, CrazyEights, IllegalActionError
from chessgame.engine import StandardChessGame
from chessgame.pgn.reading import read_games
from chessgame.pgn.splitting import split_games
from club.base.wording import say
from tests.support.pseudo_language import CODE, pseudo

A_GAME = {"game": "chess", "seats": ["ana", None]}
BAD_FEN = {**A_GAME, "options": {"position": "8/8/8/8/8/8/8/8 w"}}
LONG_CLOCK = {**A_GAME, "clock": {"days": 31}}


@pytest.fixture
def details(ana, reading):
    """The `detail` that a call gets with a session, and then with a token."""

    def ask(path, data):
        call = {"content_type": "application/json", "headers": {"Accept-Language": CODE}}
        clients = (reading(ana), ana.client)
        return [each.post(f"/api/v1/{path}", data, **call).json()["detail"] for each in clients]

    return ask


def said(thing):
    with translation.override(CODE):
        return say(thing)


def test_an_illegal_move(ana, ben, details):
    game = ana.create("chess", ben)
    by_session, by_token = details(f"games/{game['id']}/actions", {"action": "g1g3"})
    assert by_session == f"{pseudo('The knight on')} g1 {pseudo('cannot move to')} g3."
    assert by_token == "The knight on g1 cannot move to g3."


def test_an_illegal_card_action(ana, ben, details):
    game = ana.create("crazy-eights", ben)
    by_session, by_token = details(f"games/{game['id']}/actions", {"action": "pass"})
    assert by_session == pseudo("You cannot pass while you can draw.")
    assert by_token == "You cannot pass while you can draw."


def test_a_bad_fen(details):
    by_session, by_token = details("games", BAD_FEN)
    assert by_session == "options.position: " + pseudo(
        "White needs exactly one king, and has none."
    )
    assert by_token == "options.position: White needs exactly one king, and has none."


def test_an_invalid_field(details):
    by_session, by_token = details("games", LONG_CLOCK)
    assert by_session == "clock.days: " + pseudo("Ensure this value is less than or equal to 30.")
    assert by_token == "clock.days: Ensure this value is less than or equal to 30."


def test_a_fault_in_a_pgn_file(ana, reading):
    answer = reading(ana).post("/api/v1/chess/imports", "1. e5 *", "application/x-chess-pgn")
    why = pseudo("is not legal: White has no pawn that can move so.")
    assert answer.json()["errors"][0]["detail"] == f"“e5”: e5 {why}"


def test_a_fault_keeps_its_words_on_the_way_from_a_worker(two_languages):
    (fault,) = pickle.loads(pickle.dumps(read_games(split_games("1. e4 e5 2. O-O *", 1))))
    assert fault.detail == "“O-O”: White cannot castle kingside now."
    assert said(fault.detail) == "“O-O”: " + pseudo("White cannot castle kingside now.")


def test_an_error_keeps_its_words_and_their_parts_when_pickled(two_languages):
    game = CrazyEights(2, "seed")
    game.deal.players[0].hand = [Card.parse("2C")]
    with pytest.raises(IllegalActionError) as refused:
        game.play("TH")
    error = pickle.loads(pickle.dumps(refused.value))
    assert str(error) == "You do not hold the ten of hearts."
    assert said(error) == pseudo("You do not hold the ten of hearts.")


@pytest.mark.parametrize(("rank", "size"), [("1", "1 square"), ("7", "7 squares")])
def test_a_count_chooses_its_plural(two_languages, rank, size):
    with pytest.raises(ValueError, match=f"Rank 8 has {size} instead") as refused:
        StandardChessGame.from_fen(f"{rank}/8/8/8/8/8/8/8 w")
    assert said(refused.value) == pseudo(f"Rank 8 has {size} instead of 8.")


def test_what_a_person_typed_is_neither_translated_nor_filled_in(two_languages):
    with pytest.raises(ValueError, match="is not a move") as refused:
        StandardChessGame().play("Help %(a)s")
    assert said(refused.value).startswith("'Help %(a)s' ")


@pytest.mark.parametrize("plain", ["Help", ValueError("Help")], ids=["text", "error"])
def test_plain_text_passes_through(two_languages, plain):
    assert said(plain) == "Help"
