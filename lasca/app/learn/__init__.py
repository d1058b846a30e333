"""Working through lessons and puzzles."""
