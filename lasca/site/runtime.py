"""Pyodide and PyScript, pinned, and those of their files that the page needs."""

import json

from lasca.site import npm
from lasca.site.archives import Files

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
WHEEL_TAG = f"cp{PYODIDE.version.partition('.')[0]}-none-any"


def pyodide_files() -> Files:
    folder = PYODIDE.folder()
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    # Many hosts have no media type for .mjs, and a browser refuses a module without one.
    return {
        "pyodide.js": (folder / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (folder / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
    }


def pyscript_files() -> Files:
    # The plugins are fetched even when they are switched off.
    folder = PYSCRIPT.folder() / "dist"
    patterns = ["core.js", *(f"{chunk}-*.js" for chunk in ("core", *UNUSED_PLUGINS))]
    wanted = [path for pattern in patterns for path in sorted(folder.glob(pattern))]
    return {path.name: path.read_bytes() for path in wanted}
