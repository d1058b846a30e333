"""Starts Lasca, on the page and in the engine's worker.

The wheel's modules come precompiled in a bundle of their own, since compiling them here would
take seconds. Its data files are unpacked beside them, on the page only after the first move can
be made.
"""

import marshal
import zlib
from pathlib import Path

import js

for name, code in marshal.loads(zlib.decompress(Path("bytecode.bin").read_bytes())).items():
    module = Path(name)
    module.parent.mkdir(parents=True, exist_ok=True)
    module.write_bytes(code)
Path("bytecode.bin").unlink()

if hasattr(js, "document"):
    from lasca.browser import page

    page.main()
else:
    # PyScript delivers each message by looking up `xworker.onmessage` in this script's globals.
    from polyscript import xworker

    from lasca.browser import worker

    worker.main(xworker)
