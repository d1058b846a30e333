"""An estimate of difficulty, from which of the computer's levels solve a puzzle."""

from lasca.coach.puzzles.puzzle import Puzzle
from lasca.engine.levels import LEVELS
from lasca.rules.node import Node
from tools.native.player import NativeLevel

SOLVERS = LEVELS[:9]
TRIES = 5
EASIEST, FOR_A_LEVEL, FOR_A_MOVE = 500, 200, 50


class Rater:
    def __init__(self) -> None:
        self._solvers = list(map(NativeLevel, SOLVERS))

    def rating(self, puzzle: Puzzle) -> int:
        """The rating. A long line adds to it, since people find even a forced one hard."""
        failures = clean_sweeps = 0
        for solver in self._solvers:
            failed = sum(not _solves(puzzle, solver, seed) for seed in range(TRIES))
            failures += failed
            clean_sweeps = 0 if failed else clean_sweeps + 1
            if clean_sweeps == 2:  # The levels above are taken to solve it too.
                break
        for_length = FOR_A_MOVE * (puzzle.length - 1)
        return round(EASIEST + FOR_A_LEVEL * failures // TRIES + for_length, -1)


def _solves(puzzle: Puzzle, solver: NativeLevel, seed: int) -> bool:
    node = Node(puzzle.position)
    solver.new_game(seed)
    while accepted := puzzle.answers.next_moves(tuple(node.moves())):
        chooses = node.position.turn is puzzle.position.turn and node.position.legal_moves()[1:]
        move = solver.choose(node) if chooses else accepted[0]
        if move not in accepted:
            return False
        node = node.play(move)
    return True
