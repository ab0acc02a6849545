"""The benchmark's rows, by subject."""
