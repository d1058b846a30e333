"""What a build keeps in the user's cache for the next one. It is safe to delete.

Each file or folder appears whole or not at all, even with two builds running.
"""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from lasca.site.errors import SiteError


def folder(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder of this name, which `fill` fills if it is new."""
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    path = Path(
        os.environ.get("LASCA_CACHE") or Path(home or Path.home() / ".cache", "lasca"), name
    )
    if not path.exists():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = Path(tempfile.mkdtemp(dir=path.parent, prefix="partial-"))
        except OSError as error:
            raise SiteError(
                f"Cannot write to {path.parent}: set LASCA_CACHE to another folder."
            ) from error
        try:
            fill(partial)
            partial.rename(path)
        except OSError:
            if not path.exists():
                raise
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    return path


def place(*inputs: bytes) -> Path:
    """Where the file that is made from these inputs is kept, once it has been made."""
    digests = b"".join(hashlib.sha256(each).digest() for each in inputs)
    return folder("made", lambda empty: None) / hashlib.sha256(digests).hexdigest()[:24]


def write(path: Path, content: bytes) -> None:
    partial = path.with_suffix(f".{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)


def made(make: Callable[[], bytes], *inputs: bytes) -> bytes:
    """What `make` returns, which must depend only on the inputs. It runs only for new ones."""
    path = place(*inputs)
    if not path.exists():
        write(path, make())
    return path.read_bytes()
