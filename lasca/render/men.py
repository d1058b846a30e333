"""Columns drawn from the side, around the centre of their square, with every man in sight."""

from functools import lru_cache

from lasca.render.markup import Markup, join, tag
from lasca.rules.board import Column, prisoners

FULL_THICKNESS = 18
COUNTED_FROM = 5  # The eye takes in four men without counting.
FOOT = 11  # How far below the square's centre the lowest man stands.
FACE_DEPTH = 23  # Half the height of a man's face, which is seen at a slant.
# An officer is wider, so that rank shows in the outline however thin the men are drawn.
SOLDIER_RADIUS, OFFICER_RADIUS = 39, 45

# A count overlaps its own column's edge, so that its figures stop short of the next file's columns.
_COUNT_OFFSET = 45

_FACE = {"w": "#fdf6e3", "b": "#3b3734"}
_EDGE = {"w": "#7d6440", "b": "#cfc5b6"}
_FIGURE = {"w": "#2c2218", "b": "#fffaf0"}
_INSIGNIA = {"W": "#0f8043", "B": "#ff5c47"}
_SIDE_SHADES = {"w": ("#d9c69c", "#fbf1d6", "#c9b283"), "b": ("#171514", "#35312e", "#0d0c0b")}
_STAR = "M0-15 6.5-5 25-4.5 10.5 2 15.5 12 0 7-15.5 12-10.5 2-25-4.5-6.5-5Z"
# The numerals one to eleven, as paths. A screen reader would read text out with the square's name.
_NUMERALS = (
    "M-3-5 1-8V8",
    "M-5-4C-5-10 5-10 5-4 5 0-3 4-5 8H5",
    "M-4-6C1-11 9-4-1-1 10 0 3 13-5 6",
    "M3 8V-8L-6 4H6",
    "M4-8H-3L-4-1C7-5 8 13-5 7",
    "M4-7C-7-12-8 8 0 8 8 8 6-7-5 1",
    "M-5-8H5L-1 8",
    "M0-1C-6-2-5-8 0-8S6-2 0-1C-7 0-6 8 0 8S7 0 0-1",
    "M-4 7C7 12 8-8 0-8-8-8-6 7 5-1",
    "M-9-5-6-8V8M4-8C-2-8-2 8 4 8S10-8 4-8",
    "M-8-5-4-8V8M1-5 5-8V8",
)

GRADIENTS = join(
    tag(
        "linearGradient",
        [
            tag("stop", offset=offset, stop_color=shade)
            for offset, shade in zip((0, 0.35, 1), shades, strict=True)
        ],
        id=f"lasca-side-{side}",
    )
    for side, shades in _SIDE_SHADES.items()
)


def thickness(men: int, room: int) -> float:
    return round(min(FULL_THICKNESS, room / men), 1)


def shadow() -> Markup:
    return tag("ellipse", cx=3, cy=FOOT + 4, rx=43, ry=FACE_DEPTH + 1, opacity=0.3)


def column(men: Column, room: int) -> Markup:
    thick = thickness(len(men), room)
    counts = _counts(men, thick) if len(men) >= COUNTED_FROM else None
    return join([shadow(), stack(men, thick), counts])


def _counts(men: Column, thick: float) -> list[Markup]:
    """The numbers beside a tall column: its men of each side, with the upper side's on top."""
    held = prisoners(men)
    runs = [run for run in (men[: len(men) - len(held)], held) if run]
    # The editor allows columns that no game could have.
    if any(len(set(run.lower())) > 1 or len(run) > len(_NUMERALS) for run in runs):
        return []
    middle = round(FOOT - len(men) * thick / 2)
    return [
        tag(
            "g",
            tag("circle", r=15, fill=_FACE[side], stroke=_EDGE[side], stroke_width=1.5),
            tag("path", d=_NUMERALS[len(run) - 1], fill="none", stroke=_FIGURE[side]),
            transform=f"translate({_COUNT_OFFSET} {middle + 32 * at - 16 * (len(runs) - 1)})",
            stroke_width=3,
            stroke_linecap="round",
            stroke_linejoin="round",
            pointer_events="none",
        )
        for at, (run, side) in enumerate((run, run[0].lower()) for run in runs)
    ]


@lru_cache(maxsize=256)
def stack(men: Column, thick: float, raised: int = 0) -> Markup:
    """The men without a shadow, standing `raised` men's thickness above the board."""
    return join(
        _man(man, FOOT - level * thick, thick, commands=level - raised == len(men) - 1)
        for level, man in enumerate(reversed(men), start=raised)
    )


def _man(man: str, bottom: float, thick: float, commands: bool) -> Markup:
    side, officer = man.lower(), man.isupper()
    radius = OFFICER_RADIUS if officer else SOLDIER_RADIUS
    rim = f"M-{radius} 0v{thick}a{radius} {FACE_DEPTH} 0 0 0 {2 * radius} 0V0"
    parts = [
        tag("path", d=rim, fill=f"url(#lasca-side-{side})"),
        tag("ellipse", rx=radius, ry=FACE_DEPTH, fill=_FACE[side]),
    ]
    if officer:
        parts.append(tag("path", d=_studs(thick), fill=_INSIGNIA[man], stroke="none"))
    if commands and officer:
        parts.append(tag("path", class_="star", d=_STAR, fill=_INSIGNIA[man], stroke="none"))
    elif commands:
        parts.append(tag("ellipse", rx=radius - 11, ry=FACE_DEPTH - 7, fill="none", opacity=0.45))
    return tag(
        "g",
        parts,
        data_man=man,
        transform=f"translate(0 {bottom - thick:.1f})",
        stroke=_EDGE[side],
        stroke_width=2 if thick > 10 else 1.2,
    )


def _studs(thick: float) -> str:
    """Three diamonds round an officer's rim, which show when he is buried."""
    half = round(thick * 0.42, 1)
    return "".join(
        f"M{x - 11} {FACE_DEPTH - rise + thick / 2:.1f}l11-{half} 11 {half}-11 {half}z"
        for x, rise in ((-22, 3), (0, 0), (22, 3))
    )


def enlarged(men: Column) -> Markup:
    """A picture of one column alone, its men at full thickness."""
    height = len(men) * FULL_THICKNESS + 2 * FACE_DEPTH + 12
    box = f"-52 {FOOT + FACE_DEPTH + 8 - height} 104 {height}"
    return tag("svg", shadow(), stack(men, FULL_THICKNESS), viewBox=box, aria_hidden="true")
