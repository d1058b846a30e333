import json
import re
import subprocess
import sys

import pytest

from lasca.cli import main
from lasca.site import assemble, npm, relays, runtime, server, wheel
from lasca.site.errors import SiteError
from tools.page.harness import served
from tools.page.startup import sent

REAL_DEFAULT_RELAYS = relays.PUBLIC_RELAYS  # This is read before conftest.py replaces them.


def facts(site):
    return json.loads(re.search(rb'id="build">(.*?)</script>', site["index.html"])[1])


def connect_sources(site):
    return re.search(r"connect-src ([^;]*)", site["index.html"].decode())[1].split()


def downloads(site, names):
    """The bytes that GitHub Pages sends for each file, largest first."""
    return dict(
        sorted(((name, len(sent(name, site[name]))) for name in names), key=lambda x: -x[1])
    )


def test_all_that_a_browser_keeps_is_small(site):
    listed = json.loads(re.search(rb"lascaFiles = (.*);", site["sw.js"])[1])
    sizes = downloads(site, ["sw.js", *(file["source"] for file in listed)])
    assert sum(sizes.values()) <= 6_500_000, f"The files, in bytes: {sizes}"
    assert [name.partition("/")[2] for name in site.keys() - sizes] == [wheel.NAME]


def test_the_first_move_waits_for_little(site):
    build = facts(site)
    linked = re.findall(r'(?:src|href)="(app-[^"]*)"', site["index.html"].decode())
    needed = ["index.html", *linked, *build["modules"], f"{build['folders']['app']}/unpacker.js"]
    needed += [file["source"] for file in build["first"].values()]
    needed.append(max((name for name in site if "language-" in name), key=lambda n: len(site[n])))
    sizes = downloads(site, needed)
    assert sum(sizes.values()) <= 3_900_000, (
        f"The files, in bytes: {sizes}. If lasca_start has grown, parts.first_modules says which "
        "import brings each module. If python_stdlib has, see lasca/site/stdlib.txt."
    )


def test_every_address_is_relative(site):
    for name in ("index.html", "manifest.webmanifest"):
        # A route in a data attribute is no address, nor is a checksum that begins with a slash.
        text = re.sub(rb'( data-[\w-]+=|"sha256": )"[^"]*"', b"", site[name])
        assert not re.search(rb'(=|: )"(/|https?:)', text)


def test_every_word_that_the_scripts_ask_for_is_there_and_none_is_spare(site):
    scripts = b"".join(site[name] for name in site if name.endswith(("boot.js", "early.js")))
    words = facts(site)["words"]["en"]
    asked = re.findall(r'(?:words|fail|cannotStart|showTrouble)\("(\w+)"', scripts.decode())
    assert set(asked) <= set(words)
    assert [name for name in words if not re.search(rf'[".]{name}\b', scripts.decode())] == []


def test_the_licences_travel_with_the_site(site):
    text = site["licences.txt"].decode()
    for name in ("The Lasca authors", "Mozilla Public", "Apache License", "PYTHON SOFTWARE"):
        assert name in text
    for holder in (
        "Dan Blanchard",
        "Igalia",
        "Copyright (c) 2019 Paul Miller",
        "(c) Project Nayuki",
    ):
        assert holder in text


def test_a_site_has_no_relays_unless_it_is_given_some(site):
    assert (facts(site)["relays"], connect_sources(site)) == ([], ["'self'"])


def site_to_serve(monkeypatch, *options):
    sites = []
    monkeypatch.setattr(server, "serve", lambda files, *_: sites.append(files))
    assert main(["serve", *options]) == 0
    return sites[0]


def test_the_policy_allows_just_the_relays(monkeypatch):
    given = ["WS://LocalHost:7777/Club", "ws://127.0.0.1:81", " ws://127.0.0.1:81"]
    site = site_to_serve(monkeypatch, *(f"--relay={address}" for address in given))
    assert facts(site)["relays"] == ["ws://localhost:7777/Club", "ws://127.0.0.1:81"]
    assert connect_sources(site) == ["'self'", "ws://localhost:7777", "ws://127.0.0.1:81"]


def test_a_site_gets_the_default_relays_which_in_tests_are_on_this_machine(monkeypatch):
    site = site_to_serve(monkeypatch)
    (relay,) = relays.PUBLIC_RELAYS
    assert relay.startswith("ws://127.0.0.1:")
    assert (facts(site)["relays"], connect_sources(site)) == ([relay], ["'self'", relay])


def test_the_real_default_relays_are_secure_and_a_policy_can_name_them():
    assert relays.origins(REAL_DEFAULT_RELAYS) == list(REAL_DEFAULT_RELAYS)
    assert {address.partition(":")[0] for address in REAL_DEFAULT_RELAYS} == {"wss"}


def test_no_test_can_start_a_process_that_checks_the_default_relays():
    harmless = [sys.executable, "-c", "", "relay", "check"]
    subprocess.run([*harmless, "--relay"], check=True)
    with pytest.raises(pytest.fail.Exception, match="would contact the public relays"):
        subprocess.run(harmless)


@pytest.mark.parametrize(
    "address",
    ["", "localhost", "http://localhost", "ws://localhost; img-src *", "ws://*", "ws://[::1]"],
)
def test_a_bad_relay_is_refused_in_one_line(address, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--relay", address])
    (line,) = capsys.readouterr().err.splitlines()
    assert "is not a relay's address" in line


def test_a_busy_port_is_refused():
    with served({}) as first, pytest.raises(SiteError, match="Cannot listen on port"):
        server.serve({}, first.server_port, open_browser=False)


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
