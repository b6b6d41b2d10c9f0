"""The parts of a replay that are the coach's: its tour, its last word, and playing on from a position."""
