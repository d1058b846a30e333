import ast
import gzip
import re
import sys

import pytest

from lasca.site import assemble, npm, runtime, wheel
from lasca.site.archives import unpack
from lasca.site.errors import SiteError

BUILT_INTO_PYODIDE = {
    "array",
    "binascii",
    "gc",
    "itertools",
    "js",
    "marshal",
    "math",
    "sys",
    "time",
    "unicodedata",
    "zlib",
}


def test_the_same_sources_give_the_same_site(site):
    assert assemble.site_files() == site


def test_the_site_is_small(site):
    assert sum(len(gzip.compress(content, 6)) for content in site.values()) < 6_500_000


def test_every_address_is_relative(site):
    for name in ("index.html", "manifest.webmanifest"):
        assert not re.search(rb'(=|: )"(/|https?:)', site[name])


def test_the_browser_imports_only_what_is_shipped():
    imported = set()
    for source in assemble.browser_sources(wheel.package_files()).values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    foreign = {name for name in imported if name.partition(".")[0] != "lasca"}
    assert {name for name in foreign if not runtime.is_shipped(name)} <= BUILT_INTO_PYODIDE
    assert {name.partition(".")[0] for name in foreign} - sys.stdlib_module_names == {
        "js",
        "pyodide",
    }


def test_the_wheel_is_pure_python(site):
    (name,) = [name for name in site if name.endswith("-py3-none-any.whl")]
    assert not [file for file in unpack(site[name]) if file.endswith((".so", ".pyc", ".pyd"))]


def test_the_licences_travel_with_the_site(site):
    for title in (
        b"MIT License",
        b"Mozilla Public License Version 2.0",
        b"Apache License",
        b"PYTHON SOFTWARE",
    ):
        assert title in site["licences.txt"]


def test_a_package_that_fails_its_checksum_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("LASCA_CACHE", str(tmp_path))
    monkeypatch.setattr(npm, "run", lambda *_, cwd: npm.Path(cwd, "a.tgz").write_bytes(b"altered"))
    with pytest.raises(SiteError, match="does not match its pinned checksum"):
        runtime.PYSCRIPT.folder()
    assert list(tmp_path.iterdir()) == []


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("LASCA_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SiteError, match=r"needs Node\.js"):
        assemble.site_files()
