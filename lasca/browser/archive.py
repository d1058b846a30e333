"""Unpacks the zips that the page downloads.

The build also puts a copy in the page's standard library, to unpack that and the first wheel. So
as it loads it imports only modules that are built into the interpreter.
"""

import _struct
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

_MEMBER = b"PK\x03\x04"
# From a member's header: its size, and the lengths of its name and its extra fields.
_HEADER = _struct.Struct("<18xL4xHH")
_BYTECODE_HEADER_SIZE = 16


def unpack(archive: bytes) -> None:
    """Make the modules of an uncompressed zip importable, and write out its other files."""
    modules = {}
    for path, content in _members(archive).items():
        if path.endswith(".pyc"):
            modules[path] = content
        else:
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)  # noqa: PTH103, PTH120
            with open(path, "wb") as file:  # noqa: PTH123
                file.write(content)
    if modules:
        sys.meta_path.insert(2, _Importer(modules))  # After the built-in and frozen modules.


def _members(archive: bytes) -> dict[str, bytes]:
    members, at = {}, 0
    while archive.startswith(_MEMBER, at):
        size, name_length, extra_length = _HEADER.unpack_from(archive, at)
        at += _HEADER.size
        path = archive[at : at + name_length].decode()
        at += name_length + extra_length + size
        members[path] = archive[at - size : at]
    return members


class _Importer:
    """Imports bytecode from memory, because the browser's imitation of a disk is slow."""

    def __init__(self, modules: dict[str, bytes]) -> None:
        self._modules = modules

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._modules
        origin = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if origin not in self._modules:
            return None
        spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True  # This sets `__file__`, beside which a module finds its data.
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def get_resource_reader(self, package: str) -> object:
        """Tell `importlib.resources` that a package's data is in the folder of its name."""
        from pathlib import Path
        from types import SimpleNamespace

        return SimpleNamespace(files=lambda: Path(*package.split(".")))

    def exec_module(self, module: object) -> None:
        names = vars(module)
        exec(marshal.loads(self._modules[names["__file__"]][_BYTECODE_HEADER_SIZE:]), names)
