"""The window, drawing, controls, text and sound."""
