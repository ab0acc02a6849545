"""Writes the workloads that tests/reference/workloads.py lacks, with their exact answers."""
