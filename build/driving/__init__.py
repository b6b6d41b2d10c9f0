"""Tools that drive the game's real window, for the smoke test and the desktop tests."""
