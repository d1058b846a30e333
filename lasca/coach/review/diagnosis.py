"""Finding the reason for a grade.

The engine says that a move is bad, and its lines suggest where to look. What is then claimed is
proved by the forcing search, and is the reason only if it sets the move apart from the best one.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import accumulate

from lasca.coach.review import material, tactics
from lasca.coach.review.bitboard import Bitboard, bitboard
from lasca.coach.review.forcing import NO_LIMIT, Reach, forced_gain
from lasca.coach.review.gain import Aim, Gain
from lasca.coach.review.measures import least_worth_telling, measure
from lasca.coach.review.reason import Cause, Reason
from lasca.engine.analysis import Line
from lasca.engine.chances import DECIDED, WIN
from lasca.rules.board import Color
from lasca.rules.history import detached
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position

Finding = Generator[None, None, Reason | None]

_QUICK, _USUAL, _DEEP = Reach(9, 1_500), Reach(11, 5_000), Reach(13, 20_000)
_POSITIONAL = Aim.OFFICER, Aim.COLUMN, Aim.CAPTIVE, Aim.BREAK, Aim.SQUEEZE
_PLIES_SHOWN = 4  # A line that proves nothing is cut to this length.
_CRAMPED, _LESS_ROOM = 4, 2  # The most safe moves that a cramping move leaves, and how many fewer.
_CLEARLY = 0.5  # By how much the mean gains along two of the engine's lines must differ.


def criticism(before: Node, played: Line, best: Line) -> Generator[None, None, Reason]:
    """Find what is wrong with a move."""
    comparison = _Comparison(before, played, best)
    return comparison.first_of(comparison.faults())


def refutation(before: Node, played: Line, best: Line) -> Generator[None, None, Reason]:
    """Find only what a move allows, for a player who is still looking for the best one."""
    comparison = _Comparison(before, played, best)
    return comparison.first_of(comparison.plain_harms())


def praise(before: Node, played: Line, rival: Line) -> Generator[None, None, Reason]:
    """Find what a move that has earned credit achieves."""
    comparison = _Comparison(before, played, rival)
    return comparison.first_of([comparison.achieved()])


class _Comparison:
    def __init__(self, before: Node, played: Line, other: Line) -> None:
        self._before, self._played, self._other = detached(before), played, other
        self._start = before.position
        self._mover, self._foe = self._start.turn, self._start.turn.opponent
        self._proofs: dict[tuple[object, ...], Gain | None] = {}
        self._calm: dict[Line, list[Bitboard]] = {}

    def first_of(self, findings: Iterable[Finding]) -> Generator[None, None, Reason]:
        for finding in findings:
            if reason := (yield from finding):
                return reason
            yield
        return self._reason(Cause.JUDGEMENT)

    def plain_harms(self) -> Iterator[Finding]:
        yield self._draw()
        if self._played.score < -DECIDED:
            yield self._allowed(Aim.WIN, _win_reach(self._played))
        yield self._allowed(Aim.MEN, _USUAL)

    def faults(self) -> Iterator[Finding]:
        """Try each kind of fault, clearest first. An allowed gain comes before a missed one."""
        yield from self.plain_harms()
        if self._other.score > DECIDED:
            yield self._missed(Aim.WIN, _win_reach(self._other))
        yield self._allowed(Aim.MEN, _USUAL, lasting=False)
        yield self._missed(Aim.MEN, _USUAL)
        yield from (self._allowed(aim, _QUICK, lasting=False) for aim in _POSITIONAL)
        yield self._retaken()
        yield from (self._missed(aim, _QUICK, lasting=False) for aim in _POSITIONAL)
        yield self._allowed(Aim.MEN, _DEEP, lasting=False)
        yield self._missed(Aim.MEN, _DEEP)
        yield self._cost()
        yield self._pressure()
        yield self._missed_threat()

    def achieved(self) -> Finding:
        gain = yield from self._forced(self._played, self._mover, Aim.MEN, _USUAL)
        if gain and (gain.aim is Aim.WIN or self._kept(self._played, self._mover, Aim.MEN) > 0):
            return self._reason(Cause.ACHIEVES, gain)
        return None

    def _allowed(self, aim: Aim, reach: Reach, lasting: bool = True) -> Finding:
        gain = yield from self._forced(self._played, self._foe, aim, reach, lasting=lasting)
        if gain and gain.aim is Aim.WIN:
            return self._reason(Cause.ALLOWS, gain)
        if not gain or not self._is_wanted(gain, self._played, self._other):
            return None
        if not (yield from self._is_also_forced(gain, self._other)):
            return self._reason(Cause.ALLOWS, gain)
        if aim is Aim.MEN and lasting and self._is_kept(gain, self._played, self._other):
            return self._reason(Cause.COSTS, gain)
        return None

    def _missed(self, aim: Aim, reach: Reach, lasting: bool = True) -> Finding:
        gain = yield from self._forced(self._other, self._mover, aim, reach, lasting=lasting)
        if not gain or (yield from self._is_also_forced(gain, self._played)):
            return None
        is_telling = gain.aim is Aim.WIN or self._is_wanted(gain, self._other, self._played)
        return self._reason(Cause.MISSES, gain) if is_telling else None

    def _cost(self) -> Finding:
        """Find men that are lost in the engine's line, even if the best move also gives some up."""
        gain = yield from self._forced(self._played, self._foe, Aim.MEN, _USUAL, lasting=False)
        if not gain or self._kept(self._played, self._foe, Aim.MEN) <= 0:
            return None
        is_shared = yield from self._is_also_forced(gain, self._other)
        return self._reason(Cause.COSTS if is_shared else Cause.ALLOWS, gain)

    def _retaken(self) -> Finding:
        """Find that a capture wins men which the other side gets back, unlike the best move."""
        if not self._played.moves[0].is_capture:
            return None
        exchange = _opening_of(self._played, 1)
        *_, after = accumulate(exchange, Position.play, initial=self._start)
        if material.lead(after, self._mover) <= material.lead(self._start, self._mover):
            return None
        gain = yield from self._forced(self._played, self._foe, Aim.MEN, _USUAL, 0, lasting=False)
        if not gain or len(gain.line) < len(exchange):
            return None
        if gain.aim is Aim.WIN or gain.amount:
            return self._reason(Cause.ALLOWS, gain)
        is_shared = yield from self._is_also_forced(gain, self._other)
        return None if is_shared else self._reason(Cause.RETAKEN, gain)

    def _draw(self) -> Finding:
        yield
        node = self._before
        for plies, move in enumerate(self._played.moves[:2], 1):
            if (outcome := (node := node.play(move)).outcome) and not outcome.winner:
                other_line = _opening_of(self._other, _PLIES_SHOWN)
                return Reason(Cause.DRAWS, self._played.moves[:plies], other_line)
        return None

    def _pressure(self) -> Finding:
        """Find a threat or a loss of room after the reply, which the best move would avoid."""
        if min(len(self._played.moves), len(self._other.moves)) < 2:
            return None
        after, otherwise = (
            self._before.play(line.moves[0]).play(line.moves[1])
            for line in (self._played, self._other)
        )
        if material.must_capture(after.position):
            return None
        is_calm = not material.must_capture(otherwise.position)
        if (yield from tactics.threat(after, _QUICK)) and not (
            is_calm and (yield from tactics.threat(otherwise, _QUICK))
        ):
            return self._reason(Cause.THREAT)
        room, other_room = (len(material.safe_moves(at.position)) for at in (after, otherwise))
        is_cramped = is_calm and room <= min(_CRAMPED, other_room - _LESS_ROOM)
        return self._reason(Cause.CRAMPS) if is_cramped else None

    def _missed_threat(self) -> Finding:
        threats = []
        for line in (self._other, self._played):
            after = self._before.play(line.moves[0])
            is_calm = not (line.moves[0].is_capture or material.must_capture(after.position))
            threats.append(is_calm and (yield from tactics.threat(after, _QUICK)))
        return self._reason(Cause.NO_THREAT) if threats[0] and not threats[1] else None

    def _reason(self, cause: Cause, gain: Gain | None = None) -> Reason:
        """Make a reason, with the gain's line if there is one and else with the engine's."""
        line = _opening_of(self._played, _PLIES_SHOWN if cause is Cause.JUDGEMENT else 2)
        other_line = _opening_of(self._other, _PLIES_SHOWN)
        if gain and cause is Cause.MISSES:
            other_line = (other_line[0], *gain.line)
        elif gain:
            line = (line[0], *gain.line)
        return Reason(cause, line, other_line, gain)

    # What can be proved.

    def _forced(
        self,
        line: Line,
        side: Color,
        aim: Aim,
        reach: Reach,
        least: int | None = None,
        lasting: bool = True,
    ) -> Generator[None, None, Gain | None]:
        """Prove a gain after the line's first move, looking for no more than the line shows.

        A failing search costs most, and a gain that the engine does not take explains nothing.
        """
        least = least_worth_telling(aim, side, self._start) if least is None else least
        is_won = (line.score if side is self._mover else -line.score) > DECIDED
        shown = NO_LIMIT if is_won else max(self._measured(line, side, aim))
        if shown < least:
            return None
        question = line.moves[0], side, aim, reach, least, shown, lasting
        if question not in self._proofs:
            self._proofs[question] = yield from forced_gain(
                self._before.play(line.moves[0]),
                side,
                self._start,
                aim=aim,
                least=least,
                enough=shown,
                reach=reach,
                expected=line.moves[1:],
                lasting=lasting,
            )
        return self._proofs[question]

    def _is_also_forced(self, gain: Gain, line: Line) -> Generator[None, None, bool]:
        found = yield from forced_gain(
            self._before.play(line.moves[0]),
            gain.side,
            self._start,
            aim=gain.aim,
            least=gain.amount,
            enough=gain.amount,
            reach=Reach(gain.plies + 1, _USUAL.nodes),
            expected=line.moves[1:],
            lasting=False,
        )
        return found is not None

    # What the engine's lines show: whether a side would take a gain, and would keep it.

    def _is_wanted(self, gain: Gain, line: Line, other: Line) -> bool:
        kept, otherwise = (self._kept(each, gain.side, gain.aim) for each in (line, other))
        is_chosen = gain.first in line.moves[1:3] or not gain.first
        # Men that stay won are worth telling of, whatever the other line gives away by choice.
        pays = kept >= otherwise - _CLEARLY or (gain.aim is Aim.MEN and kept > 0)
        return (is_chosen and pays) or self._is_kept(gain, line, other)

    def _is_kept(self, gain: Gain, line: Line, other: Line) -> bool:
        kept, otherwise = (self._kept(each, gain.side, gain.aim) for each in (line, other))
        at_first = least_worth_telling(gain.aim, gain.side, self._start) - 1
        return kept > at_first and kept >= otherwise + _CLEARLY

    def _kept(self, line: Line, side: Color, aim: Aim) -> float:
        """The side's mean gain over the later half of the line, between its exchanges."""
        measured = self._measured(line, side, aim)
        later = measured[len(measured) // 2 :]
        return sum(later) / len(later)

    def _measured(self, line: Line, side: Color, aim: Aim) -> list[int]:
        """Measure the side's gain at each place in the line where no capture is pending."""
        if line not in self._calm:
            _, *positions = accumulate(line.moves, Position.play, initial=self._start)
            calm = [at for at in positions if not material.must_capture(at)] or positions[-1:]
            self._calm[line] = [bitboard(at) for at in calm]
        return list(map(measure(aim, side, self._start), self._calm[line]))


def _opening_of(line: Line, plies: int) -> tuple[Move, ...]:
    """Cut a line after so many plies and the captures that follow them."""
    moves = line.moves
    return moves[: next((n for n in range(plies, len(moves)) if not moves[n].is_capture), None)]


def _win_reach(line: Line) -> Reach:
    """Choose the reach for proving a win. A win too distant to prove gets only a quick search."""
    return _DEEP if WIN - abs(line.score) <= _DEEP.plies + 4 else _QUICK
