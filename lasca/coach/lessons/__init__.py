"""Lessons, which are data: docs/learn.md gives their format."""
