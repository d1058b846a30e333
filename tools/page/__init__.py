"""Benchmarks and chores for the web page. docs/page.md has their commands and figures."""
