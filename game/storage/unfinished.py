"""The games that were replaced in `current.json` before they ended."""

import os
import re
from pathlib import Path

from game.core.reading import Json
from game.core.writing import encode
from game.match import record
from game.storage.disk import Disk
from game.storage.listing import GameSummary, games_in

MAX_GAMES = 30


def leads_to(earlier: Json, later: Json) -> bool:
    """Return whether the record `earlier` equals `later`, or is an earlier position of the same game."""
    if earlier.get("id") != later.get("id") or not 0 < len(earlier["deals"]) <= len(later["deals"]):
        return False
    *whole_deals, last_deal = earlier["deals"]
    moves = last_deal.get("moves")
    if not isinstance(moves, list) or whole_deals != later["deals"][: len(whole_deals)]:
        return False
    same_deal = later["deals"][len(whole_deals)]
    later_moves = same_deal.get("moves")
    return isinstance(later_moves, list) and last_deal == {**same_deal, "moves": later_moves[: len(moves)]}


class Unfinished:
    """Any thread may call `games`. The other methods are for work that the queue is running."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.folders.unfinished

    def games(self) -> list[GameSummary]:
        """Return the unfinished games, oldest first."""
        return games_in(self._disk, self._folder)

    def add(self, raw: Json, date: str) -> Path:
        """Store a game in place of its earlier positions, and return its file. The oldest games make room."""
        games = self._removable_games()
        earlier = [game.path for game in games if leads_to(game.raw, raw)]
        others = [game.path for game in games if game.path not in earlier]
        path = self._folder / f"{raw['game']}-{record.id_in(raw, 'id') or os.urandom(3).hex()}.json"
        if path not in earlier and os.path.lexists(path):  # another line of play, or a file to leave alone
            path = path.with_stem(f"{path.stem}-{os.urandom(3).hex()}")
        order = max((game.order for game in games), default=0) + 1
        self._disk.write(path, encode({**raw, "left": date, "order": order}))
        too_old = others[: -(MAX_GAMES - 1)]
        for old in {*earlier, *too_old} - {path}:
            self._disk.remove(old)
        return path

    def has_room_for(self, raw: Json) -> bool:
        """Return whether `add` would remove no other game."""
        return sum(not leads_to(game.raw, raw) for game in self._removable_games()) < MAX_GAMES

    def remove_earlier_positions(self, raw: Json) -> None:
        """Remove the games that lead to `raw`, which must be stored elsewhere."""
        for game in self._removable_games():
            if leads_to(game.raw, raw):
                self._disk.remove(game.path)

    def _removable_games(self) -> list[GameSummary]:
        """Leave out the files that a player has put here under names of their own."""
        return [game for game in self.games() if re.fullmatch(f"{game.game}-[0-9a-z-]+", game.path.stem)]
