"""Endings for two as puzzles: their model, their generator, and the reasons of their hints."""
