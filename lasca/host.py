"""What the app needs from the world. The browser provides it, and so do the tests."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol


class StorageError(Exception):
    """The browser refused to write: its storage is full or switched off."""


class Storage(Protocol):
    """A store of text by key. Storage that is switched off reads as empty."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> Iterable[str]: ...


class Timer(Protocol):
    def cancel(self) -> None: ...


class Worker(Protocol):
    def send(self, message: str) -> None: ...
    def terminate(self) -> None: ...


class Parts(Protocol):
    """The parts of the site that are downloaded once the board is ready to play on."""

    def has(self, name: str) -> bool: ...
    def load(self, name: str, done: Callable[[bool], None]) -> None: ...


class KeyPair(NamedTuple):
    """A key for Schnorr signatures on secp256k1, with both halves in hexadecimal."""

    public: str
    secret: str


class Socket(Protocol):
    def send(self, text: str) -> None: ...
    def close(self) -> None:
        """Close the socket. None of its callbacks is called afterwards."""


class RelayNetwork(Protocol):
    """What online games need. No callback is made before the call that asks for it returns."""

    @property
    def relays(self) -> Sequence[str]: ...
    def load(self, done: Callable[[bool], None]) -> None:
        """Download the cryptography, which the calls for sockets and keys need."""

    def on_waking(self, callback: Callable[[], None]) -> None:
        """Call back whenever the page is shown again, or the device finds a network."""

    def connect(
        self,
        address: str,
        on_open: Callable[[], None],
        on_message: Callable[[str], None],
        on_close: Callable[[], None],
    ) -> Socket: ...
    def new_key_pair(self) -> KeyPair: ...
    def shared_secret(self, secret: str, public: str) -> str:
        """Derive the secret that two key pairs share, or give "" if `public` is not a key."""

    def seal(
        self,
        draft: dict[str, Any],
        content: bytes,
        key: str,
        secret: str,
        done: Callable[[dict[str, Any]], None],
    ) -> None:
        """Finish a Nostr event: encrypt its content with the key, and sign it with the secret."""

    def unseal(self, event: dict[str, Any], key: str, done: Callable[[bytes | None], None]) -> None:
        """Decrypt an event's content. `done` gets None if the signature or the key is wrong."""

    def qr_code(self, text: str, done: Callable[[list[list[bool]] | None], None]) -> None:
        """Give a QR code's rows of squares, or None if the library could not be downloaded."""


class Host(Protocol):
    """The page around the app. It redraws after every callback, so the app never asks it to."""

    @property
    def storage(self) -> Storage: ...
    @property
    def tab_storage(self) -> Storage: ...
    @property
    def address(self) -> str:
        """The page's own address, without a fragment."""

    @property
    def can_share(self) -> bool: ...
    @property
    def can_vibrate(self) -> bool: ...

    @property
    def parts(self) -> Parts: ...

    @property
    def languages(self) -> dict[str, str]:
        """The code of each language that the site has, with its name in that language."""

    @property
    def may_lose_storage(self) -> bool:
        """Whether the browser has said that it does not promise to keep the storage."""

    @property
    def is_ios(self) -> bool: ...

    @property
    def is_installed(self) -> bool:
        """Whether the page was opened as an app, from the Home Screen."""

    @property
    def network(self) -> RelayNetwork:
        """The connection to the relays. It can be used only after the part "rest" has loaded."""

    @property
    def reduced_motion(self) -> bool: ...

    def sound(self, name: str) -> None: ...
    def vibrate(self, milliseconds: int) -> None: ...
    def now(self) -> float:
        """The time of day, in seconds since 1970."""

    def later(self, seconds: float, callback: Callable[[], object]) -> Timer: ...
    def start_worker(self, on_message: Callable[[str], None]) -> Worker: ...
    def set_route(self, route: str, replace: bool) -> None: ...
    def print(self) -> None: ...
    def ask_to_keep_storage(self) -> None: ...
    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...
    def share(self, link: str, done: Callable[[bool], None]) -> None: ...
    def download(self, name: str, text: str) -> None:
        """Save text as a file. If the name ends in .png, the text is an SVG and is converted."""
