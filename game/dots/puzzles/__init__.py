"""Dots for one: making puzzles, measuring them and solving them."""
