"""Goes into the page's standard library, where Python runs it before Pyodide's own imports."""

import gc
import zipimport
from functools import lru_cache

# Starting up makes many objects and no garbage. lasca.browser switches collection on again.
gc.disable()

# zipimport inflates and unmarshals each module twice: to learn its file's name, then to run it.
zipimport._get_module_code = lru_cache(1)(zipimport._get_module_code)  # type: ignore[attr-defined]
