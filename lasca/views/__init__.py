"""HTML for each screen and dialog: one module each, with a `render` that has no effects."""
