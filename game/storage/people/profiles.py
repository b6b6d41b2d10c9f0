"""The profiles, in `people.json`. Each fact has a key of its own, as in "p-3fa9c01b77.name"."""

import re
import threading
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.avatars import AVATARS, GUEST
from game.core.errors import N_, Malformed
from game.core.reading import Json, clean_text, field, whole_number
from game.core.rules import HUMAN, Player
from game.match.record import MAX_HANDICAP, MAX_NAME
from game.storage.disk import Disk
from game.storage.json_file import Change, JsonFile
from game.storage.people.identity import fresh_id, guest_id, is_guest, number_in, predates_profiles, who
from game.storage.people.journey_progress import JourneyProgress
from game.storage.progress import Progress

ANIMALS = AVATARS[:10]  # the avatars that anybody may get by default

_MAX_NUMBER = 9999  # in a default name
_KEY = re.compile(r"([0-9a-z-]{1,40})\.(?:name|face|number|removed)")


class Profile(NamedTuple):
    id: str
    name: str  # empty for a default name, which follows the language
    avatar: str  # a later version may have stored one that this one cannot draw
    number: int = 1  # as in the default name "Player 2"


def guest(number: int = 1) -> Profile:
    return Profile(guest_id(number), "", GUEST, number)


def _stored_values(profile: Profile) -> Json:
    """Return a profile's values, by the last part of their keys."""
    return {"name": profile.name, "face": profile.avatar, "number": profile.number}


def _read_name(raw: Json, key: str) -> str:
    name = clean_text(field(raw, key, str)).strip()
    if len(name) > MAX_NAME:
        raise Malformed(N_("a name is longer than {limit} letters"), limit=MAX_NAME)
    return name


def _read_word(raw: Json, key: str) -> str:
    return field(raw, key, str).strip().lower()


def _read_bool(raw: Json, key: str) -> bool:
    return field(raw, key, bool)


def _default_avatar(person: str) -> str:
    number = number_in(person)
    index = number - 1 if number else zlib.crc32(person.encode())
    return ANIMALS[index % len(ANIMALS)]


def _default_profile(person: str, name: str) -> Profile:
    """Return a profile for somebody who has none stored."""
    number = number_in(person)
    return Profile(person, "" if number else name.strip(), _default_avatar(person), number or 1)


class Profiles:
    """A removed profile keeps an `ID.removed` key, so that its old games do not bring it back."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.file = JsonFile(disk, disk.folders.data / "people.json")
        self._mutex = threading.RLock()
        self._progress: dict[str, Progress] = {}
        self._journeys: dict[Progress, JourneyProgress] = {}
        self._cached_content: object = None
        self._cached_profiles: dict[str, Profile | None] = {}

    def refresh(self) -> None:
        """Queue a read of what other copies have written. It runs after our own pending writes."""
        self._disk.queue.submit((self, "refresh"), self.file.refresh, locked=False)

    def _read_profile(self, person: str) -> Profile | None:
        get = self.file.get
        if get(f"{person}.removed", _read_bool, False):
            return None
        number = get(
            f"{person}.number",
            lambda raw, key: whole_number(raw, key, 1, _MAX_NUMBER),
            number_in(person) or 1,
        )
        avatar = get(f"{person}.face", _read_word, _default_avatar(person))
        return Profile(person, get(f"{person}.name", _read_name, ""), avatar, number)

    @property
    def _known(self) -> dict[str, Profile | None]:
        """The stored profiles by id, with None for one that was removed."""
        with self._mutex:
            if self._cached_content is not (now := self.file.now):
                people = dict.fromkeys(found[1] for found in map(_KEY.fullmatch, now) if found)
                self._cached_profiles = {
                    person: self._read_profile(person) for person in people if not is_guest(person)
                }
                self._cached_content = now
            return self._cached_profiles

    @property
    def all(self) -> list[Profile]:
        """The stored profiles, oldest first."""
        return [profile for profile in self._known.values() if profile]

    def including(self, people: Iterable[Profile]) -> list[Profile]:
        """Return the stored profiles, followed by those of `people` that are not stored yet."""
        return [*self.all, *(one for one in people if one.id not in self._known and not is_guest(one.id))]

    def get(self, person: str) -> Profile | None:
        return self._known.get(person)

    def of(self, player: Player, seat: int = 0) -> Profile | None:
        """Return a seat's profile, stored or not. A robot, a guest and a removed person have none."""
        person = who(player, seat)
        if player.kind != HUMAN or is_guest(person):
            return None
        return self._known.get(person, _default_profile(person, player.name))

    @property
    def current(self) -> Profile:
        """The person or guest who was last chosen to play alone. On a first launch it is "Player 1"."""
        person = self.file.get("current", _read_word, "")
        if is_guest(person):
            return guest()
        return self.get(person) or next(iter(self.all), None) or self.of(Player("")) or guest()

    def choose(self, profile: Profile) -> None:
        """Make somebody the current person."""
        self.add_missing([profile])
        if self.file.get("current", _read_word, "") != profile.id:
            self.file.change(Change("current", profile.id))

    def _least_used_avatar(self, wanted: str, also_taken: Iterable[str] = ()) -> str:
        taken = [*(profile.avatar for profile in self.all), *also_taken]
        return min((wanted, *ANIMALS), key=taken.count)

    def new_profile(self, beside: Sequence[Profile] = ()) -> Profile:
        """Return an unstored new profile, whose avatar and number avoid those stored and those `beside`."""
        numbers = {profile.number for profile in (*self.all, *beside) if not profile.name}
        number = min(set(range(1, len(numbers) + 2)) - numbers)
        avatar = self._least_used_avatar(ANIMALS[0], (one.avatar for one in beside))
        return Profile(fresh_id(), "", avatar, number)

    def save(self, profile: Profile) -> None:
        """Store the values that have changed, so that another window's changes to the others stay."""
        known = self.get(profile.id)
        before = _stored_values(known) if known else {}
        changes = [
            Change(f"{profile.id}.{key}", value)
            for key, value in _stored_values(profile).items()
            if before.get(key) != value
        ]
        if changes:
            self.file.change(*changes)

    def add_missing(self, people: Iterable[Profile], *also: Change) -> None:
        """Store the `people` who are not stored yet, and `also`, in one write. No profile is overwritten."""
        with self._mutex:
            new: dict[str, Profile] = {}
            for one in people:
                if one.id not in self._known and not is_guest(one.id):
                    new.setdefault(one.id, one)
            changes = list(also)
            avatars: list[str] = []
            for one in new.values():
                avatars.append(self._least_used_avatar(one.avatar, avatars))
                values = _stored_values(one._replace(avatar=avatars[-1]))
                changes += (Change(f"{one.id}.{key}", value, "unless-set") for key, value in values.items())
            if changes:
                self.file.change(*changes)

    def remove(self, person: str) -> None:
        """Hide a person. Their finished games and progress stay on the disk."""
        self.file.change(Change(f"{person}.removed", True))

    def aids(self, person: str, game: str) -> Mapping[str, int]:
        """Return those of "helped" and "handicap" that a person has chosen for a game."""
        helped, handicap = (f"{person}.{game}.{key}" for key in ("helped", "handicap"))
        found = {
            "helped": self.file.get(helped, _read_bool, None),
            "handicap": self.file.get(
                handicap, lambda raw, key: whole_number(raw, key, 0, MAX_HANDICAP), None
            ),
        }
        return {key: value for key, value in found.items() if value is not None}

    def set_aids(self, game: str, player: Player, **aids: int) -> None:
        """Store a seat's `helped` or `handicap` in its profile, if it has one."""
        if profile := self.of(player):
            self.add_missing([profile], *(Change(f"{profile.id}.{game}.{key}", v) for key, v in aids.items()))

    def progress(self, person: str) -> Progress:
        """Return a person's progress with the puzzles. All guests share one."""
        person = guest_id() if is_guest(person) else person
        with self._mutex:
            if person not in self._progress:
                inherits = is_guest(person) or predates_profiles(person)
                self._progress[person] = Progress(self._disk, person, inherits=inherits)
            return self._progress[person]

    def journey(self, person: str) -> JourneyProgress:
        """Return a person's progress on the journey. All guests share one."""
        progress = self.progress(person)
        return self._journeys.setdefault(progress, JourneyProgress(progress.file))

    def most_stars(self) -> int:
        """Return the highest total of stars that anybody has. It unlocks card backs for everybody."""
        return max(self.journey(one.id).total_stars for one in (*self.all, guest()))
