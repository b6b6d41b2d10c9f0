"""Measures a deck's balance by seeded games between model players.

A caller runs `play` once for each game, so it can show progress and stop at any time, and passes the results
so far to `summarise`.
"""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.core.rng import Rng
from game.core.rules import MoveKind
from game.dots import rules
from game.dots.deck import Deck
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import fits, random_placement
from game.dots.moves import DRAW, KEEP, TURN, Move
from game.dots.rules import HAND_SIZE, OPENING, OVER, SWAPPING, State

# The chance that a model player notices any one placement.
MODELS = {"young": 1 / 7, "casual": 0.3, "sharp": 1.0}
# The players that each shipped deck is made for.
AUDIENCE = {"junior": "young", "family": "casual", "master": "sharp"}
STUCK = 6  # failures in a row on one +1 that count as being stuck


class Result(NamedTuple):
    """One game."""

    players: int
    turns: int  # of all players together
    draws: int  # turns in which no card was laid
    winners: tuple[int, ...]  # counted from the first player, who is 0
    pile_ran_out: bool
    longest_challenge: int  # the most failures in a row on one +1
    first_could_lay: bool
    colourless: int = 0  # cards laid with a cross in every hole


class Report(NamedTuple):
    """Many games with one number of players. Shares run from 0 to 1."""

    games: int
    turns_each: float
    wins: tuple[float, ...]  # by seat, counted from the first player; a shared win is split
    pile_runs_out: float
    stuck_challenge: float  # games where a +1 is failed `STUCK` times in a row
    first_can_lay: float
    draw_share: float  # of all turns
    lengths: dict[int, int]  # games by their number of rounds, shortest first; a round begun counts
    colourless_share: float = 0  # of all cards laid


def model_choice(model: str, state: State, rng: Rng) -> tuple[Move, tuple[bool, ...]]:
    """Return a model player's move, and for each hole of a card that it lays whether it frames a cross."""
    if state.phase == OPENING:
        return rng.choice((KEEP, TURN)), ()
    if state.phase == SWAPPING:
        return Move(MoveKind.GIVE, rng.below(len(state.hands[state.to_act or 0]))), ()
    found = random_placement(state.table, [card.up for card in state.hands[state.turn]], MODELS[model], rng)
    return (Move(MoveKind.LAY, found[0], found[1].pose), found[1].framing) if found else (DRAW, ())


def model_move(model: str, state: State, rng: Rng) -> State:
    """Return the state after a model player's move. It skips the judge: the search checked the pose."""
    move, framing = model_choice(model, state, rng)
    if move.kind == MoveKind.LAY:
        return rules.lay(state, move.card, move.pose, framing)[0]
    return rules.apply(state, move)[0]


def hand_size(deck: Deck, players: int) -> int:
    """Return the usual hand size, or the largest that a small deck can deal."""
    return max(1, min(HAND_SIZE, len(deck.cards) // players))


def colourless(table: Table) -> int:
    """Return how many cards were laid on a table with a cross in every hole."""
    return sum(all(card.framing) for card in table.cards[1:])


def play(deck: Deck, model: str, players: int, seed: int, *, expert: bool = False) -> Result:
    """Play one game between model players. Raise `Malformed` if the deck has fewer cards than players."""
    rng = Rng(seed, "balance")
    deal = deck.deal([hand_size(deck, players)] * players, rng, expert=expert)
    state = rules.start(deal)
    while state.phase == OPENING:
        state = model_move(model, state, rng)
    could_lay = any(fits(state.table, card.up) for card in state.hands[state.turn])
    turns = draws = failures = longest = 0
    while state.phase != OVER:
        before, state = state, model_move(model, state, rng)
        if before.phase == SWAPPING:
            continue
        drew = state.table is before.table
        turns += 1
        if drew:
            draws += 1
        failures = failures + 1 if drew and state.table.challenge else 0
        longest = max(longest, failures)
    winners = tuple(sorted((seat - deal.first) % players for seat in state.winners))
    return Result(players, turns, draws, winners, not state.pile, longest, could_lay, colourless(state.table))


def summarise(results: Sequence[Result]) -> Report:
    """Return the report on one or more games, which all had the same number of players."""
    games, players = len(results), results[0].players
    turns = sum(result.turns for result in results)
    draws = sum(result.draws for result in results)
    wins = [sum(1 / len(r.winners) for r in results if seat in r.winners) for seat in range(players)]
    lengths = Counter(math.ceil(result.turns / players) for result in results)
    return Report(
        games=games,
        turns_each=turns / players / games,
        wins=tuple(count / games for count in wins),
        pile_runs_out=sum(result.pile_ran_out for result in results) / games,
        stuck_challenge=sum(result.longest_challenge >= STUCK for result in results) / games,
        first_can_lay=sum(result.first_could_lay for result in results) / games,
        draw_share=draws / turns,
        lengths=dict(sorted(lengths.items())),
        colourless_share=sum(result.colourless for result in results) / max(1, turns - draws),
    )
