"""The choices of side, opening and clock, which the forms that start a game share."""

import os
from collections.abc import Callable

from lasca.render.markup import Content, Markup
from lasca.rules.board import Color
from lasca.storage.settings import CHOICES
from lasca.text.language import _
from lasca.ui.widgets.controls import choice, drop_down

Chosen = Callable[[str], str]  # Gives the present choice for a setting's name.


def side(chosen: str) -> Markup:
    sides = {"white": _("White"), "random": _("Random"), "black": _("Black")}
    return choice("color", _("Your side"), sides.items(), chosen, hooks=True)


def color(chosen: str) -> Color:
    """The side that a choice stands for. For "random" it is drawn by lot."""
    return list(Color)[os.urandom(1)[0] % 2] if chosen == "random" else Color(chosen)


def opening(chosen: str) -> Markup:
    openings = {"usual": _("Usual start"), "lot": _("Random and fair")}
    return drop_down("opening", _("Opening"), openings.items(), chosen)


def clock(chosen: Chosen) -> Content:
    def label(control: str) -> str:
        minutes, plus, seconds = control.partition("+")
        if plus:
            return _("{minutes} min + {seconds} s", minutes=minutes, seconds=seconds)
        return _("No clock") if control == "off" else _("Custom")

    def numbers(name: str, label: str) -> Markup:
        options = [(number, number) for number in sorted(CHOICES[name], key=int)]
        return drop_down(name, label, options, chosen(name))

    clocks = [(control, label(control)) for control in CHOICES["clock"]]
    custom = [
        numbers("minutes", _("Minutes per side")),
        numbers("increment", _("Extra seconds per move")),
    ]
    return [
        drop_down("clock", _("Clock"), clocks, chosen("clock")),
        custom if chosen("clock") == "custom" else None,
    ]


def time_control(chosen: Chosen) -> str:
    """The chosen clock as PDN's tag has it, or empty for no clock."""
    if chosen("clock") == "off":
        return ""
    custom = chosen("minutes"), chosen("increment")
    minutes, increment = custom if chosen("clock") == "custom" else chosen("clock").split("+")
    return f"{60 * int(minutes)}+{increment}"
