"""The bots of Elevens. Each is handed one seat's view, and nothing else."""

from collections.abc import Callable
from functools import partial

from game.core.rng import Rng
from game.core.robots import BOTS
from game.elevens.bots import duel
from game.elevens.bots.bits import BIT, goes_out, mask
from game.elevens.bots.search import Effort, Trial, best_move
from game.elevens.bots.solver import is_ending
from game.elevens.bots.tactics import KEEP_BELOW, urge_in
from game.elevens.cards import DRAW, END, Move, extended, open_ends
from game.elevens.rules import FOUND, FRESH, LAYING
from game.elevens.view import View


def winning_line(view: View) -> tuple[Move, ...]:
    """The moves that lay the whole hand in this turn. Empty if there are none."""
    may_go_on = view.stage in (FRESH, LAYING) or (view.stage == FOUND and view.house.play_on)
    if not (may_go_on or len(view.hand) == 1) or not goes_out(mask(view.hand), mask(open_ends(view.rows))):
        return ()
    line: list[Move] = []
    while lays := [move for move in view.moves if move.card]:
        card = lays[0].card
        assert card
        line.append(lays[0])
        hand = tuple(held for held in view.hand if held != card)
        view = view._replace(hand=hand, rows=extended(view.rows, card), stage=LAYING)
    return tuple(line)


def _urges(view: View) -> dict[Move, int]:
    hand = mask(view.hand)
    return {move: urge_in(hand, BIT[move.card]) for move in view.moves if move.card}


def _pip(view: View, rng: Rng) -> Move:
    """One card a turn, the one that helps the others most."""
    urges = _urges(view)
    return END if view.stage == LAYING else min(rng.shuffled(urges), key=urges.__getitem__)


def _easy(view: View, rng: Rng) -> Move:
    return rng.choice([move for move in view.moves if move.card])


def _zig(view: View, rng: Rng) -> Move:
    """One card a turn, the one that would cost the most points."""
    numbers = {move: move.card.number for move in view.moves if move.card}
    return END if view.stage == LAYING else max(rng.shuffled(numbers), key=numbers.__getitem__)


def _medium(view: View, rng: Rng) -> Move:
    """One card a turn, the one that helps the others least. It never draws while a card fits."""
    urges = _urges(view)
    best = max(rng.shuffled(urges), key=urges.__getitem__)
    return END if view.stage == LAYING or (view.stage == FOUND and urges[best] < KEEP_BELOW) else best


def _searching(effort: Effort, view: View, rng: Rng) -> Move:
    """Its habit is to gather cards while it may, since each is a block or a turn in hand later on."""
    habit = DRAW if DRAW in view.moves else END if END in view.moves else _medium(view, rng)
    return best_move(Trial(view, rng), habit, view.moves, effort)


def _hard(view: View, rng: Rng) -> Move:
    if is_ending(view) and (move := duel.solved_move(view)):
        return move
    if len(view.hand_sizes) == 2 and view.house.must_lay:
        return duel.searched_move(view, rng)
    return _searching(Effort(), view, rng)


_WAYS: dict[str, Callable[[View, Rng], Move]] = {
    "pip": _pip,
    "momo": _easy,
    "zig": _zig,
    "lumi": _medium,
    "otto": partial(_searching, Effort(steps=1500)),
    "vega": _hard,
}


def choose(bot: str, view: View, rng: Rng) -> Move:
    moves = view.moves
    if len(moves) == 1:
        return moves[0]
    if line := winning_line(view):
        return line[0]
    return _WAYS[BOTS[bot].id](view, rng)
