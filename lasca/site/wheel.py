"""The contents of this package's wheel, from which the whole site is made.

Only the build backend named in pyproject.toml decides what is in it. A checkout asks pip to build
it, and an installed copy reads back what pip installed from it.
"""

import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from importlib import metadata, util
from pathlib import Path

from lasca import __version__
from lasca.site.archives import Files, pack, unpack, with_record
from lasca.site.errors import SiteError

NAME = f"lasca-{__version__}-py3-none-any.whl"
WEB = "lasca/site/web/"

_ROOT = Path(__file__).parents[2]
_KEPT_METADATA = ("METADATA", "WHEEL", "entry_points.txt", "LICENSE")


@cache
def contents() -> Files:
    files = installed("lasca") if (_ROOT / WEB).exists() else _built()
    return dict(sorted(files.items()))


@cache
def installable() -> bytes:
    """The wheel that pip installs."""
    metadata_last = dict(sorted(contents().items(), key=lambda item: ".dist-info/" in item[0]))
    return pack(with_record(metadata_last), zipfile.ZIP_DEFLATED)


def licence() -> bytes:
    return contents()[f"lasca-{__version__}.dist-info/licenses/LICENSE"]


def web_files() -> Files:
    files = contents()
    return {name.removeprefix(WEB): files[name] for name in files if name.startswith(WEB)}


def installed(package: str) -> Files:
    """An installed package's files, without those that the installer added."""
    try:
        paths = metadata.files(package) or []
    except metadata.PackageNotFoundError:
        raise SiteError(f"Building the page needs {package}. Install it with pip.") from None
    return {
        path.as_posix(): path.read_binary()
        for path in sorted(paths)
        if (path.parts[0] == package.replace("-", "_") and path.suffix != ".pyc")
        or (path.parts[0].endswith(".dist-info") and path.name in _KEPT_METADATA)
    }


def _built() -> Files:
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps"]
    # With build isolation, pip would fetch these two for every build.
    if util.find_spec("hatchling") and util.find_spec("babel"):
        pip.append("--no-build-isolation")
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run([*pip, "--wheel-dir", folder, _ROOT], capture_output=True, text=True)
        if done.returncode:
            raise SiteError(f"pip could not build the wheel:\n{done.stderr.strip()[-1500:]}")
        return unpack(Path(folder, NAME).read_bytes())
