"""The computer that matches its player. `benchmarks.ladder` measures its steps."""

from club.games.services import rulings
from tests.support.jobs import run_jobs


def step_of(game):
    (name,) = (seat["name"] for seat in game["seats"] if seat["kind"] == "computer")
    return int(name.removeprefix("computer:")) - 100


def steps_after(results, player, organiser):
    """The step that is met before each of the results, and after the last."""
    met = []
    for winners in results:
        met.append(step_of(game := player.create("chess", "computer:auto")))
        rulings.rule(game["id"], organiser.user, winners, "For the test")
    return [*met, step_of(player.create("chess", "computer:auto"))]


WIN, LOSS, DRAW, CALLED_OFF = [0], [1], [], None


def test_it_follows_results_and_hurries_after_a_run(ana, ben, organiser):
    results = [WIN, WIN, WIN, LOSS, DRAW, WIN, CALLED_OFF, LOSS, LOSS]
    assert steps_after(results, ana, organiser) == [4, 5, 7, 10, 9, 9, 10, 10, 9, 7]
    assert steps_after([], ben, organiser) == [4]


def test_it_stops_at_both_ends(ana, ben, organiser):
    assert steps_after([LOSS] * 3, ana, organiser) == [4, 3, 1, 1]
    assert steps_after([WIN] * 8, ben, organiser)[-2:] == [25, 25]


def test_a_win_with_a_hint_or_from_a_chosen_position_moves_nothing(ana, organiser):
    helped = ana.do(ana.create("chess", "computer:auto"), "hint")
    rulings.rule(helped["id"], organiser.user, WIN, "For the test")
    easy = ana.create("chess", "computer:120", options={"position": "k7/8/1K6/8/8/8/8/7R w"})
    assert ana.act(easy, "Rh8")["result"]["winners"] == [0]
    assert steps_after([], ana, organiser) == [4]


def test_it_plays_and_a_rematch_meets_the_next_step(ana):
    game = ana.create("chess", "computer:auto")
    ana.act(game, "a3")
    run_jobs()
    assert ana.view(game)["move_count"] == 2
    assert ana.do(game, "resign")["summary"] == "Computer (step 4) won: ana resigned."
    assert step_of(ana.do(game, "rematch")) == 3


def test_cards_have_no_steps(ana):
    for name in ("computer:auto", "computer:104"):
        refusal = ana.post("games", 400, game="crazy-eights", seats=["ana", name])
        assert "computer:3" in refusal["detail"]
