"""What the table draws round a game's board."""
