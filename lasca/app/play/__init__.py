"""The playing screen, with one module for each kind of opponent."""
