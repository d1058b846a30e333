"""From games to rated puzzles, with each result kept as it comes."""

from dataclasses import replace
from functools import partial
from itertools import starmap
from pathlib import Path

from lasca.coach.puzzles.puzzle import Puzzle
from lasca.engine.levels import LEVELS
from tools.native.player import NativeLevel
from tools.puzzles import mine
from tools.puzzles.compose import AdvantageComposer, UnfitError, WinComposer
from tools.puzzles.journal import Journal
from tools.puzzles.mine import Candidate
from tools.puzzles.rate import Rater
from tools.puzzles.scorer import Scorer
from tools.puzzles.short_wins import ShortWinFinder

# These are the nodes of each search. A combination must pass a quick search before the deep one.
GLANCE_NODES, LOOK_NODES, DEFENCE_NODES, CONFIRMING_NODES = 1000, 6000, 10_000, 200_000
PROOF_POSITIONS = 4000
ATTACK_GAMES = 250  # Only so many are searched for one-handed attacks, which is slow.


class Maker:
    """Makes the collection in a work folder. Delete its `ratings.jsonl` when the levels change."""

    def __init__(self, folder: Path) -> None:
        self._games = Journal(folder / "games.jsonl")
        self._attacks = Journal(folder / "attacks.jsonl")
        self._puzzles = Journal(folder / "puzzles.jsonl")
        self._ratings = Journal(folder / "ratings.jsonl")
        self._players = [NativeLevel(LEVELS[number - 1]) for number in mine.PLAYERS]
        self._look, self._defence = Scorer(LOOK_NODES), Scorer(DEFENCE_NODES)
        self._deep, self._finder = Scorer(CONFIRMING_NODES), ShortWinFinder(PROOF_POSITIONS)
        self._miner = mine.Miner(Scorer(GLANCE_NODES), self._look, self._finder)
        self._rater = Rater()

    def candidates(self, seed: int) -> list[Candidate]:
        def found() -> list[Candidate]:
            return self._miner.candidates(seed, mine.play(seed, self._players))

        return list(starmap(Candidate, self._games.result(str(seed), found)))

    def attacks(self, seed: int) -> list[Candidate]:
        def found() -> list[Candidate]:
            return self._miner.attacks(self.candidates(seed))

        return list(starmap(Candidate, self._attacks.result(str(seed), found)))

    def puzzle(self, candidate: Candidate) -> Puzzle | None:
        key = f"{candidate.before} {candidate.slip}"
        result = self._puzzles.result(key, partial(self._compose, candidate))
        return self.rated(Puzzle.from_row(result["row"])) if "row" in result else None

    def rated(self, puzzle: Puzzle) -> Puzzle:
        rating = self._ratings.result(puzzle.id, partial(self._rater.rating, puzzle))
        return replace(puzzle, rating=rating)

    def _compose(self, candidate: Candidate) -> dict[str, str]:
        try:
            if candidate.wins_in:
                return {"row": WinComposer(candidate, self._defence, self._finder).puzzle().row()}
            AdvantageComposer(candidate, self._look).puzzle()
            return {"row": AdvantageComposer(candidate, self._deep).puzzle().row()}
        except UnfitError as error:
            return {"unfit": str(error)}
