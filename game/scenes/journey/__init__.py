"""The journey's screens: the map, a stage's table, its ending, and the prizes."""
