"""What users send and get back. Nothing here does any I/O with a daemon."""
