"""What a player is told about a puzzle: why other moves fail, and which card a dead end has stranded."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.dots.faces import Card, Face, Pose
from game.dots.geometry.placements import Placement
from game.dots.moves import Move
from game.dots.puzzles.reasoning import Objection, Option, objection, options
from game.dots.rules import State, apply

_MAX_SHOWN = 3  # objections, before a hint gives its move
# A record may hold a puzzle of any size. Beyond these, nothing is explained.
_MAX_CARDS, _MAX_DOTS, _MAX_MOVES, _MAX_POSITIONS = 12, 200, 60, 2000


class Page(NamedTuple):
    """One picture of an objection. An objection has a page for each move of its line."""

    objection: Objection
    moves: int  # of that line, which are shown


def pages(objections: Iterable[Objection]) -> tuple[Page, ...]:
    return tuple(Page(one, moves + 1) for one in objections for moves in range(len(one.line)))


class Objections(NamedTuple):
    shown: tuple[Objection, ...] = ()  # one of each kind, the hardest first
    one_move_left: bool = False  # every move but one has an objection


class Stranded(NamedTuple):
    card: Card  # of the hand. No order of moves lays it
    wrong_face: Face  # of the move that lost the puzzle
    wrong_pose: Pose


def _is_small(state: State) -> bool:
    return len(state.hands[0]) <= _MAX_CARDS and state.table.dot_count <= _MAX_DOTS


def objections(state: State, tried: Callable[[Option], bool] = lambda _option: True) -> Objections:
    """Return the objections to a position's moves, or to those that the player has `tried`."""
    moves = list(filter(tried, islice(options(state), _MAX_MOVES + 1))) if _is_small(state) else []
    found = [one for move in moves if (one := objection(state.table, move))]
    # Of each kind, a move that lies square is the likeliest to have been seen.
    found.sort(key=lambda one: not any(round(pose.angle) % 90 for _card, pose in one.line))
    kinds = {(one.level, one.reason): one for one in found}
    shown = sorted(kinds.values(), key=lambda one: -one.level)[:_MAX_SHOWN]
    return Objections(tuple(shown), len(found) == len(moves) - 1 < _MAX_MOVES)


def _never_laid(state: State) -> list[Card]:
    """Return the cards that no order of moves lays, or none if there are too many positions to tell."""
    laid, waiting = set(), [state]
    for _ in range(_MAX_POSITIONS):
        checkpoint()
        if not waiting:
            return [card for card in state.hands[0] if card.id not in laid]
        for option in islice(options(waiting.pop()), _MAX_POSITIONS):
            laid.add(option.card.id)
            waiting.append(option.after)
        if len(waiting) > _MAX_POSITIONS:
            break
    return []


def _option(state: State, move: Move) -> Option:
    return Option(move.card, state.hands[0][move.card], Placement(move.pose, ()), apply(state, move)[0])


def against(state: State, move: Move) -> tuple[Page, ...]:
    """Return the pages of the objection to a legal move, if it has one."""
    found = objection(state.table, _option(state, move)) if _is_small(state) else None
    return pages([found] if found else [])


def stranded(before: State, move: Move, now: State) -> Stranded | None:
    """Return a card that cannot be laid `now`: if it can be, the one that the losing `move` stranded."""
    if not (_is_small(before) and _is_small(now) and (cards := _never_laid(now))):
        return None
    wrong = _option(before, move)
    found = objection(before.table, wrong)
    at_once = [found.stranded] if found else _never_laid(wrong.after)
    card = max(cards, key=lambda card: any(card.id == other.id for other in at_once))
    return Stranded(card, wrong.card.up, move.pose)
