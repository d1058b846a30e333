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
    noise: int = 0  # The most that it misjudges a position by on an ordinary day, as a score.
    sight: int = _FULL_SIGHT  # The plies that it sees ahead, forced captures included.
    book_margin: int = 0  # How far below the best a book move may score. Zero for no book.
    seconds: float = math.inf

    @property
    def counts_men(self) -> bool:
        """The network cannot judge the middle of an exchange, where a short sight may end."""
        return self.sight < _FULL_SIGHT


# After a change, `python -m tools.ladder` should give each level 65-85% against the one below.
LEVELS = (
    Level(1, "Recruit", "For children and your very first game", 60, noise=445, sight=2),
    Level(2, "Cadet", "You have just learned the rules", 100, noise=322, sight=3),
    Level(3, "Corporal", "You can spot a capture coming", 200, noise=308, sight=4),
    Level(4, "Sergeant", "You look before you trade men", 400, noise=115, sight=6),
    Level(5, "Lieutenant", "You plan a couple of moves ahead", 300, noise=525),
    Level(6, "Captain", "You give up a man to free your own", 500, noise=345),
    Level(7, "Major", "For practised players", 1200, noise=226),
    Level(8, "Colonel", "For strong players who calculate deeply", 4000, noise=86, book_margin=320),
    Level(9, "General", "For experts: it punishes every slip", 16_000, book_margin=180),
    Level(10, "Lasker", "The strongest: a draw is a feat", 140_000, book_margin=110, seconds=3),
)
