#!/usr/bin/env python3
"""Build, serve or test Lasca. Each command sets up whatever it needs.

python3 build.py                                 build the site into dist/
python3 build.py serve [--port N] [--no-open]    build, serve and open it
python3 build.py test [PYTEST ARGUMENTS]         lint, check types and test

The first two take --relay URL, once for each relay that online games are to use.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Lasca needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

import argparse
import importlib
import os
import shutil
import subprocess
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from lasca import LascaError
from lasca.cli import serve
from lasca.site import assemble, relays, server
from lasca.site.archives import Files

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = Path(sysconfig.get_path("scripts"))
HEADLESS = "chromium-headless-shell"  # It runs the tests in about a sixth less time than Chromium.
BIOME = "@biomejs/biome@2.6.9"  # It lints the JavaScript.


def build(chosen_relays: list[str]) -> Files:
    provide(requirements("site"))
    files = assemble.site_files(relays=chosen_relays or relays.PUBLIC_RELAYS)
    assemble.write(files, ROOT / "dist")
    print(f"Built dist/: {len(files)} files.", flush=True)
    return files


def test(pytest_arguments: list[str]) -> int:
    provide(requirements("site", "test", "train"))
    os.environ["LASCA_CHROMIUM"] = find_chromium() or install_chromium()
    npm = shutil.which("npm") or "npm"
    # Browser tests spend much of their time waiting, so three workers keep two cores busy.
    checks: dict[str, list[str | Path]] = {
        "ruff check": [TOOLS / "ruff", "check", "."],
        "ruff format": [TOOLS / "ruff", "format", "--check", "."],
        "biome": [npm, "exec", "--yes", "--", BIOME, "lint", "--error-on-warnings"],
        "mypy": [TOOLS / "mypy"],
        "lint-imports": [TOOLS / "lint-imports"],
        "pytest": [TOOLS / "pytest", *(pytest_arguments or ["-n", "3", "--dist", "worksteal"])],
    }
    failed = [name for name, command in checks.items() if not run(*command)]
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return len(failed)


def requirements(*extras: str) -> list[str]:
    """What builds the wheel, and these extras. Each is pinned, as NAME==VERSION."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    optional = settings["project"]["optional-dependencies"]
    groups = [settings["build-system"]["requires"], *(optional[extra] for extra in extras)]
    return [requirement for group in groups for requirement in group]


def is_installed(requirement: str) -> bool:
    name, _, version = requirement.partition("==")
    try:
        return metadata.version(name) == version
    except metadata.PackageNotFoundError:
        return False


def provide(wanted: list[str]) -> None:
    """Make sure that these packages are here. If any is not, start again in .venv with them."""
    if all(map(is_installed, wanted)):
        return
    if Path(sys.prefix).resolve() != VENV.resolve():
        python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        if not python.exists() and not run(sys.executable, "-m", "venv", "--clear", VENV):
            shutil.rmtree(VENV, ignore_errors=True)
            raise LascaError("Could not make .venv.")
        if os.name == "nt":  # There, exec does not wait.
            sys.exit(subprocess.call([python, *sys.argv]))
        os.execv(python, [str(python), *sys.argv])
    print("Installing what this needs into .venv…", flush=True)
    if not run(sys.executable, "-m", "pip", "install", "--quiet", *wanted):
        raise LascaError("pip could not install it.")
    importlib.invalidate_caches()


def find_chromium() -> str | None:
    if chosen := os.environ.get("LASCA_CHROMIUM"):
        if path := shutil.which(chosen):
            return path
        raise LascaError(f"LASCA_CHROMIUM is {chosen}, which is not a program.")
    names = (HEADLESS, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    return next(filter(None, map(shutil.which, names)), None)


def install_chromium() -> str:
    """Install a Chromium and return its path, which is empty for Playwright's own."""
    print("Installing Chromium for the browser tests…", flush=True)
    may_use_apt = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    if run(TOOLS / "playwright", "install", "chromium", timeout=180):
        if may_use_apt:
            run(TOOLS / "playwright", "install-deps", "chromium")
        return ""
    if may_use_apt:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", HEADLESS, "fonts-liberation")
    if path := find_chromium():
        return path
    raise LascaError("Could not install Chromium. Put one on PATH, or name it in LASCA_CHROMIUM.")


def run(*command: str | Path, timeout: float | None = None) -> bool:
    try:
        return subprocess.run(command, cwd=ROOT, timeout=timeout).returncode == 0
    except FileNotFoundError:
        raise LascaError(f"This needs {command[0]}, which is not installed.") from None
    except subprocess.TimeoutExpired:
        return False


def main() -> int:
    if sys.argv[1:2] == ["test"]:
        return test(sys.argv[2:])
    parser = argparse.ArgumentParser(usage=__doc__)
    serve.configure(parser.add_subparsers(dest="command", prog="build.py").add_parser("serve"))
    relays.add_option(parser, "first_relays")
    args = parser.parse_args()
    files = build(args.first_relays + (args.relays if args.command else []))
    if args.command:
        server.serve(files, args.port, not args.no_open)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except LascaError as error:
        sys.exit(f"build.py: {error}")
