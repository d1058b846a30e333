"""Compiles Python with the page's own Pyodide, so that the bytecode always suits it."""

import base64
import json
from pathlib import Path

from lasca.site import cache, npm
from lasca.site.archives import Files
from lasca.site.runtime import PYODIDE

_RUNNER, _COMPILER = (Path(__file__).with_name(name) for name in ("compile.mjs", "compiler.py"))


def compiled(files: Files) -> Files:
    """The files, with a .pyc in place of each .py. Only sources that are new are compiled."""
    tools = PYODIDE.version.encode(), _RUNNER.read_bytes(), _COMPILER.read_bytes()
    sources = [name for name in files if name.endswith(".py")]
    places = {name: cache.place(*tools, name.encode(), files[name]) for name in sources}
    if new := {name: files[name].decode() for name in sources if not places[name].exists()}:
        answer = npm.run("node", _RUNNER, PYODIDE.folder(), given=json.dumps(new).encode())
        for name, code in zip(new, json.loads(answer), strict=True):
            cache.write(places[name], base64.b64decode(code))
    others = {name: files[name] for name in files if name not in places}
    return {f"{name}c": place.read_bytes() for name, place in places.items()} | others
