"""What everything that is printed shares: papers, lettering, and writing on a PDF."""
