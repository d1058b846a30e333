"""Games between the levels, and the moments in them that may make puzzles."""

import random
from typing import NamedTuple

from lasca.coach.puzzles.answers import Line
from lasca.coach.puzzles.themes import exchanges_by_one_column
from lasca.engine.chances import DECIDED
from lasca.engine.levels import LEVELS
from lasca.engine.opponent import Opponent, finish
from lasca.rules.board import owner, prisoners
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position
from tools.puzzles.judge import Judge

GLANCE_NODES = 1500
PLAYERS = (1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6)  # Levels. The weak ones err as people do.
LONGEST_GAME = 140
PROMISING, STANDING_OUT = 350, 350


class Candidate(NamedTuple):
    game: int
    before: str  # The position before the slip.
    slip: str
    best: int  # The scores of the two best answers, at a glance.
    second: int

    @property
    def position(self) -> Position:
        return Position.from_fen(self.before).play(self.slip)


def play(seed: int) -> Game:
    chance, opponent, game = random.Random(seed), Opponent(), Game()
    levels = [LEVELS[chance.choice(PLAYERS) - 1] for _ in range(2)]
    while not game.outcome and game.end.ply < LONGEST_GAME:
        moves = game.position.legal_moves()
        if len(moves) == 1 or game.end.ply < 4:
            game.play(chance.choice(moves))
        else:
            game.play(finish(opponent.choose(game.end, levels[game.end.ply % 2], seed)))
    return game


def candidates(seed: int, glance: Judge) -> list[Candidate]:
    return _promising(seed, play(seed).end.line()[1:], glance)


def attacks_near(found: list[Candidate], glance: Judge) -> list[Candidate]:
    """One-handed attacks are so rare in play that they are also sought a move or two aside."""
    attacks = []
    for candidate in found:
        if not _has_deep_column(candidate.position):
            continue
        before = Node(Position.from_fen(candidate.before))
        answers = _children(before.play(Move.parse(candidate.slip)))
        nearby = [node for parent in (before, *answers) for node in _children(parent)]
        nearby = [node for node in nearby if _can_attack(node.position, ())]
        attacks += _promising(candidate.game, nearby, glance)
    return attacks


def _promising(game: int, nodes: list[Node], glance: Judge) -> list[Candidate]:
    found = []
    for node in nodes:
        position = node.position
        if len(position.legal_moves()) > 1 and glance.score(position) >= PROMISING:
            best, second, *_ = glance.scores(position).values()
            if best > max(second, DECIDED) or best >= max(PROMISING, second + STANDING_OUT):
                before = node.line()[-2].position.fen()
                found.append(Candidate(game, before, str(node.move), best, second))
    return found


def _children(node: Node) -> list[Node]:
    return [node.play(move) for move in node.position.legal_moves()]


def _has_deep_column(position: Position) -> bool:
    own = [men for men in position.columns.values() if owner(men) is position.turn]
    return any(len(men) - len(prisoners(men)) > 2 for men in own)


def _can_attack(position: Position, line: Line) -> bool:
    """Whether some first move, and then nothing but captures, makes a one-handed attack."""
    moves = [move for move in position.legal_moves() if move.is_capture or not line]
    if not moves:
        return exchanges_by_one_column(line) > 1
    return any(_can_attack(position.play(move), (*line, move)) for move in moves)
