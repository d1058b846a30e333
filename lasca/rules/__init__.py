"""The rules of Lasca. Every other layer builds on these."""
