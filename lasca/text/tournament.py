"""A cross-table's figures and remarks in words."""

from lasca.text.language import _, ngettext
from lasca.tournament.score_sheet import ScoreSheet
from lasca.tournament.table import CrossTable, Doubled

_MOST_IN_CELL = 4
_QUARTERS = ("", "¼", "½", "¾")


def points(amount: float) -> str:
    """Write points with a fraction, as in `2½`. A tiebreak can also end in a quarter."""
    whole, quarters = divmod(round(amount * 4), 4)
    return f"{whole if whole or not quarters else ''}{_QUARTERS[quarters]}"


def scored(sheet: ScoreSheet, player: str) -> str:
    """A player's result as a table's cell has it, with + and − for a game that was not played."""
    amount = sheet.points(player)
    return ("+" if amount else "−") if sheet.is_forfeit else points(amount)


def results(table: CrossTable, player: str, opponent: str) -> list[tuple[ScoreSheet | None, str]]:
    """What a table's cell has: each game with its result or, after a long match, only the sum."""
    sheets = table.meetings.get((player, opponent), [])
    if len(sheets) > _MOST_IN_CELL:
        return [(None, points(sum(sheet.points(player) for sheet in sheets)))]
    return [(sheet, scored(sheet, player)) for sheet in sheets]


def result(sheet: ScoreSheet) -> str:
    """Write a result as `1–0`, as `+:−` for a forfeit, or as nothing if the game is unfinished."""
    if not sheet.is_finished:
        return ""
    return (":" if sheet.is_forfeit else "–").join(scored(sheet, each) for each in sheet.players)


def round_name(round_: str, is_alone: bool = False) -> str:
    """The heading of a round, or of the games with no round. `is_alone` means no game has one."""
    if round_:
        return _("Round {round}", round=round_)
    return _("All games") if is_alone else _("Other games")


def bye(player: str) -> str:
    return _("{player} has no game in this round.", player=player)


def players(sheet: ScoreSheet) -> str:
    return _("{white} – {black}", white=sheet.tags["White"], black=sheet.tags["Black"])


def doubled(twice: Doubled) -> str:
    copy, counted = twice
    game, white = players(counted), counted.players[0]
    if copy.is_finished and copy.points(white) != counted.points(white):
        return _(
            "The game {game} is here twice, with different results. Only {result} counts.",
            game=game,
            result=result(counted),
        )
    return _("The game {game} is here twice. It counts once.", game=game)


def left_out(table: CrossTable) -> list[str]:
    """Sentences on the games that do not count, other than the doubled ones."""
    unfinished, nameless = len(table.unfinished), len(table.nameless)
    sentences = {
        ngettext(
            "{count} game is unfinished.", "{count} games are unfinished.", unfinished
        ): unfinished,
        ngettext(
            "{count} game does not name two players, so it does not count.",
            "{count} games do not name two players, so they do not count.",
            nameless,
        ): nameless,
    }
    return [sentence for sentence, count in sentences.items() if count]
