"""The study screens and their dialogs."""
