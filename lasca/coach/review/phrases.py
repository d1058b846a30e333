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


def gain(stretch: Stretch, color: Color) -> str:
    """`gain two men on balance within three moves`: what the captures come to."""
    took = of(color.opponent, stretch.taken)
    if not of(color, stretch.taken):
        text = f"take {_rank(took[0], 'a') if len(took) == 1 else men(len(took))} for nothing"
    elif stretch.wins_rank(color):
        text = "take an officer for a soldier"
    else:
        text = f"gain {men(stretch.gain(color, 1, 1))} on balance"
    return text if stretch.is_forced_by(color) else f"{text} {within(stretch, color)}"


def haul(stretch: Stretch, color: Color) -> str:
    """The gain and how it comes: `…, giving up one, taking two and freeing the officer on d4`."""
    took, gave = of(color.opponent, stretch.taken), of(color, stretch.taken)
    freed, deeds = of(color, stretch.freed), []
    if gave and not stretch.wins_rank(color):
        if len(took) + len(freed) - len(gave) != stretch.gain(color, 1, 1):
            # Men are freed on both sides, or taken twice, and a list would not add up.
            return f"{gain(stretch, color)}, through a run of captures"
        deeds = [f"taking {number(len(took))}", f"giving up {number(len(gave))}"]
        if gave[0].ply < took[0].ply:
            deeds.reverse()
    if freed:
        who = _rank(freed[0], "the") if len(freed) == 1 else men(len(freed))
        squares = list(dict.fromkeys(deed.square for deed in freed))
        deeds.append(f"freeing {who}" + (f" on {' and '.join(squares)}" * (len(squares) < 3)))
    if promoted := of(color, stretch.promoted):
        deeds.append(f"promoting on {promoted[0].square}")
    if len(deeds) > 1:
        deeds[-2:] = [" and ".join(deeds[-2:])]
    return ", ".join([gain(stretch, color), *deeds])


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
