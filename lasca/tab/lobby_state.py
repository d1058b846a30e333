"""The challenges and acceptances that this device has posted, as they are stored."""

from dataclasses import dataclass, field
from typing import Any

from lasca.host import KeyPair
from lasca.online import checked
from lasca.online.challenge import Acceptance, Challenge
from lasca.storage.live_games import LOBBY
from lasca.storage.store import Entry, Store


@dataclass
class OwnChallenge:
    """A challenge that was posted here. It is kept until the relays know how it ended."""

    secret: str
    challenge: Challenge
    seen_at: float  # When a page last had it open.

    @property
    def key(self) -> KeyPair:
        return KeyPair(self.challenge.key, self.secret)


@dataclass
class OwnAcceptance:
    """An acceptance that was posted here. It is kept until the challenger has answered."""

    secret: str
    acceptance: Acceptance
    challenge: Challenge
    game_id: str = ""  # Set while the game has been begun here.
    has_failed: bool = False  # The player has been told that there is no game.

    @property
    def key(self) -> KeyPair:
        return KeyPair(self.acceptance.key, self.secret)


@dataclass
class LobbyState:
    challenges: list[OwnChallenge] = field(default_factory=list)
    acceptances: list[OwnAcceptance] = field(default_factory=list)

    @classmethod
    def read(cls, store: Store) -> "LobbyState":
        return store.read(LOBBY, _parse) or cls()

    def write(self, store: Store) -> None:
        if self == LobbyState.read(store):
            return
        if self.challenges or self.acceptances:
            store.write(LOBBY, _entry(self))
        else:
            store.remove(LOBBY)


def _entry(state: LobbyState) -> Entry:
    def fields(own: OwnChallenge | OwnAcceptance) -> dict[str, Any]:
        return vars(own) | {"challenge": own.challenge.to_json()}

    return {
        "challenges": list(map(fields, state.challenges)),
        "acceptances": [
            fields(own) | {"acceptance": own.acceptance.to_json()} for own in state.acceptances
        ],
    }


def _parse(entry: Entry) -> LobbyState:
    challenges = [
        OwnChallenge(
            checked.key(own["secret"]), Challenge.from_json(own["challenge"]), float(own["seen_at"])
        )
        for own in entry["challenges"]
        if own["secret"]
    ]
    acceptances = [
        OwnAcceptance(
            checked.key(own["secret"]),
            Acceptance.from_json(own["acceptance"]),
            Challenge.from_json(own["challenge"]),
            str(own["game_id"]),
            bool(own["has_failed"]),
        )
        for own in entry["acceptances"]
        if own["secret"]
    ]
    return LobbyState(challenges, acceptances)
