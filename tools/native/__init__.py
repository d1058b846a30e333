"""The engine again, compiled by Numba: the same search, node for node, many times faster."""
