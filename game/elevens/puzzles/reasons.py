"""Exact reasons in an ending that seat 0 is to win: why a move would lose, and why one has lost.

Ending a turn loses only if all the cards could be laid: whatever else fits can as well be laid a turn later.
"""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from game.core.rules import Advice
from game.elevens import hints, rules
from game.elevens.bots import solver
from game.elevens.cards import Card, Move
from game.elevens.puzzles.chains import ME, THEM, WATCHED, ends_of, is_spare, tidied, waits, wins
from game.elevens.rules import State
from game.elevens.view import view

# Of an ordinary hint's reasons, those that are about points or a guess, and not about going out first.
_BESIDE_THE_POINT = (hints.Reason.FREES_LESS, hints.Reason.SHEDS_POINTS)


class Kind(Enum):
    # `Reason.cards` lose if one is laid now.
    LAST_BLOCK = auto()  # the robot could then lay all its cards. `Reason.marked` wait behind this one
    GIVES_SPARES = auto()  # `Reason.marked` are the robot's, and hold up nothing
    TOO_SOON = auto()  # `Reason.marked` is what `stranded` gives after it
    SAVE = auto()  # they are spares. `Reason.marked` are the player's blocks
    # The others.
    GO_OUT = auto()  # `Reason.marked` is the whole hand
    WAIT = auto()  # no move loses. The player's `Reason.cards` wait behind the robot's `Reason.marked`


class Reason(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...] = ()
    marked: tuple[Card, ...] = ()


class Loss(NamedTuple):
    """How an ending was lost."""

    card: Card | None  # that was laid too soon. None if the player stopped, and could have gone out
    stranded: tuple[Card, ...]  # as `stranded` gives them


def stranded(state: State) -> tuple[Card, ...]:
    """Return a card of a lost ending that the robot can keep from being laid, whatever the player does.

    If no one card is sure to be left, return all that may be.
    """
    if state.to_act is None:
        return state.hands[0]
    ends, who, laid = ends_of(state), (ME, THEM)[state.to_act], state.phase == rules.LAYING
    behind = [
        (end, place)
        for end, chain in ends.items()
        for place in range(len(chain))
        if chain[place] == ME and THEM in chain[:place]
    ]
    for end, place in behind:
        watched = {**ends, end: ends[end][:place] + WATCHED + ends[end][place + 1 :]}
        if not wins(tidied(watched.values()), who, laid, goal=WATCHED):
            return (end[place],)
    return tuple(end[place] for end, place in behind)


def _end_at(state: State, card: Card) -> tuple[tuple[Card, ...], str]:
    return next((end, chain) for end, chain in ends_of(state).items() if end[0] == card)


def _against_opening(state: State, move: Move, card: Card) -> Reason:
    """Return why a card that is no spare loses."""
    (end, chain), after = _end_at(state, card), rules.apply(state, move)[0]
    freed = tuple(takewhile(state.hands[1].__contains__, end[1:]))
    if not waits(ends_of(after).values(), THEM):
        return Reason(Kind.LAST_BLOCK, (card,), freed)
    if spares := freed[:-1] if waits([chain], ME) else freed:
        return Reason(Kind.GIVES_SPARES, (card,), spares)
    return Reason(Kind.TOO_SOON, (card,), stranded(after))


def _blocks(state: State) -> list[Card]:
    """Return the player's last card at each end where only the robot's follow it."""
    ends = ends_of(state).items()
    return [end[chain.rindex(ME)] for end, chain in ends if ME in chain and chain.endswith(THEM)]


def _what_waits(state: State) -> Reason:
    end, chain = next((end, chain) for end, chain in ends_of(state).items() if waits([chain], ME))
    first = chain.index(THEM)
    own = chain.index(ME, first)
    return Reason(Kind.WAIT, (end[own],), end[first:own])


def _reasons(state: State, best: Move, losing: list[Move]) -> list[Reason]:
    if not waits(ends_of(state).values(), ME):
        return [Reason(Kind.GO_OUT, marked=state.hands[0])] if len(state.hands[0]) > 1 else []
    wrong = {move.card: move for move in losing if move.card}
    spares = tuple(card for card in wrong if is_spare(_end_at(state, card)[1]))
    reasons = [_against_opening(state, move, card) for card, move in wrong.items() if card not in spares]
    if spares:
        reasons.append(Reason(Kind.SAVE, spares, tuple(card for card in _blocks(state) if card != best.card)))
    return sorted(reasons, key=lambda reason: reason.kind.value) or [_what_waits(state)]


def _winning_moves(state: State) -> list[Move]:
    """Return the moves that the solver proves: the spares, then the other cards, then the turn's end."""
    winning = solver.winning_moves(view(state, 0)) or []
    return sorted(winning, key=lambda move: not is_spare(_end_at(state, move.card)[1]) if move.card else 2)


def winning_move(state: State) -> Move | None:
    """Return the simplest move that wins against any defence, or None."""
    return next(iter(_winning_moves(state)), None)


def advise(state: State) -> Advice[Move] | None:
    """Return the `winning_move`, with a reason against each move that loses."""
    if not (winning := _winning_moves(state)):
        return None
    seen, best = view(state, 0), winning[0]
    why = hints.why(seen, best)
    reasons = _reasons(state, best, [move for move in seen.moves if move not in winning])
    return Advice(best, None if why.reason in _BESIDE_THE_POINT else why, reasons=tuple(reasons))
