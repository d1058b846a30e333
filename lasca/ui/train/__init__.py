"""Practice under Learn: openings by heart, and won endings."""
