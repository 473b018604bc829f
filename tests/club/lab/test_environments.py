import random

import pytest
from pettingzoo.test import api_test, seed_test

import cardgame.engine
import cardgame.environment
import chessgame.engine
import chessgame.environment

# PettingZoo exempts its own board games from these by name.
pytestmark = [
    pytest.mark.own_database,
    pytest.mark.filterwarnings("ignore:Observation (space for each agent probably|is not a NumPy)"),
]

RACE = cardgame.engine.HouseRules(specials=True, draw_limit=1, target_score=100)
ENVIRONMENTS = {
    "chess": (chessgame.engine, chessgame.environment.env),
    "classroom": (chessgame.engine, lambda: chessgame.environment.env("classroom")),
    "cards": (cardgame.engine, cardgame.environment.env),
    "race": (cardgame.engine, lambda: cardgame.environment.env(RACE)),
}
each = pytest.mark.parametrize(("engine", "make"), ENVIRONMENTS.values(), ids=ENVIRONMENTS)


@each
def test_it_passes_pettingzoos_own_tests(engine, make):
    environment = make()
    for agent in environment.possible_agents:
        environment.action_space(agent).seed(1)
    environment.reset(seed=1)
    api_test(environment, num_cycles=200)
    seed_test(make, num_cycles=100)


@each
def test_the_mask_is_the_legal_actions_and_the_winner_is_rewarded(engine, make):
    environment, rng, rewards = make(), random.Random(1), {}
    environment.reset(seed=1)
    for agent in environment.agent_iter():
        seen, rewards[agent], is_over, _cut, _info = environment.last()
        if is_over:
            environment.step(None)
            continue
        view, allowed = environment.unwrapped.view(agent), seen["action_mask"].nonzero()[0]
        assert sorted(engine.ACTIONS[number] for number in allowed) == sorted(view["legal_actions"])
        assert seen["observation"].flatten().tolist() == engine.encode(view)
        environment.step(rng.choice(list(allowed[:-1]) or list(allowed)))
    winners = environment.unwrapped.table.outcome().winners
    expected = [(1 if seat in winners else -1) * (len(winners) == 1) for seat in (0, 1)]
    assert [rewards[f"player_{seat}"] for seat in (0, 1)] == expected


def test_an_observation_does_not_depend_on_hidden_cards():
    environment = cardgame.environment.env()
    environment.reset(seed=1)
    before = environment.observe("player_0")["observation"].tolist()
    deal = environment.unwrapped.table.position.engine.deal
    deal.players[1].hand[0] = deal.draw_pile.deal()
    deal.draw_pile.add(deal.players[0].hand[0])
    assert environment.observe("player_0")["observation"].tolist() == before
