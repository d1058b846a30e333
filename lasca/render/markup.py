"""HTML and SVG built from calls, so that text is escaped unless it is known to be markup.

Text is also isolated for direction. Code that glues users' texts into one string calls `isolated`
on each of them first.
"""

from collections.abc import Iterable

from lasca.message import isolated


class Markup(str):
    """Text that is already safe to put in a page."""

    __slots__ = ()


Content = str | Iterable["Content"] | None

_EMPTY_ELEMENTS = {"br", "circle", "ellipse", "input", "path", "rect", "stop"}
# XML cannot hold these characters at all, even escaped.
_UNWRITABLE = [*range(9), 11, 12, *range(14, 32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF]
_ESCAPES = dict.fromkeys(_UNWRITABLE, "\ufffd") | {
    ord("&"): "&amp;",
    ord("<"): "&lt;",
    ord(">"): "&gt;",
    ord('"'): "&quot;",
}


def join(content: Content) -> Markup:
    """The content as one piece of markup."""
    if isinstance(content, Markup):
        return content
    if isinstance(content, str):
        return Markup(isolated(content).translate(_ESCAPES))
    return Markup("".join([join(part) for part in content or ()]))


def tag(element: str, /, *content: Content, **attributes: object) -> Markup:
    """Build an element.

    `class_` is written as class, and `aria_label` as aria-label. None and False are left out.
    """
    opening = element
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else str(value).translate(_ESCAPES)
            opening += f' {name.rstrip("_").replace("_", "-")}="{text}"'
    if element in _EMPTY_ELEMENTS:
        return Markup(f"<{opening}/>")
    if element == "textarea":  # What it holds is edited and copied, so nothing may be added.
        content = tuple(_verbatim(part) for part in content)
    return Markup(f"<{opening}>{join(content)}</{element}>")


def _verbatim(content: Content) -> Content:
    is_text = isinstance(content, str) and not isinstance(content, Markup)
    return Markup(str(content).translate(_ESCAPES)) if is_text else content


def classes(*always: str, **wanted: object) -> str | None:
    """A class attribute: `classes("square", chosen=True, last=False)` is "square chosen"."""
    return " ".join([*always, *(k.replace("_", "-") for k, on in wanted.items() if on)]) or None
