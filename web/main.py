"""Starts Lasca, on the page and in the engine's worker."""

from pathlib import Path

import archive
import js

archive.unpack(Path("start.whl").read_bytes())

if hasattr(js, "document"):
    from lasca.browser import page

    page.main()
else:
    from lasca.browser import worker

    worker.main()
