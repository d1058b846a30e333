"""What one browser tab holds while it is open: the matches in progress and their connections."""
