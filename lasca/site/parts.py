"""The package's wheel, divided by when the page needs it.

The first wheel has FIRST_MODULES and whatever they import as they load. All other code is in the
second wheel, and every other file is data.
"""

import ast
from collections import deque
from collections.abc import Iterator
from functools import cache

from lasca import __version__
from lasca.site import runtime, stdlib, wheel
from lasca.site.archives import Files, pack, with_record
from lasca.site.bytecode import compiled
from lasca.site.languages import catalogue_path
from lasca.site.stdlib import module_name

START_WHEEL = f"lasca_start-{__version__}-{runtime.WHEEL_TAG}.whl"
REST_WHEEL = f"lasca_rest-{__version__}-{runtime.WHEEL_TAG}.whl"

# These take the first move and answer it.
FIRST_MODULES = (
    "lasca.browser.page",
    "lasca.browser.worker",
    "lasca.coach.review.tactics",
    "lasca.engine.opponent",
    "lasca.ui.play.route",
    "lasca.worker.play",
)
_NOT_FOR_THE_PAGE = (
    "lasca/__main__.py",
    "lasca/arena/",
    "lasca/cli/",
    "lasca/engine/protocol.py",
    "lasca/env/",
    "lasca/py.typed",
    "lasca/site/",
)
_WEIGHTS = "lasca/engine/network.bin"


@cache
def code_wheels() -> Files:
    sources = page_sources()
    importers = first_modules(sources)
    first = {f"{path}c" for path in sources if module_name(path) in importers}
    code = compiled(sources)
    return {
        START_WHEEL: _wheel("lasca_start", {path: code[path] for path in code if path in first}),
        REST_WHEEL: _wheel("lasca_rest", {path: code[path] for path in code if path not in first}),
    }


def data_archives(catalogues: Files) -> Files:
    """A zip for each thing that the page may need apart from the others, by its name."""
    data = {name: file for name, file in page_files().items() if not name.endswith((".py", ".mo"))}
    archives = {"weights": {_WEIGHTS: data.pop(_WEIGHTS)}, "data": data, "encodings": _encodings()}
    for code, catalogue in catalogues.items():
        archives[f"language-{code}"] = {catalogue_path(code): catalogue}
    return {name: pack(files) for name, files in archives.items()}


@cache
def _encodings() -> Files:
    """What reads a file's bytes as text: chardet, and the standard modules that it needs."""
    files = wheel.installed("chardet")
    kept = {name: files[name] for name in files if name.endswith((".py", ".bin"))}
    del kept["chardet/cli.py"], kept["chardet/__main__.py"]
    return compiled(kept | stdlib.for_encodings())


def page_files() -> Files:
    return {
        name: content
        for name, content in wheel.contents().items()
        if name.startswith("lasca/") and not name.startswith(_NOT_FOR_THE_PAGE)
        if not is_style_sheet(name)
    }


def page_sources() -> Files:
    return {name: content for name, content in page_files().items() if name.endswith(".py")}


def is_style_sheet(name: str) -> bool:
    return name.startswith(("lasca/ui/", wheel.WEB)) and name.endswith(".css")


def first_modules(sources: Files) -> dict[str, str | None]:
    """Each module of the first wheel, with the one whose import brings it there."""
    source_of = {module_name(path): source for path, source in sources.items()}
    importers: dict[str, str | None] = dict.fromkeys(FIRST_MODULES)
    waiting = deque(FIRST_MODULES)
    while waiting:
        module = waiting.popleft()
        package = module.rpartition(".")[0]
        for needed in (package, *_imported_at_once(ast.parse(source_of[module]))):
            if needed in source_of and needed not in importers:
                importers[needed] = module
                waiting.append(needed)
    return importers


def _imported_at_once(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(str(module), names):
            yield from (module, *(f"{module}.{alias.name}" for alias in names))
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.If(ast.Name("TYPE_CHECKING")):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imported_at_once(child)


def _wheel(name: str, code: Files) -> bytes:
    """A wheel of bytecode, in the form that `pyodide py-compile` gives."""
    info = f"{name}-{__version__}.dist-info"
    headers = {
        f"{info}/METADATA": f"Metadata-Version: 2.4\nName: {name}\nVersion: {__version__}\n",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {runtime.WHEEL_TAG}\n",
    }
    metadata = {path: text.encode() for path, text in headers.items()}
    return pack(with_record(code | {f"{info}/licenses/LICENSE": wheel.licence()} | metadata))
