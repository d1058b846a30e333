"""Count which opening moves the weaker levels play, for the traps in the guide to the openings.

python -m tools.openings

It rewrites lasca/ui/openings/played.json. The book judges the moves when the guide is opened.
The book has no line after some bad moves, so the engine's line is stored for those.
"""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from lasca import Game
from lasca.engine import Engine, Opponent
from lasca.engine.book import book_key, shipped_book
from lasca.engine.symmetry import mirror_move
from lasca.ui.openings.theory import LINE_PLIES, PLAYED

GAMES = 2000
LEVELS = (2, 3, 4)  # They see a short way, count men and misjudge, as new players do.
PLIES = 12
FEWEST = 10  # A move that is played less often is left out.
NODES = 30_000  # For a line that the book lacks.


def main() -> None:
    chance = random.Random(0)
    # For each move in each position, the ways by which it was reached.
    ways: defaultdict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for _ in range(GAMES):
        players = [Opponent(chance.choice(LEVELS), seed=chance.getrandbits(31)) for _ in range(2)]
        game = Game()
        for ply in range(PLIES):
            before = game.position
            game.play(players[ply % 2].choose(game))
            if len(before.legal_moves()) > 1:
                ways[book_key(before), book_key(game.position)][_on_left_wing(game)] += 1
    counts = Counter({way.most_common(1)[0][0]: way.total() for way in ways.values()})
    lines = {line: count for line, count in counts.most_common() if count >= FEWEST}
    found = {"games": GAMES, "levels": LEVELS, "lines": lines, "sequels": dict(sequels(lines))}
    PLAYED.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")


def sequels(lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The engine's line after each line where the book's is too short to show."""
    for line in lines:
        game = Game()
        for move in line.split():
            game.play(move)
        if len(shipped_book().line(game.position)) < LINE_PLIES:
            best = Engine().analyse(game, nodes=NODES).lines[0]
            yield line, " ".join(map(str, best.moves))


def _on_left_wing(game: Game) -> str:
    images = game.moves, map(mirror_move, game.moves)
    return min(" ".join(map(str, moves)) for moves in images)


if __name__ == "__main__":
    main()
