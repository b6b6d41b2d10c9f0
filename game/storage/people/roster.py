"""Who is in `people.json`. Each fact has a key of its own, as in "p-3fa9c01b77.name"."""

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.core.avatars import AVATARS, GUEST
from game.core.errors import N_, Malformed
from game.core.reading import Json, clean_text, field, whole_number
from game.match.record import MAX_NAME
from game.storage.json_file import JsonFile
from game.storage.people.identity import guest_id, id_for_name, is_guest, number_in, with_namesake_number

ANIMALS = AVATARS[:10]  # the avatars that a person gets by default

_MAX_NUMBER = 9999  # in a default name
_KEY = re.compile(r"([0-9a-z-]{1,40})\.(?:name|face|number|removed)")


class Profile(NamedTuple):
    id: str
    name: str  # empty for a default name, which follows the language
    avatar: str  # a later version may have stored one that this one cannot draw
    number: int = 1  # as in the default name "Player 2"
    namesake: int = 1  # 2 for the second person of this name. It is not stored

    @property
    def english_name(self) -> str:
        return self.name or f"Player {self.number}"

    @property
    def stored_values(self) -> Json:
        """The values that are stored, by the last part of their keys."""
        return {"name": self.name, "face": self.avatar, "number": self.number}


def guest(number: int = 1) -> Profile:
    return Profile(guest_id(number), "", GUEST, number)


def default_profile(person: str, name: str = "") -> Profile:
    """Return a profile for somebody who has none stored."""
    number = number_in(person)
    index = number - 1 if number else zlib.crc32(person.encode())
    return Profile(person, "" if number else name.strip(), ANIMALS[index % len(ANIMALS)], number or 1)


def by_name(people: Iterable[Profile]) -> list[Profile]:
    """Sort people by name, ignoring case and accents. Those with a default name come last."""

    def key(profile: Profile) -> tuple[bool, str, int]:
        letters = unicodedata.normalize("NFKD", profile.name.casefold())
        plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
        return not profile.name, plain, 0 if profile.name else profile.number

    return sorted(people, key=key)


def ids_in(keys: Iterable[str]) -> list[str]:
    """Return the people whom these keys of `people.json` describe, oldest first."""
    found = dict.fromkeys(match[1] for match in map(_KEY.fullmatch, keys) if match)
    return [person for person in found if not is_guest(person)]


def read_word(raw: Json, key: str) -> str:
    return field(raw, key, str).strip().lower()


def read_bool(raw: Json, key: str) -> bool:
    return field(raw, key, bool)


def _read_name(raw: Json, key: str) -> str:
    name = clean_text(field(raw, key, str)).strip()
    if len(name) > MAX_NAME:
        raise Malformed(N_("a name is longer than {limit} letters"), limit=MAX_NAME)
    return name


def _read_number(raw: Json, key: str) -> int:
    return whole_number(raw, key, 1, _MAX_NUMBER)


def read_profile(file: JsonFile, person: str) -> Profile:
    """Return a person's profile, with a default for each value that the file lacks."""
    default = default_profile(person)
    return Profile(
        id=person,
        name=file.get(f"{person}.name", _read_name, default.name),
        avatar=file.get(f"{person}.face", read_word, default.avatar),
        number=file.get(f"{person}.number", _read_number, default.number),
    )


def _with_namesakes(people: Iterable[Profile]) -> dict[str, Profile]:
    seen: Counter[str] = Counter()
    numbered = {}
    for profile in people:
        name = id_for_name(profile.english_name)
        seen[name] += 1
        numbered[profile.id] = profile._replace(namesake=seen[name])
    return numbered


def _unambiguous_names(people: Iterable[Profile]) -> dict[str, str]:
    """Return each person's id by the `id_for_name` of their name. "Sam" is left out if there are two."""
    found = {}
    for profile in people:
        found[id_for_name(with_namesake_number(profile.english_name, profile.namesake))] = profile.id
        if profile.namesake > 1:
            found.pop(id_for_name(profile.english_name), None)
    return found


class Roster:
    """The people in one version of the file. Somebody who was merged into another is among the removed."""

    def __init__(self, file: JsonFile) -> None:
        everybody = [read_profile(file, person) for person in ids_in(file.now)]
        gone = {one.id for one in everybody if file.get(f"{one.id}.removed", read_bool, False)}
        self.active = _with_namesakes(one for one in everybody if one.id not in gone)
        self.removed = _with_namesakes(one for one in everybody if one.id in gone)
        self._merged_into = {person: file.get(f"{person}.merged-into", read_word, "") for person in gone}
        self._named = _unambiguous_names(self.removed.values()) | _unambiguous_names(self.active.values())

    def __contains__(self, person: str) -> bool:
        return person in self.active or person in self.removed

    def owner(self, person: str) -> str:
        """Return whom a person has been merged into, directly or not, or else their own id."""
        passed = {person}
        while (target := self._merged_into.get(person, "")) in self and target not in passed:
            person = target
            passed.add(target)
        return person

    def merged_into(self, person: str) -> list[str]:
        """Return the other profiles whose results and progress count as this person's."""
        return [other for other in self.removed if other != person and self.owner(other) == person]

    def with_name(self, name_id: str) -> str:
        """Return whom an `id_for_name` means: that profile, or else the only one of that name."""
        return name_id if name_id in self else self._named.get(name_id, name_id)
