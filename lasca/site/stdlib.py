"""Python's standard library for the page: cut down, compiled, and compressed as a whole."""

from functools import cache
from pathlib import Path

from lasca.site import runtime, wheel
from lasca.site.archives import Files, pack, unpack

_LISTED = Path(__file__).with_name("stdlib.txt").read_text(encoding="utf-8").splitlines()
_SHIPPED = frozenset(name for line in _LISTED for name in line.partition("#")[0].split())
_FOR_ENCODINGS = ("encodings/", "importlib/resources/")
_LEFT_OUT = (
    "asyncio.base_subprocess",
    "asyncio.proactor",
    "asyncio.selector",
    "asyncio.sslproto",
    "asyncio.staggered",
    "asyncio.tools",
    "asyncio.trsock",
    "asyncio.windows",
    "concurrent.futures.",
    "concurrent.interpreters",
    "importlib._bootstrap",
    "importlib.machinery",
    "importlib.metadata",
    "importlib.readers",
    "importlib.resources",
    "importlib.simple",
    "importlib.util",
    "json.tool",
    "logging.",
    "pyodide._nodesock",
    "pyodide.console",
    "pyodide.http",
)
# Pyodide imports these as it starts, for sockets, processes, coloured terminals and installing
# packages. The page has none of those, so each is replaced by the few names that its importers use.
_PLACEHOLDERS = {
    "_colorize.py": "class Plain:\n"
    "    __getattr__ = lambda self, name: self if name == 'traceback' else ''\n"
    "get_theme, can_colorize = lambda **_: Plain(), lambda **_: False",
    "asyncio/base_events.py": "__all__ = ()",
    "asyncio/graph.py": "__all__ = ()",
    "asyncio/streams.py": "__all__ = ()",
    "asyncio/subprocess.py": "__all__ = ()",
    "asyncio/unix_events.py": "__all__ = ()\n"
    "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
    "shutil.py": "register_archive_format = register_unpack_format = _unpack_zipfile = "
    "lambda *_, **__: None",
    "socket.py": "from _socket import *",
    "subprocess.py": "PIPE = -1",
    "tempfile.py": "NamedTemporaryFile = None",
    "zipfile.py": "ZipFile = None",
}


def is_shipped(module: str) -> bool:
    package = module.partition(".")[0]
    left_out = package == "encodings" or module.startswith(_LEFT_OUT) or module.endswith("__main__")
    return module in _SHIPPED or (package in _SHIPPED and not left_out)


@cache
def archive() -> bytes:
    """A zip of what Python needs before sitecustomize.py, which unpacks the rest."""
    stock = unpack((runtime.PYODIDE.folder() / "python_stdlib.zip").read_bytes())
    sources = {
        name: content
        for name, content in stock.items()
        if name.endswith(".py") and is_shipped(module_name(name))
    } | {name: text.encode() for name, text in _PLACEHOLDERS.items()}
    first = {name: sources.pop(name) for name in list(sources) if name.startswith("encodings/")}
    first["sitecustomize.py"] = Path(__file__).with_name("sitecustomize.py").read_bytes()
    first["archive.py"] = wheel.contents()["lasca/browser/archive.py"]
    compiled = runtime.compiled_once({"first.zip": first, "library.zip.zst": sources})
    return pack(unpack(compiled.pop("first.zip")) | compiled)


def for_encodings() -> Files:
    """Every code page, and the module with which chardet finds its data."""
    stock = unpack((runtime.PYODIDE.folder() / "python_stdlib.zip").read_bytes())
    return {name: stock[name] for name in stock if name.startswith(_FOR_ENCODINGS)}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
