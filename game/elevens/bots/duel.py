"""The hard bot against one opponent: it races for the pile's cards, and plays the ending exactly.

By the leaflet only a player who cannot lay draws, and each card drawn is a block or a turn in hand later on.
So it pays to run out of cards that fit while the pile is large, and to hold back once it is nearly gone.
"""

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.elevens.bots import solver
from game.elevens.bots.bits import BEHIND, BIT, in_reach, mask
from game.elevens.bots.playout import DUELLIST
from game.elevens.bots.search import LAY_ALL, Effort, Trial, best_move
from game.elevens.bots.tactics import LAY_ALL_FROM, LAY_DRAWN_FROM, duel_urge
from game.elevens.cards import END, Move, open_ends
from game.elevens.rules import FOUND, LAYING
from game.elevens.view import View

EFFORT = Effort(steps=20_000, worlds=256, batch=16, patience=1, caution=0.5)
SEARCH_FROM = 12  # cards in the pile. With more, the end is too far off to tell moves apart
SOLVER_STEPS = 10_000  # for who wins, and again for the points
_POINTS_FROM = 26  # cards in both hands. With more, those steps seldom settle the points


def _by_habit(view: View) -> list[Move]:
    """The legal moves as a blocker likes them, best first: to stop, and then the cards by their urge."""
    hand = mask(view.hand)
    urges = {m: duel_urge(BIT[m.card], hand & BEHIND[BIT[m.card]]) for m in view.moves if m.card}
    return [END] * (END in view.moves) + sorted(urges, key=lambda move: -urges[move])


def solved_move(view: View) -> Move | None:
    """A perfect move in an ending; or one that wins, if the points are out of reach; or else None.

    Among equal moves it keeps to its habit, which in a lost deal leaves the opponent room to go wrong.
    """
    winning = solver.winning_moves(view, SOLVER_STEPS)
    if winning is None:
        return None
    small = sum(view.hand_sizes) <= _POINTS_FROM
    if len(winning) != 1 and small and (values := solver.move_values(view, SOLVER_STEPS)):
        return max(_by_habit(view), key=values.__getitem__)
    return next((move for move in _by_habit(view) if move in winning), None)


def _laid_several(view: View) -> bool:
    return sum(bool(move.card) for _, move in view.history[-2:]) == 2


def searched_move(view: View, rng: Rng) -> Move:
    """A move under `must_lay`, where there is a choice. Laying all that is in reach is tried as one move."""
    checkpoint()
    moves = _by_habit(view)
    card = next(move for move in moves if move.card)
    if view.stage == FOUND:
        habit = card if view.pile_size >= LAY_DRAWN_FROM else END
    else:
        if view.stage == LAYING and view.pile_size >= LAY_ALL_FROM and _laid_several(view):
            return card
        several = in_reach(mask(view.hand), mask(open_ends(view.rows))).bit_count() > 1
        everything = LAY_ALL if several else card
        habit = everything if view.pile_size >= LAY_ALL_FROM else moves[0]
        moves.append(everything)
    early = view.pile_size > SEARCH_FROM
    best = habit if early else best_move(Trial(view, rng, DUELLIST), habit, moves, EFFORT)
    return card if best == LAY_ALL else best
