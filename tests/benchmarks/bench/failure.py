class BenchmarkError(Exception):
    """Why the benchmark cannot go on, in words for the person who ran it."""
