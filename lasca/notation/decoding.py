"""A file's bytes as text, whichever editor saved it."""

import codecs
import re

from lasca.notation.errors import MAX_BYTES
from lasca.notation.tokens import with_line_feeds
from lasca.rules.errors import LascaError

# The page ships few codecs, so these call the interpreter's own and spell out Windows-1252.
_BY_MARK = {
    codecs.BOM_UTF32_LE: codecs.utf_32_le_decode,
    codecs.BOM_UTF32_BE: codecs.utf_32_be_decode,
    codecs.BOM_UTF16_LE: codecs.utf_16_le_decode,
    codecs.BOM_UTF16_BE: codecs.utf_16_be_decode,
}
_WINDOWS_1252 = dict(enumerate("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ", 0x80))


def decode(source: str | bytes) -> str:
    """The text, with line feeds for line ends."""
    if len(source) > MAX_BYTES:
        raise LascaError("The file is over 5 MB, which is the limit. Split it into smaller files.")
    text = (source if isinstance(source, str) else _decode(source)).strip("\ufeff\0")
    if "\0" in text:
        raise LascaError("The file is not text. Save it as plain text or CSV, or paste the moves.")
    text = with_line_feeds(text)
    # Text copied from a chat or a wiki often comes inside a code fence.
    if fence := re.match(r"\s*+```\w*+\n", text):
        return text[fence.end() :].rstrip().removesuffix("```")
    return text


def _decode(data: bytes) -> str:
    for mark, decoder in _BY_MARK.items():
        if data.startswith(mark):
            return decoder(data, "replace", True)[0]
    # Moves are ASCII, so in UTF-16 with no mark every other byte of them is zero.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 8 + 1:
        mark = codecs.BOM_UTF16_BE if even > odd else codecs.BOM_UTF16_LE
        return _BY_MARK[mark](data, "replace", True)[0]
    try:
        return data.decode()
    except UnicodeDecodeError:
        # A line at a time, since a collection may be joined from files of both kinds.
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("latin-1").translate(_WINDOWS_1252)
