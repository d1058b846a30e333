"""Checking that relays keep and carry games, with the optional package nostr-sdk."""

import asyncio
import json
import os
import time
from base64 import b64encode
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta

import nostr_sdk as nostr  # type: ignore[import-untyped]

from lasca.match.saved import new_id
from lasca.online import letter
from lasca.online.relay import ANSWER_SECONDS

_PATIENCE = timedelta(seconds=ANSWER_SECONDS)
_BYTES_OF_A_LONG_GAME = 3_000
_SECONDS_A_MOVE = 2  # Each player moves every 4 seconds, and both are at one address.


def check(addresses: Sequence[str], seconds_to_wait: int, seconds_of_play: int) -> int:
    """Try each relay as a game would use it. The exit status is 1 if any relay fails."""
    # A game's letters go to the relays in turn, so each gets its share of a quick game's moves.
    pause = _SECONDS_A_MOVE * len(addresses)
    trials = [_Trial(each, seconds_to_wait, seconds_of_play // pause, pause) for each in addresses]

    async def run() -> list[str | None]:
        return await asyncio.gather(*(trial.fault() for trial in trials))

    faults = asyncio.run(run())
    for address, fault in zip(addresses, faults, strict=True):
        print(f"{address}: {fault or 'accepts and keeps games'}")
    return int(any(faults))


class _Trial:
    """One relay's check: one connection posts as a player, and another reads as their friend."""

    def __init__(self, address: str, seconds_to_wait: int, moves: int, pause: int) -> None:
        self._address, self._seconds_to_wait = address, seconds_to_wait
        self._moves, self._pause = moves, pause
        self._keys, self._device, self._created = nostr.Keys.generate(), new_id(), 0
        self._failure = "does not answer"  # This is reported if the current step fails.

    async def fault(self) -> str | None:
        try:
            await self._keep_the_latest()
            await self._carry_a_game()
        except nostr.NostrSdkError as error:
            return f"{self._failure} ({str(error)[:200]!r})"  # A relay's text is untrusted.
        except (_MissingEventError, TimeoutError):
            return self._failure
        return None

    async def _keep_the_latest(self) -> None:
        async with _connected(self._address) as (_client, relay):
            self._failure = "refuses games"
            await self._post(relay)
            latest = await self._post(relay)
        await asyncio.sleep(self._seconds_to_wait)
        self._failure = "accepts games, but cannot be read"
        async with _connected(self._address) as (_client, relay):
            # Each request has a new id and follows the last one's CLOSE, as the page's do.
            failures = "does not keep them", "does not find them by their tag alone"
            for wanted, failure in zip(self._filters(), failures, strict=True):
                kept = await relay.fetch_events(wanted, _PATIENCE)
                if latest not in [event.id().to_hex() for event in kept]:
                    self._failure = f"accepts games, but {failure}"
                    raise _MissingEventError

    async def _carry_a_game(self) -> None:
        async with (
            _connected(self._address) as (_client, player),
            _connected(self._address) as (friends_client, friend),
        ):
            arrivals = friends_client.notifications()
            await friend.subscribe(self._filters()[-1])
            for move in range(self._moves):
                await asyncio.sleep(self._pause)
                self._failure = f"refuses move {move + 1} of a game with one every {self._pause} s"
                posted = await self._post(player)
                self._failure = "accepts moves, but does not pass them on at once"
                await asyncio.wait_for(_arrival(arrivals, posted), ANSWER_SECONDS)

    def _filters(self) -> list[nostr.Filter]:
        """The page's two filters: for the keys that it knows, and for anyone in the game."""
        key = self._keys.public_key().to_hex()
        return [nostr.Filter.from_json(json.dumps(each)) for each in letter.filters(key, [key])]

    async def _post(self, relay: nostr.Relay) -> str:
        """Post an event of a game's own kind, tags and size, and return its id."""
        self._created = max(int(time.time()), self._created + 1)
        draft = letter.draft(self._keys.public_key().to_hex(), 0, self._device, self._created)
        content = b64encode(os.urandom(_BYTES_OF_A_LONG_GAME)).decode()
        builder = nostr.EventBuilder(nostr.Kind(draft["kind"]), content)
        builder = builder.tags([nostr.Tag.parse(tag) for tag in draft["tags"]])
        dated = builder.custom_created_at(nostr.Timestamp.from_secs(self._created))
        event = dated.finalize(self._keys)
        await relay.send_event(event, ok_timeout=_PATIENCE)
        return str(event.id().to_hex())


class _MissingEventError(Exception):
    """A relay did not give back an event that it had taken."""


async def _arrival(notifications: nostr.ClientNotificationStream, event_id: str) -> None:
    while notification := await notifications.next():
        if notification.is_new_event() and notification.event.id().to_hex() == event_id:
            return
    raise _MissingEventError


@asynccontextmanager
async def _connected(address: str) -> AsyncIterator[tuple[nostr.Client, nostr.Relay]]:
    """Connect with a new client, which remembers nothing of what was posted."""
    client, url = nostr.Client(), nostr.RelayUrl.parse(address)
    try:
        await client.add_relay(url)
        relay = await client.relay(url)
        assert relay
        await relay.try_connect(_PATIENCE)
        yield client, relay
    finally:
        await client.shutdown()
