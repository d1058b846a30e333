"""Runs inside Pyodide, and turns sources into bytecode as `pyodide py-compile` does."""

import json
import marshal
from base64 import b64encode
from importlib.util import MAGIC_NUMBER

# Flag 1 says that the source is not to be checked, so no date or hash of it matters.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_all(task: str) -> str:
    """Take sources by their paths, as JSON, and return a JSON list of their bytecode in base64."""
    sources = json.loads(task)
    return json.dumps([b64encode(_bytecode(name, sources[name])).decode() for name in sources])


def _bytecode(name: str, source: str) -> bytes:
    # Level 2 drops docstrings, but Pyodide reads its own as it starts.
    level = 0 if name.startswith("_pyodide/") else 2
    return _HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=level))
