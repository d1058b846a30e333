"""The messages in the code, and what can be wrong with a translation of them."""

import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "lasca" / "text" / "languages"
_CALLS = {
    "_": None,
    "Message": None,
    "ngettext": (1, 2),
    "Plural": (1, 2),
    "pgettext": ((1, "c"), 2),
}
PSEUDO_MARK = "\N{ZERO WIDTH SPACE}"  # Playwright ignores it, so tests can go by the English.
# Only programmers read these, and in English.
_UNTRANSLATED = ("lasca/arena/", "lasca/cli/", "lasca/env/")


@cache
def template() -> Catalog:
    catalogue = Catalog(project="Lasca", charset="utf-8")
    for path in sorted(ROOT.glob("lasca/**/*.py")):
        name = path.relative_to(ROOT).as_posix()
        if name.startswith(_UNTRANSLATED):
            continue
        source = BytesIO(path.read_bytes())
        for _line, english, notes, context in extract("python", source, _CALLS, ["Translators:"]):
            place: Any = (name, None)  # Babel's types ask for a line, and it writes a file without.
            catalogue.add(english, locations=[place], auto_comments=notes, context=context)
    return catalogue


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(code: str) -> Catalog:
    """Make a language's file list just the messages in the code, keeping their translations."""
    path = FOLDER / f"{code}.po"
    header = "# Lasca, under the MIT licence."
    catalogue = read(code) if path.exists() else Catalog(code, None, header, "Lasca", fuzzy=False)
    catalogue.update(template(), update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return catalogue


def faults(catalogue: Catalog) -> Iterator[str]:
    wanted = {(message.context, message.id): message for message in template() if message.id}
    found = {(message.context, message.id): message for message in catalogue if message.id}
    for key in found.keys() - wanted.keys():
        yield f"No longer in the code: {key[1]!r}"
    for key in wanted:
        if key not in found or not all(_forms(found[key].string)):
            yield f"Not translated: {key[1]!r}"
        elif found[key].fuzzy:
            yield f"Marked as fuzzy: {key[1]!r}"
        else:
            yield from _faults_in_places(found[key], catalogue)


def _faults_in_places(message: Message, catalogue: Catalog) -> Iterator[str]:
    forms, english = _forms(message.string), _forms(message.id)[-1]
    if message.pluralizable and len(forms) != catalogue.num_plurals:
        yield f"Needs {catalogue.num_plurals} plural forms: {english!r}"
    for index, form in enumerate(forms):
        try:
            differing = _places(form) ^ _places(english)
        except ValueError:
            differing = {"a stray brace"}
        # A form that is only ever used for one may spell the number out. Russian's is also for 21.
        if message.pluralizable and index == 0 and catalogue.num_plurals == 2:
            differing.discard("count")
        if differing:
            yield f"Places differ ({', '.join(sorted(differing))}): {form!r}"


def pseudo() -> Catalog:
    """English with an invisible mark after every word that has been through the catalogue."""
    catalogue = Catalog("eo", fuzzy=False)
    for message in template():
        if message.id:
            forms = tuple(map(_marked, _forms(message.id)))
            translation = forms if message.pluralizable else forms[0]
            catalogue.add(message.id, translation, context=message.context)
    return catalogue


def _marked(english: str) -> str:
    def mark(found: re.Match[str]) -> str:
        return found[0] + PSEUDO_MARK if found["word"] else found[0]

    return re.sub(r"\{[^}]*\}|<[^>]*>|(?P<word>[^\W\d_]{2,})", mark, english)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _places(text: str) -> set[str]:
    parsed = Formatter().parse(text)
    return {f"{name}:{spec}" if spec else name for _, name, spec, _ in parsed if name is not None}
