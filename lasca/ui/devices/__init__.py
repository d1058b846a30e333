"""Linked devices: linking, unlinking, and how it stands."""
