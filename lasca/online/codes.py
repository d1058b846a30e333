"""The code that ends an online game's link or a device's link.

A code is a letter, a version, and bytes with their checksum in base 32. It has only letters and
digits, since chat apps take other signs for emphasis or for the end of an address.
"""

import zlib
from base64 import b32decode, b32encode

from lasca.online.letter import LONGEST_TEXT


def write(prefix: str, packed: bytes) -> str:
    """Make the code for some bytes. `prefix` is its letter and its version."""
    return prefix + b32encode(packed + _checksum(packed)).decode().rstrip("=")


def tidy(pasted: str) -> str:
    """Restore a code that mail has wrapped, or that was copied with a sentence's full stop."""
    return "".join(pasted.replace("%20", "").split()).rstrip(".,;:!?)]>\"'").upper()


def contents(code: str) -> bytes:
    """The bytes of a code, without their checksum. Raises ValueError if that does not fit."""
    if len(digits := code[2:]) > 2 * LONGEST_TEXT:
        raise ValueError("too long")
    decoded = b32decode(digits + "=" * (-len(digits) % 8))
    if decoded[-4:] != _checksum(decoded[:-4]):
        raise ValueError("checksum")
    return decoded[:-4]


def _checksum(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4)
