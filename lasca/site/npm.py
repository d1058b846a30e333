"""Pinned npm packages, fetched once into the user's cache."""

import base64
import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from lasca.site import cache
from lasca.site.errors import SiteError


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    integrity: str

    def folder(self) -> Path:
        """The folder of the package's files, which are fetched if need be."""
        name = self.name.lstrip("@").replace("/", "-")
        return cache.folder(f"{name}-{self.version}", self._fetch)

    def _fetch(self, destination: Path) -> None:
        print(f"Fetching {self.name} {self.version}…", file=sys.stderr)
        with tempfile.TemporaryDirectory() as scratch:
            run("npm", "pack", "--loglevel=error", f"{self.name}@{self.version}", cwd=scratch)
            (tarball,) = Path(scratch).glob("*.tgz")
            if integrity(tarball.read_bytes()) != self.integrity:
                raise SiteError(f"{self.name} {self.version} does not match its pinned checksum.")
            with tarfile.open(tarball) as archive:
                for member in archive:
                    if source := archive.extractfile(member):
                        path = destination / member.name.removeprefix("package/")
                        path.parent.mkdir(parents=True, exist_ok=True)
                        path.write_bytes(source.read())


def integrity(content: bytes) -> str:
    return "sha512-" + base64.b64encode(hashlib.sha512(content).digest()).decode()


def run(program: str, *arguments: str | Path, cwd: str | None = None, given: bytes = b"") -> bytes:
    """Run one of Node's programs with `given` as its input, and return its output."""
    path = shutil.which(program)
    if not path:
        raise SiteError(
            f"Building the page needs Node.js 20 or later, and {program} is not on PATH."
        )
    done = subprocess.run([path, *arguments], cwd=cwd, capture_output=True, input=given)
    if done.returncode:
        raise SiteError(
            f"{program} failed:\n{done.stderr.decode(errors='replace')[-1500:]}".strip()
        )
    return done.stdout
