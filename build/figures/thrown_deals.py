"""Deals of Elevens that the hard robot wins, but loses once one of its turns lays everything."""

from collections.abc import Iterator
from itertools import count, islice
from typing import Any, NamedTuple

from game.core.rng import Rng
from game.core.rules import HUMAN, Player, Setup
from game.match.match import AnyMatch
from game.match.simulate import play_out

FIRM_SEEDS = 6  # a hint is firm when it is the same on so many seeds
_TRIES = 8  # positions of one deal


class ThrownDeal(NamedTuple):
    match: AnyMatch  # its one human seat has lost
    turn: range  # the cursors before the moves of the turn that laid everything


def firm_hint(match: AnyMatch, cursor: int) -> Any:
    """Return the hard robot's move in a position, or None unless it is firm."""
    here = match.excerpt(cursor, cursor)
    first = here.thinker("hard", 0)()
    return first if all(here.thinker("hard", seed)() == first for seed in range(1, FIRM_SEEDS)) else None


def _lay_everything(match: AnyMatch, rng: Rng) -> None:
    """Finish the turn, laying all that fits in any order."""
    seat = match.state.to_act
    while match.state.to_act == seat:
        moves = match.rules.legal_moves(match.state)
        match.play(rng.choice([move for move in moves if move.card] or moves[-1:]))


def _thrown(won: AnyMatch, cursor: int, rng: Rng) -> ThrownDeal | None:
    """Return the deal with everything laid from `cursor` on in that turn, if that loses it against advice."""
    seat = won.steps[cursor].state.to_act
    turn_end = next(i for i in count(cursor) if won.steps[i].state.to_act != seat)
    turn_start = next(i for i in range(cursor, -1, -1) if won.steps[i].seat != seat)
    match = won.excerpt(0, cursor)
    match.seek(cursor)
    _lay_everything(match, rng)
    if set(match.state.hands[seat]) == set(won.steps[turn_end].state.hands[seat]):
        return None
    turn = range(turn_start, match.cursor)
    while not match.over:
        match.play(match.thinker("hard")())
    if seat in match.state.winners or all(
        firm_hint(match, i) in (None, match.steps[i + 1].move) for i in turn
    ):
        return None
    match.replace_players([p._replace(kind=HUMAN) if i == seat else p for i, p in enumerate(match.players)])
    return ThrownDeal(match, turn)


def thrown_deals(seed: int, choices: dict[str, Any]) -> Iterator[ThrownDeal]:
    """Yield two-player deals without end, each from other cards.

    The turn is any of the winner's, by lot. It leaves the hard robot's play at its first move or a later one.
    """
    players = (Player("One", "hard"), Player("Two", "hard"))
    for number in count():
        rng = Rng(seed, "thrown", number)
        won = play_out(Setup("elevens", players, rng.below(2**48), {**choices, "deals": 1}))
        choosing = [
            cursor
            for cursor, step in enumerate(won.steps)
            if step.state.to_act in won.state.winners and len(won.rules.legal_moves(step.state)) > 1
        ]
        tries = (_thrown(won, cursor, rng) for cursor in rng.shuffled(choosing)[:_TRIES])
        yield from islice(filter(None, tries), 1)
