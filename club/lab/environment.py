"""What the games' PettingZoo environments share. It needs the extra `learning`."""

import json
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from .games import Json
from .table import SEATS, Table
from .terms import Deal, Terms

Observation = dict[str, np.ndarray]
Environment = AECEnv[str, Observation, Any]


@dataclass(frozen=True)
class Encoding:
    actions: Sequence[str]
    encode: Callable[[Json], list[int]]
    shape: tuple[int, ...]
    highest: int


class TableEnvironment(Environment):
    """Two agents. A win earns 1 and a loss -1, at the end."""

    def __init__(self, terms: Terms, encoding: Encoding, render_mode: str | None) -> None:
        name = f"parlour_{terms.game.slug.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.terms, self.encoding, self.render_mode = terms, encoding, render_mode
        self.possible_agents = [f"player_{seat}" for seat in SEATS]
        self._numbers = {action: number for number, action in enumerate(encoding.actions)}
        self._rng = random.Random()
        self.action_spaces = {a: spaces.Discrete(len(self._numbers)) for a in self.possible_agents}
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self.table = Table(self.terms, Deal(f"{self._rng.getrandbits(256):064x}"))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._pass_the_turn()

    def view(self, agent: str) -> Json:
        """What a bot's `choose` would be given."""
        return self.table.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        view, mask = self.view(agent), np.zeros(len(self._numbers), np.int8)
        if not self.table.outcome():
            mask[[self._numbers[action] for action in view["legal_actions"]]] = 1
        numbers = np.array(self.encoding.encode(view), np.int16)
        return {"observation": numbers.reshape(self.encoding.shape), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if action is None or self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.table.play(self.encoding.actions[action])
        if result := self.table.outcome():
            self.terminations = dict.fromkeys(self.agents, True)
            if len(result.winners) == 1:
                winner = self.agents[result.winners[0]]
                self.rewards = {agent: 1 if agent == winner else -1 for agent in self.agents}
            self._accumulate_rewards()
        self._pass_the_turn()

    def render(self) -> str | None:
        return json.dumps(self.table.view()["state"]) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing open."""

    def _pass_the_turn(self) -> None:
        self.agent_selection = self.possible_agents[self.table.position.seat_to_act()]

    def _space(self) -> spaces.Space[Any]:
        seen = spaces.Box(0, self.encoding.highest, self.encoding.shape, np.int16)
        mask = spaces.Box(0, 1, (len(self._numbers),), np.int8)
        return spaces.Dict({"observation": seen, "action_mask": mask})


def wrapped(terms: Terms, encoding: Encoding, render_mode: str | None) -> Environment:
    """As PettingZoo's own board games are: an illegal action loses."""
    environment: Environment = TableEnvironment(terms, encoding, render_mode)
    environment = wrappers.TerminateIllegalWrapper(environment, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(environment))
