"""Keeps the page in the player's language, and downloads its catalogue when that changes."""

from gettext import GNUTranslations, NullTranslations
from pathlib import Path

import js

from lasca.browser.archive import unpack
from lasca.browser.ffi import optional
from lasca.message import Message
from lasca.text import language
from lasca.ui.context import Context
from lasca.ui.notices import Offer


def use_first_language() -> None:
    """Use the language that boot.js chose and downloaded, or English if the download failed."""
    archive = optional(js.lascaBoot.firstCatalogue)
    if archive is not None:
        unpack(archive.to_bytes())
    _use("en" if archive is None else js.document.documentElement.lang)


class LanguageFollower:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._setting: str | None = None

    def follow(self) -> None:
        """Change the language if its setting has changed. Call this before each redraw."""
        if (setting := self._context.settings["language"]) != self._setting:
            self._setting = setting
            self._change()

    def _change(self) -> None:
        code = js.lascaLanguage(self._setting)
        if code == js.document.documentElement.lang:
            return
        if code == "en" or _path(code).exists():
            _use(code)
        else:
            self._context.host.parts.load(f"language {code}", self._loaded)

    def _loaded(self, succeeded: bool) -> None:
        if succeeded:
            self._change()  # The setting may have changed again meanwhile.
        else:
            self._context.tell(
                Message("Your language could not be downloaded. Check the connection."),
                Offer(Message("Try again"), self._change),
            )


def _use(code: str) -> None:
    if code == "en":
        language.use_catalogue(NullTranslations())
    else:
        with _path(code).open("rb") as file:
            language.use_catalogue(GNUTranslations(file))
    js.lascaBoot.useLanguage(code)


def _path(code: str) -> Path:
    return Path(language.__file__).with_name("languages") / f"{code.replace('-', '_')}.mo"
