"""Making pictures: shapes, icons and text, and their cache."""
