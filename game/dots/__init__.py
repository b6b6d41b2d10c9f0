"""Dots: see-through cards whose holes must lie over dots of their colour."""
