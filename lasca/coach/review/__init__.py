"""Reviewing a game: a grade for every move, and the reason for it as a fact."""
