"""Proving Lasca's openings. docs/solution.md says what is proved, and how."""
