"""The Progress page, and the reviews that fill it."""
