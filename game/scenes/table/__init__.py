"""The table that every game shares, and its parts."""
