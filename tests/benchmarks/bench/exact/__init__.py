"""Slow answers in doubles, for workloads that tests/reference/geometry.py cannot afford."""
