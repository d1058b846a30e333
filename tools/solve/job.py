"""One job: try to prove a claim in memory, and check the proof before it counts."""

import math
import zlib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from lasca import Move, Position
from lasca.engine.book import shipped_book
from lasca.proof.proof import Proof
from tools.solve import checking, prover, weights
from tools.solve.compiled import SOURCES
from tools.solve.tree import Claim, Row, State, after_forced_captures
from tools.solve.tuning import NAT, TUNING

NODES = 700_000_000  # The usual most for one job. Its graph then takes up to 7 GB.
_FIRST_STAGE = 250_000
_NODES_A_SLOT = 6  # About how many nodes a full graph has taken, for each of its slots.
_NEVER = 99.0  # The forecast for a claim that is false.
# The logarithm of a job's nodes, as a line in that of its proof's size. The size counts a position
# once for each line that reaches it, and a job searches it once, so the slope is below 1.
_INTERCEPT, _SLOPE = 6.3, 0.6


class Reach(NamedTuple):
    """What one job may spend, and so which claims must be split."""

    nodes: int

    @property
    def look(self) -> int:
        """The nodes that a forecast needs, to be more than a guess."""
        return self.nodes // 200

    def fits(self, forecast: float) -> bool:
        """Whether a proof is likely to end in time. It leaves a margin, since a failure is dear."""
        return forecast <= math.log(self.nodes) - 0.5

    def is_beyond(self, forecast: float) -> bool:
        """Whether a job that has begun had better give up."""
        return forecast > math.log(self.nodes) + 0.5

    def forecast(self, report: prover.Report) -> float:
        """The logarithm of the nodes that an unfinished search is likely to need in all."""
        if report.cost == prover.LOST:
            return _NEVER
        whole, most = _INTERCEPT + _SLOPE * report.size / NAT, math.log(self.nodes)
        in_pieces = most + (whole - most) / _SLOPE  # Separate jobs share no positions.
        return round(min(_NEVER, max(math.log(report.nodes + 1) + 0.3, whole, in_pieces)), 2)


@cache
def version() -> str:
    """A name for the network, the numbers and the code that decide which proof a job finds."""
    files = [
        weights.FILE,
        *(SOURCES / f"{name}.h" for name in ("board", "tactics", "network", "search")),
    ]
    contents = b"".join(map(Path.read_bytes, files)) + repr(TUNING).encode()
    return f"{zlib.crc32(contents):08x}"


@cache
def _prepare() -> None:
    prover.prepare(weights.read())


def _stages(attempt: prover.Attempt, nodes: int) -> Iterator[prover.Report]:
    """Search in stages that are the same for every budget, so that the proof is the same too."""
    until = _FIRST_STAGE
    while True:
        yield (report := attempt.advance(until))
        if report.cost in (prover.WON, prover.LOST) or report.is_full or until >= nodes:
            return
        until += until // 2


def attempt(
    claim: Claim, reach: Reach, only_look: bool = False, keep: Path | None = None
) -> list[Row]:
    """The claim's row, followed by those of any other claims that the search has found out about.

    After a proof, those are the book's positions within it. The proof is thrown away once it has
    been checked, unless there is a path to `keep` it at.
    """
    _prepare()
    nodes = reach.look if only_look else reach.nodes
    bits = max(16, math.ceil(math.log2(nodes / _NODES_A_SLOT)))
    search = prover.Attempt(claim.position, claim.winner, bits)
    for report in _stages(search, nodes):
        if report.nodes >= reach.look and reach.is_beyond(reach.forecast(report)):
            break
    if report.cost != prover.WON:
        is_split = not (only_look and reach.fits(reach.forecast(report)))
        first, *rest = _findings(search, reach, is_split)
        return [first._replace(nodes=report.nodes), *rest]
    with TemporaryDirectory() as folder:
        search.save(path := keep or Path(folder, "proof.txt"))
        extent = checking.check(path)
        covered = _in_the_book(claim, path) - {claim}
    proved = Row(
        claim, State.PROVED, report.nodes, 0, extent.positions, extent.first_quiet_run, version()
    )
    run = extent.longest_quiet_run
    return [proved, *(Row(each, State.WITHIN, quiet_run=run) for each in covered)]


def _findings(search: prover.Attempt, reach: Reach, is_split: bool) -> list[Row]:
    """The rows for the top of an unfinished search, so that later jobs need not learn it again."""
    rows: dict[Claim, Row] = {}
    pending = [search.position]
    for position in pending:
        if (claim := Claim.of(search.winner, position)) in rows:
            continue
        report = search.look_up(position)
        if position is search.position:
            state = State.SPLIT if is_split else State.OPEN
        elif report.nodes < reach.look:
            state = State.GUESSED
        else:
            fits = report.cost == prover.WON or reach.fits(reach.forecast(report))
            state = State.OPEN if fits else State.SPLIT
        rows[claim] = Row(claim, state, forecast=reach.forecast(report))
        if state is State.SPLIT:
            pending += [after_forced_captures(position.play(m)) for m in position.legal_moves()]
    return list(rows.values())


def _in_the_book(claim: Claim, path: Path) -> set[Claim]:
    """The claims that a checked proof passes through while its lines stay in the book."""
    book = shipped_book()
    inside = _reached(claim.position, lambda position: [move for move, _ in book.moves(position)])
    fens = {position.fen() for position in inside}
    with path.open() as file:
        lines = [next(file), *(line for line in file if line.rpartition(" ")[0] in fens)]
    choices = Proof.read(lines).moves

    def followed(position: Position) -> list[Move]:
        moves = [move for move, _ in book.moves(position)]
        choice = choices.get(position.fen())
        return [move for move in moves if choice in (None, str(move))]

    return {Claim.of(claim.winner, position) for position in _reached(claim.position, followed)}


def _reached(start: Position, moves: Callable[[Position], list[Move]]) -> set[Position]:
    found, pending = {start}, [start]
    for position in pending:
        pending += (new := {position.play(move) for move in moves(position)} - found)
        found |= new
    return found
