import pytest

from club.ratings.models import RatingStep
from tests.support.callers import play_moves

from .event import names_in


@pytest.mark.parametrize("format", ["swiss", "round-robin", "arena"])
@pytest.mark.parametrize("by_organiser", [True, False])
def test_a_game_in_play_is_lost(event, format, by_organiser):
    cup = event(4, format=format, rated=True)
    game = cup.games()[0]
    leaver, stayer = (cup.players[name] for name in names_in(game))
    play_moves(game, [leaver, stayer], "e4 e5")
    cup.call("withdraw", None if by_organiser else leaver, players=[leaver.name])
    assert leaver.act(game, "Qh5", 409)["code"] == "game_over"
    assert stayer.view(game)["result"]["winners"] == [1]
    assert RatingStep.objects.count() == 2


@pytest.mark.parametrize("seat", [0, 1])
def test_before_a_first_turn_it_is_an_unrated_forfeit(event, seat):
    cup = event(2, rated=True)
    (game,) = cup.games()
    leaver = names_in(game)[seat]
    cup.call("withdraw", players=[leaver])
    assert cup.column("forfeits")[leaver] == 1
    assert not RatingStep.objects.exists()


def test_a_computer_loses_its_game_too(event):
    cup = event(1, start=False)
    cup.call("join", players=["computer:1"])
    cup.call("start")
    cup.call("withdraw", players=["computer:1"])
    assert cup.column("points") == {"p00": 1, "computer:1": 0}


@pytest.mark.parametrize(("format", "status"), [("swiss", "playing"), ("round-robin", "finished")])
def test_when_everyone_withdraws_nobody_wins(event, format, status):
    cup = event(4, format=format, rounds=3)
    cup.call("withdraw", players=list(cup.players))
    assert cup.games() == []
    assert set(cup.column("points").values()) == {0}
    assert cup.view()["status"] == status
