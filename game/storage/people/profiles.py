"""Reads and changes the profiles, and finds each person's progress."""

import threading
from collections.abc import Iterable, Mapping, Sequence

from game.core.avatars import AVATARS
from game.core.reading import whole_number
from game.core.rules import HUMAN, Player
from game.match.record import MAX_HANDICAP
from game.storage.disk import Disk
from game.storage.json_file import Change, JsonFile
from game.storage.people.identity import (
    fresh_id,
    guest_id,
    id_for_name,
    is_guest,
    number_in,
    predates_profiles,
    who,
)
from game.storage.people.journey_progress import JourneyProgress
from game.storage.people.roster import ANIMALS, Profile, Roster, default_profile, guest, read_bool, read_word
from game.storage.progress import Progress
from game.storage.results import Finished


def changes_for(profile: Profile, operation: str = "set") -> list[Change]:
    """Return the changes that store a whole profile."""
    return [Change(f"{profile.id}.{key}", value, operation) for key, value in profile.stored_values.items()]


class Profiles:
    """Nothing is ever deleted: removing or merging a person only adds keys, and can be taken back."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.file = JsonFile(disk, disk.folders.people)
        self.shared_puzzles = JsonFile(disk, disk.folders.puzzles)
        self._mutex = threading.RLock()
        self._progress: dict[str, Progress] = {}
        self._journeys: dict[Progress, JourneyProgress] = {}
        self._cached_content = self.file.now
        self._roster = Roster(self.file)
        self._current = ""  # once it is known, no other window changes it

    def refresh(self) -> None:
        """Queue a read of what other copies have written. It runs after our own pending writes."""
        self._disk.queue.submit((self, "refresh"), self.file.refresh, locked=False)

    @property
    def roster(self) -> Roster:
        with self._mutex:
            if self._cached_content is not (now := self.file.now):
                self._roster = Roster(self.file)
                self._cached_content = now
            return self._roster

    @property
    def all(self) -> list[Profile]:
        """The stored profiles that are not removed, oldest first."""
        return list(self.roster.active.values())

    def _is_unstored(self, profile: Profile) -> bool:
        return profile.id not in self.roster and not is_guest(profile.id)

    def including(self, people: Iterable[Profile]) -> list[Profile]:
        """Return `all`, followed by those of `people` that are not stored yet."""
        return [*self.all, *filter(self._is_unstored, people)]

    def get(self, person: str) -> Profile | None:
        return self.roster.active.get(person)

    def _id_of(self, player: Player, seat: int) -> str:
        roster, person = self.roster, who(player, seat)
        return roster.owner(person if player.profile else roster.with_name(person))

    def of(self, player: Player, seat: int = 0) -> Profile | None:
        """Return a seat's profile, stored or not. A robot, a guest and a removed person have none."""
        if player.kind != HUMAN or is_guest(player.profile):
            return None
        person = self._id_of(player, seat)
        return self.get(person) if person in self.roster else default_profile(person, player.name)

    def at_table(self, players: Sequence[Player]) -> list[Profile | None]:
        """Return `of` for each seat. Two profiles that were merged since they sat down together stay two."""
        seated = [who(player, seat) for seat, player in enumerate(players)]
        found = [self.of(player, seat) for seat, player in enumerate(players)]
        return [
            self.roster.removed.get(person, profile) if profile and profile.id in seated else profile
            for person, profile in zip(seated, found, strict=True)
        ]

    def identified(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Give a seat the profile that it was merged into, or that has its name. Nobody gets two seats."""
        seats = list(players)
        taken = {who(player, seat) for seat, player in enumerate(players)}
        for seat, player in enumerate(players):
            if player.kind == HUMAN and (person := self._id_of(player, seat)) not in taken:
                seats[seat] = player._replace(profile=person)
                taken.add(person)
        return tuple(seats)

    def with_identified_players(self, games: Iterable[Finished]) -> list[Finished]:
        return [game._replace(players=self.identified(game.players)) for game in games]

    @property
    def current(self) -> Profile:
        """The person or guest who plays alone in this window. On a first launch it is "Player 1"."""
        person = self.roster.owner(self._current or self.file.get("current", read_word, ""))
        stored = guest() if is_guest(person) else self.get(person) or next(iter(self.all), None)
        if stored:
            self._current = stored.id
        return stored or self.of(Player("")) or guest()

    def choose(self, profile: Profile) -> None:
        """Make somebody the current person, in this window and at the next launch."""
        self.add_missing([profile])
        self._current = profile.id
        self.file.change_if_needed(Change("current", profile.id))

    def store_current(self) -> None:
        """Store the current person, who is about to make progress."""
        self.add_missing([self.current])
        self._copy_to_progress(self.current)

    def _copy_to_progress(self, profile: Profile) -> None:
        """Store a profile in its progress file too, from where it comes back if `people.json` is lost."""
        if not is_guest(profile.id):
            self.progress(profile.id).file.change_if_needed(*changes_for(profile))

    def _least_used_avatar(self, offered: Sequence[str], also_taken: Iterable[str]) -> str:
        taken = [*(profile.avatar for profile in self.all), *also_taken]
        return min(offered, key=taken.count)

    def new_profile(self, beside: Sequence[Profile] = ()) -> Profile:
        """Return an unstored new profile, whose avatar and number avoid those stored and those `beside`."""
        others = (*self.all, *self.roster.removed.values(), *beside)
        numbers = {profile.number for profile in others if not profile.name}
        number = min(set(range(1, len(numbers) + 2)) - numbers)
        avatar = self._least_used_avatar(AVATARS, (one.avatar for one in beside))
        return Profile(fresh_id(), "", avatar, number)

    def namesake_of(self, profile: Profile) -> Profile | None:
        """Return another person, removed or not, who has the name that `profile` has or is to get."""
        roster, name = self.roster, id_for_name(profile.english_name)
        others = (*roster.active.values(), *roster.removed.values())
        separate = (one for one in others if roster.owner(one.id) == one.id != profile.id)
        return next((one for one in separate if id_for_name(one.english_name) == name), None)

    def save(self, profile: Profile) -> None:
        """Store the values that have changed, so that another window's changes to the others stay."""
        known = self.get(profile.id)
        before = changes_for(known) if known else []
        changes = [change for change in changes_for(profile) if change not in before]
        if known and number_in(known.id) and known.name not in ("", profile.name):
            changes.append(Change(f"{known.id}.first-name", known.name, "unless-set"))  # see backup/ids.py
        if changes:
            self.file.change(*changes)
        if self.progress(profile.id).file.now:
            self._copy_to_progress(profile)

    def add_missing(self, people: Iterable[Profile], *also: Change) -> None:
        """Store the `people` who are not stored yet, and `also`, in one write. No profile is overwritten."""
        with self._mutex:
            new: dict[str, Profile] = {}
            for one in filter(self._is_unstored, people):
                new.setdefault(one.id, one)
            changes = list(also)
            avatars: list[str] = []
            for one in new.values():
                avatars.append(self._least_used_avatar((one.avatar, *ANIMALS), avatars))
                changes += changes_for(one._replace(avatar=avatars[-1]), "unless-set")
            if changes:
                self.file.change(*changes)

    def has_chosen_avatar(self, person: str) -> bool:
        """Return False for somebody whose profile the game made, and who has not confirmed it yet."""
        return not predates_profiles(person) or self.file.get(f"{person}.confirmed", read_bool, False)

    def confirm(self, profile: Profile) -> None:
        """Store a profile whose name and avatar its owner has just seen."""
        self.save(profile)
        if not self.has_chosen_avatar(profile.id):
            self.file.change(Change(f"{profile.id}.confirmed", True))

    def remove(self, profile: Profile, *, merge_into: str = "") -> None:
        """Hide a person. Their results and progress count for the person `merge_into`, if one is named."""
        removed = Change(f"{profile.id}.removed", True)
        self.add_missing([profile], removed, Change(f"{profile.id}.merged-into", merge_into))

    def bring_back(self, person: str) -> None:
        """Take back a removal or a merge."""
        self.file.change(Change(f"{person}.removed", False))

    def aids(self, person: str, game: str) -> Mapping[str, int]:
        """Return those of "helped" and "handicap" that a person has chosen for a game."""
        helped, handicap = (f"{person}.{game}.{key}" for key in ("helped", "handicap"))
        found = {
            "helped": self.file.get(helped, read_bool, None),
            "handicap": self.file.get(
                handicap, lambda raw, key: whole_number(raw, key, 0, MAX_HANDICAP), None
            ),
        }
        return {key: value for key, value in found.items() if value is not None}

    def set_aids(self, game: str, player: Player, **aids: int) -> None:
        """Store a seat's `helped` or `handicap` in its profile, if it has one."""
        if profile := self.of(player):
            self.add_missing([profile], *(Change(f"{profile.id}.{game}.{key}", v) for key, v in aids.items()))

    def _own_progress(self, person: str) -> Progress:
        if person not in self._progress:
            inherits = is_guest(person) or predates_profiles(person)
            self._progress[person] = Progress(self._disk, person, self.shared_puzzles if inherits else None)
        return self._progress[person]

    def progress(self, person: str) -> Progress:
        """Return a person's progress with the puzzles. All guests share one."""
        with self._mutex:
            progress = self._own_progress(guest_id() if is_guest(person) else person)
            progress.merged = [self._own_progress(other) for other in self.roster.merged_into(person)]
            return progress

    def journey(self, person: str) -> JourneyProgress:
        """Return a person's progress on the journey. All guests share one."""
        progress = self.progress(person)
        return self._journeys.setdefault(progress, JourneyProgress(progress))

    def prize_back(self, person: str) -> str:
        """Return the prize back that a person has chosen, or "" for none. All guests share one."""
        people = (guest_id(),) if is_guest(person) else (person, *self.roster.merged_into(person))
        chosen = (self.file.get(f"{one}.back", read_word, None) for one in people)
        return next((design for design in chosen if design is not None), "")

    def choose_prize_back(self, profile: Profile, design: str) -> None:
        if design != self.prize_back(profile.id):
            person = guest_id() if is_guest(profile.id) else profile.id
            self.add_missing([profile], Change(f"{person}.back", design))
