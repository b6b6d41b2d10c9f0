"""The hard bot against one opponent: it competes for the pile's cards, and plays the ending exactly.

Under `must_lay` only a player who cannot lay draws, and each card drawn is a block or a spare move later. So
it pays to run out of cards that fit while the pile is large, and to hold back once it is nearly gone.
"""

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.elevens.bots import solver
from game.elevens.bots.bits import BEHIND, BIT, layable, mask, whole_pack
from game.elevens.bots.playout import RACER
from game.elevens.bots.search import LAY_ALL, Effort, MoveSimulator, best_move
from game.elevens.bots.tactics import LAY_ALL_FROM, LAY_DRAWN_FROM, duel_priority
from game.elevens.cards import END, Move, open_ends
from game.elevens.rules import FOUND, LAYING
from game.elevens.view import View

EFFORT = Effort(steps=20_000, samples=256, batch=16, drop_errors=1, switch_errors=0.5)
MAX_PILE_FOR_SEARCH = 12  # cards in the pile. With more, the end is too far off to tell moves apart
SOLVER_STEPS = 10_000  # for who wins, and again for the points
_MAX_CARDS_FOR_POINTS = 26  # cards in both hands. With more, those steps seldom settle the points


def _by_preference(view: View) -> list[Move]:
    """Return the legal moves, preferred first: ending the turn, and then the cards by their priority."""
    hand, pack = mask(view.hand), whole_pack(view.house)
    bits = {move: BIT[move.card] for move in view.moves if move.card}
    priorities = {move: duel_priority(bit, hand & BEHIND[bit], pack) for move, bit in bits.items()}
    lays = sorted(priorities, key=lambda move: -priorities[move])
    return [END, *lays] if END in view.moves else lays


def solved_move(view: View) -> Move | None:
    """Return a perfect move in an ending; or a winning one, if the points cannot be solved; or else None.

    Ties follow `_by_preference`, which in a lost deal leaves the opponent room to go wrong.
    """
    winning = solver.winning_moves(view, SOLVER_STEPS)
    if winning is None:
        return None
    small = sum(view.hand_sizes) <= _MAX_CARDS_FOR_POINTS
    if len(winning) != 1 and small and (values := solver.move_values(view, SOLVER_STEPS)):
        return max(_by_preference(view), key=values.__getitem__)
    return next((move for move in _by_preference(view) if move in winning), None)


def _laid_several(view: View) -> bool:
    return len([move for _, move in view.history[-2:] if move.card]) == 2


def searched_move(view: View, rng: Rng) -> Move:
    """Return a move under `must_lay`, where there is a choice. Laying all that fits counts as one move."""
    checkpoint()
    moves = _by_preference(view)
    card = next(move for move in moves if move.card)
    if view.phase == FOUND:
        default = card if view.pile_size >= LAY_DRAWN_FROM else END
    else:
        if view.phase == LAYING and view.pile_size >= LAY_ALL_FROM and _laid_several(view):
            return card
        several = layable(mask(view.hand), mask(open_ends(view.rows))).bit_count() > 1
        everything = LAY_ALL if several else card
        default = everything if view.pile_size >= LAY_ALL_FROM else moves[0]
        moves.append(everything)
    early = view.pile_size > MAX_PILE_FOR_SEARCH
    best = default if early else best_move(MoveSimulator(view, rng, RACER), default, moves, EFFORT)
    return card if best == LAY_ALL else best
