"""The folder of the shipped assets, and the languages that they cover."""

from pathlib import Path

LANGUAGES = {"en": "English", "fr": "Français", "de": "Deutsch"}  # all but English have a catalogue

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel holds the assets inside the package; a checkout and the frozen app hold them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
