"""The laid cards, and the view on them."""
