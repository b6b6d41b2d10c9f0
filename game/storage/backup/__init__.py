"""Carries the people, progress, games and decks of a data folder to another, in one file."""
