"""Makes a backup of the data folder. It only reads."""

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path

from game.core.cancelling import checkpoint
from game.core.errors import N_, Malformed
from game.core.reading import MAX_BYTES, Json, clean_path, system_cause
from game.core.writing import encode
from game.match.registry import GAMES, rules_for
from game.storage.backup.archive import Backup, Kind, Member, kind_of, portable_name
from game.storage.folders import Folders, json_files, numbered_names
from game.storage.json_file import peek_content, readable_start
from game.storage.people.recovery import people_with_progress


def _files_under(folder: Path) -> Iterator[Path]:
    """Yield the files in a folder and in those below it, except hidden ones."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def _is_deck(game: str, path: str) -> bool:
    with contextlib.suppress(Malformed):
        if os.path.isfile(path):
            rules_for(game).check_deck(path)
            return True
    return False


class _Collector:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self.members: dict[str, Member] = {}  # by name, in one case
        self.deck_paths: dict[str, str] = {}
        self.warnings: list[Malformed] = []
        self._deck_names: dict[str, str | None] = {}  # by real path

    def _warn(self, path: Path, cause: Malformed) -> None:
        self.warnings.append(Malformed(N_("{name} is left out: {cause}"), name=path.name, cause=cause))

    def _free_name(self, folder: str, name: str) -> str:
        names = (f"{folder}/{one}" for one in numbered_names(portable_name(name)))
        return next(one for one in names if one.casefold() not in self.members)

    def _add_file(self, path: Path, name: str) -> Member | None:
        """Add a file under a name, if there is such a file. One that cannot be used gets a warning."""
        checkpoint()
        if not os.path.isfile(path):
            return None
        try:
            with path.open("rb") as file:
                member = Member(name, file.read(MAX_BYTES + 1), os.fstat(file.fileno()).st_mtime)
            member.check()
        except (OSError, Malformed) as error:
            self._warn(path, system_cause(error) if isinstance(error, OSError) else error)
            return None
        self.members[name.casefold()] = member
        return member

    def _add_content(self, path: Path, name: str) -> None:
        """Add a `JsonFile` with its waiting changes or, if it is damaged, what can be read of it."""
        try:
            content = peek_content(path)
        except Malformed as cause:
            content = readable_start(path)
            warning = (
                N_("only the start of {name} is kept: {cause}")
                if content
                else N_("{name} is left out: {cause}")
            )
            self.warnings.append(Malformed(warning, name=path.name, cause=cause))
        if content:
            self.members[name] = Member(name, encode({"format": 1, **content}), time.time())

    def _add_deck(self, path: Path) -> str | None:
        """Add a deck file, once, and return its name in the backup."""
        real_path = os.path.realpath(path)
        if real_path not in self._deck_names:
            usual = kind_of(f"decks/{path.name}") is Kind.DECK
            member = self._add_file(
                path, self._free_name("decks", path.name if usual else f"{path.name}.deck")
            )
            self._deck_names[real_path] = member.name if member else None
        return self._deck_names[real_path]

    def _add_decks_of(self, game: str, raw: Json) -> None:
        """Add the deck that a record or a set-up names, wherever it is. No other kind of file is taken."""
        for key in rules_for(game).deck_keys:
            named = raw.get(key)
            if not isinstance(named, str) or named in self.deck_paths:
                continue
            path = self._folders.find_deck(named)
            if _is_deck(game, path) and (name := self._add_deck(Path(path))):
                self.deck_paths[named] = name

    def _add_record(self, path: Path, name: str) -> None:
        if member := self._add_file(path, name):
            raw = member.read()
            self._add_decks_of(raw["game"], raw)

    def add_people(self) -> None:
        folders = self._folders
        self._add_content(folders.people, "people.json")
        self._add_content(folders.puzzles, "puzzles.json")
        for person in people_with_progress(folders):
            self._add_content(folders.progress_of(person), f"progress/{person}.json")

    def add_decks(self) -> None:
        folders = self._folders
        for path in _files_under(folders.decks):
            if kind_of(f"decks/{path.name}") is Kind.DECK:
                self._add_deck(path)
        with contextlib.suppress(Malformed):
            settings = peek_content(folders.settings)
            for game in GAMES:
                if isinstance(last_setup := settings.get(game), dict):
                    self._add_decks_of(game, last_setup)
        waiting = folders.draft.with_stem("workshop-waiting")
        if draft := self._add_file(waiting if os.path.isfile(waiting) else folders.draft, "workshop.json"):
            source = str(draft.read().get("source"))
            if name := self._deck_names.get(os.path.realpath(folders.find_deck(clean_path(source)))):
                self.deck_paths[source] = name

    def add_games(self) -> None:
        folders = self._folders
        running = json_files(folders.data, "current-waiting") or [folders.current]
        self._add_record(running[0], "current.json")
        displaced = [] if running[0] == folders.current else [folders.current]
        for path in (*json_files(folders.unfinished), *displaced):
            self._add_record(path, self._free_name("saves/unfinished", path.name))
        saves = [path for path in _files_under(folders.saves) if path.parent != folders.unfinished]
        for path in json_files(folders.finished):
            if kind_of(name := f"finished/{path.name}"):
                self._add_record(path, name)
            else:  # a save or a copy that the player has put there
                saves.append(path)
        for path in saves:
            if path.suffix.lower() == ".json":
                self._add_record(path, self._free_name("saves", f"{path.stem}.json"))


def collect(folders: Folders) -> tuple[Backup, list[Malformed]]:
    """Return a backup of the data folder, and a warning for each file that it lacks, wholly or in part."""
    collector = _Collector(folders)
    collector.add_people()
    collector.add_decks()
    collector.add_games()
    return Backup(list(collector.members.values()), collector.deck_paths), collector.warnings
