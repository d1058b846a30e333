import ast
import csv
import importlib.resources
import importlib.util
import marshal
import sys
from pathlib import Path

import pytest

from lasca.browser import archive
from lasca.site import bytecode, languages, parts, stdlib, wheel
from lasca.site.archives import pack, unpack
from lasca.site.errors import SiteError
from tools.page.harness import read_folder

# Built or frozen into the interpreter.
IN_PYODIDE = {
    *("abc", "array", "binascii", "codecs", "gc", "io", "itertools", "js", "marshal", "math"),
    *("os", "sys", "time", "unicodedata", "zlib", "_frozen_importlib", "_struct"),
}
LATER = (
    *("lasca.coach.puzzles", "lasca.online", "lasca.ui.analysis", "lasca.ui.editor"),
    *("lasca.ui.games", "lasca.ui.learn", "lasca.ui.online", "lasca.ui.puzzles"),
)


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def way_into_the_first_wheel(module, importers):
    return (
        f"{way_into_the_first_wheel(by, importers)} > {module}"
        if (by := importers[module])
        else module
    )


def test_the_page_imports_only_what_it_has():
    sources = parts.page_sources()
    known = {stdlib.module_name(path) for path in sources} | IN_PYODIDE | {"chardet"}
    missing = [
        f"{path} imports {name}"
        for path, source in sources.items()
        for name in imports(source)
        if name not in known and not stdlib.is_shipped(name)
    ]
    assert not missing, (
        f"The page lacks a module: {'; '.join(missing)}. List a standard one in "
        "lasca/site/stdlib.txt. List code that the page never runs in parts._NOT_FOR_THE_PAGE."
    )


def test_the_first_move_does_not_wait_for_other_screens():
    importers = parts.first_modules(parts.page_sources())
    ways = [way_into_the_first_wheel(name, importers) for name in LATER if name in importers]
    assert not ways, f"Move one import of each chain into the function that needs it: {ways}"
    assert all(importlib.util.find_spec(name) for name in LATER), (
        "LATER names a package that is gone"
    )


def test_the_first_wheel_is_bytecode_for_the_playing_screen_with_its_licence():
    files = unpack(parts.code_wheels()[parts.START_WHEEL])
    info = {name.rpartition("/")[2]: files[name] for name in files if ".dist-info/" in name}
    code = [name for name in files if ".dist-info/" not in name]
    assert all(name.endswith(".pyc") for name in code)
    assert "lasca/ui/play/screen.pyc" in code
    assert "lasca/ui/analysis/route.pyc" not in code
    assert b"Tag: cp314-none-any\n" in info["WHEEL"]
    assert b"MIT License" in info["LICENSE"]
    assert [row[0] for row in csv.reader(info["RECORD"].decode().splitlines())] == list(files)


def test_only_imports_that_run_at_once_bring_a_module_forward(monkeypatch):
    monkeypatch.setattr(parts, "FIRST_MODULES", ["a.first"])
    first = b"from a import b\nif TYPE_CHECKING: import a.c\ndef later(): import a.d"
    sources = dict.fromkeys(["a/__init__.py", "a/c.py", "a/d.py", "a/e.py"], b"")
    sources |= {"a/first.py": first, "a/b.py": b"import a.e"}
    importers = parts.first_modules(sources)
    assert set(importers) == {"a", "a.first", "a.b", "a.e"}
    assert way_into_the_first_wheel("a.e", importers) == "a.first > a.b > a.e"


def test_the_archives_of_data_hold_all_of_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    archives = parts.data_archives(languages.catalogues(wheel.contents()))
    for name in archives.keys() - {"encodings"}:
        archive.unpack(archives[name])
    data = {name: file for name, file in parts.page_files().items() if not name.endswith(".py")}
    assert read_folder(tmp_path) == data
    assert {"lasca/engine/book.bin", "lasca/engine/network.bin"} < set(data)


def test_a_source_is_compiled_again_only_when_it_has_changed(monkeypatch):
    first = bytecode.compiled({"men.py": b"men = 11", "men.txt": b"data"})
    assert list(first) == ["men.pyc", "men.txt"]
    monkeypatch.setenv("PATH", "")
    assert bytecode.compiled({"men.py": b"men = 11", "men.txt": b"data"}) == first
    with pytest.raises(SiteError, match=r"needs Node\.js"):
        bytecode.compiled({"men.py": b"men = 12"})


def test_a_later_archive_adds_modules_to_a_package_and_they_find_their_data(tmp_path, monkeypatch):
    def pyc(source):
        return bytes(16) + marshal.dumps(compile(source, "", "exec"))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    archive.unpack(pack({"unpacked/__init__.pyc": pyc("men = 11")}))
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("unpacked.later")
    later = pyc("from unpacked import men")
    archive.unpack(pack({"unpacked/later.pyc": later, "unpacked/book": b"c3-d4"}))
    module = importlib.import_module("unpacked.later")
    assert module.men == 11
    assert Path(module.__file__).with_name("book").read_bytes() == b"c3-d4"
    assert (importlib.resources.files("unpacked") / "book").read_bytes() == b"c3-d4"
    assert list(read_folder(tmp_path)) == ["unpacked/book"]
