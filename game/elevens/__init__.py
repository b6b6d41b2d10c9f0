"""Elevens: four colour rows, built outward from the 11s."""
