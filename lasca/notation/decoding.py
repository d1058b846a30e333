"""A file's bytes as text, whichever editor saved it."""

import re

from lasca import LascaError
from lasca.message import Message
from lasca.notation.errors import MAX_BYTES, about
from lasca.notation.tokens import with_line_feeds

# The codecs that a file may be found to have, with the names that people know them by.
ENCODINGS = {
    "cp1252": "Windows-1252 (äéø)",
    "cp1250": "Windows-1250 (řłő)",
    "cp1251": "Windows-1251 (жяф)",
    "koi8_r": "KOI8-R (жяф)",
    "cp866": "DOS 866 (жяф)",
    "ascii": "ASCII",
    "utf_8": "UTF-8",
    "utf_8_sig": "UTF-8 BOM",
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16LE",
    "utf_16_be": "UTF-16BE",
    "utf_32": "UTF-32",
    "utf_32_le": "UTF-32LE",
    "utf_32_be": "UTF-32BE",
}
_NOT_TEXT = Message("This file is not plain text. Save it as text, CSV or PDN, and try again.")


def decode(source: str | bytes, encoding: str | None) -> tuple[str, str]:
    """The text, with line feeds for line ends, and the encoding in which it was read."""
    if len(source) > MAX_BYTES:
        raise LascaError(Message("The file is over 20 MB, the limit. Split it into smaller files."))
    text, used = (source, "") if isinstance(source, str) else _decode(source, encoding)
    if "\0" in (text := with_line_feeds(text.strip("\ufeff\0"))):
        raise LascaError(_NOT_TEXT)
    # Text copied from a chat or a wiki often comes inside a code fence.
    if fence := re.match(r"\s*+```\w*+\n", text):
        text = text[fence.end() :].rstrip().removesuffix("```")
    return text, used


def _decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    if not (encoding := encoding or _detect(data)):
        raise LascaError(_NOT_TEXT)
    try:
        return data.decode(encoding), encoding
    except (LookupError, ValueError) as error:
        name = ENCODINGS.get(encoding, encoding)
        raise about(Message("The file cannot be read in the encoding {text}."), name) from error


def _detect(data: bytes) -> str:
    import chardet  # The page downloads it only when a file is opened.

    found = chardet.detect(
        data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS, compat_names=False
    )
    return (found["encoding"] or "").replace("-", "_")
