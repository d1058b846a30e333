"""A player's weaknesses and trends in words."""

from lasca.coach.progress.digest import Fault, Stage
from lasca.coach.progress.weaknesses import Weakness
from lasca.message import Message
from lasca.rules.move import Move
from lasca.text.language import _, ngettext, say

_COMPARED = 10  # The most games at each end that are compared.
_FEWEST_TO_COMPARE = 10
_HEADLINES: dict[Fault | Stage, Message] = {
    Fault.DEFEAT: Message("You let your opponent force a win"),
    Fault.MEN: Message("You give men away"),
    Fault.OFFICERS: Message("You lose officers, or let your opponent get them"),
    Fault.COLUMNS: Message("You let your opponent have the stronger column"),
    Fault.SPACE: Message("You run out of safe moves"),
    Fault.MISSED: Message("You miss chances"),
    Stage.OPENING: Message("Your mistakes in the opening"),
    Stage.MIDDLE: Message("Your mistakes in the middle of the game"),
    Stage.ENDING: Message("Your mistakes in the ending"),
}


def headline(weakness: Weakness) -> str:
    if isinstance(weakness.subject, Move):
        return _("You keep playing {move} in the opening", move=weakness.subject)
    return say(_HEADLINES[weakness.subject])


def cost(weakness: Weakness) -> str:
    return ngettext(
        "{count} mistake. On average it cost you {percent}% winning chances.",
        "{count} mistakes. On average each cost you {percent}% winning chances.",
        weakness.mistakes,
        percent=round(weakness.loss / weakness.mistakes),
    )


def accuracy(percents: list[int]) -> str:
    """Give the latest games' mean beside that of the games before, once there are enough."""
    if len(percents) < _FEWEST_TO_COMPARE:
        return ngettext(
            "{percent}% in {count} game. That is too few games to show a trend.",
            "{percent}% on average in {count} games. That is too few games to show a trend.",
            len(percents),
            percent=mean(percents),
        )
    games = min(_COMPARED, len(percents) // 2)
    return ngettext(
        "{now}% in your last game, and {before}% in the {count} before.",
        "{now}% on average in your last {count} games, and {before}% in the {count} before.",
        games,
        now=mean(percents[-games:]),
        before=mean(percents[-2 * games : -games]),
    )


def mean(numbers: list[int]) -> int:
    return round(sum(numbers) / len(numbers))
