"""The finished games and everybody's figures, which fill in while a job reads the results."""

from typing import NamedTuple

from game.match.jobs import Job
from game.match.registry import GAMES
from game.scenes.app import App
from game.storage.people.carry_over import people_at
from game.storage.results import Finished, finished_games_so_far
from game.storage.statistics import Standing, standings


class Figures(NamedTuple):
    games: list[Finished]  # oldest first
    standings: dict[str, dict[str, Standing]]  # by game and person
    complete: bool

    def of(self, person: str) -> dict[str, Standing]:
        return {game: self.standings.get(game, {}).get(person) or Standing(person) for game in GAMES}


class History:
    """`figures` changes only in `update`. Anybody in the results who has no profile gets one."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.figures = self._latest = Figures([], {}, complete=False)
        self._job = Job(self._read)

    def read_again(self) -> None:
        """Start reading anew. Complete figures stay as they are until the new ones are complete."""
        self._job.cancel()
        self._job = Job(self._read)

    def _read(self) -> None:
        profiles = self._app.profiles
        profiles.refresh()
        first_time = not self._latest.complete
        for found in finished_games_so_far(self._app.disk):
            games = profiles.with_identified_players(found)
            profiles.add_missing(people_at(profiles, (game.players for game in games)))
            by_game = {game: {one.person: one for one in standings(games, game)} for game in GAMES}
            if first_time:
                self._latest = Figures(games, by_game, complete=False)
        self._latest = Figures(games, by_game, complete=True)

    def update(self) -> bool:
        """Take in what the job has read, and return whether there was anything new."""
        if self._job.done:
            self._job.result()
        before, self.figures = self.figures, self._latest
        return before is not self.figures

    def close(self) -> None:
        self._job.cancel()
