"""The robots of Dots."""
