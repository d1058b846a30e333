"""The words that head a typed game or a table's column, in each language that the app speaks."""

import re

from lasca.notation.endings import BLACK, WHITE

_PLAYER = "(?:['’]?s? ?(?:player|name|spieler|speler))?"
MOVES = "moves|züge|zuege|zetten|ходы|pdn|notation|notatie|нотация|запись"
RESULT = "result|score|ergebnis|resultat|uitslag|resultaat|результат|итог|сч[её]т"

# What each heading stands for. Those in capitals are PDN's tags.
_MEANINGS = {
    "White": f"(?:{WHITE}){_PLAYER}",
    "Black": f"(?:{BLACK}){_PLAYER}",
    "Event": "event|tournament|turnier|veranstaltung|evenement|toernooi|турнир|соревнование",
    "Site": "site|place|venue|location|(?:spiel)?ort|plaats|locatie|место",
    "Date": "date|datum|дата",
    "Round": "round|runde|ronde|тур|раунд",
    "Result": RESULT,
    "FEN": "fen",
    "Termination": "termination",
    "Annotator": "annotator",
    "winner": "winner|sieger|gewinner|winnaar|победитель",
    "number": r"#|№|n[or]\.?|number|nummer|номер|move|turn|ply|zug|zet|ход",
    "moves": MOVES,
    "note": "notes?|comments?|kommentar|(?:an|be)merkung(?:en)?|commentaar|opmerking(?:en)?"
    "|комментари[йи]|примечани[ея]",
}
_HEADING = re.compile("|".join(f"(?P<{name}>{form})" for name, form in _MEANINGS.items()), re.I)


def meaning(heading: str) -> str:
    """What the heading stands for, such as "White" or "moves". Empty if it is not known."""
    found = _HEADING.fullmatch(" ".join(heading.split()).strip(" *:"))
    return str(found.lastgroup) if found else ""
