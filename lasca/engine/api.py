"""The engine as programs use it: to analyse, to prove wins, and as an opponent."""

import math
import random
import time
from dataclasses import dataclass

from lasca.engine.analysis import MAX_DEPTH, UNLIMITED, Analysis, Limit
from lasca.engine.analyst import Analyst
from lasca.engine.levels import ALL_LEVELS
from lasca.engine.opponent import Computer, finish
from lasca.engine.prover import Prover
from lasca.engine.subject import Subject, node_of
from lasca.message import Message
from lasca.proof.proof import Proof
from lasca.rules.board import Color
from lasca.rules.errors import GameOverError, LascaError
from lasca.rules.game import Game
from lasca.rules.move import Move

_PROVER_TABLE_BITS = 21
_GLANCE_NODES, _GLANCE_SHARE = 10_000, 20  # Seeing who leads gets at most 1/20 of the effort.


@dataclass(frozen=True, slots=True)
class ProofAttempt:
    """What `Engine.prove` found. If it proved nothing, all but the effort is None."""

    winner: Color | None
    move: Move | None  # The proof's first move, if the winner is to move.
    proof: Proof | None
    nodes: int
    seconds: float


class Engine:
    """Analyses at full strength, and remembers what it found from one call to the next."""

    def __init__(self) -> None:
        self._analyst = Analyst()
        self._prover: Prover | None = None

    def analyse(
        self,
        subject: Subject,
        *,
        nodes: int | None = None,
        seconds: float | None = None,
        depth: int | None = None,
        lines: int = 1,
    ) -> Analysis:
        """The best lines, found within the first limit reached, or in a second if none is given.

        A game is analysed at its end, and its history counts for the draw rules.
        """
        node = node_of(subject)
        _check_counts(nodes=nodes, depth=depth, lines=lines)
        _check_seconds(seconds)
        seconds = seconds or (math.inf if nodes or depth else 1)
        limit = Limit(nodes or UNLIMITED, seconds, depth or MAX_DEPTH)
        return finish(self._analyst.analyse(node, limit, lines))

    def prove(
        self, subject: Subject, *, nodes: int | None = None, seconds: float | None = None
    ) -> ProofAttempt:
        """Try to prove that a side wins by force, until the first limit, or for ten seconds.

        A game is taken at its end, and the proof holds under the draw rules after its moves.
        """
        node, started = node_of(subject), time.perf_counter()
        _check_counts(nodes=nodes)
        _check_seconds(seconds)
        nodes, seconds = nodes or UNLIMITED, seconds or (math.inf if nodes else 10)
        glance = Limit(min(_GLANCE_NODES, nodes // _GLANCE_SHARE), seconds / _GLANCE_SHARE)
        analysis = finish(self._analyst.analyse(node, glance, prove=False))
        turn, spent = node.position.turn, analysis.nodes
        leader = turn if analysis.lines and analysis.lines[0].score > 0 else turn.opponent
        if self._prover and self._prover.knows(node):
            leader = self._prover.winner
        # The other side's turn comes only if the leader's search runs out of lines to try.
        for side in (leader, leader.opponent):
            if not (self._prover and self._prover.winner is side):
                self._prover = Prover(side, _PROVER_TABLE_BITS)
            prover, before = self._prover, self._prover.nodes
            left = Limit(nodes - spent, started + seconds - time.perf_counter())
            proof = finish(prover.prove(node, left))
            spent, taken = spent + prover.nodes - before, time.perf_counter() - started
            if proof:
                move = prover.line(node)[0] if side is turn else None
                return ProofAttempt(side, move, proof, spent, taken)
            if spent >= nodes or taken >= seconds or prover.is_full:
                break
        return ProofAttempt(None, None, None, spent, taken)


class Opponent:
    """One of the app's opponents: levels 1 to 10, or 11, which holds nothing back.

    The seed fixes how it plays, and is drawn at random if none is given. `seconds` is the most that
    it may think for a move. Level 11 uses all of it.
    """

    def __init__(
        self, level: int = 3, *, seed: int | None = None, seconds: float | None = None
    ) -> None:
        if not (isinstance(level, int) and 1 <= level <= len(ALL_LEVELS)):
            raise LascaError(
                f"level must be a whole number from 1 to {len(ALL_LEVELS)}, not {level!r}."
            )
        if not isinstance(seed, int | None):
            raise LascaError(f"seed must be a whole number, not {seed!r}.")
        _check_seconds(seconds)
        self._level, self._limit = ALL_LEVELS[level - 1], Limit(seconds=seconds or math.inf)
        self._seed = random.getrandbits(31) if seed is None else seed
        self._computer = Computer()

    def choose(self, subject: Subject) -> Move:
        """Choose a move for the side whose turn it is. The game is left as it was."""
        if isinstance(subject, Game) and subject.outcome:
            raise GameOverError(Message("The game is over."))
        return finish(self._computer.choose(node_of(subject), self._level, self._seed, self._limit))

    def __repr__(self) -> str:
        return f"<Opponent {self._level.name}, level {self._level.number}, seed {self._seed}>"


def _check_counts(**counts: object) -> None:
    for name, count in counts.items():
        if count is not None and not (isinstance(count, int) and count > 0):
            raise LascaError(f"{name} must be a whole number above 0, not {count!r}.")


def _check_seconds(seconds: object) -> None:
    if seconds is not None and not (isinstance(seconds, int | float) and seconds > 0):
        raise LascaError(f"seconds must be above 0, not {seconds!r}.")
