"""The opponents: a ladder of ten, and one above it."""

import math
from dataclasses import dataclass, field

from lasca.engine.analysis import UNLIMITED
from lasca.message import Message

_FULL_SIGHT = 120


@dataclass(frozen=True, slots=True)
class Level:
    """One strength of the computer. A weak one errs as people do: it sees little, and misjudges."""

    number: int
    label: Message = field(compare=False)  # Its name, as players read it.
    suits: Message = field(compare=False)
    nodes: int  # The positions that it may look at for one move.
    noise: int = 0  # The most that it misjudges a position by on an ordinary day, as a score.
    sight: int = _FULL_SIGHT  # The plies that it sees ahead, forced captures included.
    book_margin: int = 0  # Its book moves score less than this below the best. Zero for no book.
    seconds: float = math.inf

    @property
    def name(self) -> str:
        """Its name in English, as a game's record has it."""
        return str(self.label)

    @property
    def uses_clock(self) -> bool:
        """Whether it thinks for as long as it is allowed. Its `seconds` are then only a default."""
        return self.nodes == UNLIMITED

    @property
    def counts_men(self) -> bool:
        """Whether it judges by men alone. The network cannot judge the middle of an exchange."""
        return self.sight < _FULL_SIGHT


# After a change, `python -m tools.ladder` should give each level 65-85% against the one below.
LEVELS = (
    Level(
        1,
        Message("Recruit"),
        Message("For children and your very first game"),
        60,
        noise=445,
        sight=2,
    ),
    Level(2, Message("Cadet"), Message("You have just learned the rules"), 100, noise=322, sight=3),
    Level(3, Message("Corporal"), Message("You can see a capture coming"), 200, noise=308, sight=4),
    Level(
        4,
        Message("Sergeant"),
        Message("You think before you exchange men"),
        400,
        noise=115,
        sight=6,
    ),
    Level(5, Message("Lieutenant"), Message("You plan a couple of moves ahead"), 300, noise=440),
    Level(6, Message("Captain"), Message("You give up a man to free your own"), 600, noise=305),
    Level(7, Message("Major"), Message("For practised players"), 1200, noise=226),
    Level(
        8,
        Message("Colonel"),
        Message("For strong players who calculate deeply"),
        4000,
        noise=86,
        book_margin=320,
    ),
    Level(
        9,
        Message("General"),
        Message("For experts: it punishes every mistake"),
        16_000,
        book_margin=180,
    ),
    Level(
        10,
        Message("Lasker"),
        Message("The top level: even a draw is hard"),
        140_000,
        book_margin=110,
        seconds=3,
    ),
)
CHAMPION = Level(
    11,
    Message("Champion"),
    Message("It plays at full strength, and thinks longer"),
    UNLIMITED,
    book_margin=80,
    seconds=5,
)
ALL_LEVELS = (*LEVELS, CHAMPION)
