"""The Nostr relays that a site's online games go through."""

import argparse
import re
from collections.abc import Iterable

from lasca.rules.errors import quoted

# Each took events from new keys and gave them back, in two independent surveys.
PUBLIC_RELAYS = (
    "wss://nos.lol",
    "wss://nostr.data.haus",
    "wss://nostr.oxtr.dev",
    "wss://relay.nostr.wirednet.jp",
    "wss://nostr.mom",
)

# Only what a Content-Security-Policy can name, which rules out an IPv6 address.
_ADDRESS = re.compile(
    r"(?P<origin>wss?://[a-z\d-]+(\.[a-z\d-]+)*(:(?P<port>\d{1,5}))?)(/[\w.~%/?=&-]*)?",
    re.ASCII | re.IGNORECASE,
)


def add_option(parser: argparse.ArgumentParser, name: str = "relays") -> None:
    parser.add_argument(
        "--relay",
        dest=name,
        metavar="URL",
        action="append",
        type=_address,
        default=[],
        help="a relay for online games, in place of the public ones; give it once for each",
    )


def origins(relays: Iterable[str]) -> list[str]:
    return list(dict.fromkeys("/".join(_address(relay).split("/")[:3]) for relay in relays))


def _address(text: str) -> str:
    found = _ADDRESS.fullmatch(text.strip())
    if not found or int(found["port"] or 0) > 65535:
        raise argparse.ArgumentTypeError(
            f"{quoted(text, 200)} is not a relay's address, "
            "such as wss://relay.example.org or ws://127.0.0.1:7777"
        )
    return found["origin"].lower() + found[0].removeprefix(found["origin"])
