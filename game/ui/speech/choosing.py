"""Which of the system's voices speaks a language."""

import os
import re
import sys
from collections.abc import Iterable

_HOME_REGIONS = {"en": "gb"}  # that of any other language has the language's own code


def _parts(tag: str) -> list[str]:
    return re.split("[-_]", re.split("[.@]", tag)[0].lower())


def user_locales() -> list[str]:
    """Such as "fr_CA.UTF-8", the preferred one first."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    tags = [tag for setting in settings if setting for tag in setting.split(":")]
    if sys.platform != "linux":
        from pygame.system import get_pref_locales

        tags += [f"{locale['language']}-{locale['country'] or ''}" for locale in get_pref_locales()]
    return tags


def best_voice(voices: Iterable[tuple[str, str]], language: str, locales: Iterable[str]) -> int | None:
    """Among (language tag, name): that of the user's own region, or else of the language's home."""
    regions = [parts[1] for parts in map(_parts, locales) if parts[0] == language and parts[1:]]
    regions += [_HOME_REGIONS.get(language, language), ""]

    def rank(tag: str, name: str) -> tuple[bool, bool, int, int]:
        region, *dialect = _parts(tag)[1:] or [""]
        # MBROLA's voices need data of their own. eSpeak's variants, and these of macOS, are for fun.
        odd = re.search(r"\+|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ)", name)
        place = regions.index(region) if region in regions else len(regions)
        return "mbrola" in name.lower(), bool(odd), place, len(dialect)

    ranked = (
        (rank(tag, name), number)
        for number, (tag, name) in enumerate(voices)
        if tag[:2].lower() == language and _parts(tag)[0] == language
    )
    return min(ranked, default=(None, None))[1]
