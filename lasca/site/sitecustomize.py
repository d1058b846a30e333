"""Makes Python import its standard library from memory. It runs before Pyodide's own imports."""

import os

import archive

with open(os.path.dirname(__file__), "rb") as library:  # noqa: PTH120, PTH123
    archive.unpack(library.read())
