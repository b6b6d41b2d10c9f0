"""The layer between the rules and the screen: history, records, stored files and background work."""
