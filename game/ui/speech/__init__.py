"""Reading aloud, through the system's voices or a screen reader."""
