"""The catalogue's messages at their longest, for the tests of what fits."""

import ast
from collections import defaultdict
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from lasca import Color, Move
from lasca.match.saved import LONGEST_NAME
from lasca.message import AllOf, Message, OneOf, Plural
from lasca.rules.board import MEN_A_SIDE
from lasca.site import languages, wheel
from lasca.text import language
from lasca.text.language import say
from tools.languages import catalogues

LONG_MOVE = Move.parse("e7xg5xe3xc5xe7")
LONG_NAME = "Maximiliane Wolkenstein"
_PLACES = {
    "code": "482 913",
    "move": LONG_MOVE,
    "next": LONG_MOVE,
    "moves": OneOf([Move.parse("c3xe5xg7")] * 4),
    "name": LONG_NAME[:LONGEST_NAME],
    "player": LONG_NAME[:LONGEST_NAME],
    "side": Color.BLACK,
    "squares": AllOf(["c3", "d4", "e5"]),
}


def in_every_language(make):
    """All that the function yields, in each language in turn."""
    found = []
    for catalogue in _catalogues():
        language.use_catalogue(catalogue)
        found += make()
    return found


@cache
def _catalogues():
    compiled = languages.catalogues(wheel.contents()).values()
    return [*(GNUTranslations(BytesIO(each)) for each in compiled), NullTranslations()]


def longest(*forms):
    """A message, or a plural's two forms, in the language in use and with its places filled."""
    forms[-1].format_map(named := defaultdict(str))
    places = {name: _PLACES.get(name, "c3") for name in named}
    if len(forms) == 1:
        return say(Message(*forms, **places))
    places.pop("count", None)
    return max((say(Plural(*forms, count, **places)) for count in (1, 2, MEN_A_SIDE)), key=len)


def sentences(*modules):
    """Every message with a whole sentence in it, in some modules such as "text/tips"."""
    return [longest(*forms) for forms in _messages_in(modules) if "." in forms[0]]


def labels(*modules):
    """Every headline and label in some modules of the package."""
    return [longest(*forms) for forms in _messages_in(modules) if not {*".…"} & {*forms[0]}]


def _messages_in(modules):
    files = {f"lasca/{module}.py" for module in modules}
    assert all((catalogues.ROOT / file).exists() for file in files)
    for message in catalogues.template():
        if files & {file for file, _line in message.locations}:
            yield message.id if message.pluralizable else [message.id]


def notices():
    """Each notice in the package, with its button's label or None.

    A function that gives a notice is taken to give each of its sentences with each of its offers,
    unless the call itself spells them out.
    """
    for path in sorted(catalogues.ROOT.glob("lasca/**/*.py")):
        source = path.read_text(encoding="utf-8")
        if "tell(" not in source and "Notice(" not in source:
            continue
        for function in ast.walk(ast.parse(source)):
            if isinstance(function, ast.FunctionDef):
                for call in _calls(function, "tell", "Notice"):
                    texts = _messages(call.args[0]) or _messages(function)
                    has_offer = len(call.args) > 1
                    offers = _calls(call, "Offer") or _calls(function, "Offer") if has_offer else []
                    labels = [label for offer in offers for label in _messages(offer.args[0])]
                    for text in (forms for forms in texts if forms[0].endswith(".")):
                        yield from ((text, label) for label in labels or [None])


def _calls(tree, *names):
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in names
    ]


def _messages(tree):
    found = [
        [each.value for each in call.args[:2] if isinstance(each, ast.Constant)]
        for call in _calls(tree, "_", "Message", "ngettext", "Plural")
    ]
    return list(filter(None, found))
