"""A run of ever harder puzzles, which ends at the first miss."""

from dataclasses import dataclass, replace

from lasca.coach.puzzles.collection import puzzles, shuffled
from lasca.coach.puzzles.progress import Progress
from lasca.coach.puzzles.puzzle import Puzzle

# In rating points: where a run starts, how much each puzzle adds, and the random spread.
FIRST, RISE, VARIETY = 500, 60, 40
MET = 100  # A puzzle met before counts as this many points further from the wanted rating.


@dataclass(frozen=True)
class Run:
    began: int = 0  # The time, which also seeds the choice of puzzles.
    length: int = 0  # Puzzles solved.
    current: str = ""  # The id of the puzzle to solve, or nothing once the run is over.
    has_skipped: bool = False
    best_before: int = 0  # The longest of the earlier runs.

    @property
    def best(self) -> int:
        return max(self.best_before, self.length)

    @property
    def puzzle(self) -> Puzzle | None:
        return puzzles().get(self.current)

    def again(self, progress: Progress, now: float) -> "Run":
        return Run(max(int(now), self.began + 1), best_before=self.best)._onward(progress)

    def solved(self, progress: Progress) -> "Run":
        return replace(self, length=self.length + 1)._onward(progress)

    def skipped(self, progress: Progress) -> "Run":
        return replace(self, has_skipped=True)._onward(progress)

    def missed(self) -> "Run":
        return replace(self, current="")

    def merged(self, other: "Run") -> "Run":
        """Join two runs. The later is kept, or of two copies of one run, the one further on."""

        def rank(run: Run) -> tuple[object, ...]:
            return run.began, run.length, not run.current, run.has_skipped, run.current

        earlier, later = sorted((self, other), key=rank)
        best = earlier.best if earlier.began < later.began else earlier.best_before
        return replace(later, best_before=max(later.best_before, best))

    def _onward(self, progress: Progress) -> "Run":
        """Move on to a harder puzzle, or end the run if none is left."""
        last, met = self.puzzle.rating if self.puzzle else 0, progress.met

        def distance(puzzle: Puzzle) -> int:
            chance = shuffled(puzzle, self.began) % VARIETY
            rise = abs(puzzle.rating - FIRST - RISE * self.length)
            return rise + chance + MET * (puzzle.id in met)

        harder = [puzzle for puzzle in puzzles().values() if puzzle.rating > last]
        return replace(self, current=min(harder, key=distance).id if harder else "")
