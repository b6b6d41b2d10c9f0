"""The laid cards, and the camera over them."""
