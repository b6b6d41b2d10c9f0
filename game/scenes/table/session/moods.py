"""Each avatar's mood. It follows from what happened in the open, and from nothing else."""

from game.core.rules import EventKind
from game.match.match import AnyMatch
from game.ui.art.portraits import Mood

_AFTER_OWN = {EventKind.LAY: Mood.PLEASED, EventKind.DRAW: Mood.DISMAYED, EventKind.PASS: Mood.DISMAYED}


def moods(match: AnyMatch, turn_shown: int | None) -> list[Mood]:
    """By seat. `turn_shown` is the seat whose turn the table shows."""
    state, seats = match.state, range(len(match.players))
    if state.to_act is None:
        return [Mood.PLEASED if seat in match.latest_winners else Mood.CALM for seat in seats]
    found = [Mood.THINKING if seat == turn_shown else Mood.CALM for seat in seats]
    # The last move may only have ended a turn, so the one before it counts too.
    first = max(0, match.cursor - 1) if match.step.ply else match.cursor
    events = [event for step in match.steps[first : match.cursor + 1] for event in step.events]
    last = next((event for event in reversed(events) if event.kind in _AFTER_OWN), None)
    if last is None:
        return found
    if last.kind is EventKind.LAY and len(state.hands[last.seat]) == 1:
        found = [Mood.DISMAYED if mood is Mood.CALM else mood for mood in found]
    if last.seat == match.step.seat:
        found[last.seat] = _AFTER_OWN[last.kind]
    return found
