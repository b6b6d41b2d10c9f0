"""Dots on the screen."""
