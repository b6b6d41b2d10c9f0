"""Bringing a card to its place: pin and swing, by pointer or keyboard, and showing how."""
