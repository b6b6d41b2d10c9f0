"""A plain game: saved after every move, and closed by the results."""

from functools import partial

from game.dots.solver import Outlook, solve
from game.match.jobs import Job
from game.scenes.director import Director
from game.scenes.results import Results
from game.scenes.words import default_names
from game.ui.i18n import _


class GameDirector(Director):
    savable = True
    _played = False
    _outlook: Job[Outlook] | None = None  # of a puzzle
    _hopeless = False

    def begin(self) -> None:
        self.match.players = default_names(self.match.players)
        super().begin()

    def save(self) -> None:
        # A game that was over when it was opened is only looked at: it joins no statistics.
        self._played |= not self.match.over
        if self._played:
            self.app.saves.save(self.match)

    def moved(self) -> None:
        self.save()
        state, self._hopeless, self._outlook = self.match.state, False, None
        if self.match.options.get("solo") and not self.match.over:
            self._outlook = Job(partial(solve, state.table, state.hands[0]))

    def update(self) -> bool:
        if self._outlook and self._outlook.done:
            self._hopeless, self._outlook = self._outlook.result().hopeless, None
            if self._hopeless:
                self.app.speaker.play("refused")
            return True
        return super().update()

    def instruction(self) -> str:
        return _("From here the puzzle cannot be solved. Undo a move.") if self._hopeless else ""

    def conclude(self) -> None:
        self.app.push(Results(self))

    def leave(self) -> None:
        self.save()
