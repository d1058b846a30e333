"""The analysis board, the review and the position editor."""
