"""What teaches: review, lessons and puzzles."""
