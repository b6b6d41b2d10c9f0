"""The bots of Elevens. Each is handed one seat's view, and nothing else."""

from collections.abc import Callable
from functools import partial

from game.core.rng import Rng
from game.core.robots import BOTS
from game.elevens.bots import duel
from game.elevens.bots.bits import BIT, goes_out, mask, whole_pack
from game.elevens.bots.search import Effort, MoveSimulator, best_move
from game.elevens.bots.solver import is_ending
from game.elevens.bots.tactics import KEEP_BELOW, priority_in
from game.elevens.cards import DRAW, END, Move, extended, open_ends
from game.elevens.rules import FOUND, LAYING
from game.elevens.view import View

_OTTO_EFFORT = Effort(steps=1500)


def winning_line(view: View) -> tuple[Move, ...]:
    """Return the moves that lay the whole hand in this turn, or () if that is impossible."""
    may_go_on = view.house.phase_after_laying(view.phase) == LAYING
    if not (may_go_on or len(view.hand) == 1) or not goes_out(mask(view.hand), mask(open_ends(view.rows))):
        return ()
    line: list[Move] = []
    while lays := [move for move in view.moves if move.card]:
        card = lays[0].card
        assert card
        line.append(lays[0])
        hand = tuple(held for held in view.hand if held != card)
        view = view._replace(hand=hand, rows=extended(view.rows, card), phase=LAYING)
    return tuple(line)


def _priorities(view: View) -> dict[Move, int]:
    hand, pack = mask(view.hand), whole_pack(view.house)
    return {move: priority_in(hand, BIT[move.card], pack) for move in view.moves if move.card}


def _may_stop(view: View) -> bool:
    """Return whether a card is laid, and no 11 must follow."""
    return view.phase == LAYING and END in view.moves


def _pip(view: View, rng: Rng) -> Move:
    """Lays one card a turn, the one that helps the others most."""
    priorities = _priorities(view)
    return END if _may_stop(view) else min(rng.shuffled(priorities), key=priorities.__getitem__)


def _easy(view: View, rng: Rng) -> Move:
    return rng.choice([move for move in view.moves if move.card])


def _zig(view: View, rng: Rng) -> Move:
    """Lays one card a turn, the one that would cost the most points."""
    numbers = {move: move.card.number for move in view.moves if move.card}
    return END if _may_stop(view) else max(rng.shuffled(numbers), key=numbers.__getitem__)


def _medium(view: View, rng: Rng) -> Move:
    """Lays one card a turn, the one that helps the others least. It never draws while a card fits."""
    priorities = _priorities(view)
    best = max(rng.shuffled(priorities), key=priorities.__getitem__)
    keeps_it = view.phase == FOUND and END in view.moves and priorities[best] < KEEP_BELOW
    return END if _may_stop(view) or keeps_it else best


def _searching(effort: Effort, view: View, rng: Rng) -> Move:
    """Searches by playouts. Its default is to gather cards, since each is a block or a spare move later."""
    if DRAW in view.moves:
        default = DRAW
    elif END in view.moves:
        default = END
    else:
        default = _medium(view, rng)
    return best_move(MoveSimulator(view, rng), default, view.moves, effort)


def _hard(view: View, rng: Rng) -> Move:
    if is_ending(view) and (move := duel.solved_move(view)):
        return move
    if len(view.hand_sizes) == 2 and view.house.must_lay:
        return duel.searched_move(view, rng)
    return _searching(Effort(), view, rng)


_STRATEGIES: dict[str, Callable[[View, Rng], Move]] = {
    "pip": _pip,
    "momo": _easy,
    "zig": _zig,
    "lumi": _medium,
    "otto": partial(_searching, _OTTO_EFFORT),
    "vega": _hard,
}


def choose(bot: str, view: View, rng: Rng) -> Move:
    """Return a bot's legal move. Every bot lays its whole hand when it can."""
    moves = view.moves
    if len(moves) == 1:
        return moves[0]
    if line := winning_line(view):
        return line[0]
    return _STRATEGIES[BOTS[bot].id](view, rng)
