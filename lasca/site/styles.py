"""One style sheet, lowered to what the oldest browsers that run Pyodide understand."""

import json
import re
from pathlib import Path

from lasca.site import cache, npm
from lasca.site.archives import Files

# Named as in MDN's data. Safari's is also that of every browser on iOS.
OLDEST_BROWSERS = {"chrome": "112", "firefox": "112", "safari": "16.4", "safari_ios": "16.4"}

LIGHTNING_CSS = npm.Package(
    "lightningcss-wasm",
    "1.33.0",
    "sha512-OLAtqEyInBSVWjPrTjpLzcZUMUHO0q+2PFBXKr86nxZOu0P38givj/ZMtRaZ0d38"
    "pMTb9wQx+LtaLtHclv+sEA==",
)

_LAYER_ORDER = re.compile(rb"^@layer [^{]*;", re.MULTILINE)


def style_sheet(sources: Files) -> bytes:
    """The sheets joined: first the one that declares the layers' order, then the rest by name."""
    names = sorted(sources, key=lambda name: (not _LAYER_ORDER.search(sources[name]), name))
    task = {
        "oldest": OLDEST_BROWSERS,
        "sources": [(name, sources[name].decode()) for name in names],
    }
    script, given = Path(__file__).with_name("styles.mjs"), json.dumps(task).encode()

    def lower() -> bytes:
        return npm.run("node", script, LIGHTNING_CSS.folder(), given=given)

    return cache.made(lower, LIGHTNING_CSS.version.encode(), script.read_bytes(), given)
