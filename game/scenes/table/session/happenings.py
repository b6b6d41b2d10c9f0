"""What a table is still to be told: each move's events, with its feats, remark and badges."""

from game.core.rules import Feat
from game.match.feats import feats_at
from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.table.session import history
from game.scenes.table.session.awards import Awards
from game.scenes.table.session.company import Company
from game.scenes.table.view import Cue, Happening, Remark

# Seconds, at the normal pace.
_ADMIRING = 1.5  # for a person's feat, or a remark on their move
_NEW_BADGE = 3.0


class Happenings:
    def __init__(self, app: App, match: AnyMatch, *, is_a_game: bool) -> None:
        """Robots make remarks only if it `is_a_game`. A deal that has just begun is the first news."""
        self._settings, self._match = app.settings, match
        self._company = Company(match) if is_a_game else None
        self._waiting: list[Happening] = []
        self.awards = Awards(app, match, is_a_game=is_a_game)
        if not match.step.ply:
            self.add_step(match.cursor)

    def add(self, cue: Cue) -> None:
        self._waiting.append(cue)

    def add_step(self, cursor: int) -> list[Happening]:
        """Add and return what the step that led to that cursor shows to everybody."""
        match = self._match
        new: list[Happening] = [*match.seen(match.steps[cursor], None), *feats_at(match, cursor)]
        remark = self._company.remark_at(cursor) if self._company else None
        if remark and self._settings.now.robots_talk:
            new.append(remark)
        self._waiting += new
        return new

    def add_move(self) -> float:
        """Add a step that was just made. Return the seconds for which its celebration holds robots back."""
        step = self._match.step
        admired = any(isinstance(new, Feat | Remark) for new in self.add_step(self._match.cursor))
        awards = self.awards.for_move()
        self._waiting += awards
        if history.leaves_one_card(step):
            self.add(Cue.LAST_CARD)
        return _ADMIRING + _NEW_BADGE * len(awards) if admired and step.seat in self._match.humans else 0

    def add_triumph(self) -> None:
        """Call it once the mode has stored a person's success, from which badges may follow."""
        self._waiting += [Cue.TRIUMPH, *self.awards.for_progress()]

    def take(self) -> list[Happening]:
        """Return all that was added since the last call."""
        waiting, self._waiting = self._waiting, []
        return waiting
