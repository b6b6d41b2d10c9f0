"""What lies behind a scene. It takes longer to paint than a frame may, so a job does that."""

from typing import NamedTuple

from pygame import Surface

from game.match.jobs import Job
from game.ui.painting import paint


class Wanted(NamedTuple):
    place: str  # empty for the plain colour
    colour: str
    size: tuple[int, int]
    scenic: bool  # a landscape, and not a quiet table


def _painted(wanted: Wanted) -> Surface:
    from game.ui.art.backdrops import backdrop

    return backdrop(wanted.place, *wanted.size, wanted.scenic)


class Background:
    def __init__(self) -> None:
        self.picture = Surface((1, 1))
        self._wanted: Wanted | None = None
        self._shown: Wanted | None = None
        self._job: tuple[Wanted, Job[Surface]] | None = None

    @property
    def pending(self) -> bool:
        return self._shown != self._wanted

    def want(self, wanted: Wanted, *, at_once: bool = False) -> bool:
        """Tell whether the picture has changed. The last one, or a colour, stands in meanwhile."""
        before, self._wanted = self.picture, wanted
        if self._job and self._job[1].done:
            (made, job), self._job = self._job, None
            if made == wanted:
                self._shown, self.picture = made, job.result()
        if self.pending and wanted.place and at_once:
            self._shown, self.picture = wanted, _painted(wanted)
        elif self.pending and (not wanted.place or self.picture.size != wanted.size):
            self._shown, self.picture = wanted._replace(place=""), paint.opaque(wanted.size)
            self.picture.fill(wanted.colour)
        return self.picture is not before

    def catch_up(self) -> None:
        """Call it once a frame is out, so that the job does not hold that frame up."""
        if self.pending and (wanted := self._wanted) and not self._job:
            self._job = (wanted, Job(lambda: _painted(wanted)))
