"""What a table can be used for: a game, a lesson or a replay."""
