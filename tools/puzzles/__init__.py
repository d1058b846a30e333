"""Making the puzzles. docs/learn.md gives the commands."""
