"""Runs inside Pyodide, and turns an archive of sources into one of bytecode.

A wheel comes out as `pyodide py-compile` leaves it: each .py replaced by a .pyc, a tag that names
the interpreter, and a new RECORD.
"""

import ast
import marshal
import re
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from archives import pack, unpack, with_record
from compression import zstd

# Flag 1 says that the source is not to be checked, so no date or hash of it matters.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_TAG = b"Tag: cp%d%d-none-any\n" % sys.version_info[:2]


def compile_archive(name: str) -> None:
    """In place. Under a name that ends in .zst it is compressed as a whole, and a third smaller."""
    files = {}
    for member, content in unpack(Path(name).read_bytes()).items():
        if member.endswith(".py"):
            files[f"{member}c"] = _bytecode(member, content)
        elif member.endswith(".dist-info/WHEEL"):
            files[member] = re.sub(rb"(Tag: .*\n)+", _TAG, content)
        else:
            files[member] = content
    if ".whl" in name:
        files = with_record(files)
    if name.endswith(".zst"):
        Path(name).write_bytes(zstd.compress(pack(files, stored=files), 19))
    else:
        Path(name).write_bytes(pack(files))


def _bytecode(name: str, source: bytes) -> bytes:
    tree = ast.parse(source, name)
    # Libraries read their own annotations, and Pyodide needs some text as each docstring.
    is_ours, is_pyodides = name.startswith("lasca/"), name.startswith("_pyodide/")
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()) as docstring) if is_pyodides:
                docstring.value = ""
            case ast.ClassDef() if any("dataclass" in ast.unparse(d) for d in node.decorator_list):
                # Without one, a dataclass spends long on making a docstring from its signature.
                node.body += ast.parse(f"__doc__ = {node.name!r}").body
            case ast.arg() if is_ours:
                node.annotation = None
            case ast.FunctionDef() | ast.AsyncFunctionDef() if is_ours:
                node.returns = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if is_pyodides else 2)
    return _HEADER + marshal.dumps(code)
