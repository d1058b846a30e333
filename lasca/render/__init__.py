"""State in, SVG or words out. Nothing here has effects, so the page and the shell share it."""
