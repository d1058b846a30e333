"""A web server for one person, on the loopback address."""

import sys
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Thread
from urllib.parse import unquote, urlsplit

from lasca.site.archives import Files
from lasca.site.errors import SiteError

# A browser keeps saved games by address, so the port should be the same from run to run.
DEFAULT_PORT = 8911

# Not `mimetypes`, which on Windows follows the registry and can call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def media_type(path: str) -> str:
    return _MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # Elsewhere this lets a restart have its port at once. On Windows it would share a busy port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, files: Files, port: int) -> None:
        super().__init__(("127.0.0.1", port), SiteHandler)
        self.files = files

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # The tab was closed.
            raise


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_HEAD(self) -> bytes:
        path = unquote(urlsplit(self.path).path)
        name = (path + "index.html" if path.endswith("/") else path).removeprefix("/")
        content = self.server.files.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", media_type(name))
        self.send_header("Content-Length", str(len(content)))
        # GitHub Pages also lets a file be cached for ten minutes.
        self.send_header("Cache-Control", "no-cache" if name.endswith(".html") else "max-age=600")
        self.end_headers()
        return content

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def log_message(self, format: str, *args: object) -> None:
        pass


def serve(files: Files, port: int | None, open_browser: bool) -> None:
    """Serve until interrupted. With no port given, take the first free one from the default up."""
    with _listen(files, port) as server:
        print(f"Lasca is at {server.address} (Ctrl+C stops it)", flush=True)
        if port is None and server.server_port != DEFAULT_PORT:
            print(f"Port {DEFAULT_PORT} is busy. Games saved there do not show here.", flush=True)
        if open_browser:
            # In a thread, since a browser in the terminal holds `open` until it is closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _listen(files: Files, port: int | None) -> SiteServer:
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + 20) if port is None else [port]:
        try:
            return SiteServer(files, candidate)
        except OSError as error:
            cause = error.strerror
    raise SiteError(f"Cannot listen on port {candidate}: {cause}. Choose another with --port.")
