"""The player's files, and the queue through which they are written. See docs/dev/storage.md."""
