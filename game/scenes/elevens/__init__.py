"""Elevens on the screen."""
