"""A second proof of the puzzles, which uses the rules alone and none of the engine."""

from collections.abc import Iterator

from lasca.coach.puzzles.answers import along
from lasca.coach.puzzles.puzzle import WIN, Puzzle
from lasca.rules.position import Position


class Exhaustive:
    """Tries every move.

    A quickest win never repeats a position, and these are far too short for the fifty-move rule,
    so no draw can spoil one.
    """

    def __init__(self) -> None:
        self._known: dict[tuple[Position, int], bool] = {}

    def wins(self, position: Position, moves: int) -> bool:
        """Whether the side to move can force a win in so many moves of its own."""
        if not moves:
            return False
        if (position, moves) not in self._known:
            later = [position.play(move) for move in position.legal_moves()]
            later.sort(key=lambda after: len(after.legal_moves()))
            self._known[position, moves] = any(self.loses(after, moves - 1) for after in later)
        return self._known[position, moves]

    def loses(self, position: Position, moves: int) -> bool:
        """Whether the side to move must lose within so many of its opponent's moves."""
        return all(self.wins(position.play(move), moves) for move in position.legal_moves())


def faults(puzzle: Puzzle) -> Iterator[str]:
    """Whatever is untrue of a puzzle whose goal is to win."""
    assert puzzle.goal == WIN
    search, answers = Exhaustive(), puzzle.answers
    for played, position in answers.turns(puzzle.position).items():
        left, place = puzzle.length - len(played) // 2, " ".join(map(str, played)) or "the start"
        if search.wins(position, left - 1):
            yield f"there is a quicker win after {place}"
        moves = position.legal_moves()
        winners = {move for move in moves if search.loses(position.play(move), left - 1)}
        if winners != set(answers.next_moves(played)):
            yield f"the moves accepted after {place} are not those that win in {left}"
    for line in answers.right:
        if len(line) != 2 * puzzle.length - 1 or along(puzzle.position, line)[-1].legal_moves():
            yield f"{' '.join(map(str, line))} does not end the game in {puzzle.length}"
