"""The robots of Elevens."""
