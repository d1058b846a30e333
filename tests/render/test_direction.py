"""Users' text cannot reorder the words around it."""

import pytest

from lasca.message import isolated
from lasca.render.markup import tag

OPENS, CLOSES, OVERRIDE = "\u2068", "\u2069", "\u202e"


@pytest.mark.parametrize("text", ["", "Ann", "Королёв – Søren 😀", "李"])
def test_text_from_left_to_right_is_unchanged(text):
    assert isolated(text) == text


@pytest.mark.parametrize("text", ["שלום", "علي 2", f"Ann{OVERRIDE}"])
def test_other_text_is_enclosed_wherever_it_is_drawn(text):
    assert tag("p", text, " won") == f"<p>{OPENS}{text}{CLOSES} won</p>"


def test_text_cannot_break_out_of_its_enclosure():
    assert isolated(f"a{CLOSES}{OVERRIDE}b") == f"{OPENS}a{OVERRIDE}b{CLOSES}"
    assert isolated("a\u2067b") == f"{OPENS}a\u2067b{CLOSES}{CLOSES}"
    assert isolated(f"a\n{OVERRIDE}b") == f"{OPENS}a{CLOSES}\n{OPENS}{OVERRIDE}b{CLOSES}"


def test_what_is_edited_gains_no_characters():
    assert tag("textarea", "<שלום") == "<textarea>&lt;שלום</textarea>"
    assert tag("input", value="שלום") == '<input value="שלום"/>'
