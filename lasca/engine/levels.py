"""The ten opponents."""

import math
from dataclasses import dataclass

_FULL_SIGHT = 120


@dataclass(frozen=True, slots=True)
class Level:
    """The weak ones err as people do: they see short, count men, and misjudge steadily."""

    number: int
    name: str
    suits: str
    nodes: int  # The positions that it may look at for one move.
    noise: int = 0  # The most that it misjudges a position by, in the units of a score.
    sight: int = _FULL_SIGHT  # The plies that it sees ahead, forced captures included.
    book_margin: int = 0  # How far below the best a book move may score. Zero for no book.
    seconds: float = math.inf

    @property
    def counts_men(self) -> bool:
        """The network cannot judge the middle of an exchange, where a short sight may end."""
        return self.sight < _FULL_SIGHT


LEVELS = (
    Level(1, "Recruit", "For children and your very first game", 60, noise=450, sight=2),
    Level(2, "Cadet", "You have just learned the rules", 100, noise=350, sight=3),
    Level(3, "Corporal", "You can spot a capture coming", 200, noise=350, sight=4),
    Level(4, "Sergeant", "You look before you trade men", 300, noise=120, sight=6),
    Level(5, "Lieutenant", "You plan a couple of moves ahead", 300, noise=330),
    Level(6, "Captain", "You give up a man to free your own", 400, noise=190),
    Level(7, "Major", "For practised players", 900, noise=110),
    Level(8, "Colonel", "For strong players who calculate deeply", 3000, noise=40),
    Level(9, "General", "For experts: it punishes every slip", 15_000, book_margin=30),
    Level(
        10, "Lasker", "Full strength: a draw is an achievement", 200_000, book_margin=15, seconds=3
    ),
)
