"""The first screen, and where its buttons lead."""
