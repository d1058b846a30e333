"""The top tree: what is known of the positions near the start, and the file that keeps it.

Each line of the file is one `Row`, with tabs between its fields. A position is won only if its own
proof has been checked, or if that follows by the rules from positions that are won.
"""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lasca import Color, Position
from lasca.engine.book import book_fen
from lasca.rules.board import is_officer
from lasca.rules.node import QUIET_PLIES_TO_DRAW

FILE = Path(__file__).with_name("tree.tsv")


def after_forced_captures(position: Position) -> Position:
    while len(moves := position.legal_moves()) == 1 and moves[0].is_capture:
        position = position.play(moves[0])
    return position


class Claim(NamedTuple):
    """That a side wins a position, or equally its mirror image."""

    winner: Color
    fen: str

    @classmethod
    def of(cls, winner: Color, position: Position) -> "Claim":
        """The claim about a position, made once the captures that leave no choice are played."""
        return cls(winner, book_fen(after_forced_captures(position)))

    @property
    def position(self) -> Position:
        return Position.from_fen(self.fen)

    @property
    def is_winners_turn(self) -> bool:
        return self.fen.endswith(self.winner.value)


class State(StrEnum):
    """What is known of a claim, from the least to the most."""

    GUESSED = "guessed"  # Its forecast comes from a glance, by a job on an earlier position.
    OPEN = "open"  # It has had a proper look, and its forecast fits one job.
    SPLIT = "split"  # It is too hard for one job, so its moves have rows.
    WITHIN = "within"  # It is a position of the book, and another row's checked proof covers it.
    PROVED = "proved"  # A job made a proof, and the checker passed it.


class Row(NamedTuple):
    claim: Claim
    state: State
    nodes: int = 0  # Spent by all the jobs on this very position.
    forecast: float = 0  # The natural logarithm of the nodes that a proof is likely to take.
    positions: int = 0  # In the proof.
    quiet_run: int = 0  # The most officers' steps that the proof may begin with.
    prover: str = ""  # The version that made the proof, which would make just the same again.
    seconds: float = 0  # Of one core, for those nodes and any check.

    def __str__(self) -> str:
        (winner, fen), *rest = self
        return "\t".join(map(str, [winner.value, fen, *rest]))

    @classmethod
    def parse(cls, line: str) -> "Row":
        winner, fen, state, nodes, forecast, positions, run, prover, seconds = line.split("\t")
        figures = int(nodes), float(forecast), int(positions), int(run), prover, float(seconds)
        return cls(Claim(Color(winner), fen), State(state), *figures)


@cache
def branches(claim: Claim) -> tuple[tuple[Claim, bool], ...]:
    """The claim after each move, and whether that move counts towards the draw after 100 plies."""
    position = claim.position
    return tuple(
        (
            Claim.of(claim.winner, position.play(move)),
            not move.is_capture and is_officer(position.columns[move.path[0]]),
        )
        for move in position.legal_moves()
    )


class Tree:
    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.rows = {row.claim: row for row in rows}

    @classmethod
    def read(cls, path: Path = FILE) -> "Tree":
        return cls(map(Row.parse, path.read_text().splitlines()) if path.exists() else ())

    def write(self, path: Path = FILE) -> None:
        """Save it whole or not at all, so that a run can be stopped at any time."""
        unfinished = path.with_suffix(".part")
        lines = sorted(f"{row}\n" for row in self.rows.values())
        unfinished.write_text("".join(lines), newline="\n")
        unfinished.replace(path)

    def add(self, row: Row) -> None:
        """Count a row's cost, and take its findings if they go further than those so far."""
        old, states = self.rows.get(row.claim, Row(row.claim, State.GUESSED)), list(State)
        is_news = row.claim not in self.rows or states.index(row.state) > states.index(old.state)
        self.rows[row.claim] = (row if is_news else old)._replace(
            nodes=old.nodes + row.nodes, seconds=round(old.seconds + row.seconds, 1)
        )

    def wins(self) -> dict[Claim, int]:
        """Each claim that holds, with its quiet run, after all the claims that it rests on.

        A claim rests only on earlier ones, so no line of the whole proof can go in a circle.
        """
        checked = (State.PROVED, State.WITHIN)
        won = {claim: row.quiet_run for claim, row in self.rows.items() if row.state in checked}
        pending = [claim for claim, row in self.rows.items() if row.state is State.SPLIT]
        parents = defaultdict(list)
        for claim in pending:
            for after, _ in branches(claim):
                parents[after].append(claim)
        for claim in pending:
            if claim not in won and (run := _quiet_run(claim, won)) < QUIET_PLIES_TO_DRAW:
                won[claim] = run
                pending += parents[claim]
        return won

    def join(self, claims: Iterable[Claim]) -> None:
        """Split each of these claims that then follows from what is proved, with no search."""
        won = self.wins()
        splits = [Row(claim, State.SPLIT) for claim in claims if claim not in won]
        following = Tree([*self.rows.values(), *splits]).wins()
        for row in splits:
            if row.claim in following:
                self.add(row)

    def drop_idle_guesses(self, goals: Iterable[Claim]) -> None:
        """Remove the guesses that cost nothing, and that no unproved goal can still lead to."""
        won = self.wins()
        unproved = Tree(row for claim, row in self.rows.items() if claim not in won)
        wanted = {row.claim for row in unproved.below(goals)}
        self.rows = {
            claim: row
            for claim, row in self.rows.items()
            if row.state is not State.GUESSED or row.nodes or claim in wanted
        }

    def below(self, claims: Iterable[Claim]) -> list[Row]:
        """The rows of these claims, and of all that were split from them."""
        found: dict[Claim, Row] = {}
        pending = list(claims)
        while pending:
            if (claim := pending.pop()) not in found and claim in self.rows:
                found[claim] = self.rows[claim]
                if found[claim].state is State.SPLIT:
                    pending += [after for after, _ in branches(claim)]
        return list(found.values())


def _quiet_run(claim: Claim, won: dict[Claim, int]) -> int:
    """The run that a claim's proof would begin with. That of a draw, if it has no proof yet."""
    runs = [
        (won[after] + 1) * is_quiet if after in won else QUIET_PLIES_TO_DRAW
        for after, is_quiet in branches(claim)
    ]
    if claim.is_winners_turn:
        return min(runs, default=QUIET_PLIES_TO_DRAW)
    return max(runs, default=0)
