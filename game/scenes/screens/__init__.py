"""The screens that every game shares, away from the table."""
