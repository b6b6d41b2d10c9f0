"""Runs a match at a table. It alone knows the hidden cards: the rest of the table gets a `TableView`."""
