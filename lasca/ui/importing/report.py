"""What became of the games that came in, as sentences."""

from collections import Counter

from lasca.message import Message
from lasca.storage.arrivals import Arrival, Fate
from lasca.text.language import ngettext

_LONGEST_QUOTATION = 60


def fates(games: Counter[Fate], is_import: bool = True) -> list[str]:
    """A sentence for each fate that any game met."""
    added, joined, known, refused = (games[fate] for fate in Fate)
    sentences = [
        ngettext("Imported {count} game.", "Imported {count} games.", added)
        if is_import
        else ngettext("Restored {count} game.", "Restored {count} games.", added),
        ngettext(
            "{count} game was joined with its version here.",
            "{count} games were joined with their versions here.",
            joined,
        ),
        ngettext("{count} game was already here.", "{count} games were already here.", known),
        ngettext(
            "There is no room in this browser for {count} game.",
            "There is no room in this browser for {count} games.",
            refused,
        ),
    ]
    return [sentence for sentence, fate in zip(sentences, Fate, strict=True) if games[fate]]


def disagreements(arrival: Arrival) -> list[Message]:
    """A sentence for each thing on which a game's two versions disagreed."""
    sentences = [
        Message(
            "One version says “{other}” and one says “{shown}”. The game shows “{shown}”,"
            " and Edit the details has both.",
            shown=shown[:_LONGEST_QUOTATION],
            other=other[:_LONGEST_QUOTATION],
        )
        for _name, shown, other in arrival.differences
    ]
    fork = Message("The two versions have different moves. One of them is now a variation.")
    return [*sentences, fork] if arrival.has_forked else sentences
