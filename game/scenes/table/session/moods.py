"""Each avatar's mood. It follows from what everybody at the screen may know, and from nothing else."""

from typing import Any

from game.core.rules import Event, EventKind, MoveKind
from game.match.match import AnyMatch, Step
from game.ui.art.portraits import Mood

_AFTER_OWN = {EventKind.LAY: Mood.PLEASED, EventKind.DRAW: Mood.DISMAYED, EventKind.PASS: Mood.DISMAYED}


def _after_own(match: AnyMatch, step: Step[Any, Any], event: Event) -> Mood:
    """A drawn card that can be laid at once pleases its holder, unless it is hidden from somebody."""
    if event.kind is EventKind.DRAW and step.state.to_act == event.seat:
        if event.seat not in match.humans or match.curtained:
            return Mood.THINKING if step is match.step else Mood.DISMAYED
        if any(move.kind is MoveKind.LAY for move in match.rules.legal_moves(step.state)):
            return Mood.PLEASED
    return _AFTER_OWN[event.kind]


def moods(match: AnyMatch, turn_shown: int | None) -> list[Mood]:
    """By seat. `turn_shown` is the seat whose turn the table shows."""
    state, seats = match.state, range(len(match.players))
    if state.to_act is None:
        return [Mood.PLEASED if seat in match.latest_winners else Mood.CALM for seat in seats]
    found = [Mood.THINKING if seat == turn_shown else Mood.CALM for seat in seats]
    # The last move may only have ended a turn, so the one before it counts too.
    first = max(0, match.cursor - 1) if match.step.ply else match.cursor
    steps = match.steps[first : match.cursor + 1]
    felt = [(step, event) for step in steps for event in step.events if event.kind in _AFTER_OWN]
    if not felt:
        return found
    step, last = felt[-1]
    if last.kind is EventKind.LAY and len(state.hands[last.seat]) == 1:
        found = [Mood.DISMAYED if mood is Mood.CALM else mood for mood in found]
    if last.seat == match.step.seat:
        found[last.seat] = _after_own(match, step, last)
    return found
