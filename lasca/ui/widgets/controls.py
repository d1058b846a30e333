"""Buttons, choices and the frame of a dialog."""

from collections.abc import Iterable
from typing import NamedTuple

from lasca.render.markup import Content, Markup, tag
from lasca.text.language import Words, _, say
from lasca.ui.widgets.icons import icon


class Button(NamedTuple):
    """A button's label and what it does.

    A button that is kept between redraws needs `Words` as its label, to follow the language.
    """

    label: str | Words
    action: str
    value: str | None = None
    hook: str | None = None  # Its `data-hook`, a name by which tests find it in any language.
    is_rare: bool = False  # Few players want it, so it does not stand out even if it comes first.


def button(spec: Button, main: bool = False, enabled: bool = True) -> Markup:
    return action(
        spec.action,
        say(spec.label),
        value=spec.value,
        enabled=enabled,
        class_="button main" if main else "button",
        data_hook=spec.hook,
    )


def action(
    name: str, *content: Content, value: object = None, enabled: bool = True, **attributes: object
) -> Markup:
    # A truly disabled button would drop the keyboard's focus at the moment that it is used up.
    return tag(
        "button",
        content,
        type="button",
        data_action=name,
        data_value=value,
        aria_disabled=None if enabled else "true",
        **attributes,
    )


def icon_button(
    name: str, picture: str, label: str, enabled: bool = True, value: object = None
) -> Markup:
    return action(
        name,
        icon(picture),
        value=value,
        enabled=enabled,
        class_="icon-button",
        aria_label=label,
        title=label,
    )


def tool(
    name: str,
    picture: str,
    label: str,
    enabled: bool = True,
    pressed: bool | None = None,
    value: object = None,
    **attributes: object,
) -> Markup:
    """A button for the row under a board.

    `pressed` makes it a switch. With `data_once`, a double tap on it counts as one tap.
    """
    return action(
        name,
        icon(picture),
        tag("span", label),
        value=value,
        enabled=enabled,
        class_="tool",
        aria_pressed=None if pressed is None else str(pressed).lower(),
        **attributes,
    )


def choice(
    name: str,
    legend: str,
    options: Iterable[tuple[str, Content]],
    chosen: str,
    class_: str = "",
    hooks: bool = False,
) -> Markup:
    """Radio buttons in a row. A change calls `on_choose`. `hooks` gives each a `data-hook`."""
    radios = [
        tag(
            "label",
            tag(
                "input",
                type="radio",
                name=name,
                value=value,
                checked=value == chosen,
                data_change="choose",
                data_hook=value if hooks else None,
            ),
            tag("span", label),
        )
        for value, label in options
    ]
    return tag("fieldset", tag("legend", legend), tag("div", radios, class_=f"options {class_}"))


def drop_down(name: str, label: str, options: Iterable[tuple[str, str]], chosen: str) -> Markup:
    """A labelled list to choose from. A change calls `on_choose`."""
    items = [tag("option", text, value=value, selected=value == chosen) for value, text in options]
    select = tag("select", items, name=name, data_change="choose")
    return tag("label", label, select, class_="setting list")


def switch(name: str, label: str, is_on: bool) -> Markup:
    """A labelled switch. A change calls `on_choose`, with "on" or "off"."""
    box = tag(
        "input", type="checkbox", role="switch", name=name, checked=is_on, data_change="choose"
    )
    return tag("label", label, box, class_="setting")


def name_field(name: str, label: str, text: str) -> Markup:
    """A field for a name. Every key calls `on_choose`, so that nothing typed is lost."""
    field = tag("input", name=name, value=text, maxlength=40, data_input="choose")
    return tag("label", label, field, class_="field")


def file_button(label: str) -> Markup:
    """A button for choosing files, which go to `App.take_files`."""
    return tag("label", label, tag("input", type="file", multiple=True), class_="button file")


def dialog(title: str, *content: Content, footer: Content = None, class_: str = "") -> Markup:
    return tag(
        "dialog",
        tag(
            "div",
            tag("h2", title, id="dialog-title"),
            icon_button("close_dialog", "close", _("Close")),
            class_="dialog-head",
        ),
        tag("div", content, class_="dialog-body"),
        footer and tag("div", footer, class_="dialog-foot"),
        aria_labelledby="dialog-title",
        class_=class_ or None,
        data_key=title,
    )
