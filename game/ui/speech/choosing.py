"""Chooses among the system's voices, by language and region."""

import os
import re
import sys
from collections.abc import Iterable
from typing import NamedTuple

_DEFAULT_REGIONS = {"en": "gb"}  # for any other language, the region has the language's own code
# eSpeak's variants have a "+" in their names. The rest are the robotic and joke voices of macOS: the first
# line of them comes in many languages, and the others in American English.
_NOVELTY = re.compile(
    r"\+|^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley"
    r"|Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good News|Hysterical|Jester|Junior|Kathy"
    r"|Organ|Pipe Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)
# The standard voices of macOS. They are named because it translates the names of its joke voices, and lists
# the user's Personal Voice among the rest.
_STANDARD = {
    "de-DE": "Anna",
    "en-AU": "Karen",
    "en-GB": "Daniel",
    "en-US": "Samantha",
    "es-ES": "Mónica",
    "es-MX": "Paulina",
    "fr-CA": "Amélie",
    "fr-FR": "Thomas",
    "it-IT": "Alice",
    "nl-BE": "Ellen",
    "nl-NL": "Xander",
}


class _Rank(NamedTuple):
    """How unsuitable a voice is. The lowest rank wins."""

    needs_extra_data: bool  # as MBROLA's voices do
    novelty: bool
    region_order: int
    dialect_parts: int
    not_standard: bool


def _parts(tag: str) -> list[str]:
    """Split a locale or a language tag: "fr_CA.UTF-8" gives ["fr", "ca"]."""
    return re.split("[-_]", re.split("[.@]", tag)[0].lower())


def user_locales() -> list[str]:
    """Return the user's locales, such as "fr_CA.UTF-8", the preferred one first."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    tags = [tag for setting in settings if setting for tag in setting.split(":")]
    if sys.platform != "linux":
        from pygame.system import get_pref_locales

        tags += [f"{locale['language']}-{locale['country'] or ''}" for locale in get_pref_locales()]
    return tags


def best_voice(voices: Iterable[tuple[str, str]], language: str, locales: Iterable[str]) -> int | None:
    """Return the index of the best voice for `language`, or None if no voice speaks it.

    Each voice is a language tag and a name. The regions in `locales` come before the language's default one.
    """
    regions = [parts[1] for parts in map(_parts, locales) if parts[0] == language and parts[1:]]
    regions += [_DEFAULT_REGIONS.get(language, language), ""]

    def rank(tag: str, name: str) -> _Rank:
        region, *dialect = _parts(tag)[1:] or [""]
        return _Rank(
            needs_extra_data="mbrola" in name.lower(),
            novelty=bool(_NOVELTY.search(name)),
            region_order=regions.index(region) if region in regions else len(regions),
            dialect_parts=len(dialect),
            not_standard=name.partition(" (")[0] != _STANDARD.get(tag),  # as in "Anna (Enhanced)"
        )

    ranks = {index: rank(tag, name) for index, (tag, name) in enumerate(voices) if _parts(tag)[0] == language}
    return min(ranks, key=ranks.__getitem__, default=None)
