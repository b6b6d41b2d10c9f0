"""The exact solver for endings of Elevens: two players and an empty pile, so that nothing is hidden.

Every function takes the view of the seat that is to act, in any phase of its turn, and raises `ValueError`
unless `is_ending(view)`. The other hand is all the cards that this seat does not see.

A *value* is the result of the deal for that seat when both play perfectly. It is +n if the seat goes out and
the other is left with n points, and -n if the other goes out and the seat is left with n. It is never 0, and
higher is better: any win beats any loss, and then the points count. The score sheet plays no part, since with
two players the best value is also the best for the match. `must_lay` makes no difference once the pile is
empty. `play_on` does, just after its last card has been drawn.

An answer is exact, or it is None because `steps` ran out; a step is one position visited. The same question
always gets the same answer, on any machine. A cancelled job stops with `Cancelled`.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from game.core.cancelling import checkpoint
from game.elevens.bots.bits import (
    BEHIND,
    CARD,
    ELEVENS,
    OPENS,
    each,
    layable,
    mask,
    points,
    unseen,
    whole_pack,
)
from game.elevens.bots.tactics import priority
from game.elevens.cards import END, Move, extended, open_ends
from game.elevens.rules import DONE, FRESH, House
from game.elevens.view import View

T = TypeVar("T")

STEPS = 200_000
_BETWEEN_CHECKPOINTS = 1024


class _OutOfSteps(Exception):
    pass


class _Position(NamedTuple):
    own: int  # the hand of the player who is to act
    other: int
    ends: int
    laying: bool  # that player has laid, and may stop


class _Search:
    """Null-window searches that share a table of the bounds proved so far."""

    def __init__(self, steps: int, house: House) -> None:
        self._pack = whole_pack(house)
        self._laid_first = ELEVENS if house.elevens_first else 0
        self._left = steps
        self._bounds: dict[tuple[int, int, bool], tuple[int, int]] = {}

    def _probe(self, own: int, other: int, ends: int, laying: bool, goal: int) -> int:
        """Return a lower bound on a position's value if it reaches `goal`, and otherwise an upper bound."""
        self._left -= 1
        if self._left < 0:
            raise _OutOfSteps
        if not self._left % _BETWEEN_CHECKPOINTS:
            checkpoint()
        key = (own, other, laying)
        low, high = self._bounds.get(key) or _first_bounds(own, other, ends)
        if low < goal <= high:
            best, fits = low, own & ends
            if forced := own & self._laid_first:
                fits = forced & -forced  # all of them must be laid, in any order
            elif laying or not fits:
                best = max(best, -self._probe(other, own, ends, False, 1 - goal))
            if best < goal:
                pack = self._pack
                for card in sorted(each(fits), key=lambda card: -priority(card, own & BEHIND[card], pack)):
                    best = max(best, self._probe(own ^ card, other, ends ^ card ^ OPENS[card], True, goal))
                    if best >= goal:
                        break
            low, high = (best, high) if best >= goal else (low, best)
        self._bounds[key] = low, high
        return low if low >= goal else high

    def wins(self, position: _Position) -> bool:
        return self._probe(*position, 1) > 0

    def value(self, position: _Position) -> int:
        """Return a position's exact value: first who wins, and then the points, by bisection."""
        low, high = _first_bounds(*position[:3])
        goal = 1
        while low < high:
            bound = self._probe(*position, goal)
            low, high = (max(low, bound), high) if bound >= goal else (low, min(high, bound))
            goal = (low + high + 1) // 2
        return low


def _first_bounds(own: int, other: int, ends: int) -> tuple[int, int]:
    """Return bounds on a value. Either player can lay every possible card at once, and lose only the rest."""
    stuck = own ^ layable(own, ends)
    if not stuck:
        return points(other), points(other)
    held_up = other ^ layable(other, ends)
    return -points(stuck), points(held_up) if held_up else -points(stuck)


def is_ending(view: View) -> bool:
    """Return whether a deal is still in play, between two players, with an empty pile."""
    return len(view.hand_sizes) == 2 and all(view.hand_sizes) and not view.pile_size


def _after(view: View, move: Move) -> View:
    """Return the view of whoever acts after a legal move. The hand is empty if the move went out."""
    if move.card:
        phase = view.house.phase_after_laying(view.phase)
        hand = tuple(card for card in view.hand if card != move.card)
        return view._replace(hand=hand, rows=extended(view.rows, move.card), phase=phase)
    hand = tuple(CARD[bit] for bit in each(unseen(view)))
    return view._replace(seat=1 - view.seat, hand=hand, phase=FRESH)


def _outcome(view: View, move: Move) -> tuple[int, _Position]:
    """Return 1 if the same seat acts after a move, or else -1, and the position that the move leads to."""
    after = _after(view, move)
    own, other, ends = mask(after.hand), unseen(after), mask(open_ends(after.rows))
    if after.phase == DONE and own:
        return -1, _Position(other, own, ends, False)
    return -1 if move == END else 1, _Position(own, other, ends, after.phase != FRESH)


def _values(search: _Search, view: View) -> dict[Move, int]:
    outcomes = {move: _outcome(view, move) for move in view.moves}
    return {move: sign * search.value(position) for move, (sign, position) in outcomes.items()}


def _answer(view: View, steps: int, question: Callable[[_Search], T]) -> T | None:
    if not is_ending(view):
        raise ValueError("an ending has two players, who both hold cards, and an empty pile")
    checkpoint()
    try:
        return question(_Search(steps, view.house))
    except _OutOfSteps:
        return None


def winning_moves(view: View, steps: int = STEPS) -> list[Move] | None:
    """Return the legal moves that win against any defence. This is far cheaper than `move_values`."""

    def question(search: _Search) -> list[Move]:
        outcomes = {move: _outcome(view, move) for move in view.moves}
        return [move for move, (sign, position) in outcomes.items() if search.wins(position) == (sign > 0)]

    return _answer(view, steps, question)


def move_values(view: View, steps: int = STEPS) -> dict[Move, int] | None:
    """Return the value after each legal move, in the order of `view.moves`. The highest is the best play."""
    return _answer(view, steps, lambda search: _values(search, view))


def value(view: View, steps: int = STEPS) -> int | None:
    """Return the value of the position, which is that of its best move."""
    values = move_values(view, steps)
    return max(values.values()) if values else None
