"""The bots of Elevens. Each is handed one seat's view, and nothing else."""

from game.core.rng import Rng
from game.elevens.bots.bits import BIT, goes_out, mask
from game.elevens.bots.search import best_move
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


def _easy(view: View, rng: Rng) -> Move:
    return rng.choice([move for move in view.moves if move.card])


def _medium(view: View, rng: Rng) -> Move:
    """One card a turn, the one that helps the others least. It never draws while a card fits."""
    urges = _urges(view)
    best = max(rng.shuffled(urges), key=urges.__getitem__)
    return END if view.stage == LAYING or (view.stage == FOUND and urges[best] < KEEP_BELOW) else best


def _hard(view: View, rng: Rng) -> Move:
    """Its habit is to gather cards while it may, since each is a block or a turn in hand later on."""
    habit = DRAW if DRAW in view.moves else END if END in view.moves else _medium(view, rng)
    return best_move(view, habit, rng)


_BOTS = {"easy": _easy, "medium": _medium, "hard": _hard}


def choose(level: str, view: View, rng: Rng) -> Move:
    moves = view.moves
    if len(moves) == 1:
        return moves[0]
    if line := winning_line(view):
        return line[0]
    return _BOTS[level](view, rng)
