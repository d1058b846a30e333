"""The whole site as files. docs/building.md describes its layout."""

import base64
import hashlib
import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from lasca import __version__
from lasca.site import languages, libraries, parts, runtime, stdlib, styles, wheel
from lasca.site.archives import Files
from lasca.site.pages.index import index_page
from lasca.site.pages.rules import rules_pages
from lasca.site.server import media_type

# What web/boot/files.js knows of a file.
Entry = dict[str, str | int]

_BOOT = ("notices", "files", "downloads", "supply", "python", "still_page", "updates", "main")


def site_files(
    web: Files | None = None, relays: Sequence[str] = (), catalogues: Files | None = None
) -> Files:
    """With no relays given the site has none, so that no test or tool can reach a public one.

    `web` replaces the files of web/, and `catalogues` adds compiled ones, by language code.
    """
    web = web or wheel.web_files()
    catalogues = languages.catalogues(wheel.contents()) | (catalogues or {})
    package, spans = parts.installable(
        wheel.contents() | {languages.catalogue_path(code): catalogues[code] for code in catalogues}
    )
    contents = _folders(web)
    folders = {name: _named_by_contents(name, files) for name, files in contents.items()}
    installable = f"{_named_by_contents('wheel', {'': package})}/{wheel.NAME}"

    site = {installable: package}
    entries: dict[str, Entry] = {}
    for folder, files in contents.items():
        for name, content in files.items():
            path = f"{folders[folder]}/{name}"
            site[path], entries[name] = content, _entry(path, folders[folder], content)
    for name, span in spans.items():
        cache = _named_by_contents(name.replace(" ", "-"), {name: span.content})
        entries[name] = _entry(f"{cache}/span", cache, span.content)
        entries[name] |= {"inside": installable, "start": span.start}

    app, build = folders["app"], _build(folders, entries)
    top = {name: web[name] for name in web if name.startswith(("icons/", "manifest."))}
    top["index.html"] = index_page(web["index.html"], app, build, relays, catalogues)
    top |= rules_pages(web["rules.html"], app, catalogues)
    top["licences.txt"] = _licences(web)
    cache = _named_by_contents("top", top)
    listed = [*entries.values(), *(_entry(name, cache, top[name]) for name in top)]
    worker = web["boot/files.js"] + web["sw.js"].replace(b"$files", json.dumps(listed).encode())
    return site | top | {"sw.js": worker}


def write(files: Files, folder: Path) -> None:
    """Replace whatever is in the folder."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _folders(web: Files) -> dict[str, Files]:
    """Files that change together. No two have the same name."""
    sources = wheel.contents() | {wheel.WEB + name: content for name, content in web.items()}
    sheets = {name: sources[name] for name in sources if parts.is_style_sheet(name)}
    boot = b"\n".join(web[f"boot/{name}.js"] for name in _BOOT)
    app = {
        "boot.js": b'(() => {\n"use strict";\n' + boot + b"})();\n",
        "early.js": web["early.js"],
        "worker.js": web["boot/supply.js"] + web["worker.js"],
        "main.py": web["main.py"],
        "style.css": styles.style_sheet(sheets),
    }
    pyodide = {"interpreter.js": web["interpreter.js"], "python_stdlib.zip": stdlib.archive()}
    return {
        "app": app | parts.code_wheels(),
        "encodings": parts.encodings_wheel(),
        "online": libraries.modules()
        | {name: web[name] for name in web if name.startswith("relay")},
        "pyodide": runtime.pyodide_files() | pyodide,
        "pyscript": runtime.pyscript_files(),
    }


def _build(folders: dict[str, str], entries: dict[str, Entry]) -> dict[str, object]:
    return {
        "folders": folders,
        "first": {
            "wasm": entries["pyodide.asm.wasm"],
            "stdlib": entries["python_stdlib.zip"],
            "lock": entries["pyodide-lock.json"],
            "wheel": entries[parts.START_WHEEL],
            "main": entries["main.py"],
        },
        "modules": [
            entry["path"]
            for name, entry in entries.items()
            if name.endswith(".js") and entry["cache"] in (folders["pyodide"], folders["pyscript"])
        ],
        "parts": {
            "rest": [entries[parts.REST_WHEEL], entries["data"]],
            "weights": [entries["weights"]],
            "encodings": [entries[name] for name in parts.encodings_wheel()],
            **{name: [entries[name]] for name in entries if name.startswith("language ")},
        },
        "unusedPlugins": runtime.UNUSED_PLUGINS,
    }


def _entry(path: str, cache: str, content: bytes) -> Entry:
    return {
        "path": path,
        "cache": cache,
        "type": media_type(path),
        "size": len(content),
        "sha256": base64.b64encode(hashlib.sha256(content).digest()).decode(),
    }


def _named_by_contents(name: str, files: Files) -> str:
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(path.encode() + hashlib.sha256(content).digest())
    return f"{name}-{digest.hexdigest()[:10]}"


def _licences(web: Files) -> bytes:
    encodings = wheel.installed("chardet")
    licences = {
        "Lasca": wheel.contents()[f"lasca-{__version__}.dist-info/licenses/LICENSE"],
        "Pyodide": web["licences/MPL-2.0.txt"],
        "Python": web["licences/Python.txt"],
        "chardet": next(encodings[n] for n in encodings if n.endswith("/LICENSE")),
    }
    for package in (runtime.PYSCRIPT, libraries.SECP256K1, libraries.UQR):
        licences[package.name] = (package.folder() / "LICENSE").read_bytes()
    headed = [f"\n\n{'=' * 78}\n{name}\n\n".encode() + text for name, text in licences.items()]
    return web["licences/notices.txt"] + b"".join(headed)
