"""Positions from the computer's games, each with a best move to find."""
