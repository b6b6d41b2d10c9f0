"""Everybody who has a face."""
