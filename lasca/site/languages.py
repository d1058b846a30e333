"""The languages that the site is written in: English, and one for each catalogue in the wheel."""

import io
from collections.abc import Callable
from gettext import GNUTranslations, NullTranslations
from typing import TypeVar

from lasca.site.archives import Files
from lasca.text import language

T = TypeVar("T")

_FOLDER = "lasca/text/languages/"


def catalogue_path(code: str) -> str:
    """The path of a language's catalogue. The code pt-BR, as browsers write it, has pt_BR.mo."""
    return f"{_FOLDER}{code.replace('-', '_')}.mo"


def catalogues(files: Files) -> Files:
    """The compiled catalogues among a wheel's files, by code."""
    return {
        name.removeprefix(_FOLDER).removesuffix(".mo").replace("_", "-"): files[name]
        for name in sorted(files)
        if name.startswith(_FOLDER) and name.endswith(".mo")
    }


def in_each(catalogues: Files, write: Callable[[str], T]) -> dict[str, T]:
    """What `write` makes of each code while that language is in use, with English first."""
    written = {"en": write("en")}
    try:
        for code, compiled in catalogues.items():
            language.use_catalogue(GNUTranslations(io.BytesIO(compiled)))
            written[code] = write(code)
    finally:
        language.use_catalogue(NullTranslations())
    return written
