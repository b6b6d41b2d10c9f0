"""Where cards lie and where they fit: the heap, the judge, the placement search and the magnet."""
