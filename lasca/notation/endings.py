"""How a game ended, in the words of each language that the app speaks.

The patterns are English, German, Dutch and Russian, and are matched without regard to case.
"""

import re

from lasca import Color, Termination

WHITE = "white|wei(?:ß|ss)|wit|белы(?:е|х|ми)"
BLACK = "black|schwarz|zwart|ч[её]рны(?:е|х|ми)"
SIDE = f"(?:{WHITE}|{BLACK})"

_RESIGNS = (
    "resign(?:s|ed)|g(?:ives|ave) up|g(?:ibt|ab) auf|(?:hat )?aufgegeben"
    "|(?:heeft )?opgegeven|g(?:eeft|af) (?:het )?op|сда(?:лись|лся|лась|ются)"
)
_WINS = (
    "wins|won|gew(?:innt|ann)|siegte?|(?:hat|heeft) gewonnen|wint"
    "|выигр(?:али|ывают)|побе(?:дили|ждают)"
)
_WIN_FOR = "win for|sieg für|winst voor|победа|выигрыш|выиграли|победили"
_LOSES = "los(?:es|t)|verl(?:iert|or|iest|oor)|(?:hat|heeft) verloren|проигр(?:али|ывают)"
_DRAW = "drawn?|remise?|unentschieden|gelijkspel|ничья"
_FLAG_FALLS = (
    f"{SIDE} (?:ran out of time|hat die zeit überschritten|просрочили время)"
    f"|de tijd van {SIDE} is om|у {SIDE} истекло время"
)
_ON_TIME = "on time|auf zeit|durch zeitüberschreitung|op tijd|по времени"
_BY_RESIGNING = "by resignation|durch aufgabe|door opgave"
_AGREED = "agreed|by agreement|vereinbart|overeengekomen|по соглашению"


def spaced(pattern: str) -> str:
    """The pattern with each space standing for any, such as those in text copied from a page."""
    return pattern.replace(" ", r"[^\S\t\n]{1,3}")


ENDING = spaced(
    rf"(?:(?:{SIDE} )?(?:{_RESIGNS})|{_FLAG_FALLS}|(?:{_DRAW})(?: (?:{_AGREED}))?"
    rf"|(?:{SIDE} (?:{_WINS}|{_LOSES})|(?:{_WIN_FOR}) {SIDE})"
    rf"(?: (?:{_ON_TIME}|{_BY_RESIGNING}))?)\b"
)


def side_in(words: str) -> Color | None:
    """The first side that the words name."""
    found = re.search(rf"\b(?:({WHITE})|{BLACK})\b", words, re.IGNORECASE)
    return found and (Color.WHITE if found[1] else Color.BLACK)


def reason_in(words: str) -> Termination | None:
    """Why the game ended, if the words say."""
    reasons = {
        f"resign|{_RESIGNS}|{_BY_RESIGNING}": Termination.RESIGNATION,
        f"{_FLAG_FALLS}|{_ON_TIME}": Termination.TIME,
        _AGREED: Termination.AGREEMENT,
    }
    return next(
        (why for form, why in reasons.items() if re.search(spaced(form), words, re.I)), None
    )


def is_draw(words: str) -> bool:
    return bool(re.match(rf"(?:{_DRAW})\b", words, re.IGNORECASE))


def names_winner(words: str) -> bool:
    """Whether an ending is told of the side that won, and not of the side that lost."""
    return bool(re.match(spaced(f"{SIDE} (?:{_WINS})|{_WIN_FOR}"), words, re.IGNORECASE))
