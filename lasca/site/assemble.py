"""The whole site as files. docs/building.md describes its layout."""

import base64
import hashlib
import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from lasca.site import languages, libraries, parts, runtime, scripts, stdlib, styles, wheel
from lasca.site.archives import Files, xz
from lasca.site.pages.index import index_page
from lasca.site.pages.rules import rules_pages
from lasca.site.server import media_type

# What web/boot/files.js knows of a file.
Entry = dict[str, str | int]

# The host has these as xz, and the browser unpacks each once and keeps it.
_PACKED = (".wasm", ".whl", ".zip")


def site_files(
    web: Files | None = None, relays: Sequence[str] = (), catalogues: Files | None = None
) -> Files:
    """Every file of the site, by its path.

    With no relays given the site has none, so that no test or tool can reach a public one. `web`
    replaces the files of web/, and `catalogues` adds compiled ones, by language code.
    """
    web = web or wheel.web_files()
    catalogues = languages.catalogues(wheel.contents()) | (catalogues or {})
    package = {wheel.NAME: wheel.installable()}
    site = {f"{_named_by_contents('wheel', package)}/{wheel.NAME}": package[wheel.NAME]}
    folders: dict[str, str] = {}
    entries: dict[str, Entry] = {}
    for name, files in _folders(web, catalogues).items():
        served = {
            file: xz(files[file]) if file.endswith(_PACKED) else files[file] for file in files
        }
        folders[name] = folder = _named_by_contents(name, served)
        for file, content in served.items():
            entries[file] = entry = _entry(f"{folder}/{file}", folder, content)
            site[str(entry["source"])] = content

    app, build = folders["app"], _build(folders, entries, catalogues)
    top = {name: web[name] for name in web if name.startswith(("icons/", "manifest."))}
    top["index.html"] = index_page(web["index.html"], app, build, relays, catalogues)
    top |= rules_pages(web["rules.html"], app, catalogues)
    top["licences.txt"] = _licences(web)
    cache = _named_by_contents("top", top)
    listed = [*entries.values(), *(_entry(name, cache, top[name]) for name in top)]
    listing = f"self.lascaFiles = {json.dumps(listed)};\n".encode()
    return site | top | {"sw.js": scripts.xz_library() + listing + scripts.joined("sw.js", web)}


def write(files: Files, folder: Path) -> None:
    """Write the files into the folder, in place of whatever is there."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _folders(web: Files, catalogues: Files) -> dict[str, Files]:
    """The files that change together, by their folder's name. No two files have the same name."""
    sources = wheel.contents() | {wheel.WEB + name: content for name, content in web.items()}
    sheets = {name: sources[name] for name in sources if parts.is_style_sheet(name)}
    app = {
        "boot.js": scripts.joined("boot/main.js", web),
        "unpacker.js": scripts.xz_library() + scripts.joined("unpacker.js", web),
        "early.js": web["early.js"],
        "worker.js": scripts.joined("worker.js", web),
        "main.py": web["main.py"],
        "style.css": styles.style_sheet(sheets),
    }
    relay_scripts = {name: web[name] for name in web if name.startswith("relay")}
    return {
        "app": app | parts.code_wheels(),
        "online": libraries.modules() | relay_scripts,
        "pyodide": runtime.pyodide_files() | {"interpreter.js": web["interpreter.js"]},
        "pyscript": runtime.pyscript_files(),
        "stdlib": {"python_stdlib.zip": stdlib.archive()},
    } | {name: {f"{name}.zip": data} for name, data in parts.data_archives(catalogues).items()}


def _build(
    folders: dict[str, str], entries: dict[str, Entry], catalogues: Files
) -> dict[str, object]:
    """What the start-up scripts know as `build`."""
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
            "rest": [entries[parts.REST_WHEEL], entries["data.zip"]],
            "weights": [entries["weights.zip"]],
            "encodings": [entries["encodings.zip"]],
            **{f"language {code}": [entries[f"language-{code}.zip"]] for code in catalogues},
        },
        "unusedPlugins": runtime.UNUSED_PLUGINS,
    }


def _entry(path: str, cache: str, served: bytes) -> Entry:
    return {
        "path": path,
        "cache": cache,
        "type": media_type(path),
        "source": f"{path}.xz" if path.endswith(_PACKED) else path,
        "size": len(served),
        "sha256": base64.b64encode(hashlib.sha256(served).digest()).decode(),
    }


def _named_by_contents(name: str, files: Files) -> str:
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(path.encode() + hashlib.sha256(content).digest())
    return f"{name}-{digest.hexdigest()[:10]}"


def _licences(web: Files) -> bytes:
    encodings = wheel.installed("chardet")
    licences = {
        "Lasca": wheel.licence(),
        "Pyodide": web["licences/MPL-2.0.txt"],
        "Python": web["licences/Python.txt"],
        "xz-decompress": web["licences/xz-decompress.txt"],
        "chardet": next(encodings[n] for n in encodings if n.endswith("/LICENSE")),
    }
    for package in (runtime.PYSCRIPT, libraries.SECP256K1, libraries.UQR):
        licences[package.name] = (package.folder() / "LICENSE").read_bytes()
    headed = [f"\n\n{'=' * 78}\n{name}\n\n".encode() + text for name, text in licences.items()]
    return web["licences/notices.txt"] + b"".join(headed)
