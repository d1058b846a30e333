"""Pyodide and PyScript, cut down to what the page uses."""

import hashlib
import json
import marshal
import sys
import tempfile
import zlib
from pathlib import Path

from lasca.site import npm
from lasca.site.archives import Files, pack, unpack

PYODIDE = npm.Package(
    "pyodide",
    "314.0.8",
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46"
    "AdnGo0oq7YHSVUpHsoarLQ==",
)
PYSCRIPT = npm.Package(
    "@pyscript/core",
    "0.7.31",
    "sha512-GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBy"
    "lB68UKmbTVTzOobpgPIMVQ==",
)
UNUSED_PLUGINS = (
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)

_COMPILER = Path(__file__).with_name("compile.mjs")
_CUSTOMIZE = Path(__file__).with_name("sitecustomize.py")
_LISTED = Path(__file__).with_name("stdlib.txt").read_text(encoding="utf-8").splitlines()
STDLIB = frozenset(name for line in _LISTED for name in line.partition("#")[0].split())
_LEFT_OUT = (
    "asyncio.proactor",
    "asyncio.tools",
    "asyncio.windows",
    "concurrent.futures.process",
    "concurrent.interpreters",
    "importlib._bootstrap",  # Frozen into the interpreter.
    "importlib.metadata",
    "importlib.resources",
    "logging.",
    "pyodide.console",
)


def pyodide_files() -> Files:
    folder = PYODIDE.folder()
    files = {
        name: (folder / name).read_bytes()
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    }
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return files | {
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": _stdlib().read_bytes(),
    }


def pyscript_files() -> Files:
    # The plugins are fetched even when they are switched off.
    folder = PYSCRIPT.folder() / "dist"
    patterns = ["core.js", *(f"{chunk}-*.js" for chunk in ("core", *UNUSED_PLUGINS))]
    wanted = [path for pattern in patterns for path in folder.glob(pattern)]
    return {path.name: path.read_bytes() for path in wanted}


def bytecode(sources: Files) -> bytes:
    """The bundle that web/main.py unpacks. Compressed as one, it is smaller than a zip."""
    compiled = {f"{name}c": code for name, code in _compile(sources, _stdlib()).items()}
    return zlib.compress(marshal.dumps(compiled, 2), 9)


def is_shipped(module: str) -> bool:
    package = module.partition(".")[0]
    whole = package in STDLIB and package != "encodings" and not module.startswith(_LEFT_OUT)
    return whole or module in STDLIB


def _stdlib() -> Path:
    def fill(folder: Path) -> None:
        print("Compiling Python's library for the page…", file=sys.stderr)
        sources = {
            name: content
            for name, content in unpack(stock.read_bytes()).items()
            if name.endswith(".py")
            and is_shipped(name[:-3].removesuffix("/__init__").replace("/", "."))
        }
        sources[_CUSTOMIZE.name] = _CUSTOMIZE.read_bytes()
        compiled = {f"{name}c": code for name, code in _compile(sources, stock).items()}
        (folder / stock.name).write_bytes(pack(compiled))

    stock = PYODIDE.folder() / "python_stdlib.zip"
    recipe = repr(
        (PYODIDE, sorted(STDLIB), _LEFT_OUT, _COMPILER.read_bytes(), _CUSTOMIZE.read_bytes())
    )
    return (
        npm.cached(f"stdlib-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}", fill) / stock.name
    )


def _compile(sources: Files, stdlib: Path) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        before, after = Path(scratch, "sources.zip"), Path(scratch, "bytecode.zip")
        before.write_bytes(pack(sources))
        npm.run("node", _COMPILER, PYODIDE.folder(), stdlib, before, after)
        return unpack(after.read_bytes())
