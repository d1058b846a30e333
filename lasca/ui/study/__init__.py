"""What the analysis board shares with the review, the editor and other screens."""
