"""The layer between the rules and the screen: history, records, the coach and background work."""
