"""Brings back the people and the progress that a damaged or lost file has hidden."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from game.core.reading import Json, items
from game.storage.disk import Disk, damaged_copies
from game.storage.folders import Folders, json_files
from game.storage.json_file import Change, JsonFile, readable_start
from game.storage.people.carry_over import carry_over
from game.storage.people.identity import is_guest, predates_profiles
from game.storage.people.merging import Content, people_changes, progress_changes
from game.storage.people.profiles import Profiles, changes_for
from game.storage.people.roster import default_profile, read_profile

_SALVAGED_KEY = "salvaged"  # the names of the damaged copies that have been merged in
_PROGRESS_FILE = re.compile(r"([0-9a-z-]{1,40}?)(?:-waiting-.*|-damaged-.*)?\.json(?:\.bak)?")


def people_with_progress(folders: Folders) -> list[str]:
    """Return the ids, guests' included, that have a progress file, or a waiting or damaged copy of one."""
    paths = (*json_files(folders.progress), *sorted(folders.progress.glob("*.json.bak")))
    found = (_PROGRESS_FILE.fullmatch(path.name) for path in paths)
    return list(dict.fromkeys(match[1] for match in found if match))


def _salvage(file: JsonFile, path: Path, merge: Callable[[Content, Json], Iterable[Change]]) -> None:
    """Merge in what can be read of each damaged copy of a file, once."""
    done: list[str] = file.get(_SALVAGED_KEY, lambda raw, key: items(raw[key], key, str), [])
    for copy in reversed(damaged_copies(path)):
        if copy.name not in done and (content := readable_start(copy)):
            file.change(*merge(file.now, content), Change(_SALVAGED_KEY, [copy.name], "include"))


def _salvage_all(disk: Disk, profiles: Profiles, people: list[str]) -> None:
    folders = disk.folders
    files = {folders.progress_of(person): profiles.progress(person).file for person in people}
    files[folders.puzzles] = profiles.shared_puzzles
    disk.queue.flush()  # which renames those that are damaged
    _salvage(profiles.file, folders.people, people_changes)
    for path, file in files.items():
        _salvage(file, path, progress_changes)


def _restore_from_progress(profiles: Profiles, person: str) -> None:
    """Fill in what `people.json` lacks of a person, from the copy in their progress file."""
    file = profiles.progress(person).file
    if f"{person}.face" in file.now:
        profiles.file.change_if_needed(*changes_for(read_profile(file, person), "unless-set"))


def list_everybody(disk: Disk, settings: JsonFile, profiles: Profiles) -> None:
    """Give a profile to everybody who has progress or an old name. It reads many files: use a job."""
    with_progress = people_with_progress(disk.folders)
    _salvage_all(disk, profiles, with_progress)
    people = [person for person in with_progress if not is_guest(person)]
    for person in people:
        _restore_from_progress(profiles, person)
    carry_over(disk, settings, profiles)
    for person in people:
        if person not in profiles.roster and profiles.progress(person).file.now:
            profiles.add_missing([default_profile(person)._replace(number=profiles.new_profile().number)])
    roster = profiles.roster
    if profiles.shared_puzzles.now and not any(map(predates_profiles, (*roster.active, *roster.removed))):
        profiles.add_missing([default_profile("player-1")])  # who inherits those puzzles
