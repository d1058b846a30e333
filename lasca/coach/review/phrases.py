"""A stretch of play in words."""

from lasca.coach.review.stretch import Deed, Stretch, of
from lasca.rules.board import Color

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{number(count)} {one if count == 1 else many or f'{one}s'}"


def men(count: int) -> str:
    return counted(count, "man", "men")


def haul(stretch: Stretch, color: Color) -> str:
    """`give up one man and take three, freeing the officer on d4`."""
    took, gave = of(color.opponent, stretch.taken), of(color, stretch.taken)
    if not gave:
        text = f"take {_rank(took[0], 'a') if len(took) == 1 else men(len(took))} for nothing"
    elif stretch.wins_rank(color):
        text = "take an officer for a soldier"
    elif 0 < gave[0].ply < took[0].ply:
        text = f"give up {men(len(gave))} and take {number(len(took))}"
    else:
        text = f"take {men(len(took))} for {number(len(gave))}"
    if not stretch.is_forced_by(color):
        text += f" {within(stretch, color)}"
    extras = []
    if freed := of(color, stretch.freed):
        who = _rank(freed[0], "the") if len(freed) == 1 else men(len(freed))
        squares = list(dict.fromkeys(deed.square for deed in freed))
        extras.append(f"freeing {who}" + (f" on {' and '.join(squares)}" * (len(squares) < 3)))
    if promoted := of(color, stretch.promoted):
        extras.append(f"gaining an officer on {promoted[0].square}")
    return f"{text}, {' and '.join(extras)}" if extras else text


def within(stretch: Stretch, color: Color) -> str:
    """`within three moves`: those that the side makes in the stretch."""
    moves = sum(position.turn is color for position in stretch.positions[:-1])
    return {0: "at once", 1: "next move"}.get(moves) or f"within {number(moves)} moves"


def later(stretch: Stretch) -> str:
    """`three moves later`: those that the other side makes in answer."""
    return f"{counted(len(stretch.moves) // 2, 'move')} later"


def _rank(deed: Deed, article: str) -> str:
    if deed.man.isupper():
        return f"{'an' if article == 'a' else article} officer"
    return f"{article} soldier"
