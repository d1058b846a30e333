"""The player's language and notation, through which every sentence passes.

Places are filled by their type: a `Move` or a `SquareName` follows the notation, and a `Color`, a
whole number, a list or another message follows the language. Any other text is only isolated for
direction, so what a user wrote is never reworded.
"""

from collections.abc import Callable, Iterable
from gettext import NullTranslations

from lasca.message import AllOf, Message, OneOf, Plural, Quotation, SquareName, isolated
from lasca.notation.moves import in_numbers
from lasca.rules.board import SQUARES, Color
from lasca.rules.errors import LascaError
from lasca.rules.move import Move

# What state holds in place of finished text, for `say` to put into words whenever it is drawn.
# A function serves for several sentences together, and for a label that needs `pgettext`.
Words = Message | LascaError | Callable[[], str]

_catalogue = NullTranslations()
_numbered = False


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def use_numbers(numbered: bool) -> None:
    """Name the squares by Lasker's numbers, or else by file and rank."""
    global _numbered
    _numbered = numbered


def own_name() -> str:
    return pgettext("the name of this language, in itself", "English")


def in_use() -> object:
    """The present language and notation, which a cache of finished text must have in its key."""
    return _catalogue, _numbered


def _(english: str, /, **places: object) -> str:
    return _fill(_catalogue.gettext(english), places)


def pgettext(context: str, english: str, /, **places: object) -> str:
    """Translate a short label whose English has several meanings, such as "Back" or "Draw"."""
    return _fill(_catalogue.pgettext(context, english), places)


def ngettext(one: str, many: str, count: int, /, **places: object) -> str:
    """Translate a sentence that depends on a number, which fills the place `{count}`."""
    return _fill(_catalogue.ngettext(one, many, count), places | {"count": count})


def say(thing: object) -> str:
    """Put any `Words`, or anything that can fill a place, into the player's language."""
    match thing:
        case LascaError():
            return say(thing.args[0])
        case Plural():
            return _fill(_catalogue.ngettext(thing.one, thing.many, thing.count), thing.places)
        case Message():
            return _fill(_catalogue.gettext(thing.english), thing.places)
        case Move():
            return in_numbers(thing) if _numbered else str(thing).replace("x", "×")
        case SquareName() if _numbered:
            return str(SQUARES.index(thing) + 1)
        case Quotation():
            return _("“{text}”", text=thing[1:-1])
        case Color():
            return _("White") if thing is Color.WHITE else _("Black")
        case AllOf() | OneOf():
            return _listed(thing)
        case int():
            return f"{thing:,}".replace(",", pgettext("between thousands", ","))
    return str(thing() if callable(thing) else thing)


def paragraph(sentences: Iterable[Message | str]) -> str:
    """Put sentences into the player's language, one after another."""
    return " ".join(map(say, sentences))


def _listed(things: AllOf | OneOf) -> str:
    *others, last = map(say, things.items)
    if not others:
        return last
    if isinstance(things, AllOf):
        return _("{others} and {last}", others=", ".join(others), last=last)
    return _("{others} or {last}", others=", ".join(others), last=last)


def _fill(sentence: str, places: dict[str, object]) -> str:
    return sentence.format_map({name: isolated(say(value)) for name, value in places.items()})
