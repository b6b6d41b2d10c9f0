"""Where the current person stands on the journey, and one attempt at a stage."""

import datetime
from collections.abc import Iterable

from game.journey import stars
from game.journey.stages import Kind, Stage, finals, stages, stages_of
from game.journey.stars import Help, Prize
from game.scenes.app import App


class JourneyState:
    def __init__(self, app: App) -> None:
        self.app = app
        self.person = app.profiles.current.id
        self.progress = app.profiles.journey(self.person)
        self._ids = [stage.id for stage in stages()]
        self.refresh()
        self.current = stages()[stars.next_up(self._ids, self.stars)]  # where the avatar stands

    def refresh(self) -> None:
        """Take in what another window has earned, and any profile that has been merged in."""
        self.app.profiles.journey(self.person).refresh()
        self.stars = self.progress.stars

    @property
    def total_stars(self) -> int:
        return sum(self.stars.values())

    def is_open(self, stage: Stage) -> bool:
        return stage.number < stars.open_count(self._ids, self.stars)

    def after(self, stage: Stage) -> Stage | None:
        """Return the next stage, if there is one and it is open."""
        return next(filter(self.is_open, stages()[stage.number + 1 : stage.number + 2]), None)

    def stars_in(self, some: Iterable[Stage]) -> int:
        return sum(self.stars.get(stage.id, 0) for stage in some)

    def has_finished(self, place: int) -> bool:
        """Return whether the last game of a place has been won."""
        return bool(self.stars.get(stages_of(place)[-1].id))

    @property
    def is_champion(self) -> bool:
        return all(self.stars.get(stage.id) for stage in finals())


class Attempt:
    def __init__(self, journey: JourneyState, stage: Stage, helped: Help = Help.NONE) -> None:
        self.journey, self.stage = journey, stage
        self.earlier_help = journey.progress.help_had(stage.id)  # in other attempts at this puzzle
        self.help = max(helped, self.earlier_help)
        self.prize: Prize | None = None  # the one that this attempt has unlocked

    def note(self, helped: Help) -> None:
        """Record help. A puzzle is the same at the next attempt, so its help is stored."""
        self.help = max(self.help, helped)
        if self.stage.kind is Kind.PUZZLE:
            self.journey.progress.note_help(self.stage.id, self.help)

    def win(self) -> None:
        """Award the stars, move on to the next stage, and note any prize that this unlocks."""
        journey, before = self.journey, self.journey.total_stars
        if self.stage.kind is Kind.GAME and not journey.stars.get(self.stage.id):
            journey.progress.note_first_win(self.stage.id, datetime.date.today())
        journey.progress.award(self.stage.id, self.help.stars)
        journey.progress.forget_help(but=self.stage.id)
        journey.stars = journey.progress.stars
        journey.current = journey.after(self.stage) or self.stage
        if unlocked := stars.opened_between(before, journey.total_stars):
            self.prize = unlocked[-1]
