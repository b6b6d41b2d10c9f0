"""The journey, with no pixels: its stages, their words, the stars and what they open."""
