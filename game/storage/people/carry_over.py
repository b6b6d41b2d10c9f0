"""Gives a profile to each name that was stored before there were profiles.

It only adds keys to `people.json`, in one write, and a name always gives the same id. So it may run twice,
in two copies at once, or be killed.
"""

from collections.abc import Iterable, Iterator, Sequence

from game.core.reading import field
from game.core.rules import Player
from game.match.registry import GAMES
from game.storage import setups
from game.storage.disk import Disk
from game.storage.json_file import Change, JsonFile
from game.storage.listing import games_in, peek_game
from game.storage.people.profiles import Profiles
from game.storage.people.roster import Profile
from game.storage.results import readable_games

_DONE_KEY = "carried-over"


def people_at(profiles: Profiles, tables: Iterable[Sequence[Player]]) -> Iterator[Profile]:
    """Yield the profile of each seat at these tables, except robots, guests and removed people."""
    for players in tables:
        if len(players) > 1:  # a puzzle's record names nobody
            yield from filter(None, (profiles.of(player, seat) for seat, player in enumerate(players)))


def carry_over(disk: Disk, settings: JsonFile, profiles: Profiles) -> None:
    """Store the profiles and aids of the old names, unless that is done. It reads every result: use a job."""
    if profiles.file.get(_DONE_KEY, lambda raw, key: field(raw, key, bool), False):
        return
    last_players = {
        game: setups.remembered(settings, game)[0].players for game in GAMES if game in settings.now
    }
    running = (peek_game(disk, path) for path in disk.folders.data.glob("current*.json"))
    unfinished = [*games_in(disk, disk.folders.unfinished), *filter(None, running)]
    tables = [
        *last_players.values(),
        *(g.players for g in readable_games(disk)),
        *(g.players for g in unfinished),
    ]
    people = list(people_at(profiles, tables))
    aids = [
        Change(f"{profile.id}.{game}.{key}", value, "unless-set")
        for game, players in last_players.items()
        for seat, player in enumerate(players)
        if (profile := profiles.of(player, seat))
        for key, value in (("helped", player.helped), ("handicap", player.handicap))
    ]
    if people:
        profiles.add_missing(people, *aids, Change(_DONE_KEY, True))
