"""What has happened in a match up to its cursor, as everybody saw it."""

from collections.abc import Iterator
from typing import Any

from game.core.rules import Event, EventKind, MoveKind
from game.match.match import AnyMatch, Step

_TURN_MOVES = (MoveKind.LAY, MoveKind.DRAW, MoveKind.END)


def moves_backwards(match: AnyMatch) -> Iterator[tuple[Event, ...]]:
    """The events of each deal and move, the latest first. A move that only ends a turn is left out."""
    for cursor in range(match.cursor, -1, -1):
        events = tuple(match.seen(match.steps[cursor], None))
        if any(event.kind is not EventKind.END for event in events):
            yield events


def news(match: AnyMatch) -> tuple[Event, ...]:
    """The events of the last move. A swap is one piece of news with the card that began it."""
    told: tuple[Event, ...] = ()
    for events in moves_backwards(match):
        told = (*events, *told)
        if events[0].kind is not EventKind.CHOOSE:
            break
    swapped = any(event.kind is EventKind.SWAP for event in told)
    left_out = (EventKind.CHOOSE, EventKind.SWAP_BEGINS) if swapped else (EventKind.CHOOSE,)
    return tuple(event for event in told if event.kind not in left_out)


def latest_turn(match: AnyMatch) -> tuple[Event, ...]:
    """The events of the turn that is going on or has just ended, without its end. Or else of the deal."""
    first = deal_start(match)
    if match.step.seat is not None:
        first = min(match.cursor, last_turn(match, match.step.seat, match.cursor).start)
    events = (event for step in match.steps[first : match.cursor + 1] for event in match.seen(step, None))
    return tuple(event for event in events if event.kind is not EventKind.END)


def last_laid(match: AnyMatch) -> object:
    """The card that was laid last, or None."""
    events = (event for move in moves_backwards(match) for event in move)
    return next((event.card for event in events if event.kind is EventKind.LAY), None)


def deal_start(match: AnyMatch) -> int:
    """The cursor at the start of this deal, or 0 if the match is an excerpt that begins within it."""
    return max(0, match.cursor - match.step.ply)


def last_turn(match: AnyMatch, seat: int, up_to: int) -> range:
    """The cursors after each move of a seat's last turn, up to that cursor.

    If it has had no turn in this deal, the range is empty, and lies just after the deal's start.
    """

    def in_turn(cursor: int) -> bool:
        step = match.steps[cursor]
        return step.seat == seat and step.move is not None and step.move.kind in _TURN_MOVES

    first = deal_start(match)
    end = next((cursor for cursor in range(up_to, first, -1) if in_turn(cursor)), first)
    start = next((cursor for cursor in range(end, first, -1) if not in_turn(cursor - 1)), first + 1)
    return range(start, end + 1)


def recent_lays(match: AnyMatch, seat: int) -> tuple[Event, ...]:
    """The cards that the others have laid since a seat's last turn, and that it has laid in this one."""
    turn = last_turn(match, seat, match.cursor)
    still_going = match.cursor in turn and match.state.to_act == seat
    if still_going and len(match.players) > 1:
        turn = last_turn(match, seat, turn.start - 1)
    steps = match.steps[turn.stop : match.cursor + 1]
    return tuple(event for step in steps for event in match.seen(step, None) if event.kind is EventKind.LAY)


def leaves_one_card(step: Step[Any, Any]) -> bool:
    """Whether a card was laid, in a game that goes on, by a player who now has one left."""
    if step.seat is None or step.move is None or step.move.kind != MoveKind.LAY:
        return False
    hands = step.state.hands
    return len(hands) > 1 and step.state.to_act is not None and len(hands[step.seat]) == 1
