import pytest
from django.core.management import CommandError, call_command

from club.games.models import Game, Move, Seat
from club.games.verification import verify
from tests.support.callers import play_moves


@pytest.fixture
def games(ana, ben, cai, chess):
    play_moves(chess, [ana, ben], "e4 e5 Nf3")
    offer = ana.do(chess, "offers", type="takeback")["offers"][0]
    ben.do(chess, f"offers/{offer['id']}/accept")
    play_moves(chess, [ana, ben], "d4 d5")
    ana.do(chess, "resign")
    cards = ana.create("crazy-eights", ben, cai)
    ana.act(cards, "draw")
    ben.do(cards, "resign")
    cai.do(cards, "resign")
    return {"chess": chess["id"], "cards": cards["id"]}


def test_honest_games_agree(games, capsys):
    call_command("verify")
    assert "All 2 games agree" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("kind", "model", "which", "change", "words"),
    [
        (
            "chess",
            Move,
            {"number": 2},
            {"action": "e7e4"},
            "Entry 2 (move 2, move e7e4) is not legal",
        ),
        ("chess", Move, {"number": 6}, {"action": "d2d3"}, "Entry 6 (move 3, move d2d3) differs"),
        ("chess", Seat, {}, {"won": True}, "The result"),
        ("chess", Game, {}, {"snapshot": {"format": 1}}, "The snapshot after move 4"),
        ("cards", Game, {}, {"seed": "0" * 64}, "digest"),
        ("cards", Move, {"number": 1}, {"secret": {"cards": []}}, "Entry 1"),
    ],
)
def test_the_first_difference_is_named(games, kind, model, which, change, words):
    model.objects.filter(**{"pk" if model is Game else "game": games[kind]}, **which).update(
        **change
    )
    assert words in verify(Game.objects.get(pk=games[kind]))
    with pytest.raises(CommandError, match="1 of 2"):
        call_command("verify")
