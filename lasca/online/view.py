"""All that one device believes has happened in a game."""

from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from typing import Any, NamedTuple

from lasca.online.checked import at_most, count, exactly
from lasca.online.ticket import tidy_name
from lasca.rules.board import Color
from lasca.rules.node import MAX_PLIES

MOST_STEPS = MAX_PLIES + 1_000  # The longest game, with room for its takebacks.
# Only the latest wishes and dropped steps can still matter, so no more than these are kept.
_MOST_OF_A_WISH, _MOST_DROPPED = 4, 8


class Act(IntEnum):
    """The kinds of step. Of two that cross, the later in this list stands: see `merge`."""

    CLAIM = 0  # The other side has stayed away beyond its time, or for two weeks.
    FLAG = 1  # One's own time has run out.
    MOVE = 2
    TAKEBACK = 3  # The side grants the other's request for a takeback.
    AGREE = 4
    RESIGN = 5


class GameStep(NamedTuple):
    """One thing that a side has done to the game."""

    act: Act
    by: str  # "w" or "b", which can be put in order as a Color cannot.
    move: str = ""
    tenths: int = 0  # The tenths of a second left on the mover's clock.
    spent: int = 0  # For a step that ends the game: the tenths that the last turn had used.


Steps = tuple[GameStep, ...]


class Wish(StrEnum):
    DRAW = "draw"
    NO_DRAW = "no draw"
    TAKEBACK = "takeback"
    NO_TAKEBACK = "no takeback"
    CANCEL = "cancel"  # The invitation is withdrawn, or the game is called off.
    REMATCH = "rematch"


class Saying(NamedTuple):
    """A set phrase that a side has sent. Its latest compares as the greatest."""

    at: int = 0  # The number of steps at the time.
    number: int = 0  # How many the side has said since the last step, with this one.
    phrase: str = ""  # Its name, which is never shown.


@dataclass(frozen=True)
class Statement:
    """What one side has said, apart from its steps. `|` joins two of the same side."""

    joined: int = 0  # When the seat was first taken, in milliseconds since 1970, or 0.
    name: str = ""
    # Each wish has the number of steps when it was made. A refusal has its offer's number.
    wishes: frozenset[tuple[Wish, int]] = frozenset()
    # Its steps that gave way to another, with their places. The other side may have built on one.
    dropped: frozenset[tuple[int, GameStep]] = frozenset()
    saying: Saying = field(default_factory=Saying)

    def __or__(self, other: "Statement") -> "Statement":
        first = min(self, other, key=lambda each: (not each.joined, each.joined, each.name))
        wishes = sorted(self.wishes | other.wishes)
        by_kind = ([each for each in wishes if each[0] is wish] for wish in Wish)
        return Statement(
            first.joined,
            first.name,
            frozenset(each for kind in by_kind for each in kind[-_MOST_OF_A_WISH:]),
            frozenset(sorted(self.dropped | other.dropped)[-_MOST_DROPPED:]),
            max(self.saying, other.saying),
        )

    def to_json(self) -> dict[str, object]:
        return {
            "joined": self.joined,
            "name": self.name,
            "wishes": [[wish.value, at] for wish, at in sorted(self.wishes)],
            "dropped": [[at, _step_json(step)] for at, step in sorted(self.dropped)],
            **({"says": list(self.saying)} if self.saying.phrase else {}),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Statement":
        """Read a statement, and keep only the latest of its wishes and dropped steps."""
        at, number, phrase = data.get("says", Saying())
        read = cls(
            count(data["joined"]),
            tidy_name(exactly(str, data["name"])),
            frozenset((Wish(wish), count(at)) for wish, at in data["wishes"]),
            frozenset((count(at), _step(step)) for at, step in data["dropped"]),
            Saying(count(at), count(number), exactly(str, phrase)[:20]),
        )
        return read | read


@dataclass(frozen=True)
class View:
    steps: Steps = ()
    white: Statement = Statement()
    black: Statement = Statement()

    def said_by(self, side: Color) -> Statement:
        return self.white if side is Color.WHITE else self.black

    def with_statement(self, side: Color, said: Statement) -> "View":
        return replace(self, white=said) if side is Color.WHITE else replace(self, black=said)

    def adding(self, side: Color, said: Statement) -> "View":
        return self.with_statement(side, self.said_by(side) | said)

    def with_wish(self, side: Color, wish: Wish, at: int) -> "View":
        return self.adding(side, Statement(wishes=frozenset([(wish, at)])))

    def has_played(self, side: Color) -> bool:
        return any(step.by == side.value for step in self.steps)

    def places_of(self, side: Color, wish: Wish) -> set[int]:
        return {at for each, at in self.said_by(side).wishes if each is wish}

    def draw_offers(self, side: Color, declined_too: bool = False) -> set[int]:
        """The places of the side's offers that stand.

        A move that crosses an offer does not decline it. The offer lapses only when its maker
        answers that move.
        """
        moves = [(at, step.by) for at, step in enumerate(self.steps) if step.act is Act.MOVE]
        own_last = max((at for at, by in moves if by == side.value), default=-1)
        answered = max((at for at, by in moves if by != side.value and at < own_last), default=-1)
        offers = {at for at in self.places_of(side, Wish.DRAW) if answered < at <= len(self.steps)}
        return offers if declined_too else offers - self.places_of(side.opponent, Wish.NO_DRAW)

    def asks_takeback(self, side: Color) -> bool:
        """Whether the side's request stands. It lapses with the next step."""
        declined = self.places_of(side.opponent, Wish.NO_TAKEBACK)
        return len(self.steps) in self.places_of(side, Wish.TAKEBACK) - declined

    def to_json(self) -> dict[str, Any]:
        statements = {"white": self.white.to_json(), "black": self.black.to_json()}
        return {"steps": steps_to_json(self.steps), **statements}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "View":
        white, black = Statement.from_json(data["white"]), Statement.from_json(data["black"])
        return cls(steps_from_json(data["steps"]), white, black)


def shared(one: Steps, other: Steps) -> int:
    """How many steps the two have in common before they part."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (ours, theirs) in pairs if ours != theirs), min(len(one), len(other)))


def ends_with(steps: Steps, act: Act) -> bool:
    return bool(steps) and steps[-1].act is act


def steps_to_json(steps: Steps) -> list[object]:
    return list(map(_step_json, steps))


def steps_from_json(data: object) -> Steps:
    return tuple(map(_step, at_most(MOST_STEPS, data)))


def _step_json(step: GameStep) -> list[object]:
    if step.act is Act.MOVE:
        return ["move", step.by, step.move, step.tenths]
    return [step.act.name.lower(), step.by, *filter(None, [step.spent])]


def _step(data: object) -> GameStep:
    act, by, *details = at_most(4, data)
    step = GameStep(Act[exactly(str, act).upper()], Color(exactly(str, by)).value)
    if step.act is not Act.MOVE:
        return step._replace(spent=count(details[0]) if details else 0)
    move, tenths = exactly(str, details[0]), count(details[1])
    if len(move) > 100:
        raise ValueError("longer than any move")
    return step._replace(move=move, tenths=tenths)
