"""From a promising moment to a puzzle, with an answer to every move that a solver can make."""

from collections.abc import Iterator

from lasca.coach.puzzles.answers import Answers, Line
from lasca.coach.puzzles.puzzle import ADVANTAGE, WIN, Puzzle, id_of, pack
from lasca.coach.puzzles.themes import themes_of
from lasca.coach.review.material import lead
from lasca.engine.chances import DECIDED, winning_chances
from lasca.rules.move import Move
from lasca.rules.position import Position
from tools.puzzles.mine import LONGEST_WIN, Candidate
from tools.puzzles.scorer import Scorer
from tools.puzzles.short_wins import ShortWinFinder
from tools.puzzles.verify import MEN_TO_GAIN

LONGEST_COMBINATION = 9  # Plies.
MOST_SOLUTIONS = 6
LONGEST_REBUTTAL = 7
# Winning chances: of the solution, of the next best first move, and of one that is still good.
WINNING, NOT_WINNING, STILL_GOOD = 0.88, 0.55, 0.7
AS_GOOD = 0.04


class UnfitError(Exception):
    """The position makes no fair puzzle."""


class Composer:
    """Grows the answers turn by turn. Each goal says which moves are right, and what follows."""

    goal: str

    def __init__(self, candidate: Candidate, scorer: Scorer) -> None:
        self.candidate, self.scorer = candidate, scorer
        self.start = candidate.position
        self.right: list[Line] = []
        self.wrong: list[Line] = []
        self.near: list[Line] = []

    def sort_moves(self, position: Position, played: Line) -> tuple[list[Move], list[Move]]:
        """The right moves, best first, and those that come near."""
        raise NotImplementedError

    def defence(self, position: Position, played: Line) -> Move | None:
        """The reply to a right move, or None if the puzzle is solved."""
        raise NotImplementedError

    def puzzle(self) -> Puzzle:
        """Compose the puzzle, which has no rating yet."""
        self._grow(self.start, ())
        answers = Answers(tuple(self.right), tuple(self.wrong), tuple(self.near))
        themes = themes_of(self.start, self.right[0])
        if not themes:
            raise UnfitError("plain")
        before, slip = self.candidate.before, self.candidate.slip
        packed = pack(self.start, answers)
        return Puzzle(id_of(self.start), self.goal, 0, themes, before, slip, packed)

    def _grow(self, position: Position, played: Line) -> None:
        right, near = self.sort_moves(position, played)
        others = [move for move in position.legal_moves() if move not in right]
        if not played and len(others) == len(near):
            raise UnfitError("no first move is wrong")
        for move in right:
            after, line = position.play(move), (*played, move)
            if reply := self.defence(after, line):
                self._grow(after.play(reply), (*line, reply))
            else:
                self.right.append(line)
            if len(self.right) > MOST_SOLUTIONS:
                raise UnfitError("too many solutions")
        for move in others:
            line = (*played, move, *self._rebuttal(position.play(move)))
            (self.near if move in near else self.wrong).append(line)

    def _rebuttal(self, position: Position) -> Iterator[Move]:
        """The best reply, and the best play for as long as captures are forced."""
        for plies in range(LONGEST_REBUTTAL):
            moves = position.legal_moves()
            if not moves or (plies and not moves[0].is_capture):
                return
            move = self.scorer.choose(position)
            yield move
            position = position.play(move)


class WinComposer(Composer):
    """Composes a win. The right moves are those that are proved to win as quickly as any can."""

    goal = WIN

    def __init__(self, candidate: Candidate, scorer: Scorer, finder: ShortWinFinder) -> None:
        super().__init__(candidate, scorer)
        self._finder = finder
        self._length = self._quickest(self.start, LONGEST_WIN)
        if not self._length:
            raise UnfitError("no short win")

    def sort_moves(self, position: Position, played: Line) -> tuple[list[Move], list[Move]]:
        moves = position.legal_moves()
        right = self._winners(position, self._length - len(played) // 2)
        slower = [move for move in moves if move not in right]
        return right, [move for move in slower if self.scorer.score(position.play(move)) < -DECIDED]

    def defence(self, position: Position, played: Line) -> Move | None:
        """The longest defence, and of several the one that leaves the fewest ways to win."""
        left = self._length - (len(played) + 1) // 2
        later = {move: position.play(move) for move in position.legal_moves()}
        longest = [move for move, after in later.items() if not self._quickest(after, left - 1)]
        return min(longest, key=lambda move: len(self._winners(later[move], left)), default=None)

    def _winners(self, position: Position, moves: int) -> list[Move]:
        def wins(after: Position) -> bool:
            return all(self._quickest(after.play(one), moves - 1) for one in after.legal_moves())

        return [move for move in position.legal_moves() if wins(position.play(move))]

    def _quickest(self, position: Position, most: int) -> int:
        if (moves := self._finder.quickest(position, most)) is None:
            raise UnfitError("too hard to prove")
        return moves


class AdvantageComposer(Composer):
    """Composes a gain of men, which ends when they are won and no capture is left to answer."""

    goal = ADVANTAGE

    def sort_moves(self, position: Position, played: Line) -> tuple[list[Move], list[Move]]:
        moves = position.legal_moves()
        if len(moves) == 1:
            return moves, []
        scores = self.scorer.scores(position)
        chances = {move: winning_chances(score) for move, score in scores.items()}
        best, second, *_ = chances.values()
        if best < WINNING or (not played and second > NOT_WINNING):
            raise UnfitError("not clear")
        if best == 1:
            raise UnfitError("a forced win")
        right = [move for move in chances if chances[move] >= best - AS_GOOD]
        near = [move for move in chances if move not in right and chances[move] > STILL_GOOD]
        if len(right + near) > 1 and not moves[0].is_capture:
            raise UnfitError("the play is no longer forcing")
        return right, near

    def defence(self, position: Position, played: Line) -> Move | None:
        solver, moves = self.start.turn, position.legal_moves()
        if not moves:
            raise UnfitError("a forced win")
        gain = lead(position, solver) - lead(self.start, solver)
        if gain >= MEN_TO_GAIN and not moves[0].is_capture:
            if winning_chances(-self.scorer.score(position)) < WINNING:
                raise UnfitError("not clear")
            return None
        if len(played) >= LONGEST_COMBINATION:
            raise UnfitError("too long")
        return self.scorer.choose(position)


def doubts(puzzle: Puzzle, scorer: Scorer) -> Iterator[str]:
    """Where a scorer, other than the one that made it, disputes an advantage's answers."""
    for played, position in puzzle.answers.turns(puzzle.position).items():
        if len(position.legal_moves()) == 1:
            continue
        accepted, scores = puzzle.answers.next_moves(played), scorer.scores(position)
        worst = min(winning_chances(scores[move]) for move in accepted)
        for move in scores:
            if move not in accepted and winning_chances(scores[move]) >= worst:
                yield f"{' '.join(map(str, (*played, move)))} is as good as an accepted move"
