"""The parts of design_decks.py."""
