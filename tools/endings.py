"""Find the won endings in lasca/coach/endings/endings.tsv, among random positions with few men.

python -m tools.endings

An ending is kept if its quickest win has been measured, a proof of it has passed the checker, and
the engine finds a first move that spoils it.
"""

import random
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import islice

from lasca import ImpossiblePositionError, Node, Position
from lasca.coach.endings.collection import FILE, Ending
from lasca.coach.endings.ideas import Idea, idea_of
from lasca.engine.analysis import Limit, Line
from lasca.engine.analyst import Analyst
from lasca.engine.chances import DECIDED, WIN
from lasca.engine.opponent import finish
from lasca.engine.prover import Prover
from lasca.rules.board import SQUARES

TRIES = 5000  # For each idea.
EACH_IDEA, EACH_LENGTH = 8, 2
LENGTHS = range(3, 10)  # In the winner's moves.
GLANCE, MEASURE, PROOF = Limit(2500), Limit(100_000), Limit(10_000)
# For White and then for Black: the kinds of column to deal, and the fewest and most of them.
DEALS = {
    Idea.HUNT: (["W", "W", "WW", "w"], (2, 3), ["B", "BB", "B"], (1, 2)),
    Idea.DUEL: (["W", "WW", "Ww", "Wb", "Wwb"], (1, 1), ["B", "Bb", "BB", "Bw", "b", "bb"], (1, 1)),
    Idea.BLOCK: (["W", "W", "w", "w"], (3, 4), ["bbb", "BBb", "bbbb", "bb"], (1, 1)),
    Idea.PROMOTE: (["w", "ww", "wb"], (2, 3), ["b", "b", "bb"], (1, 2)),
    Idea.OFFER: (["W", "w", "Ww", "ww"], (2, 4), ["B", "b", "b", "Bb"], (2, 3)),
    Idea.RESCUE: (["W", "W", "w"], (2, 2), ["bw", "Bww", "bW", "b", "BW"], (2, 2)),
}


def dealt(idea: Idea) -> Iterator[Position]:
    chance, (white, whites, black, blacks) = random.Random(idea.value), DEALS[idea]
    for _ in range(TRIES):
        columns = chance.choices(white, k=chance.randint(*whites))
        columns += chance.choices(black, k=chance.randint(*blacks))
        try:
            position = Position(dict(zip(chance.sample(SQUARES, 7), columns, strict=False)))
        except ImpossiblePositionError:
            continue
        moves = position.legal_moves()
        if len(moves) > 1 and not moves[0].is_capture:
            yield position


def best_line(position: Position, limit: Limit, prove: bool) -> Line:
    return finish(Analyst(14).analyse(Node(position), limit, prove=prove)).lines[0]


def ending_of(position: Position, line: Line) -> Ending | None:
    end = reduce(Node.play, line.moves, Node(position))
    wins_in = (WIN - line.score + 1) // 2
    idea = idea_of(end) if line.score > DECIDED and wins_in in LENGTHS else None
    return Ending(idea, wins_in, position) if idea else None


def can_be_spoilt(position: Position) -> bool:
    analysis = finish(Analyst(14).analyse(Node(position), PROOF, lines=20, prove=False))
    return analysis.lines[-1].chances < 0.75


def is_proved(position: Position) -> bool:
    return finish(Prover(position.turn, 15).prove(Node(position), PROOF)) is not None


def found(idea: Idea) -> Iterator[Ending]:
    """Endings with this idea, and only a few of each length."""
    lengths = Counter[int]()

    def wanted(position: Position, limit: Limit, prove: bool) -> Ending | None:
        line = best_line(position, limit, prove)
        ending = ending_of(position, line) if line.wins_in or not prove else None
        is_new = ending and ending.idea is idea and lengths[ending.wins_in] < EACH_LENGTH
        return ending if is_new else None

    for position in dealt(idea):
        is_likely = wanted(position, GLANCE, False) and can_be_spoilt(position)
        if is_likely and is_proved(position) and (ending := wanted(position, MEASURE, True)):
            lengths[ending.wins_in] += 1
            yield ending


def main() -> None:
    rows = [
        f"{idea}\t{ending.wins_in}\t{ending.position.fen()}\n"
        for idea in Idea
        for ending in sorted(islice(found(idea), EACH_IDEA), key=lambda ending: ending.wins_in)
    ]
    FILE.write_text("".join(rows), encoding="utf-8", newline="\n")
    print(f"{len(rows)} endings in {FILE}")


if __name__ == "__main__":
    main()
