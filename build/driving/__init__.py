"""Driving the real window."""
