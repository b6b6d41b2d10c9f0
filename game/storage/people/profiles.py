"""The profiles, in `people.json`. Each fact has a key of its own, as in "p-3fa9c01b77.name"."""

import re
import threading
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.errors import N_, Malformed
from game.core.faces import FACES, GUEST
from game.core.reading import Json, clean_text, field, whole
from game.core.rules import HUMAN, Player
from game.match.record import MAX_HANDICAP, MAX_NAME
from game.storage.disk import Disk
from game.storage.json_file import Change, JsonFile
from game.storage.people.identity import fresh_id, guest_id, is_guest, number_in, predates_profiles, who
from game.storage.people.passport import Passport
from game.storage.progress import Progress

ANIMALS = FACES[:10]  # the faces that can be handed to anybody

_KEY = re.compile(r"([0-9a-z-]{1,40})\.(?:name|face|number|removed)")


class Profile(NamedTuple):
    id: str
    name: str  # empty for a default name, which follows the language
    face: str  # a later version may have stored one that this one cannot draw
    number: int = 1  # in the default name


def guest(number: int = 1) -> Profile:
    return Profile(guest_id(number), "", GUEST, number)


def _name(raw: Json, key: str) -> str:
    name = clean_text(field(raw, key, str)).strip()
    if len(name) > MAX_NAME:
        raise Malformed(N_("a name is longer than {limit} letters"), limit=MAX_NAME)
    return name


def _word(raw: Json, key: str) -> str:
    return field(raw, key, str).strip().lower()


def _switch(raw: Json, key: str) -> bool:
    return field(raw, key, bool)


def _own_face(person: str) -> str:
    number = number_in(person)
    return ANIMALS[(number - 1 if number else zlib.crc32(person.encode())) % len(ANIMALS)]


def _implied(person: str, name: str) -> Profile:
    """The profile of somebody who has none yet."""
    number = number_in(person)
    return Profile(person, "" if number else name.strip(), _own_face(person), number or 1)


class Profiles:
    """A removed profile leaves a mark, so that its old games do not bring it back."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.file = JsonFile(disk, disk.folders.data / "people.json")
        self._guard = threading.RLock()
        self._progress: dict[str, Progress] = {}
        self._passports: dict[Progress, Passport] = {}
        self._read_from: object = None
        self._read: dict[str, Profile | None] = {}

    def refresh(self) -> None:
        """Take in what other copies have written, soon. The queue does it, so that no write is overtaken."""
        self._disk.queue.submit((self, "refresh"), self.file.refresh, locked=False)

    def _profile(self, person: str) -> Profile | None:
        get = self.file.get
        if get(f"{person}.removed", _switch, False):
            return None
        number = get(f"{person}.number", lambda raw, key: whole(raw, key, 1, 9999), number_in(person) or 1)
        face = get(f"{person}.face", _word, _own_face(person))
        return Profile(person, get(f"{person}.name", _name, ""), face, number)

    @property
    def _known(self) -> dict[str, Profile | None]:
        with self._guard:
            if self._read_from is not (now := self.file.now):
                people = dict.fromkeys(found[1] for found in map(_KEY.fullmatch, now) if found)
                self._read = {person: self._profile(person) for person in people if not is_guest(person)}
                self._read_from = now
            return self._read

    @property
    def all(self) -> list[Profile]:
        """The oldest first."""
        return [profile for profile in self._known.values() if profile]

    def including(self, people: Iterable[Profile]) -> list[Profile]:
        """All, and those of these who are yet to be stored."""
        return [*self.all, *(one for one in people if one.id not in self._known and not is_guest(one.id))]

    def get(self, person: str) -> Profile | None:
        return self._known.get(person)

    def of(self, player: Player, seat: int = 0) -> Profile | None:
        """The profile of a seat, even if it is yet to be stored. None for a robot, a guest or one removed."""
        person = who(player, seat)
        if player.kind != HUMAN or is_guest(person):
            return None
        return self._known.get(person, _implied(person, player.name))

    @property
    def current(self) -> Profile:
        """Who plays alone: the last to be chosen, or a guest. At the very first, it is "Player 1"."""
        person = self.file.get("current", _word, "")
        if is_guest(person):
            return guest()
        return self.get(person) or next(iter(self.all), None) or self.of(Player("")) or guest()

    def choose(self, profile: Profile) -> None:
        """Make somebody the current person."""
        self.keep([profile])
        if self.file.get("current", _word, "") != profile.id:
            self.file.change(Change("current", profile.id))

    def _free_face(self, wanted: str, also_taken: Iterable[str] = ()) -> str:
        taken = [*(profile.face for profile in self.all), *also_taken]
        return min((wanted, *ANIMALS), key=taken.count)

    def draft(self, beside: Sequence[Profile] = ()) -> Profile:
        """Somebody new, whom `save` has yet to store, with the face and the default name least in use."""
        numbers = {profile.number for profile in (*self.all, *beside) if not profile.name}
        number = min(set(range(1, len(numbers) + 2)) - numbers)
        return Profile(fresh_id(), "", self._free_face(ANIMALS[0], (one.face for one in beside)), number)

    def save(self, profile: Profile) -> None:
        """Only what differs is stored, so that another window's change to the rest stays."""
        known = self.get(profile.id)
        changes = [
            Change(f"{profile.id}.{key}", getattr(profile, key))
            for key in ("name", "face", "number")
            if not known or getattr(known, key) != getattr(profile, key)
        ]
        if changes:
            self.file.change(*changes)

    def keep(self, people: Iterable[Profile], *also: Change) -> None:
        """Store, in one write, those who are not stored yet. It overwrites nothing, whoever else does it."""
        with self._guard:
            new: dict[str, Profile] = {}
            for one in people:
                if one.id not in self._known and not is_guest(one.id):
                    new.setdefault(one.id, one)
            changes, faces = list(also), list[str]()
            for one in new.values():
                faces.append(self._free_face(one.face, faces))
                facts = {"name": one.name, "face": faces[-1], "number": one.number}
                changes += (Change(f"{one.id}.{key}", value, "unless-set") for key, value in facts.items())
            if changes:
                self.file.change(*changes)

    def remove(self, person: str) -> None:
        """The person's finished games and progress stay on the disk."""
        self.file.change(Change(f"{person}.removed", True))

    def aids(self, person: str, game: str) -> Mapping[str, int]:
        """Those of "helped" and "handicap" that a person has chosen for a game."""
        helped, handicap = (f"{person}.{game}.{key}" for key in ("helped", "handicap"))
        found = {
            "helped": self.file.get(helped, _switch, None),
            "handicap": self.file.get(handicap, lambda raw, key: whole(raw, key, 0, MAX_HANDICAP), None),
        }
        return {key: value for key, value in found.items() if value is not None}

    def set_aids(self, game: str, player: Player, **aids: int) -> None:
        """Store a seat's `helped` or `handicap` in its profile, if it has one."""
        if profile := self.of(player):
            self.keep([profile], *(Change(f"{profile.id}.{game}.{key}", v) for key, v in aids.items()))

    def progress(self, person: str) -> Progress:
        """All that a person has achieved alone. The guests share theirs."""
        person = guest_id() if is_guest(person) else person
        with self._guard:
            if person not in self._progress:
                inherits = is_guest(person) or predates_profiles(person)
                self._progress[person] = Progress(self._disk, person, inherits=inherits)
            return self._progress[person]

    def passport(self, person: str) -> Passport:
        progress = self.progress(person)
        return self._passports.setdefault(progress, Passport(progress.file))

    def most_stars(self) -> int:
        """Of anybody here. Card backs are the whole table's, so one person's stars open them for all."""
        return max(self.passport(one.id).total for one in (*self.all, guest()))
