"""Exercises that a teacher makes, and that a pupil solves."""
