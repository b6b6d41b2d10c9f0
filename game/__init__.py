"""Dots & Elevens. The public surface is the command line and the file formats: see docs/interface.md."""

__version__ = "1.1.0"
