"""Translation of the interface, through gettext."""

import gettext
import os
import sys

from game.core.assets import ASSETS, LANGUAGES
from game.core.errors import Malformed

DOMAIN = "messages"

_catalogue = gettext.NullTranslations()


def system_language() -> str:
    """Return the code of the user's first language that the game has, or else "en"."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), "")
    wanted = [name[:2].lower() for name in setting.split(":")]
    if not setting and sys.platform != "linux":
        from pygame.system import get_pref_locales

        wanted = [locale["language"] for locale in get_pref_locales()]
    return next((code for code in wanted if code in LANGUAGES), "en")


def set_language(code: str) -> None:
    """Switch to one of `LANGUAGES`. Anything else means the system's language."""
    global _catalogue
    code = code if code in LANGUAGES else system_language()
    if code == "en":
        _catalogue = gettext.NullTranslations()
    else:
        with (ASSETS / "locale" / code / "LC_MESSAGES" / f"{DOMAIN}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Return the translated form that suits `count`, with {count} filled in."""
    return _catalogue.ngettext(singular, plural, count).replace("{count}", str(count))


def explain(error: Malformed) -> str:
    """Return an error's message in the current language, including any errors nested in it."""
    values = {key: explain(v) if isinstance(v, Malformed) else v for key, v in error.values.items()}
    return _(error.template).format(**values)
