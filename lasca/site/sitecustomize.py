"""Goes into the page's standard library, where Python runs it before Pyodide's own imports."""

import gc

import archive

# Starting up makes many objects and no garbage. lasca.browser switches collection on again.
gc.disable()

archive.unpack(__loader__.get_data("library.zip.zst"))
