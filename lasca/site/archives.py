"""Archives that are the same, byte for byte, whenever their contents are."""

import base64
import hashlib
import io
import lzma
import zipfile
from collections.abc import Mapping

from lasca.site import cache

Files = dict[str, bytes]


def pack(files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    """A zip of the files. Left uncompressed it suits `xz`, which then sees them all at once."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, compression)
    return buffer.getvalue()


def xz(content: bytes) -> bytes:
    """The content compressed, with the one check and filter that the page's decoder knows."""
    # The decoder sets aside as much memory as the dictionary's size says.
    size = min(1 << 23, max(len(content), 1 << 12))
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": size, "pb": 0}]

    def compress() -> bytes:
        return lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)

    return cache.made(compress, repr(filters).encode(), content)


def unpack(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def with_record(files: Files) -> Files:
    """A wheel's files, ending with a RECORD that lists them as they now are."""
    (record,) = (name[:-5] + "RECORD" for name in files if name.endswith(".dist-info/WHEEL"))
    files = {name: content for name, content in files.items() if name != record}
    lines = [f"{name},sha256={_digest(content)},{len(content)}" for name, content in files.items()]
    return files | {record: "\n".join([*lines, f"{record},,\n"]).encode()}


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
