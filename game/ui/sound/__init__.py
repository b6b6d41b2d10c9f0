"""Sound effects, and the device that plays them."""
