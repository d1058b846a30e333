"""Games between strong levels, and the moments in them that may make puzzles."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lasca.coach.puzzles.answers import Line
from lasca.coach.puzzles.themes import exchanges_by_one_column
from lasca.engine.chances import DECIDED
from lasca.rules.board import owner, prisoners
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position
from tools.native.player import NativeEngine
from tools.puzzles.scorer import Scorer
from tools.puzzles.short_wins import ShortWinFinder

PLAYERS = (6, 7, 8)  # Levels.
RANDOM_PLIES, LONGEST_GAME = 4, 140
PLIES_ASIDE = 5
LONGEST_WIN = 7  # The winner's moves.
# A solution scores at least PROMISING, and STANDING_OUT more than the next best move. If the side
# that slips was already below HOLDING, only wins are sought. If it was below HOPELESS, only the
# move that it really played is tried.
PROMISING, STANDING_OUT, HOLDING, HOPELESS = 350, 350, -250, -900


class Candidate(NamedTuple):
    game: int
    ply: int
    before: str  # The position before the slip.
    slip: str
    wins_in: int  # Or 0, if it promises only an advantage.
    best: int  # The scores of the two best answers.
    second: int
    is_hidden: bool  # The quick search prefers another move.
    is_attack: bool  # It may show a one-handed attack.

    @property
    def position(self) -> Position:
        return Position.from_fen(self.before).play(self.slip)


def play(seed: int, players: Sequence[NativeEngine]) -> Node:
    """The end of a game between two of the players."""
    chance, node = random.Random(seed), Node(Position())
    pair = chance.sample(players, 2)
    for player in pair:
        player.new_game(seed)
    while not node.outcome and node.ply < LONGEST_GAME:
        moves = node.position.legal_moves()
        at_random = len(moves) == 1 or node.ply < RANDOM_PLIES
        node = node.play(chance.choice(moves) if at_random else pair[node.ply % 2].choose(node))
    return node


class Miner:
    """Finds positions in games that may make puzzles.

    `glance` is a quick scorer, which sees every position, and `look` is a slower one.
    """

    def __init__(self, glance: Scorer, look: Scorer, finder: ShortWinFinder) -> None:
        self._glance, self._look, self._finder = glance, look, finder

    def candidates(self, game: int, end: Node) -> list[Candidate]:
        return [found for node in end.line()[RANDOM_PLIES:] for found in self._near(game, node)]

    def attacks(self, found: list[Candidate]) -> list[Candidate]:
        """Find one-handed attacks a few moves from these candidates, since games have so few."""
        attacks, seen = list[Candidate](), set[Position]()
        for near in found:
            positions = [Position.from_fen(near.before)] if _has_deep_column(near.position) else []
            for plies in range(PLIES_ASIDE):
                steps = [(at, move) for at in positions for move in at.legal_moves()]
                positions = []
                for before, move in steps:
                    if (position := before.play(move)) in seen:
                        continue
                    seen.add(position)
                    positions.append(position)
                    if plies % 2 == 0 and position.legal_moves()[1:] and _can_attack(position):
                        attacks += self._judged(near.game, near.ply, before, move, self._glance)
        return attacks

    def _near(self, game: int, played: Node) -> Iterator[Candidate]:
        """The candidates after the move that was played, and after each other legal one."""
        assert played.parent
        before = played.parent.position
        standing = self._glance.score(before)
        for slip in before.legal_moves():
            position = before.play(slip)
            if len(position.legal_moves()) < 2:
                continue
            is_attack = _can_attack(position)
            if standing < HOPELESS and slip != played.move and not is_attack:
                continue
            is_close = slip == played.move and HOLDING < standing < -HOLDING
            scorer = self._look if is_close else self._glance
            wins_only = standing <= HOLDING and not is_attack
            yield from self._judged(game, played.ply, before, slip, scorer, wins_only)

    def _judged(
        self,
        game: int,
        ply: int,
        before: Position,
        slip: Move,
        scorer: Scorer,
        wins_only: bool = False,
    ) -> Iterator[Candidate]:
        position = before.play(slip)
        if scorer.score(position) < PROMISING:
            return
        wins_in = self._finder.quickest(position, LONGEST_WIN) or 0
        if wins_only and not wins_in:
            return
        scores = scorer.scores(position)
        best, second, *_ = scores.values()
        if second < DECIDED and (wins_in or best >= max(PROMISING, second + STANDING_OUT)):
            is_hidden = self._glance.choose(position) != next(iter(scores))
            about = game, ply, before.fen(), str(slip), wins_in, best, second
            yield Candidate(*about, is_hidden, _can_attack(position))


def _has_deep_column(position: Position) -> bool:
    own = [men for men in position.columns.values() if owner(men) is position.turn]
    return any(len(men) - len(prisoners(men)) > 2 for men in own)


def _can_attack(position: Position) -> bool:
    """Whether some first move, and then nothing but captures, makes a one-handed attack."""

    def goes_on(position: Position, moves: list[Move], line: Line) -> bool:
        if not moves:
            return exchanges_by_one_column(line) > 1
        later = ((position.play(move), (*line, move)) for move in moves)
        return any(goes_on(after, _captures(after), longer) for after, longer in later)

    return _has_deep_column(position) and goes_on(position, position.legal_moves(), ())


def _captures(position: Position) -> list[Move]:
    return [move for move in position.legal_moves() if move.is_capture]
