"""What players keep: one queue of writes, and the files that go through it."""
