"""The current person's way through the journey, and one try at a stage."""

from game.journey import stars
from game.journey.stages import Kind, Stage, stages
from game.journey.stars import Help, Prize
from game.scenes.app import App


class Trip:
    def __init__(self, app: App) -> None:
        self.app, self.person = app, app.profiles.current.id
        self.journey = app.profiles.journey(self.person)
        self._ids = [stage.id for stage in stages()]
        self.refresh()
        self.at = stages()[stars.next_up(self._ids, self.stars)]  # where the person's face stands

    def refresh(self) -> None:
        """Take in what another window has earned."""
        self.journey.file.refresh()
        self.stars = self.journey.stars

    @property
    def total(self) -> int:
        return sum(self.stars.values())

    def is_open(self, stage: Stage) -> bool:
        return stage.number < stars.open_count(self._ids, self.stars)

    def after(self, stage: Stage) -> Stage | None:
        """The next stage, if there is one and it is open."""
        return next(filter(self.is_open, stages()[stage.number + 1 : stage.number + 2]), None)


class Attempt:
    def __init__(self, trip: Trip, stage: Stage, helped: Help = Help.NONE) -> None:
        self.trip, self.stage = trip, stage
        self.shown_before = stage.id in trip.journey.shown
        self.help = Help.WHOLE_HINT if self.shown_before else helped
        self.prize: Prize | None = None  # that this attempt has opened

    def note(self, helped: Help) -> None:
        """A puzzle is the same when it is started again, so a whole hint is not forgotten then."""
        self.help = max(self.help, helped)
        if helped is Help.WHOLE_HINT and self.stage.kind is Kind.PUZZLE:
            self.trip.journey.shown.add(self.stage.id)

    def win(self) -> None:
        trip, before = self.trip, self.trip.total
        trip.journey.award(self.stage.id, self.help.stars)
        trip.stars = trip.journey.stars
        trip.at = trip.after(self.stage) or self.stage
        self.prize = next(reversed(stars.opened_between(before, trip.total)), self.prize)
