"""A game of Lasca behind PettingZoo's interface for agents that take turns."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils import wrappers  # type: ignore[import-untyped]

from lasca.env.actions import ACTIONS, MOVES
from lasca.render.text import diagram
from lasca.rules.board import COORDINATES, MEN_A_SIDE, Color
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.node import MAX_PLIES, QUIET_PLIES_TO_DRAW, Node

_AGENTS = {Color.WHITE: "player_0", Color.BLACK: "player_1"}
_MEN = "wWbB"
_TURN, _REPEATED, _QUIET = (2 * MEN_A_SIDE * len(_MEN) + plane for plane in range(3))
_SHAPE = (7, 7, _QUIET + 1)


def env(render_mode: str | None = None) -> Any:
    """The environment, wrapped so that an illegal move ends the game and scores -1."""
    checked = wrappers.TerminateIllegalWrapper(Environment(render_mode), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(checked))


class Environment(AECEnv):  # type: ignore[misc]
    metadata = {  # noqa: RUF012
        "name": "lasca_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise LascaError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self.render_mode, self.game = render_mode, Game()
        self.possible_agents = list(_AGENTS.values())
        self._actions = {agent: spaces.Discrete(len(MOVES)) for agent in self.possible_agents}
        self._observations = {agent: _observation_space() for agent in self.possible_agents}

    def action_space(self, agent: str) -> Any:
        return self._actions[agent]

    def observation_space(self, agent: str) -> Any:
        return self._observations[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Start a new game. It has no luck in it, so the seed changes nothing."""
        self.game, self.agents = Game(), self.possible_agents.copy()
        self.agent_selection = _AGENTS[Color.WHITE]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        position, mask = self.game.position, np.zeros(len(MOVES), np.int8)
        if agent == _AGENTS[position.turn] and not self.game.outcome:
            mask[[ACTIONS[move] for move in position.legal_moves()]] = 1
        return {"observation": _planes(self.game.end), "action_mask": mask}

    def step(self, action: int) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.play(MOVES[action])
        self.agent_selection = _AGENTS[self.game.position.turn]
        if outcome := self.game.outcome:
            self.terminations = dict.fromkeys(self.agents, True)
            if winner := outcome.winner:
                self.rewards = {_AGENTS[winner]: 1, _AGENTS[winner.opponent]: -1}
                self._accumulate_rewards()
        elif self.game.end.depth == MAX_PLIES:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(diagram(self.game.position), end="\n\n")
        return diagram(self.game.position) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing. PettingZoo requires this method of any environment that can render."""


def _observation_space() -> spaces.Dict:
    high = np.ones(_SHAPE, np.int8)
    high[..., _QUIET] = QUIET_PLIES_TO_DRAW
    return spaces.Dict(
        observation=spaces.Box(0, high, _SHAPE, np.int8),
        action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
    )


def _planes(node: Node) -> NDArray[np.int8]:
    planes, position = np.zeros(_SHAPE, np.int8), node.position
    for square, column in position.columns.items():
        file, rank = COORDINATES[square]
        for depth, man in enumerate(column):
            planes[rank, file, len(_MEN) * depth + _MEN.index(man)] = 1
    planes[..., _TURN] = position.turn is Color.BLACK
    planes[..., _REPEATED] = sum(at.position == position for at in node.repeatable()) > 1
    planes[..., _QUIET] = node.quiet_plies
    return planes
