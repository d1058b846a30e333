import ast
import csv
import importlib
import marshal
import sys
from pathlib import Path

import pytest

from lasca.browser import archive
from lasca.site import parts, stdlib, wheel
from lasca.site.archives import pack, read_folder, unpack

# Built or frozen into the interpreter.
IN_PYODIDE = {
    *("abc", "array", "binascii", "codecs", "gc", "io", "itertools", "js", "marshal", "math"),
    *("os", "sys", "time", "unicodedata", "zlib", "_frozen_importlib", "_struct"),
}


@pytest.fixture(scope="module")
def sources():
    files = wheel.contents()
    return {name: files[name] for name in parts.page_files(files) if name.endswith(".py")}


def test_the_page_imports_only_what_it_has(sources):
    imported = set()
    for source in sources.values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    ours = {stdlib.module_name(name) for name in sources}
    foreign = {name for name in imported - ours if not stdlib.is_shipped(name)}
    assert foreign - IN_PYODIDE <= {"chardet", "charset_normalizer"}


def test_the_first_wheel_is_bytecode_for_the_playing_screen_with_its_licence():
    files = unpack(parts.code_wheels()[parts.START_WHEEL])
    info = {name.rpartition("/")[2]: files[name] for name in files if ".dist-info/" in name}
    code = [name for name in files if ".dist-info/" not in name]
    assert all(name.endswith(".pyc") for name in code)
    assert "lasca/ui/play/screen.pyc" in code
    later = ("lasca/ui/analysis/", "lasca/ui/editor/", "lasca/ui/learn/", "lasca/coach/puzzles/")
    assert [name for name in code if name.startswith(later)] == []
    assert b"Tag: cp314-none-any\n" in info["WHEEL"]
    assert b"MIT License" in info["LICENSE"]
    assert [row[0] for row in csv.reader(info["RECORD"].decode().splitlines())] == list(files)


def test_only_imports_that_run_at_once_bring_a_module_forward(monkeypatch):
    monkeypatch.setattr(parts, "FIRST_MODULES", ["a.first"])
    first = b"from a import b\nif TYPE_CHECKING: import a.c\ndef later(): import a.d"
    sources = dict.fromkeys(["a/__init__.py", "a/c.py", "a/d.py", "a/e.py"], b"")
    sources |= {"a/first.py": first, "a/b.py": b"import a.e"}
    assert set(sources) - set(parts.first_sources(sources)) == {"a/c.py", "a/d.py"}


def test_the_spans_of_the_installable_wheel_hold_all_the_data_and_no_source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = wheel.contents()
    installable, spans = parts.installable(files)
    for span in spans.values():
        archive.unpack(installable[span.start : span.start + len(span.content)])
    data = {name: files[name] for name in parts.page_files(files) if not name.endswith(".py")}
    assert read_folder(tmp_path) == data
    assert {"lasca/engine/book.bin", "lasca/engine/network.bin"} < set(data)


def test_a_damaged_member_is_not_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="damaged"):
        archive.unpack(pack({"file": b"right"}, stored={"file"}).replace(b"right", b"wrong"))
    assert read_folder(tmp_path) == {}


def test_a_later_archive_adds_modules_to_a_package_and_they_find_their_data(tmp_path, monkeypatch):
    def bytecode(source):
        return bytes(16) + marshal.dumps(compile(source, "", "exec"))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    archive.unpack(pack({"unpacked/__init__.pyc": bytecode("men = 11")}))
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("unpacked.later")
    later = bytecode("from unpacked import men")
    archive.unpack(pack({"unpacked/later.pyc": later, "unpacked/book": b"c3-d4"}))
    module = importlib.import_module("unpacked.later")
    assert module.men == 11
    assert Path(module.__file__).with_name("book").read_bytes() == b"c3-d4"
    assert list(read_folder(tmp_path)) == ["unpacked/book"]
