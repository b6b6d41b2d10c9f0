"""Sound effects and music, and the device that plays them."""
