"""Why a move got its grade, with the moves that show it."""

from dataclasses import dataclass

from lasca.coach.review import phrases
from lasca.coach.review.faults import Comparison, ending
from lasca.coach.review.gains import lasting_gain, near
from lasca.coach.review.stretch import free_count, of, stretches
from lasca.coach.review.verdict import Credit, Verdict
from lasca.engine.analysis import Line
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import Node


@dataclass(frozen=True, slots=True)
class Explanation:
    """Both lines start from the position before the move."""

    why: str
    line: tuple[Move, ...]
    advice: str = ""
    other_line: tuple[Move, ...] = ()  # The better move's, or that of an only move's rival.
    is_about_line: bool = True  # Whether `why` tells of `line` alone.

    def __str__(self) -> str:
        return f"{self.why} {self.advice}".rstrip()


def explain(before: Node, verdict: Verdict) -> Explanation | None:
    """For a bad move, or one that has earned credit."""
    played, rival = verdict.played, verdict.rival
    if verdict.credit is Credit.SACRIFICE:
        return _sacrifice(before, played)
    if rival and verdict.credit is Credit.ONLY_MOVE:
        worse = criticise(before, rival, played, f"The next best, {rival.moves[0]},")
        return Explanation(
            f"The only good move. {worse.why}", worse.other_line, "", worse.line, False
        )
    return criticise(before, played, rival) if rival and verdict.is_bad else None


def criticise(before: Node, bad: Line, better: Line, subject: str = "This") -> Explanation:
    comparison = Comparison(before, bad, better)
    fault, mover = comparison.fault(), before.position.turn
    plies, advice = fault.better_plies, f"Better was {better.moves[0]}"
    if not plies:
        settled = comparison.after_better
        shown = next(
            (s for s in settled if len(s.moves) >= fault.plies), next(reversed(settled), None)
        )
        plies = len(shown.moves) if shown else len(better.moves)
        loses_men = any(move.is_capture for move in bad.moves[1 : fault.plies : 2])
        if (
            shown
            and plies > 1
            and loses_men
            and not of(mover, near(settled)[-1].taken + shown.taken)
        ):
            advice += ", which keeps every man safe"
    why = f"{subject} {fault.text}."
    line, other_line = bad.moves[: fault.plies], better.moves[:plies]
    return Explanation(why, line, f"{advice}.", other_line, not fault.better_plies)


def refute(before: Node, bad: Line) -> Explanation | None:
    """What a move allows. It is not given the better move, and so cannot betray it."""
    fault = Comparison(before, bad, bad).allowed()
    return Explanation(f"This {fault.text}.", bad.moves[: fault.plies]) if fault else None


def narrate(before: Node, moves: tuple[Move, ...]) -> str:
    """What happens in a line, to be read while it is played."""
    opening, mover = f"In the line after {moves[0]},", before.position.turn
    if outcome := ending(before, Line(moves, 0))[0]:
        result = f"{outcome.winner} wins" if outcome.winner else "the game is drawn"
        return f"{opening} {result}: {outcome.reason}."
    position, taken = before.position, dict.fromkeys(Color, 0)
    for move in moves:
        taken[position.turn] += move.is_capture * (len(move.path) - 1)
        position = position.play(move)
    if not any(taken.values()):
        answer = f"{mover.opponent} answers {moves[1]} and " if moves[1:] else ""
        return f"{opening} {answer}no man is taken."
    lost = phrases.number(taken[mover.opponent])
    own, foes = (free_count(position, color) for color in (mover, mover.opponent))
    return (
        f"{opening} {mover} takes {phrases.men(taken[mover]) if taken[mover] else 'nothing'}"
        f" and loses {lost if taken[mover.opponent] else 'none'}. That leaves {mover}"
        f" {phrases.counted(own, 'free man', 'free men')} and {mover.opponent}"
        f" {phrases.number(foes) if foes else 'none'}."
    )


def _sacrifice(before: Node, line: Line) -> Explanation:
    mover, settled = before.position.turn, stretches(before.position, line.moves)
    if stretch := lasting_gain(settled, mover):
        text = f"A sound sacrifice: it lets {mover} {phrases.haul(stretch, mover)}."
        return Explanation(text, stretch.moves)
    given = phrases.men(len(line.moves[1].path) - 1)
    text = f"A sound sacrifice: {mover} gives up {given} to {line.moves[1]} for a better position."
    return Explanation(text, settled[0].moves)
