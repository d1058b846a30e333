"""Matches between engines. `python -m tools.match --help` says how to run one."""
