"""The puzzles of every game: their menu, their lists and their table."""
