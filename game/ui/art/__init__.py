"""The illustrations, drawn by code in a cut-paper style."""
