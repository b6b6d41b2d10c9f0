"""The deck workshop."""
