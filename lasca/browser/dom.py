"""Bringing the page into line with new markup, touching only what differs.

Elements that stay keep their focus, scroll position and running animations, and a button that is
being pressed is still there when it is released. `data-key` marks one that must start afresh.
"""

import json

import js

from lasca.browser.ffi import JsObject, optional, plain

# The browser and the pointer set these, not the markup.
_UNMANAGED = {"style", "open"}


def update(root: JsObject, markup: str) -> None:
    template = js.document.createElement("template")
    template.innerHTML = markup
    focused = js.document.activeElement
    group = optional(focused.closest("[role=group]"))
    _patch_children(root, template.content)
    _start_motions(root)
    dialog = optional(root.querySelector("dialog:not([open])"))
    if dialog is not None:
        dialog.showModal()
    elif focused != js.document.activeElement == js.document.body:  # The focused element has gone.
        near = group and group.isConnected and optional(group.querySelector("button"))
        (near or root.querySelector("dialog, main")).focus(plain({"preventScroll": True}))


def _patch_children(live: JsObject, wanted: JsObject) -> None:
    olds, news = list(live.childNodes), list(wanted.childNodes)
    for old, new in zip(olds, news, strict=False):
        if not old.isEqualNode(new):
            _patch(old, new)
    for old in olds[len(news) :]:
        _close_if_dialog(old)
        old.remove()
    if len(news) > len(olds):
        live.append(*news[len(olds) :])


def _patch(old: JsObject, new: JsObject) -> None:
    name = old.nodeName
    if name == "#text" or name != new.nodeName or _key(old) != _key(new):
        _close_if_dialog(old)
        old.replaceWith(new)
        return
    wanted = new.getAttributeNames().to_py()
    for attribute in set(old.getAttributeNames().to_py()).difference(wanted, _UNMANAGED):
        old.removeAttribute(attribute)
    for attribute in wanted:
        if old.getAttribute(attribute) != (value := new.getAttribute(attribute)):
            old.setAttribute(attribute, value)
    if name == "INPUT":
        old.checked = new.checked
        if old.hasAttribute("data-input") and old.value != new.value:  # The app holds its text.
            old.value = new.value
    # Once a person has chosen from a list, it no longer follows its markup.
    chosen = new.value if name == "SELECT" else None
    _patch_children(old, new)
    if chosen is not None:
        old.value = chosen


def _close_if_dialog(element: JsObject) -> None:
    if element.nodeName == "DIALOG":
        element.close()  # This hands focus back to the button that opened it.


def _key(element: JsObject) -> str | None:
    return optional(element.getAttribute("data-key"))


def _start_motions(root: JsObject) -> None:
    for element in root.querySelectorAll("[data-motion]"):
        if not hasattr(element, "lascaMoving"):
            element.lascaMoving = True
            motion = json.loads(element.getAttribute("data-motion"))
            element.animate(plain(motion["frames"]), motion["milliseconds"])


def place_notice(root: JsObject) -> None:
    """Put the notice where it hides no button and no square, and leaves the board where it is.

    That is over the strip above the board or, if the strip has buttons, at the top of the panel,
    which makes room. It also keeps off the strip's clock, unless that would cut the status short.
    With no board, the style sheet gives it a row of its own.
    """
    notices, panel = root.querySelector(".notices"), optional(root.querySelector(".panel"))
    notices.removeAttribute("style")
    if panel is None:
        return
    panel.removeAttribute("style")
    if not notices.hasChildNodes():
        return
    strip = root.querySelector(".above")
    has_buttons = optional(strip.querySelector("a, button, input, select")) is not None
    if has_buttons or optional(strip.querySelector(".clock")) is not None:
        _align(notices, panel)
        panel.style.paddingTop = f"{notices.offsetHeight}px"
        statuses = panel.querySelectorAll(".status")
        if has_buttons or all(each.scrollHeight <= each.clientHeight + 1 for each in statuses):
            return
        panel.removeAttribute("style")
    _align(notices, strip)
    notices.style.minHeight = f"{strip.getBoundingClientRect().height}px"


def _align(element: JsObject, under: JsObject) -> None:
    """Give a fixed element the top, left edge and width of the one that it is to lie over."""
    box = under.getBoundingClientRect()
    for side in ("top", "left", "width"):
        element.style.setProperty(side, f"{getattr(box, side)}px")


def reveal_current(root: JsObject, always: bool = False) -> None:
    """Scroll each list, and never the page, so that its current item shows once that changes."""
    for items in root.querySelectorAll(".moves, [data-reveal]"):
        current = optional(items.querySelector("[aria-current], [aria-pressed=true]"))
        shown = (
            "" if current is None else f"{current.getAttribute('data-value')} {current.textContent}"
        )
        if shown == getattr(items, "lascaRevealed", None) and not always:
            continue
        items.lascaRevealed = shown
        if current is None:
            items.scrollTo(0, 0)
            continue
        if items.contains(js.document.activeElement):
            current.focus(plain({"preventScroll": True}))
        items.scrollTo(
            current.offsetLeft - (items.clientWidth - current.offsetWidth) / 2,
            current.offsetTop - (items.clientHeight - current.offsetHeight) / 2,
        )
