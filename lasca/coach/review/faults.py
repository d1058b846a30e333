"""What is wrong with a move, found by setting its line beside a better one.

Each finder gives the rest of a sentence that starts with the move, or nothing. None of them names
the better move, but many describe its line: only `allowed` may be told to one who still seeks it.
"""

from collections.abc import Callable
from dataclasses import dataclass

from lasca.coach.review import phrases
from lasca.coach.review.gains import lasting_gain, near, weight
from lasca.coach.review.stretch import (
    Stretch,
    free_count,
    free_men,
    must_capture,
    of,
    safe_moves,
    stretches,
)
from lasca.engine.analysis import Line
from lasca.engine.chances import DECIDED
from lasca.rules.board import Color, leapt_square, owner
from lasca.rules.history import detached
from lasca.rules.node import Node
from lasca.rules.outcome import Outcome
from lasca.rules.position import Position

_SHORT_WIN = 8  # Plies. A longer win is better told by how it begins.
_CRAMPED = 2  # Safe moves.


@dataclass(frozen=True, slots=True)
class Fault:
    text: str
    plies: int  # How much of the bad line shows it.
    better_plies: int = 0  # And of the better line, when that is where the point lies.


class Comparison:
    def __init__(self, before: Node, bad: Line, better: Line) -> None:
        self.before, self.bad, self.better = before, bad, better
        self.mover = before.position.turn
        self.foe = self.mover.opponent
        self.after_bad = stretches(before.position, bad.moves)
        self.after_better = stretches(before.position, better.moves)

    def fault(self) -> Fault:
        finders: list[Callable[[], Fault | None]] = [self._ending, self._missed_win]
        if self.after_bad and self.after_better:
            finders += [self._men, self._long_run, self._strong_column, self._room, self._officer]
            finders += [self._exchange, self._attack]
        return next(filter(None, (find() for find in finders)), None) or self._reply()

    def allowed(self) -> Fault | None:
        """What the bad line loses, with no regard to the better one."""
        lost = lasting_gain(self.after_bad, self.foe)
        return self._ending() or (Fault(self._allows(lost), len(lost.moves)) if lost else None)

    def beside(self, stretch: Stretch, others: list[Stretch]) -> Stretch:
        """The other line's stretch that is as long, or as nearly as it can be."""
        return next((s for s in others if len(s.moves) >= len(stretch.moves)), others[-1])

    # The end of the game.

    def _ending(self) -> Fault | None:
        outcome, plies = ending(self.before, self.bad)
        if outcome and not outcome.winner:
            return Fault(f"allows a draw: {outcome.reason}", plies)
        if self.bad.score >= -DECIDED:
            return None
        if outcome and plies == 2:
            return Fault(
                f"lets {self.foe} win at once with {self.bad.moves[1]}: {outcome.reason}", 2
            )
        if outcome and plies <= _SHORT_WIN:
            later = phrases.counted(plies // 2, "move")
            return Fault(f"lets {self.foe} force a win: {later} later, {outcome.reason}", plies)
        if stretch := lasting_gain(self.after_bad, self.foe):
            return Fault(
                f"lets {self.foe} force a win: {self.foe} can {phrases.haul(stretch, self.foe)}",
                plies,
            )
        start = f", starting with {self.bad.moves[1]}" if plies > 1 else ""
        return Fault(f"lets {self.foe} force a win{start}", plies)

    def _missed_win(self) -> Fault | None:
        if self.better.score <= DECIDED:
            return None
        outcome, plies = ending(self.before, self.better)
        text = "misses a forced win"
        if outcome and outcome.winner and plies == 1:
            text = "misses the chance to win at once"
        elif stretch := lasting_gain(self.after_better, self.mover):
            text += f": {self.mover} could {phrases.haul(stretch, self.mover)}"
        return Fault(text, self._opening_plies(), plies)

    # Men won and lost.

    def _men(self) -> Fault | None:
        """The greater of a loss that the better move avoids and a gain that it makes."""
        lost = lasting_gain(self.after_bad, self.foe)
        missed = lasting_gain(self.after_better, self.mover)
        if lost and not self._is_difference(lost, self.after_better, self.foe):
            lost = None
        if missed and not self._is_difference(missed, self.after_bad, self.mover):
            missed = None
        if lost and not (missed and weight(missed, self.mover) > weight(lost, self.foe)):
            return Fault(self._allows(lost), len(lost.moves))
        if not missed:
            return None
        text = f"misses the chance to {phrases.haul(missed, self.mover)}"
        return Fault(text, self._opening_plies(), len(missed.moves))

    def _is_difference(self, stretch: Stretch, others: list[Stretch], color: Color) -> bool:
        """Whether the side gains at least twice what the other line gives it, then or later."""
        otherwise = max(self.beside(stretch, others).gain(color), others[-1].gain(color))
        return stretch.gain(color) >= 2 * otherwise

    def _allows(self, stretch: Stretch) -> str:
        text = f"lets {self.foe} {phrases.haul(stretch, self.foe)}"
        first_loss = of(self.mover, stretch.taken)[0].ply
        if any(_has_only_unsafe_steps(at) for at in stretch.positions[2:first_loss:2]):
            return f"runs {self.mover} out of safe moves and {text}"
        return text

    def _long_run(self) -> Fault | None:
        """The free men at the end of each line."""
        ends = self.after_bad[-1], self.after_better[-1]
        (own, foes), (could, against) = (
            [free_count(stretch.end, color) for color in (self.mover, self.foe)] for stretch in ends
        )
        if own - foes >= could - against or len(ends[0].moves) < 2:
            return None
        at_first, at_last = (s.gain(self.mover, 1, 1) for s in (self.after_bad[0], ends[0]))
        greed = "wins men at first, but " if at_first > max(0, at_last) else ""
        cost = phrases.men((could - against) - (own - foes))
        return Fault(
            f"{greed}leaves {self.mover} {cost} worse off in the long run",
            len(ends[0].moves),
            len(ends[1].moves),
        )

    # With the men even.

    def _strong_column(self) -> Fault | None:
        """One with more men on top than the foe had before, or gets in the better line."""
        others = self.before.position, self.after_better[-1].end
        least = 1 + max(1, *(_strongest(other, self.foe)[0] for other in others))
        strengths = [_strongest(stretch.end, self.foe) for stretch in self.after_bad]
        for stretch, (strength, square) in zip(self.after_bad, strengths, strict=True):
            if min(strength, strengths[-1][0]) >= least:
                text = f"gives {self.foe} a strong column on {square}"
                text += f" {phrases.within(stretch, self.foe)}"
                text += f": it takes {phrases.number(strength)} captures to win it"
                return Fault(text, len(stretch.moves))
        return None

    def _room(self) -> Fault | None:
        def room(line: list[Stretch]) -> list[tuple[int, Stretch]]:
            return [(len(safe_moves(s.end)), s) for s in line if s.end.turn is self.mover]

        least = min([count for count, _ in room(near(self.after_better))], default=0)
        for count, stretch in room(near(self.after_bad)):
            if count < min(least, _CRAMPED + 1):
                left = f"only {phrases.counted(count, 'move')}" if count else "no move"
                text = f"cramps {self.mover}: {phrases.later(stretch)}, {self.mover} has {left}"
                text += f" that {'keep' if count > 1 else 'keeps'} every man safe"
                return Fault(text, len(stretch.moves))
        return None

    def _officer(self) -> Fault | None:
        otherwise = len(of(self.foe, self.after_better[-1].promoted))
        for stretch in near(self.after_bad):
            if len(promoted := of(self.foe, stretch.promoted)) > otherwise:
                text = f"lets {self.foe} reach {promoted[-1].square} and gain an officer"
                return Fault(f"{text} {phrases.within(stretch, self.foe)}", len(stretch.moves))
        return None

    # When nothing plain sets the two lines apart.

    def _exchange(self) -> Fault | None:
        stretch = next((s for s in self.after_bad if all(of(c, s.taken) for c in Color)), None)
        if not stretch or stretch.taken[0].ply > 2:
            return None
        won, lost = (len(of(color, stretch.taken)) for color in (self.foe, self.mover))
        terms = f"{phrases.men(lost)} {'each' if won == lost else f'for {phrases.number(won)}'}"
        text = f"exchanges {terms}, which suits {self.foe}"
        return Fault(text, len(stretch.moves))

    def _attack(self) -> Fault | None:
        stretch = next((s for s in self.after_bad if len(s.moves) == 2 and not s.taken), None)
        if not stretch:
            return None
        reply = stretch.moves[1]
        for move in Position(stretch.end.columns, self.foe).legal_moves():
            if move.origin == reply.target and (square := leapt_square(*move.path[:2])):
                return Fault(f"lets {self.foe} attack the column on {square} with {reply}", 2)
        return None

    def _reply(self) -> Fault:
        if len(self.bad.moves) < 2:
            return Fault(f"suits {self.foe}", 1)
        reply = self.bad.moves[1]
        if reply.is_capture:
            text = f"allows the capture {reply}, and gets too little for it"
        else:
            text = f"loses no man at once, but suits {self.foe}, who answers {reply}"
        return Fault(text, self._opening_plies())

    def _opening_plies(self) -> int:
        """The move, its answer and any captures that follow."""
        lengths = [len(stretch.moves) for stretch in self.after_bad if len(stretch.moves) > 1]
        return lengths[0] if lengths else len(self.bad.moves)


def ending(before: Node, line: Line) -> tuple[Outcome | None, int]:
    """How the game ends along the line, if it does, and the plies that are played."""
    node = detached(before)
    for plies, move in enumerate(line.moves, 1):
        node = node.add(move)
        if outcome := node.outcome:
            return outcome, plies
    return None, len(line.moves)


def _has_only_unsafe_steps(position: Position) -> bool:
    return not must_capture(position) and not safe_moves(position)


def _strongest(position: Position, color: Color) -> tuple[int, str]:
    columns = position.columns.items()
    return max(((len(free_men(c)), at) for at, c in columns if owner(c) is color), default=(0, ""))
