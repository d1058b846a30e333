"""Running a round robin, and the table of any event in My games."""
