"""Making decks: editing, balance and print."""
