"""Assembles the static site and serves it."""
