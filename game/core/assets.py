"""The folder of the shipped assets, and the languages that they cover."""

from pathlib import Path

# All but English have a catalogue.
LANGUAGES = {
    "en": "English",
    "fr": "Français",
    "de": "Deutsch",
    "es": "Español",
    "it": "Italiano",
    "nl": "Nederlands",
}

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel holds the assets inside the package; a checkout and the frozen app hold them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
