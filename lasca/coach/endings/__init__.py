"""Won endings, to be played out against the best defence."""
