"""Signs for good and bad moves and positions, and PDN's number for each."""

import re

from lasca.notation.moves import DASHES

MARKS = {"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6}

# All the signs that are read. Those that are not in MARKS are written by number, as in `$14`.
SIGNS = MARKS | {"‼": 3, "⁇": 4, "⁉": 5, "⁈": 6, "□": 7, "=": 10, "∞": 13, "N": 146}
SIGNS |= {"+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15}
SIGNS |= {"±": 16, "+/-": 16, "∓": 17, "-/+": 17, "+-": 18, "-+": 19}


def read(token: str) -> int:
    sign = re.sub(f"[{DASHES}]", "-", token.strip("()"))
    return SIGNS.get(sign) or SIGNS.get(sign[:2]) or int(sign[1:])
