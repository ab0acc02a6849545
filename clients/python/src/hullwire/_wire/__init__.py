"""The connection to a daemon: messages, channels, deadlines and retries."""
