"""A site on the loopback address, and a Chromium to open it in."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from lasca.site.archives import Files
from lasca.site.server import SiteServer

_LOOPBACK_ONLY = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
]


def read_folder(folder: Path, prefix: str = "") -> Files:
    """Every file in the folder, by its path there with the prefix before it."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@contextmanager
def served(files: Files) -> Iterator[SiteServer]:
    with SiteServer(files, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def chromium(*switches: str) -> Iterator[Browser]:
    """A browser that reaches only this machine, so that no page can contact a public relay."""
    with sync_playwright() as playwright:
        args = [*_LOOPBACK_ONLY, *switches]
        yield playwright.chromium.launch(executable_path=_program(), args=args)


@contextmanager
def chromium_with_profile() -> Iterator[BrowserContext]:
    """The same with a profile on disk, in which it keeps compiled code as a player's does."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        with launch(folder, executable_path=_program(), args=_LOOPBACK_ONLY) as profile:
            yield profile


def _program() -> str | None:
    return os.environ.get("LASCA_CHROMIUM") or shutil.which("chromium")
