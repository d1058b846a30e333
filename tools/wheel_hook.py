"""A hook for hatchling that compiles each language's catalogue into the wheel."""

import io
import shutil
import tempfile
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig

CATALOGUES = "lasca/text/languages"


class CompileCatalogues(BuildHookInterface[WheelBuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = Path(tempfile.mkdtemp())
        if version == "editable":  # An editable install uses the checkout's own files.
            return
        for source in Path(self.root, CATALOGUES).glob("*.po"):
            compiled = self._folder / f"{source.stem}.mo"
            with compiled.open("wb") as file:
                write_mo(file, read_po(io.BytesIO(source.read_bytes()), abort_invalid=True))
            build_data["force_include"][str(compiled)] = f"{CATALOGUES}/{compiled.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._folder)
