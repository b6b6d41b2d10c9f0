"""The games that were left for another, or that another window displaced."""

import os
import re
from pathlib import Path

from game.core.reading import Json
from game.core.writing import encode
from game.storage.disk import Disk
from game.storage.listing import Listed, games_in

KEPT = 30


def leads_to(earlier: Json, later: Json) -> bool:
    """Whether a record is the other, or an earlier moment of that very game."""
    before, after = earlier["deals"], later["deals"]
    if earlier.get("id") != later.get("id") or not 0 < len(before) <= len(after):
        return False
    last, moves = after[len(before) - 1], before[-1].get("moves")
    so_far = {**last, "moves": last["moves"][: len(moves)]} if isinstance(moves, list) else None
    return bool(before == [*after[: len(before) - 1], so_far])


class Unfinished:
    """All but `games` is for writes that the queue is running."""

    def __init__(self, disk: Disk) -> None:
        self._disk, self._folder = disk, disk.folders.unfinished

    def games(self) -> list[Listed]:
        """Oldest first."""
        return games_in(self._disk, self._folder)

    def _ours(self) -> list[Listed]:
        """A file that a player has put here under a name of their own is never removed."""
        return [g for g in self.games() if re.fullmatch(f"{g.game}-[0-9a-z-]+", g.path.stem)]

    def keep(self, raw: Json, date: str) -> Path:
        """Add a game, in place of its earlier moments. The oldest by order of play make room."""
        games = self._ours()
        path = self._folder / f"{raw['game']}-{raw.get('id') or os.urandom(3).hex()}.json"
        earlier = [game.path for game in games if leads_to(game.raw, raw)]
        if path not in earlier and os.path.lexists(path):  # another line of play, or a file to leave alone
            path = path.with_stem(f"{path.stem}-{os.urandom(3).hex()}")
        order = max((game.order for game in games), default=0) + 1
        self._disk.write(path, encode({**raw, "left": date, "order": order}))
        others = [game.path for game in games if game.path not in earlier]
        for old in {*earlier, *others[: 1 - KEPT]} - {path}:
            self._disk.remove(old)
        return path

    def forget(self, raw: Json) -> None:
        """Remove the earlier moments of a game that is safe elsewhere."""
        for game in self._ours():
            if leads_to(game.raw, raw):
                self._disk.remove(game.path)
