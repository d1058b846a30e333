"""Columns and moves in words."""

from itertools import groupby

from lasca.message import AllOf, Message, Plural, SquareName
from lasca.rules.board import Board, Color, Column, prisoners
from lasca.rules.effects import Effects
from lasca.rules.move import Move
from lasca.text.language import _, ngettext, say

_COMMANDERS = {
    "w": Message("White soldier."),
    "W": Message("White officer."),
    "b": Message("Black soldier."),
    "B": Message("Black officer."),
}


def column(men: Column) -> str:
    """A column in words: `White officer. Under him: 1 white soldier. Prisoners: …`"""
    if not men:
        return _("Empty.")
    held = prisoners(men)
    sentences = [say(_COMMANDERS[men[0]])]
    if guards := men[1 : len(men) - len(held)]:
        sentences.append(_("Under him: {men}.", men=_runs(guards)))
    if held:
        sentences.append(_("Prisoners: {men}.", men=_runs(held)))
    return " ".join(sentences)


def account(before: Board, move: Move, player: str | Color | None) -> str:
    """What a move did, in words. The player is a name or a side, or None for whoever is reading."""
    effects = Effects.of(before, move)
    sentences = [_deed(move, len(effects.taken), player)]
    if effects.freed:
        squares = AllOf(map(SquareName, effects.freed))
        sentences.append(
            ngettext(
                "A man was freed on {squares}.",
                "{count} men were freed on {squares}.",
                sum(effects.freed.values()),
                squares=squares,
            )
        )
    if effects.jumps_forgone:
        sentences.append(promotion_ends_move(move))
    elif effects.promotes:
        sentences.append(_("The soldier is now an officer."))
    return " ".join(sentences)


def promotion_ends_move(move: Move) -> str:
    return _(
        "The soldier becomes an officer on {square}, and that ends the move.",
        square=SquareName(move.target),
    )


def _deed(move: Move, taken: int, player: str | Color | None) -> str:
    origin, target = SquareName(move.origin), SquareName(move.target)
    if player is None:
        if taken:
            return ngettext("You took a prisoner.", "You took {count} prisoners.", taken)
        return _("You moved from {origin} to {target}.", origin=origin, target=target)
    if taken:
        return ngettext(
            "{player} took a prisoner.",
            "{player} took {count} prisoners.",
            taken,
            player=player,
        )
    return _(
        "{player} moved from {origin} to {target}.", player=player, origin=origin, target=target
    )


def _runs(men: Column) -> AllOf:
    return AllOf(_men(man, len(list(run))) for man, run in groupby(men))


def _men(man: str, count: int) -> Plural:
    return {
        "w": Plural("{count} white soldier", "{count} white soldiers", count),
        "W": Plural("{count} white officer", "{count} white officers", count),
        "b": Plural("{count} black soldier", "{count} black soldiers", count),
        "B": Plural("{count} black officer", "{count} black officers", count),
    }[man]
