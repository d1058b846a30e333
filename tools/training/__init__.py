"""From self-play to the shipped weights. `python -m tools.training` runs it all."""
