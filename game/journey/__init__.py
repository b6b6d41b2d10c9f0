"""The journey's data and rules: its stages, their sentences, the stars and the prizes."""
