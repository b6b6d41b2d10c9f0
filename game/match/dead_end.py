"""Where a puzzle went wrong."""

from typing import Any, NamedTuple

from game.match.match import AnyMatch


class DeadEnd(NamedTuple):
    """A puzzle that can no longer be solved. One that never could be has only the defaults."""

    cursor: int | None = None  # of the last position from which it could be
    moves_since: int = 0  # that the player has made, the wrong one included
    why: Any = None  # `Rules.why_lost`
    reasons: tuple[Any, ...] = ()  # `Rules.reasons_against` the wrong move, to show on going back


def trace_back(match: AnyMatch) -> DeadEnd:
    """Find the wrong move of a puzzle that is lost at its last step. It searches, so call it from a job."""
    steps, rules = match.steps, match.rules
    own = [cursor for cursor, step in enumerate(steps[1:]) if step.seat in match.humans]
    for moves_since, cursor in enumerate(reversed(own), 1):
        before = steps[cursor].state
        if not rules.hopeless(before):
            move = steps[cursor + 1].move
            why = rules.why_lost(before, move, steps[-1].state)
            return DeadEnd(cursor, moves_since, why, rules.reasons_against(before, move))
    return DeadEnd()
