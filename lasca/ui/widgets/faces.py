"""The opponents' faces: a wooden man of the game seen from above, with a hat and whiskers."""

from functools import cache

from lasca.render.markup import Markup, tag
from lasca.rules.board import Color

_GREEN, _RED, _NAVY, _GOLD = "#2f7a5c", "#c0432b", "#34558b", "#e2b447"
_HAIR, _GREY, _PEAK, _PAPER = "#8a5a33", "#b9b2a6", "#1d1915", "#e7d9b4"
_WOOD, _RIM, _INK = "#e9cf9c", "#9b8a70", "#3a2314"
_MOUSTACHE = "M24 32c-3-3-7-1-10 3 4 2 8 1 10-1 2 2 6 3 10 1-3-4-7-6-10-3z"
_HANDLEBAR = "M24 32c-4-4-8 2-14-2 1 7 10 7 14 4 4 3 13 3 14-4-6 4-10-2-14 2z"
_BEARD = "M7 28c1 12 8 19 17 19s16-7 17-19c-4 7-9 5-17 4-8 1-13 3-17-4z"
_SMILE, _FLAT = "M18 34q6 5 12 0", "M20 38h8"
_BROWS, _GLASSES = "M13 21l8 2M35 21l-8 2", "M12 26a5.5 5.5 0 1 0 0-.1M25 26a5.5 5.5 0 1 0 0-.1"
_BAND, _VISOR = "M8 15h32v4H8z", "M9 19h30q-15 6-30 0z"

# For each level: the lines of the face, then filled shapes from back to front.
_FACES: dict[int, tuple[str, list[tuple[str, str]]]] = {
    1: (
        _SMILE,
        [("M10 19V8q0-2 2-2h24q2 0 2 2v11z", _GREY), ("M7 17h34v3H7zM37 9h11v3H37z", _PEAK)],
    ),
    2: (_SMILE, [("M8 19q2-14 18-15 12 1 14 12z", _GREEN), ("M8 19l32-3v3L8 21z", _GOLD)]),
    3: (
        _SMILE,
        [("M10 18 13 4h22l3 14z", _NAVY), (_VISOR, _PEAK), ("M19 8l5 4 5-4v3l-5 4-5-4z", _GOLD)],
    ),
    4: (
        _BROWS + _FLAT,
        [("M6 20a18 17 0 0 1 36 0z", _GREEN), ("M3 18h42v3H3z", _PEAK), (_MOUSTACHE, _HAIR)],
    ),
    5: (
        "M19 36q6 2 10-2",
        [
            ("M4 10q20-12 40 0l-4 7H8z", _NAVY),
            (_BAND, _RED),
            (_VISOR, _PEAK),
            ("M24 6l3 4-3 4-3-4z", _GOLD),
        ],
    ),
    6: (
        "",
        [
            (_BEARD, _HAIR),
            ("M4 10q20-12 40 0l-4 7H8z", _PAPER),
            (_BAND, _NAVY),
            (_VISOR, _PEAK),
            ("M20 37h8q-4 4-8 0z", _PAPER),
        ],
    ),
    7: (
        "M25 26a5.5 5.5 0 1 0 0-.1M36 27v12" + _FLAT,
        [("M11 19 9 3h30l-2 16z", _RED), (_BAND, _GOLD), (_VISOR, _PEAK)],
    ),
    8: (
        _BROWS,
        [
            ("M21 6l3-7 3 7z", _GOLD),
            ("M8 20a16 15 0 0 1 32 0z", _NAVY),
            ("M7 18h34v3H7z", _GOLD),
            (_HANDLEBAR, _GREY),
        ],
    ),
    9: (
        _BROWS + _FLAT,
        [
            ("M0 20Q10 16 14 6q10-8 20 0 4 10 14 14z", _NAVY),
            ("M24 7a4 4 0 1 0 .1 0", _RED),
            ("M0 19h48v2H0z", _GOLD),
            (_MOUSTACHE, _GREY),
        ],
    ),
    10: (
        _GLASSES,
        [
            (
                "M4 25C-1 14 8 3 17 4q7-5 14 0c9-1 18 10 13 21"
                "-3-8-7-11-11-12-6 2-12 2-18 0-4 1-8 4-11 12z",
                _GREY,
            ),
            ("M24 31c-6-1-10 3-11 8 5 0 9-1 11-3 2 2 6 3 11 3-1-5-5-9-11-8z", _GREY),
        ],
    ),
}
_FACES[11] = (_GLASSES + _BROWS, [*_FACES[10][1], ("M13 12 11 1l7 5 6-6 6 6 7-5-2 11z", _GOLD)])


@cache
def face(level: int) -> Markup:
    lines, shapes = _FACES[level]
    return tag(
        "svg",
        tag("circle", cx=24, cy=27, r=19.5, fill=_WOOD, stroke=_RIM),
        tag("path", d="M17.5 24.5v2.5M30.5 24.5v2.5", stroke=_INK, stroke_width=3),
        [tag("path", d=shape, fill=fill) for shape, fill in shapes],
        tag("path", d=lines, fill="none", stroke=_INK, stroke_width=1.5) if lines else None,
        class_="face",
        viewBox="0 0 48 48",
        stroke_linecap="round",
        aria_hidden="true",
    )


@cache
def man(color: Color) -> Markup:
    """A picture of a man of that side, which a person has in place of a face."""
    fill = "#fdf6e3" if color is Color.WHITE else "#3b3734"
    return tag(
        "svg",
        [tag("circle", cx=24, cy=24, r=radius, fill=fill, stroke=_RIM) for radius in (19.5, 13)],
        class_="face",
        viewBox="0 0 48 48",
        aria_hidden="true",
    )
