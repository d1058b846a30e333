"""rules.html, in each language."""

from collections.abc import Iterable
from string import Template

from lasca.render.markup import join, tag
from lasca.site.archives import Files
from lasca.site.languages import in_each
from lasca.site.pages import diagrams, rules_text
from lasca.text.language import _, say
from lasca.ui.frame import TABS as TABS


def rules_pages(template: bytes, app_folder: str, catalogues: Files) -> Files:
    """Build the rulebook in each language. early.js leads to the one in the player's."""
    codes = ["en", *catalogues]
    pages = in_each(catalogues, lambda code: _page(template, app_folder, code, codes))
    return {"rules.html": pages.pop("en")} | {f"rules.{code}.html": pages[code] for code in pages}


def _page(template: bytes, app_folder: str, code: str, codes: Iterable[str]) -> bytes:
    sections = rules_text.sections()
    tabs = [
        tag("a", say(label), href=f"./#{route}", aria_current=route == "/learn" and "true")
        for route, label in TABS.items()
    ]
    contents = [tag("a", heading, href=f"#{name}") for name, heading, _body in sections]
    main = tag(
        "main",
        diagrams.empty_boards(),
        rules_text.opening(),
        tag("nav", contents, class_="contents", aria_label=_("On this page")),
        [
            tag("section", tag("h2", heading, id=name), body, aria_labelledby=name)
            for name, heading, body in sections
        ],
    )
    header = tag("header", tag("b", "Lasca"), tag("nav", tabs, aria_label=_("The app")))
    description = _(
        "The complete rules of Lasca with diagrams, its notation and its words, and the story of "
        "Emanuel Lasker’s game."
    )
    page = Template(template.decode()).substitute(
        app=app_folder,
        language=code,
        languages=" ".join(codes),
        title=join(_("{screen} · Lasca", screen=_("Rules and history"))),
        description=join(description),
        body=join([header, main]),
    )
    return page.encode()
