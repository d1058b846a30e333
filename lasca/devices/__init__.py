"""Linked devices: one player's games, progress and seats, carried through the relays."""
