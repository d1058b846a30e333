"""The letters that have come for one invitation: verified, decrypted and bounded in number."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from lasca.host import Host
from lasca.online import letter as letters
from lasca.online import version_1
from lasca.online.letter import Event, Letter, NewerLetterError, Origin, Postmark, Report
from lasca.online.roster import MOST_STRANGERS
from lasca.online.ticket import Role, Ticket

_MOST_OF_A_KEY = 6  # The letters kept from one believed key, over all its devices and rounds.
_MOST_BEING_OPENED = 100
_STRANGERS_A_MINUTE = 60  # Checking a signature takes the page's time.

# An origin, and whether the letter came in a link. One from a link displaces none from a relay.
_Place = tuple[Origin, bool]
OnOpened = Callable[[Letter], None]


class Inbox:
    def __init__(self, host: Host, ticket: Ticket, on_idle: Callable[[], None]) -> None:
        """Start empty. `on_idle` is called whenever no event is left to be checked."""
        self._host, self._ticket, self._on_idle = host, ticket, on_idle
        self._letters: dict[_Place, Letter] = {}
        self._opening: dict[str, list[OnOpened]] = {}  # By the event's text.
        self._strangers_checked: list[float] = []
        self.known_keys: set[str] = set()
        self.has_newer_letter = False

    @property
    def letters(self) -> list[Letter]:
        """The latest letter from each origin, in the order in which they were first heard."""
        return list(self._letters.values())

    @property
    def is_busy(self) -> bool:
        return bool(self._opening)

    def receive(self, event: Event, is_carried: bool, on_opened: OnOpened) -> None:
        """Take an event from a relay or a link. Nothing in it counts until it is verified."""
        kinds = (letters.KIND, version_1.KIND) if is_carried else (letters.KIND,)
        if not (origin := letters.origin(event)) or event.get("kind") not in kinds:
            return
        place = origin, is_carried
        known = self._letters.get(place)
        if known and known.event == event:
            on_opened(known)
        elif (text := json.dumps(event, sort_keys=True)) in self._opening:
            self._opening[text] = [*self._opening[text][-letters.MOST_RELAYS :], on_opened]
        elif not (known and event["created_at"] < known.created) and self._has_time_for(origin):
            self._opening[text] = [on_opened]
            opened = partial(self._opened, text, event, place)
            self._host.network.unseal(event, self._ticket.reading_key, opened)

    def keep(self, letter: Letter, is_carried: bool = False) -> None:
        """Keep a letter that is known to be genuine."""
        place = letter.origin, is_carried
        if place in self._letters and letter.created < self._letters[place].created:
            return
        self._letters[place] = letter
        own = [each for each in self._letters if each[0].author == letter.author]
        most = _MOST_OF_A_KEY if letter.author in self.known_keys else 2
        for each in sorted(own, key=self._worth)[:-most]:
            del self._letters[each]
        strangers = [each for each in self._letters if each[0].author not in self.known_keys]
        for each in strangers[:-MOST_STRANGERS]:
            del self._letters[each]

    def _worth(self, place: _Place) -> tuple[bool, int, int]:
        round_ = place[0].round
        return round_ == self._ticket.round, round_, self._letters[place].created

    def _has_time_for(self, origin: Origin) -> bool:
        if len(self._opening) >= _MOST_BEING_OPENED:
            return False
        if origin.author in self.known_keys:
            return True
        now = self._host.now()
        recent = [time for time in self._strangers_checked if 0 <= now - time < 60]
        has_time = len(recent) < _STRANGERS_A_MINUTE
        self._strangers_checked = [*recent, now] if has_time else recent
        return has_time

    def _opened(self, text: str, event: Event, place: _Place, content: bytes | None) -> None:
        waiting, (origin, is_carried) = self._opening.pop(text), place
        if unpacked := content and self._unpack(content, event, origin):
            letter = Letter(origin, event, *unpacked)
            self.keep(letter, is_carried)
            for on_opened in waiting:
                on_opened(letter)
        if not self._opening:
            self._on_idle()

    def _unpack(
        self, content: bytes, event: Event, origin: Origin
    ) -> tuple[Report, Postmark] | None:
        if event["kind"] == version_1.KIND:
            is_inviter = origin.author == self._ticket.inviter
            ticket = replace(self._ticket, round=origin.round)
            side = ticket.side_of(Role.INVITER if is_inviter else Role.GUEST)
            return version_1.unpack(content, side, "" if is_inviter else origin.author)
        try:
            return letters.unpack(content)
        except NewerLetterError:
            self.has_newer_letter |= origin.author in self.known_keys
            return None
