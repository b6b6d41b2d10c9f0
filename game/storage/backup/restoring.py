"""Merges a backup into the data folder.

Each file is written atomically, and only if it adds something. So a restore that is killed can be run again.
"""

import contextlib
import json
import os
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.errors import Malformed
from game.core.reading import Json, decode, read_text
from game.core.writing import encode
from game.match.registry import rules_for
from game.storage import results
from game.storage.backup.archive import Backup, Kind, Member
from game.storage.backup.ids import new_ids, with_new_keys, with_new_seats
from game.storage.disk import Disk
from game.storage.folders import json_files, numbered_names
from game.storage.json_file import Change
from game.storage.listing import date_of, games_in, order_in, peek_game
from game.storage.people.merging import count_in, people_changes, progress_changes
from game.storage.people.profiles import Profiles
from game.storage.people.puzzle_progress import ENDLESS
from game.storage.people.roster import ids_in
from game.storage.unfinished import Unfinished, leads_to


class Restored(NamedTuple):
    """What a restore has added."""

    people: frozenset[str]  # who are new, or whose progress has grown
    games: int
    decks: int


def _fingerprint(raw: Json) -> tuple[str, int]:
    """Return what two records have in common if they hold the same game with the same moves."""
    cards_and_moves = json.dumps([raw.get("game"), raw.get("deals")], sort_keys=True)
    return results.original_id(str(raw.get("id"))), zlib.crc32(cards_and_moves.encode())


def _is_same_save(raw: Json, disk: Disk, path: Path) -> bool:
    other = peek_game(disk, path)
    return other is not None and _fingerprint(other.raw) == _fingerprint(raw)


def _has_text(text: str, path: Path) -> bool:
    with contextlib.suppress(Malformed):
        return os.path.isfile(path) and read_text(path) == text
    return False


def _draft_as_deck(draft: Json) -> str:
    """Return a deck file from which the workshop reads this draft back, with its unfinished cards."""
    cards = draft.get("cards")
    numbered = enumerate(cards if isinstance(cards, list) else (), 1)
    notes = "".join(f"# unfinished card {number}: {card}\n" for number, card in numbered)
    return f"start {draft.get('start')}\n{notes}"


class _Restorer:
    """The queue runs the methods that write a file."""

    def __init__(self, disk: Disk, profiles: Profiles, backup: Backup) -> None:
        self._disk, self._folders = disk, disk.folders
        self._profiles = profiles
        self._backup = backup
        self._their_people: Json = next((member.read() for member in backup.of_kind(Kind.PEOPLE)), {})
        self._ids = new_ids(profiles.file.now, self._their_people)
        self._decks: dict[str, Path] = {}  # where each is here, by its name in the backup
        self.people: set[str] = set()
        self.games_added = 0
        self.decks_added = 0

    def merge_people(self) -> None:
        file, theirs = self._profiles.file, with_new_keys(self._their_people, self._ids)
        before = self._profiles.roster
        file.change_if_needed(*people_changes(file.now, theirs))
        for person in ids_in(theirs):
            removed_only_here = person in before.removed and theirs.get(f"{person}.removed") is not True
            if removed_only_here and before.owner(person) == person:
                file.change(Change(f"{person}.removed", False))
        self.people |= self._profiles.roster.active.keys() - before.active.keys()

    def merge_progress(self) -> None:
        shared = self._profiles.shared_puzzles
        shared.refresh()
        for member in self._backup.of_kind(Kind.SHARED_PUZZLES):
            if shared.change_if_needed(*progress_changes(shared.now, member.read())):
                self.people.add("player-1")
        for member in self._backup.of_kind(Kind.PROGRESS):
            name = member.name.removeprefix("progress/").removesuffix(".json")
            person = self._ids.get(name, name)
            progress = self._profiles.progress(person)
            progress.file.refresh()
            inherited_run = count_in(shared.now, ENDLESS) if progress.inherited else 0
            theirs = with_new_keys(member.read(), self._ids)
            if progress.file.change_if_needed(*progress_changes(progress.file.now, theirs, inherited_run)):
                self.people.add(person)

    def _write(self, path: Path, data: bytes, modified: float) -> None:
        self._disk.write(path, data)
        with contextlib.suppress(OSError, OverflowError):  # the lists of games show this date
            os.utime(path, (modified, modified))

    def _place(self, folder: Path, member: Member, is_same: Callable[[Path], bool]) -> tuple[Path, bool]:
        """Return a file's path here, and whether it is new. If its name is another's, it gets a number."""
        path = folder / member.path
        if os.path.lexists(path):
            if same := next(filter(is_same, (path, *sorted(folder.iterdir()))), None):
                return same, False
            names = (folder / name for name in numbered_names(path.name))
            path = next(free for free in names if not os.path.lexists(free))
        self._write(path, member.data, member.modified)
        return path, True

    def _add_deck(self, member: Member) -> None:
        text = decode(member.data).rstrip("\x1a")
        self._decks[member.name], is_new = self._place(self._folders.decks, member, partial(_has_text, text))
        self.decks_added += is_new

    def add_decks(self) -> None:
        for member in self._backup.of_kind(Kind.DECK):
            self._add_deck(member)
        for member in self._backup.of_kind(Kind.DRAFT):
            self._add_draft(member)

    def _add_draft(self, member: Member) -> None:
        """Open their draft in the workshop if we have none. Otherwise an unsaved one becomes a deck file."""
        theirs = member.read()
        if not os.path.lexists(self._folders.draft):
            source = str(theirs.get("source", ""))
            if not source.isalpha():  # as a shipped deck's name is. No path of theirs may be saved to
                source = self._deck_path(source) or ""
            unsaved = theirs.get("unsaved") is not False or not source
            self._disk.write(self._folders.draft, encode({**theirs, "source": source, "unsaved": unsaved}))
            return
        text = _draft_as_deck(theirs)
        if theirs.get("unsaved") and text != self._disk.peek(self._folders.draft, _draft_as_deck):
            self._add_deck(Member("decks/draft.deck", text.encode("utf-8", "replace"), member.modified))

    def _deck_path(self, their_path: object) -> str | None:
        path = self._decks.get(self._backup.deck_paths.get(str(their_path), ""))
        return str(path) if path else None

    def _localised(self, member: Member) -> tuple[Member, Json]:
        """Return a record with our ids and the path of its deck here, as a file and as JSON."""
        theirs = member.read()
        raw = with_new_seats(theirs, self._ids)
        keys = rules_for(raw["game"]).deck_keys
        raw |= {key: path for key in keys if (path := self._deck_path(raw.get(key)))}
        return member if raw == theirs else member._replace(data=encode(raw)), raw

    def add_results(self) -> None:
        disk = self._disk
        known = {disk.peek(path, _fingerprint) for path in json_files(self._folders.finished)}
        for member, raw in map(self._localised, self._backup.of_kind(Kind.RESULT)):
            if _fingerprint(raw) not in known and (path := results.free_path(disk, raw)):
                results.note_order(disk, order_in(raw))
                renamed = path.stem != raw["id"]
                self._write(
                    path, encode({**raw, "id": path.stem}) if renamed else member.data, member.modified
                )
                self.games_added += 1

    def _add_save(self, member: Member, raw: Json) -> None:
        _path, is_new = self._place(self._folders.saves, member, partial(_is_same_save, raw, self._disk))
        self.games_added += is_new

    def add_saves(self) -> None:
        for member in self._backup.of_kind(Kind.SAVE):
            self._add_save(*self._localised(member))

    def _is_finished_here(self, raw: Json) -> bool:
        paths = json_files(self._folders.finished, results.original_id(str(raw.get("id"))))
        games = filter(None, (peek_game(self._disk, path) for path in paths))
        return any(leads_to(raw, {**game.raw, "id": raw.get("id")}) for game in games)

    def _add_unfinished(self, member: Member, raw: Json) -> None:
        """Add a game unless we have played it as far. Where it would displace another, it becomes a save."""
        disk, unfinished = self._disk, Unfinished(self._disk)
        ours = filter(
            None, (peek_game(disk, self._folders.current), *games_in(disk, self._folders.unfinished))
        )
        if "result" in raw or self._is_finished_here(raw) or any(leads_to(raw, game.raw) for game in ours):
            return
        if unfinished.has_room_for(raw):
            left = raw.get("left")
            unfinished.add(raw, left if isinstance(left, str) else date_of())
            self.games_added += 1
        else:
            name = f"saves/{raw['game']}-{_fingerprint(raw)[1]:08x}.json"
            self._add_save(member._replace(name=name), raw)

    def _add_current(self, member: Member, raw: Json) -> None:
        """Continue their game if we have none, or if it is ours with more moves."""
        path = self._folders.current
        ours = peek_game(self._disk, path)
        is_further = ours is not None and leads_to(ours.raw, raw) and not leads_to(raw, ours.raw)
        if "result" not in raw and self._is_finished_here(raw):
            return
        if is_further or not os.path.lexists(path):
            self._write(path, member.data, member.modified)
            self.games_added += "result" not in raw
        else:
            self._add_unfinished(member, raw)

    def add_running_games(self) -> None:
        for member in self._backup.of_kind(Kind.CURRENT):
            self._add_current(*self._localised(member))
        unfinished = map(self._localised, self._backup.of_kind(Kind.UNFINISHED))
        for member, raw in sorted(unfinished, key=lambda game: order_in(game[1])):
            self._add_unfinished(member, raw)


def restore(disk: Disk, profiles: Profiles, backup: Backup) -> Restored:
    """Merge a backup in. It waits for the queue, so call it from a job. Raises OSError if a write fails."""
    queue = disk.queue
    profiles.refresh()
    queue.flush()
    restorer = _Restorer(disk, profiles, backup)
    for merge in (restorer.merge_people, restorer.merge_progress):
        merge()
        queue.flush()
        if queue.failure:
            raise queue.failure
    for add in (restorer.add_decks, restorer.add_results, restorer.add_saves):
        queue.submit_task(add).result()
    queue.submit_task(restorer.add_running_games, locked=True).result()
    queue.flush()
    return Restored(frozenset(restorer.people), restorer.games_added, restorer.decks_added)
