"""Round robins and their tables, as facts. docs/clubs.md describes them."""
