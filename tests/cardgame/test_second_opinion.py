import random

import pytest

from cardgame.computer import CardComputer
from club.jobs.models import Job


def play_out(players, game, choose):
    """Gives what level 3 said at each of the first player's turns, from their view at the time."""
    advice = {}
    while (turn := players[0].view(game)["turn"]) is not None:
        view = players[turn].view(game)
        best = CardComputer().choose(3, view, players[turn].moves(game), 0)
        action = best if turn else choose(view, best)
        if turn == 0 and action != best and len(view["state"]["hand"]) > 1:
            advice[view["move_count"] + 1] = (action, best, view["state"]["hand"])
        players[turn].act(game, action)
    return advice


@pytest.mark.parametrize("options", [{"draw_limit": 1}, {"specials": True, "target_score": 40}])
def test_it_says_what_the_computer_said_with_only_the_players_view(ana, ben, options):
    rng, game = random.Random(1), ana.create("crazy-eights", ben, options=options)

    def choose(view, best):
        plays = [action for action in view["legal_actions"] if action != "draw"]
        return rng.choice(plays or [best])

    advice = play_out([ana, ben], game, choose)
    turns = ana.get(f"games/{game['id']}/second-opinion")["turns"]
    assert advice
    assert {t["number"]: (t["played"], t["better"], t["hand"]) for t in turns} == advice
    page = ana.browser.get(f"/games/{game['id']}/second-opinion").text
    assert page.count("data-why=") == len(advice)
    assert Job.objects.filter(kind="second-opinion").count() == 1

    opinion = ben.get(f"games/{game['id']}/second-opinion")
    assert opinion["turns"] == []
    assert opinion["choices"] > 0


def test_it_waits_for_the_end_and_is_for_the_players(ana, ben, cai):
    game = ana.create("crazy-eights", ben)
    ana.get(f"games/{game['id']}/second-opinion", 403)
    ana.do(game, "resign")
    cai.get(f"games/{game['id']}/second-opinion", 403)
    assert "no choices" in ana.browser.get(f"/games/{game['id']}/second-opinion").text
    ana.get(f"games/{ana.do(ana.create('chess', ben), 'resign')['id']}/second-opinion", 404)
