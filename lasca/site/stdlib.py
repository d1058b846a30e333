"""Python's standard library for the page: cut down and compiled."""

from functools import cache
from pathlib import Path

from lasca.site import runtime, wheel
from lasca.site.archives import Files, pack, unpack
from lasca.site.bytecode import compiled

_LISTED = Path(__file__).with_name("stdlib.txt").read_text(encoding="utf-8").splitlines()
_SHIPPED = frozenset(name for line in _LISTED for name in line.partition("#")[0].split())
_FOR_ENCODINGS = ("encodings/", "importlib/resources/", "shutil.py", "tempfile.py", "zipfile/")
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
    "pyodide.common",
    "pyodide.console",
    "pyodide.http",
)
# These modules are imported and never used, so each is replaced by the few names that its importers
# ask for.
_PLACEHOLDERS = {
    # The page installs no packages, and the installer would import shutil, tempfile and zipfile.
    "pyodide/_package_loader.py": b"from pathlib import Path\n"
    b"SITE_PACKAGES = DSO_DIR = Path('/lib')\n"
    b"def init_loaded_packages(): pass",
    # The rest are asyncio's own event loop, with sockets and processes. Pyodide has another loop.
    "asyncio/base_events.py": b"__all__ = ()",
    "asyncio/graph.py": b"__all__ = ()",
    "asyncio/streams.py": b"__all__ = ()",
    "asyncio/subprocess.py": b"__all__ = ()",
    "asyncio/unix_events.py": b"__all__ = ()\n"
    b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
    "socket.py": b"from _socket import *",
    "subprocess.py": b"PIPE = -1",
}


def is_shipped(module: str) -> bool:
    package = module.partition(".")[0]
    left_out = package == "encodings" or module.startswith(_LEFT_OUT) or module.endswith("__main__")
    return module in _SHIPPED or (package in _SHIPPED and not left_out)


@cache
def archive() -> bytes:
    """The zip that Pyodide starts with."""
    sources = {name: source for name, source in _stock().items() if is_shipped(module_name(name))}
    sources["sitecustomize.py"] = Path(__file__).with_name("sitecustomize.py").read_bytes()
    sources["archive.py"] = wheel.contents()["lasca/browser/archive.py"]
    return pack(compiled(sources | _PLACEHOLDERS))


def for_encodings() -> Files:
    """The sources of every code page, and of the modules with which chardet finds its data."""
    return {name: source for name, source in _stock().items() if name.startswith(_FOR_ENCODINGS)}


def _stock() -> Files:
    files = unpack((runtime.PYODIDE.folder() / "python_stdlib.zip").read_bytes())
    return {name: files[name] for name in files if name.endswith(".py")}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
