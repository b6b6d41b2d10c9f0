"""Where the shipped files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel holds the assets inside the package; a checkout and the frozen app hold them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
