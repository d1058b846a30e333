"""One module a screen, each with `open_screen(app, argument)`, imported when first opened."""
