"""A plain game: saved after every move, and closed by the results."""

from game.core.rules import M, S
from game.match.jobs import Job
from game.scenes.modes.results import Results
from game.scenes.people import up_to_date
from game.scenes.table.director import Director


class GameDirector(Director[S, M]):
    savable = True
    _played = False
    _outlook: Job[M | None] | None = None  # any move that a puzzle still has
    _stuck = False

    def begin(self) -> None:
        self.match.rename([player.name for player in up_to_date(self.app, self.match.players)])
        super().begin()

    def save(self) -> None:
        # A game that was over when it was opened is only looked at: it joins no statistics.
        self._played |= not self.match.over
        if self._played:
            self.app.saves.save(self.match)

    def moved(self) -> None:
        self.save()
        self._forget_outlook()
        if len(self.match.players) == 1 and not self.match.over:
            self._outlook = Job(self.match.thinker("easy"))

    def _forget_outlook(self) -> None:
        if self._outlook:
            self._outlook.cancel()
        self._stuck, self._outlook = False, None

    def update(self) -> bool:
        if self._outlook and self._outlook.done:
            self._stuck, self._outlook = self._outlook.result() is None, None
            self.show_again()
            return True
        return super().update()

    @property
    def dead_end(self) -> bool:
        return self._stuck or super().dead_end

    def conclude(self) -> None:
        self.app.push(Results(self))

    def leave(self) -> None:
        super().leave()
        self._forget_outlook()
        self.save()
