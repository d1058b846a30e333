"""What backups and imports need to know about a stored online game."""

import re
from copy import deepcopy

from lasca.match.saved import SavedGame
from lasca.notation.errors import DamagedLinkError
from lasca.online import links
from lasca.online.exchange import Exchange
from lasca.online.ticket import Ticket


def without_secrets(text: str) -> str:
    """Remove every seat's secret from the text of a stored entry, even a damaged one."""

    def to_watch(found: re.Match[str]) -> str:
        try:
            ticket = links.read(found[0])
        except DamagedLinkError:
            return ""
        return links.write(ticket.to_watch()) if isinstance(ticket, Ticket) else ""

    return re.sub(r'(?<="ticket":")T1[A-Z2-7]*', to_watch, text)


def joined(ours: SavedGame, theirs: SavedGame) -> SavedGame | None:
    """Join two stored versions of an online game, or return None if they are different games."""
    one, other = Exchange.of(ours), Exchange.of(theirs)
    if not (one and other) or one.ticket.reading_key != other.ticket.reading_key:
        return None
    is_further = other.view.steps[: len(one.view.steps)] == one.view.steps != other.view.steps
    return deepcopy(theirs if is_further and one.ticket == other.ticket else ours)
