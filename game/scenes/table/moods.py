"""What each face shows. It follows from what happened in the open, and from nothing else."""

from game.core.rules import EventKind
from game.match.match import AnyMatch
from game.ui.art.portraits import Mood

_FEELINGS = {EventKind.LAY: Mood.PLEASED, EventKind.DRAW: Mood.DISMAYED, EventKind.PASS: Mood.DISMAYED}


def moods(match: AnyMatch, acting: int | None) -> list[Mood]:
    """`acting` is the seat whose turn the table shows."""
    state, seats = match.state, range(len(match.players))
    if state.to_act is None:
        return [Mood.PLEASED if seat in match.victors else Mood.CALM for seat in seats]
    recent = match.steps[max(0, match.cursor - min(1, match.step.ply)) : match.cursor + 1]
    felt = [event for step in recent for event in step.events if event.kind in _FEELINGS][-1:]
    found = [Mood.THINKING if seat == acting else Mood.CALM for seat in seats]
    for event in felt:
        if event.kind is EventKind.LAY and len(state.hands[event.seat]) == 1:
            found = [Mood.DISMAYED if mood is Mood.CALM else mood for mood in found]
        if event.seat == match.step.seat:
            found[event.seat] = _FEELINGS[event.kind]
    return found
