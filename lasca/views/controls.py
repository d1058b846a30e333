"""Buttons, choices and the frame of a dialog."""

from collections.abc import Iterable

from lasca.app.screen import Button
from lasca.render.markup import Content, Markup, tag
from lasca.views.icons import icon


def button(spec: Button, main: bool = False, enabled: bool = True) -> Markup:
    return action(
        spec.action,
        spec.label,
        value=spec.value,
        enabled=enabled,
        class_="button main" if main else "button",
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


def tool(name: str, picture: str, label: str, enabled: bool = True) -> Markup:
    return action(name, icon(picture), tag("span", label), enabled=enabled, class_="tool")


def choice(
    name: str, legend: str, options: Iterable[tuple[str, Content]], chosen: str, class_: str = ""
) -> Markup:
    """Radio buttons in a row. A change calls `on_choose`."""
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
            ),
            tag("span", label),
        )
        for value, label in options
    ]
    return tag("fieldset", tag("legend", legend), tag("div", radios, class_=f"options {class_}"))


def menu(name: str, label: str, options: Iterable[tuple[str, str]], chosen: str) -> Markup:
    """A drop-down list. A change calls `on_choose`."""
    items = [tag("option", text, value=value, selected=value == chosen) for value, text in options]
    return tag("label", label, tag("select", items, name=name, data_change="choose"), class_="menu")


def name_field(name: str) -> Markup:
    field = tag("input", name="name", value=name, maxlength=40, data_change="choose")
    return tag("label", "Your name in games by link", field, class_="field")


def dialog(title: str, *content: Content, footer: Content = None) -> Markup:
    return tag(
        "dialog",
        tag(
            "div",
            tag("h2", title, id="dialog-title"),
            icon_button("close_dialog", "close", "Close"),
            class_="dialog-head",
        ),
        tag("div", content, class_="dialog-body"),
        footer and tag("div", footer, class_="dialog-foot"),
        aria_labelledby="dialog-title",
        data_key=title,
    )
