"""List the book's shortest level openings, in lasca/engine/level_openings.txt.

python -m tools.level_openings
"""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from lasca import Move, Position
from lasca.engine import level_openings
from lasca.engine.book import book_fen, shipped_book
from lasca.engine.chances import winning_chances

OPENINGS = 110
MARGIN = 0.1  # The most by which the chances may differ from even.


def level_lines() -> Iterator[tuple[Move, ...]]:
    """Yield lines to level positions, shortest first.

    A line is left out if it only continues an earlier one with best moves.
    """
    book, seen = shipped_book(), set()
    # The flag says whether the line continues a listed opening with nothing but best moves.
    pending = deque[tuple[Position, tuple[Move, ...], bool]]([(Position(), (), False)])
    while pending:
        position, line, is_covered = pending.popleft()
        if book_fen(position) in seen or not (scored := book.moves(position)):
            continue
        seen.add(book_fen(position))
        best, score = scored[0]
        is_level = abs(winning_chances(score) - 0.5) <= MARGIN
        if is_level and not (is_covered or best.is_capture):
            is_covered = True
            yield line
        for move, _ in scored:
            pending.append((position.play(move), (*line, move), is_covered and move == best))


def main() -> None:
    lines = [" ".join(map(str, line)) + "\n" for line in islice(level_lines(), OPENINGS)]
    level_openings.FILE.write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"{len(lines)} openings in {level_openings.FILE}")


if __name__ == "__main__":
    main()
