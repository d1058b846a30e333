"""What a line has achieved, or why it fails, in a solver's words."""

from lasca.coach.puzzles.answers import Line, along
from lasca.coach.puzzles.puzzle import WIN, Puzzle
from lasca.coach.puzzles.themes import free_men, lead, must_capture
from lasca.rules.node import Node
from lasca.rules.outcome import Termination


def why_not(puzzle: Puzzle, tried: Line) -> str:
    """The answer to the last of these moves, which is not accepted."""
    line, solver = puzzle.answers.rebuttal(tried), puzzle.position.turn
    positions = along(puzzle.position, line)
    answer = f"{solver.opponent} answers {line[len(tried)]}"
    if line in puzzle.answers.near:
        better = "a quicker win" if puzzle.goal == WIN else "a stronger move"
        return f"{answer}. You are still ahead, and this costs you nothing. Look for {better}."
    end = positions[-1]
    if end.turn is solver and not end.legal_moves():
        return f"{answer}, and goes on to win."
    if not must_capture(end) and lead(end, solver) < lead(positions[len(tried) - 1], solver):
        own, other = (free_men(end, color) for color in (solver, solver.opponent))
        return f"{answer}, and it costs you. Free men: {own} to {solver.opponent}'s {other}."
    if puzzle.goal == WIN:
        return f"{answer}, and you no longer win in {puzzle.length}."
    return f"{answer}, and your chance has gone."


def gain(puzzle: Puzzle, end: Node) -> str:
    solver = puzzle.position.turn
    if outcome := end.outcome:
        blocked = outcome.termination is Termination.BLOCKED
        return f"{solver.opponent} {'is blocked' if blocked else 'has no free man left'}."
    own, other = (free_men(end.position, color) for color in (solver, solver.opponent))
    return f"Free men: you have {own}, and {solver.opponent} has {other}."
