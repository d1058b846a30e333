"""index.html: the first screen, and the data and messages that boot.js uses."""

import json
from collections.abc import Mapping, Sequence
from string import Template

from lasca.render.markup import Markup, join, tag
from lasca.site.archives import Files
from lasca.site.languages import in_each
from lasca.site.pages.first_paint import first_paint
from lasca.site.pages.introduction import introduction
from lasca.site.relays import origins
from lasca.text.language import _, own_name


def index_page(
    template: bytes,
    app_folder: str,
    build: Mapping[str, object],
    relays: Sequence[str],
    catalogues: Files,
) -> bytes:
    """index.html, with every language's first screen in it, so that none waits for a download."""
    facts = {
        **build,
        "relays": list(dict.fromkeys(relays)),
        "languages": in_each(catalogues, lambda _code: own_name()),
        "words": in_each(catalogues, lambda _code: boot_words()),
    }
    screens = in_each(catalogues, lambda _code: Markup(first_paint()))
    templates = [
        tag("template", screen, id=f"screen-{code}")
        for code, screen in screens.items()
        if code != "en"
    ]
    introductions = in_each(catalogues, _introduction)
    description = _(
        "Play Lasca, Emanuel Lasker’s checkers in which captured men are stacked into columns. "
        "Free, and it works offline."
    )
    page = Template(template.decode()).substitute(
        app=app_folder,
        build=json.dumps(facts, ensure_ascii=False).replace("<", "\\u003c"),
        connect=" ".join(["'self'", *origins(relays)]),
        description=join(description),
        languages=" ".join(screens),
        no_script=join(in_each(catalogues, _no_script).values()),
        notices=boot_words()["notices"],
        screen=screens["en"],
        templates=join([templates, introductions.values()]),
    )
    return page.encode()


def _introduction(code: str) -> Markup:
    return tag("template", introduction(), id=f"introduction-{code}")


def _no_script(code: str) -> Markup:
    text = _("Lasca needs JavaScript. Switch it on for this site, then reload.")
    return tag("div", tag("p", text, lang=code), class_="notice")


def boot_words() -> dict[str, str]:
    """The start-up scripts' messages, by key. The scripts fill any remaining placeholders."""
    return {
        "notices": _("About this page"),
        "loading": _("Loading the game"),
        "percentDone": _("{percent}% done.", percent="{percent}"),
        "settingUp": _("Setting up the board"),
        "nearlyThere": _("Nearly there."),
        "moveWaiting": _("Your move, {move}, is waiting to be played.", move="{move}"),
        "stalled": _(
            "Loading has stalled. Wait a little longer, or check the connection and reload."
        ),
        "slow": _("Starting is taking long. Wait a little longer, or close other tabs and reload."),
        "cannotStart": _("Lasca could not start"),
        "noConnection": _(
            "Part of the game could not be downloaded. Check the connection and reload."
        ),
        "wrongFile": _(
            "A file of the game is missing or changed on this site. Reload, and if that does not "
            "help, tell the site’s owner."
        ),
        "wrongType": _(
            "This site sends the game’s scripts with the wrong media type. Its owner needs to "
            "serve .js files as text/javascript."
        ),
        "cannotCompile": _(
            "The game was downloaded, but this browser could not run it. Close other tabs and "
            "reload, or try a newer browser."
        ),
        "noWebAssembly": _(
            "This browser lacks WebAssembly, or has it switched off. Lasca runs in a recent "
            "Chrome, Edge, Firefox or Safari."
        ),
        "oldBrowser": _(
            "This browser is older than Lasca needs, so the game may not work. Use at least "
            "Safari or iOS 16.4, Chrome 112 or Firefox 114."
        ),
        "fromFile": _(
            "Browsers do not let this page run from a file. Run “lasca serve” or "
            "“python3 build.py serve”, or put this folder on a web host."
        ),
        "crashedStarting": _("Something went wrong while starting. Reloading may help."),
        "crashed": _("Something went wrong. Reload to go on from the last whole move."),
        "updateReady": _("A new version is ready. Your game is kept."),
        "finishFirst": _(
            "A new version is ready. Updating would lose what is not yet saved here, so finish "
            "that first."
        ),
        "update": _("Update"),
        "later": _("Later"),
        "reload": _("Reload"),
        "close": _("Close"),
        "details": _("Details"),
    }
