"""Endings, dates and times in words."""

import re

from lasca.message import Message
from lasca.rules.board import Color
from lasca.rules.outcome import Outcome, Termination
from lasca.text.language import _, ngettext, pgettext, say

TENTHS_UNDER_SECONDS = 10

# How it reads when White lost, when Black lost, and when the reader lost.
_DEFEATS = {
    Termination.CAPTURED: (
        Message("All of White’s men are prisoners."),
        Message("All of Black’s men are prisoners."),
        Message("All of your men are prisoners."),
    ),
    Termination.BLOCKED: (
        Message("White is blocked and cannot move."),
        Message("Black is blocked and cannot move."),
        Message("You are blocked and cannot move."),
    ),
    Termination.RESIGNATION: (
        Message("White resigned."),
        Message("Black resigned."),
        Message("You resigned."),
    ),
    Termination.TIME: (
        Message("White ran out of time."),
        Message("Black ran out of time."),
        Message("You ran out of time."),
    ),
}
_OTHER_ENDINGS = {
    Termination.REPETITION: Message("The same position came up three times."),
    Termination.NO_PROGRESS: Message("For fifty moves, nothing was captured and no soldier moved."),
    Termination.AGREEMENT: Message("Both sides agreed."),
    Termination.UNSTATED: Message("The record does not say why."),
}


def result(outcome: Outcome) -> str:
    """Who won, as a headline."""
    if not outcome.winner:
        return pgettext("result", "Draw")
    return _("White wins") if outcome.winner is Color.WHITE else _("Black wins")


def reason(outcome: Outcome, reader: Color | None = None) -> str:
    """Why the game ended, for the player of one side or for an onlooker."""
    if outcome.termination in _OTHER_ENDINGS:
        return say(_OTHER_ENDINGS[outcome.termination])
    white, black, own = _DEFEATS[outcome.termination]
    if reader and outcome.winner is not reader:
        return say(own)
    return say(white if outcome.winner is Color.BLACK else black)


def to_move(color: Color) -> str:
    return _("White to move") if color is Color.WHITE else _("Black to move")


def handicap(men: int) -> str:
    """Who starts with fewer men: the computer if the number is positive, or else the player."""
    if men > 0:
        return ngettext("Computer: {count} man fewer", "Computer: {count} men fewer", men)
    return ngettext("You: {count} man fewer", "You: {count} men fewer", -men)


def date(tag: str) -> str:
    """PDN's `2026.12.25` as `25 Dec 2026`, and any other date as it was written."""
    if found := re.fullmatch(r"(\d{4})\.(0[1-9]|1[0-2])\.(0[1-9]|[12]\d|3[01])", tag):
        months = pgettext("in a date", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
        month = months[int(found[2]) - 1]
        return _("{day} {month} {year}", day=int(found[3]), month=month, year=found[1])
    return re.sub(r"(\.\?\?)+\Z", "", tag)


def clock(seconds: float) -> str:
    """A clock's reading: `4:07`, or `0:09.3` when tenths matter."""
    minutes, tenths = divmod(int(seconds * 10 + 0.001), 600)
    whole = f"{minutes}:{tenths // 10:02}"
    if seconds >= TENTHS_UNDER_SECONDS:
        return whole
    return _("{seconds}.{tenths}", seconds=whole, tenths=tenths % 10)
