"""From games to puzzles, with each result kept as it comes."""

from functools import partial
from itertools import starmap
from pathlib import Path

from lasca.coach.puzzles.puzzle import Puzzle
from tools.puzzles import choose, mine
from tools.puzzles.compose import AdvantageComposer, Composer, WinComposer, composed
from tools.puzzles.journal import Journal
from tools.puzzles.judge import Judge

# Nodes a move. A combination must pass a quick search before it earns the deep one.
DEFENCE_NODES, SIFTING_NODES, CONFIRMING_NODES = 10_000, 8000, 200_000


def make(folder: Path, seeds: range, kept: list[Puzzle]) -> list[Puzzle]:
    """The kept puzzles and the new ones, which have no rating yet."""
    glance, candidates, attacks = Judge(mine.GLANCE_NODES), [], []
    played, explored = Journal(folder / "games.jsonl"), Journal(folder / "attacks.jsonl")
    for seed in seeds:
        found = played.result(str(seed), partial(mine.candidates, seed, glance))
        found = list(starmap(mine.Candidate, found))
        near = explored.result(str(seed), partial(mine.attacks_near, found, glance))
        candidates += found
        attacks += starmap(mine.Candidate, near)
    win = _composing(folder / "wins.jsonl", WinComposer, DEFENCE_NODES)
    advantage = _composing(
        folder / "advantages.jsonl", AdvantageComposer, SIFTING_NODES, CONFIRMING_NODES
    )
    return choose.chosen(kept, candidates, attacks, win, advantage)


def _composing(path: Path, composer: type[Composer], *nodes: int) -> choose.Compose:
    journal, judges = Journal(path), list(map(Judge, nodes))

    def compose(candidate: mine.Candidate) -> Puzzle | None:
        key = f"{candidate.before} {candidate.slip}"
        result = journal.result(key, partial(composed, composer, candidate, judges))
        return Puzzle.from_row(result["row"]) if "row" in result else None

    return compose
