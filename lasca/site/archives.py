"""Zip files that are the same, byte for byte, whenever their contents are."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]


def pack(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def unpack(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def read_folder(folder: Path, prefix: str = "") -> Files:
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        prefix + name: path.read_bytes()
        for name, path in sorted(found.items())
        if path.is_file() and "__pycache__" not in name and not path.name.startswith(".")
    }
