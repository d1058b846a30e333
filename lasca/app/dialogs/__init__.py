"""What each dialog does."""
