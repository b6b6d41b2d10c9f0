"""The changes that merge another version of `people.json`, or of a progress file, into ours.

They take nothing away, and change nothing when they are made a second time.
"""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

from game.core.errors import Malformed
from game.core.reading import Json, whole_number
from game.journey.stars import MAX_STARS
from game.match import record
from game.match.registry import GAMES
from game.storage.json_file import Change
from game.storage.people.journey_progress import GAME_PREFIX, STARS_PREFIX
from game.storage.people.puzzle_progress import (
    BEST_RUN,
    DAYS,
    ENDLESS,
    HELPED,
    LEVEL_PREFIX,
    PLAYING_PREFIX,
    REACHED_PREFIX,
    SOLVED_PREFIX,
    key_prefix,
    seed_of,
)
from game.storage.people.roster import ids_in
from game.storage.progress import BADGES, MAX_COUNT, SHOWN_RULES

Content = Mapping[str, Any]


def people_changes(ours: Content, theirs: Json) -> Iterator[Change]:
    """Add the people and the values that we lack. Nobody whom we have is removed or merged."""
    known = set(ids_in(ours))
    for key, value in theirs.items():
        person, _dot, fact = key.partition(".")
        if key == "format" or (person in known and fact in ("removed", "merged-into")):
            continue
        named_only_there = bool(theirs.get(f"{person}.name")) and not ours.get(f"{person}.name")
        replaces_default = named_only_there and fact in ("name", "face")
        yield Change(key, value, "set" if replaces_default else "unless-set")


def count_in(content: Content, key: str, most: int = MAX_COUNT) -> int:
    """Return a count, or 0 if it is missing or invalid."""
    try:
        return whole_number({key: content.get(key)}, key, 0, most)
    except Malformed:
        return 0


def _advance(saved: Any) -> tuple[int, int] | None:
    """Return a half-played record's seed and number of moves, or None if it cannot be played on."""
    with contextlib.suppress(Malformed):
        if isinstance(saved, dict):
            match = record.from_json(saved)
            return match.seed, match.cursor
    return None


def _is_further(key: str, ours: Any, theirs: Any) -> bool:
    """Return whether their half-played puzzle or game should take the place of ours."""
    if theirs == ours or not (their_advance := _advance(theirs)):
        return False
    if not (our_advance := _advance(ours)):
        return True
    seeds_count_up = key.startswith(PLAYING_PREFIX + LEVEL_PREFIX)
    return (seeds_count_up or their_advance[0] == our_advance[0]) and their_advance > our_advance


def _run_changes(ours: Content, theirs: Content, prefix: str, inherited_run: int) -> Iterator[Change]:
    """Keep a game's longer endless run, and the better best. An inherited run counts until a restart."""
    best, run = prefix + BEST_RUN, prefix + ENDLESS
    if best in ours or best in theirs:
        sides = (ours, theirs) if ours else (theirs,)
        runs = [count_in(one, run) + (0 if best in one else inherited_run) for one in sides]
        yield Change(best, count_in(theirs, best), "at-least")
        yield Change(run, max(runs), "at-least")
    elif run in theirs:
        yield Change(run, count_in(theirs, run), "at-least")


def _our_key(ours: Content, theirs: Content, key: str) -> str:
    """Return the key of our version of their half-played puzzle. An older file has it under its track's."""
    seed = seed_of(theirs[key])
    own, shared = f"{key}-{seed}", key.removesuffix(f"-{seed}")
    if ours.get(own) and own not in theirs:
        return own
    return shared if key not in ours and seed_of(ours.get(shared)) == seed else key


def progress_changes(ours: Content, theirs: Json, inherited_run: int = 0) -> Iterator[Change]:
    """Keep the better of each count, all that is listed, and the further of two half-played games."""
    for prefix in map(key_prefix, GAMES):
        yield from _run_changes(ours, theirs, prefix, 0 if prefix else inherited_run)
    for key, value in theirs.items():
        name = key.rpartition("/")[2]  # without its game
        if key.startswith(STARS_PREFIX):
            yield Change(key, count_in(theirs, key, MAX_STARS), "at-least")
        elif name.startswith((LEVEL_PREFIX, REACHED_PREFIX)):
            yield Change(key, count_in(theirs, key), "at-least")
        elif name in (BADGES, DAYS, HELPED, SHOWN_RULES) or name.startswith(SOLVED_PREFIX):
            yield Change(key, value, "include")
        elif name.startswith((PLAYING_PREFIX, GAME_PREFIX)) and (own := _our_key(ours, theirs, key)) in ours:
            if _is_further(own, ours[own], value):
                yield Change(own, value)
        elif name not in ("format", ENDLESS, BEST_RUN):
            yield Change(key, value, "unless-set")
