"""Faces to choose from, and the screens that choose and change a person."""
