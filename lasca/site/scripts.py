"""Joins the modules of web/ into classic scripts.

A browser runs no module from file://, where the page must still say what is wrong, and an older
Firefox takes none as a service worker. Joined modules share one scope, so their names must differ.
"""

import posixpath
import re

from lasca.site import npm
from lasca.site.archives import Files

XZ = npm.Package(
    "xz-decompress",
    "0.2.3",
    "sha512-O8v6HG8T0PrKBcpyWA13GkSYWFvncwzuzcLx5A7++l3HsE3atmoetXjIxrZ/JV/n"
    "bvSZ7WS4+3XvREZuVn+rEA==",
)

_IMPORT = re.compile(rb'^import \{[\w\s,]*\} from "(.*)";', re.MULTILINE)
_EXPORT = re.compile(rb"^export ", re.MULTILINE)


def joined(entry: str, web: Files) -> bytes:
    """One script that runs the entry's imports, and then the entry."""
    bodies: Files = {}

    def add(name: str) -> None:
        for path in _IMPORT.findall(web[name]):
            add(posixpath.normpath(posixpath.join(posixpath.dirname(name), path.decode())))
        bodies[name] = _EXPORT.sub(b"", _IMPORT.sub(b"", web[name]))

    add(entry)
    return b'(() => {\n"use strict";\n' + b"\n".join(bodies.values()) + b"})();\n"


def xz_library() -> bytes:
    """A script that defines `self["xz-decompress"]`."""
    return (XZ.folder() / "dist/package/xz-decompress.min.js").read_bytes() + b"\n"
