"""Columns and moves in plain words."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from lasca.notation.moves import in_numbers
from lasca.rules.board import (
    SQUARES,
    Board,
    Column,
    Square,
    leapt_square,
    owner,
    prisoners,
    promotes,
)
from lasca.rules.move import Move
from lasca.rules.movement import Path, follow

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_NUMBERS = "no one two three four five six seven eight nine ten eleven".split()  # noqa: SIM905


def count(number: int, noun: str) -> str:
    """`1 game`, `2,000 games`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def date(tag: str) -> str:
    """PDN's `2026.12.25` as `25 Dec 2026`, and any other date as it was written."""
    if found := re.fullmatch(r"(\d{4})\.(0[1-9]|1[0-2])\.(\d\d)", tag):
        return f"{int(found[3])} {_MONTHS[int(found[2]) - 1]} {found[1]}"
    return tag.replace(".??", "")


def listed(items: Sequence[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def notated(text: str, numbers: bool) -> str:
    """The text with its moves and squares set for reading, in letters or Lasker's numbers."""

    def rewrite(found: re.Match[str]) -> str:
        path = tuple(re.split("[-x]", found[0]))
        if not numbers or not set(path) <= set(SQUARES):
            return found[0].replace("x", "×")
        return in_numbers(Move(path)) if len(path) > 1 else str(SQUARES.index(path[0]) + 1)

    text = re.sub(r"(?<=\w)'(?=\w)", "’", text)
    text = re.sub(r"\b(\d+\.(?:\.\.)?|\d+…) (?=[a-g][1-7][-x])", "\\1\N{NO-BREAK SPACE}", text)
    return re.sub(r"\b[a-g][1-7](?:[-x][a-g][1-7])*\b", rewrite, text)


def column(men: Column) -> str:
    """`white officer over one white soldier, holding two black soldiers`, from the top down."""
    if not men:
        return "empty"
    held = prisoners(men)
    guards = men[1 : len(men) - len(held)]
    text = _man(men[0])
    if guards:
        text += f" over {_runs(guards)}"
    return f"{text}, holding {_runs(held)}" if held else text


def freed_squares(before: Board, path: Path) -> list[Square]:
    """Where a capture leaves the mover's own men on top again."""
    after, mover = follow(before, path), owner(before[path[0]])
    leapt = [leapt_square(*hop) for hop in pairwise(path)]
    return [square for square in leapt if square in after and owner(after[square]) is mover]


def move(before: Board, path: Path, mover: str) -> str:
    """`Black took two prisoners, freed a man on d4 and gained an officer on c1.`"""
    deeds = []
    if leapt_square(path[0], path[1]):
        leaps = len(path) - 1
        deeds.append("took a prisoner" if leaps == 1 else f"took {_NUMBERS[leaps]} prisoners")
    if freed := freed_squares(before, path):
        one = len(freed) == 1 and len(before[freed[0]]) == 2
        deeds.append(f"freed {'a man' if one else 'men'} on {listed(freed)}")
    if promotes(before[path[0]], path[-1]):
        deeds.append(f"gained an officer on {path[-1]}")
    return f"{mover} {listed(deeds) if deeds else f'moved {path[0]} to {path[1]}'}."


def _man(man: str) -> str:
    return f"{str(owner(man)).lower()} {'officer' if man.isupper() else 'soldier'}"


def _runs(men: Column) -> str:
    runs = [(man, len(list(run))) for man, run in groupby(men)]
    return listed([f"{_NUMBERS[n]} {_man(man)}{'s' if n > 1 else ''}" for man, n in runs])
