"""The ten opponents."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Level:
    number: int
    name: str
    suits: str
    nodes: int  # The positions that it may look at for one move.
    sight: int  # The plies that it sees ahead, forced captures included.
    noise: int  # How far it misjudges a position, in the units of a score.


LEVELS = (
    Level(1, "Recruit", "For children and your very first game", 50, 1, 600),
    Level(2, "Cadet", "You have just learned the rules", 100, 2, 500),
    Level(3, "Corporal", "You can spot a capture coming", 200, 3, 400),
    Level(4, "Sergeant", "You look before you trade men", 300, 4, 300),
    Level(5, "Lieutenant", "You plan a couple of moves ahead", 500, 6, 200),
    Level(6, "Captain", "You give up a man to free your own", 1000, 8, 150),
    Level(7, "Major", "For practised players", 2000, 12, 100),
    Level(8, "Colonel", "For strong players who calculate deeply", 6000, 100, 50),
    Level(9, "General", "For experts: it punishes every slip", 30_000, 100, 0),
    Level(10, "Lasker", "Full strength: a draw is an achievement", 200_000, 100, 0),
)
