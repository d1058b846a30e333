"""How the linked devices stand, as sentences."""

import time

from lasca.devices.errand import Shortfall
from lasca.devices.linked import Activity, LinkedDevices
from lasca.online.objection import Objection
from lasca.text import game as words
from lasca.text.language import _, ngettext


def standing(devices: LinkedDevices) -> str:
    """A sentence on what is being sent or fetched now, or on how the last try went."""
    match devices.activity:
        case Activity.WORKING:
            return _("Sending and fetching changes…")
        case Activity.PAUSING:
            return _("Your latest changes will be sent in a moment.")
        case Activity.FAILED:
            return trouble(devices)
    if devices.shortfall or devices.has_met_newer:
        return _("Not everything could be carried.")
    return _("This device is up to date.")


def trouble(devices: LinkedDevices) -> str:
    match devices.objection:
        case None:
            return _("Cannot reach the game servers.")
        case Objection.DATE:
            return _("The game servers say that this device’s time is wrong. Please correct it.")
        case Objection.BUSY:
            return _("The game servers are busy. The app will try again.")
    return _("The game servers refuse to carry your changes.")


def last_worked(worked: float) -> str:
    if not worked:
        return _("It has not worked on this device yet.")
    moment = time.localtime(worked)
    date, clock = words.date(time.strftime("%Y.%m.%d", moment)), time.strftime("%H:%M", moment)
    return _("It last worked on {date} at {time}.", date=date, time=clock)


def shortfalls(shortfall: Shortfall) -> list[str]:
    """A sentence for each kind of thing that was not carried."""
    games = sum(item.is_game and item.entry is not None for item in shortfall.left_out)
    sentences = {
        ngettext(
            "There is no room on the game servers for {count} game.",
            "There is no room on the game servers for {count} games.",
            games,
        ): games,
        _("There is no room on the game servers for your progress or your latest deletions."): (
            len(shortfall.left_out) > games
        ),
        ngettext(
            "There is no room in this browser for {count} change from another device.",
            "There is no room in this browser for {count} changes from other devices.",
            len(shortfall.without_room),
        ): shortfall.without_room,
    }
    return [sentence for sentence, is_so in sentences.items() if is_so]
