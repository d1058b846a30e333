"""Backups, and warnings about the storage."""
