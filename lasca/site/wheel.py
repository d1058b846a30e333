"""This very package as a wheel.

It is written here and not by the build backend so that an installed copy, which has neither the
checkout nor the backend, can make the site too.
"""

import base64
import hashlib
from pathlib import Path

from lasca import __version__
from lasca.site.archives import Files, pack, read_folder

NAME = f"lasca-{__version__}-py3-none-any.whl"

_PACKAGE = Path(__file__).parent.parent
_INSTALLED_WEB = _PACKAGE / "site" / "web"
WEB = _INSTALLED_WEB if _INSTALLED_WEB.exists() else _PACKAGE.parent / "web"

_INFO = f"lasca-{__version__}.dist-info"
_METADATA = {
    "METADATA": f"Metadata-Version: 2.1\nName: lasca\nVersion: {__version__}\n"
    "License: MIT\nRequires-Python: >=3.11\n",
    "WHEEL": "Wheel-Version: 1.0\nGenerator: lasca\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "entry_points.txt": "[console_scripts]\nlasca = lasca.cli:main\n",
}


def package_files() -> Files:
    return dict(
        sorted((read_folder(_PACKAGE, "lasca/") | read_folder(WEB, "lasca/site/web/")).items())
    )


def build(package: Files) -> bytes:
    files = package | {f"{_INFO}/{name}": text.encode() for name, text in _METADATA.items()}
    record = [f"{name},sha256={_digest(content)},{len(content)}" for name, content in files.items()]
    record.append(f"{_INFO}/RECORD,,\n")
    return pack(files | {f"{_INFO}/RECORD": "\n".join(record).encode()})


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
