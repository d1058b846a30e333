"""A second proof of the puzzles, which uses the rules alone and none of the engine."""

from collections.abc import Iterator

from lasca.coach.puzzles.answers import along
from lasca.coach.puzzles.puzzle import WIN, Puzzle, id_of
from lasca.coach.puzzles.themes import themes_of
from lasca.coach.review.material import lead
from lasca.rules.position import Position

MEN_TO_GAIN = 2


class Exhaustive:
    """Settles short wins by trying every move.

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
    """Yield each claim of a puzzle to win that an exhaustive search finds false."""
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


def flaws(puzzle: Puzzle) -> Iterator[str]:
    """Yield each defect of any puzzle that can be found without a search."""
    answers, start = puzzle.answers, puzzle.position
    if puzzle.id != id_of(start):
        yield "its id is not its position's"
    if puzzle.themes != themes_of(start, puzzle.solution):
        yield "its themes are not its solution's"
    tries = [
        (*played, move)
        for played, position in answers.turns(start).items()
        for move in position.legal_moves()
        if move not in answers.next_moves(played)
    ]
    rebuttals = {line for tried in tries if len(line := answers.rebuttal(tried)) > len(tried)}
    if len(rebuttals) < len(tries) or rebuttals != {*answers.wrong, *answers.near}:
        yield "the wrong moves and their answers do not match"
    if all(line[0] in answers.next_moves(()) for line in answers.wrong):
        yield "no first move is a miss"
    for line in answers.right:
        end = along(start, line)[-1]
        gain = lead(end, start.turn) - lead(start, start.turn)
        reached = not end.legal_moves() if puzzle.goal == WIN else gain >= MEN_TO_GAIN
        if end.turn is start.turn or not reached:
            yield f"{' '.join(map(str, line))} does not reach the goal"
