"""The package's wheel, divided by when the page needs it.

Code goes into precompiled wheels. Data is most of the wheel that pip installs, and the site is too
small to hold it twice, so it comes first in that wheel and the page asks for just those bytes.
"""

import ast
import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from lasca import __version__
from lasca.site import runtime, stdlib, wheel
from lasca.site.archives import Files, pack, with_record
from lasca.site.languages import catalogue_path, catalogues
from lasca.site.stdlib import module_name

START_WHEEL = f"lasca_start-{__version__}-{runtime.WHEEL_TAG}.whl"
REST_WHEEL = f"lasca_rest-{__version__}-{runtime.WHEEL_TAG}.whl.zst"

# With all that they import as they load, these take the first move and answer it.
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


@dataclass(frozen=True)
class Span:
    """Some members of the installable wheel, which lie side by side in it."""

    start: int
    content: bytes


def installable(files: Files) -> tuple[bytes, dict[str, Span]]:
    """The wheel for pip, and its data in the order in which a player needs it."""
    groups = {f"language {code}": [catalogue_path(code)] for code in catalogues(files)}
    apart = (".py", ".mo", _WEIGHTS)
    groups["data"] = [name for name in page_files(files) if not name.endswith(apart)]
    groups["weights"] = [_WEIGHTS]
    data = {name: files[name] for names in groups.values() for name in names}
    metadata_last = dict(sorted(files.items(), key=lambda item: ".dist-info/" in item[0]))
    members = with_record(data | metadata_last)
    # A host's gzip makes the sources smaller than a zip does, which compresses each on its own.
    archive = pack(members, stored=members.keys() - data.keys())
    return archive, {name: _span(archive, names) for name, names in groups.items()}


@cache
def code_wheels() -> Files:
    files = wheel.contents()
    sources = {name: files[name] for name in page_files(files) if name.endswith(".py")}
    start = first_sources(sources)
    rest = {name: sources[name] for name in sources if name not in start}
    return runtime.compiled(
        {
            START_WHEEL: start | _metadata(files, "lasca_start"),
            REST_WHEEL: rest | _metadata(files, "lasca_rest"),
        }
    )


@cache
def encodings_wheel() -> Files:
    """What reads a file that is not ASCII: chardet, and the standard modules that it needs."""
    files = wheel.installed("chardet") | wheel.installed("charset-normalizer")
    kept = {name: files[name] for name in files if name.endswith((".py", ".bin"))}
    del kept["chardet/cli.py"], kept["chardet/__main__.py"]
    return runtime.compiled_once({"encodings.zip.zst": kept | stdlib.for_encodings()})


def page_files(files: Files) -> list[str]:
    return [
        name
        for name in files
        if name.startswith("lasca/") and not name.startswith(_NOT_FOR_THE_PAGE)
        if not is_style_sheet(name)
    ]


def is_style_sheet(name: str) -> bool:
    return name.startswith(("lasca/ui/", wheel.WEB)) and name.endswith(".css")


def first_sources(sources: Files) -> Files:
    paths = {module_name(path): path for path in sources}
    found: set[str] = set()
    waiting = [paths[module] for module in FIRST_MODULES]
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            parent = module_name(path).rpartition(".")[0]
            needed = [parent, *_imported_at_once(ast.parse(sources[path]))]
            waiting += [paths[module] for module in needed if module in paths]
    return {path: sources[path] for path in sorted(found)}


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


def _span(archive: bytes, names: list[str]) -> Span:
    members = zipfile.ZipFile(io.BytesIO(archive)).infolist()
    first = [member.filename for member in members].index(names[0])
    start, end = members[first].header_offset, members[first + len(names)].header_offset
    return Span(start, archive[start:end])


def _metadata(files: Files, name: str) -> Files:
    licence = files[f"lasca-{__version__}.dist-info/licenses/LICENSE"]
    return {f"{name}-{__version__}.dist-info/licenses/LICENSE": licence} | _headers(
        name, __version__
    )


def _headers(name: str, version: str) -> Files:
    info = f"{name}-{version}.dist-info"
    return {
        f"{info}/METADATA": f"Metadata-Version: 2.4\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
