"""What lessons, puzzles, a teacher's exercises and drills share."""
