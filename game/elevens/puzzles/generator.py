"""The ending of a level and a seed. A level is named by the simplest way of playing that wins it."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.core.reading import Json
from game.core.rng import Rng
from game.core.robots import ROBOTS, Robot
from game.elevens.puzzles.chains import (
    ME,
    THEM,
    Chains,
    Habit,
    drawn_chains,
    is_spare,
    lays,
    record_for,
    tidied,
    waits,
    wins,
)

_FEWEST_CHAINS = 3


def _in_one_turn(chains: Chains) -> bool:
    has_a_run = any(chain.startswith(ME * 2) for chain in chains)
    return not waits(chains, ME) and has_a_run and len(lays(chains, ME)) > 1


def _by_taking_turns(chains: Chains) -> bool:
    return waits(chains, ME) and wins(chains, habit=Habit.LAYS_ALL)


def _must_keep_at_once(chains: Chains) -> bool:
    """Whether laying all that fits in the first turn loses, however well the rest is played."""
    return waits(chains, ME) and not wins(tidied(chain.lstrip(ME) for chain in chains), THEM)


def _by_keeping(chains: Chains) -> bool:
    return _must_keep_at_once(chains) and wins(chains, habit=Habit.LAYS_SPARES | Habit.NEVER_OPENS)


def _must_save(chains: Chains) -> bool:
    return _must_keep_at_once(chains) and not wins(chains, habit=Habit.LAYS_SPARES)


def _by_saving(chains: Chains) -> bool:
    if not (wins(chains, habit=Habit.NEVER_OPENS) and _must_save(chains)):
        return False
    return not all(wins(after, ME, True) for _, after in lays(chains, ME))


def _by_opening(chains: Chains) -> bool:
    """Two rows or more could be opened towards a card of mine, and just one start wins: one of those."""
    starts = lays(chains, ME)
    ways_through = [chain for chain, _ in starts if not is_spare(chain) and waits([chain], ME)]
    if len(ways_through) < 2 or not _must_keep_at_once(chains):
        return False
    good = [chain for chain, after in starts if wins(after, ME, True)]
    is_the_way = len(good) == 1 and good[0] in ways_through
    return is_the_way and _must_save(chains) and not wins(chains, habit=Habit.NEVER_OPENS)


class Level(NamedTuple):
    mine: range  # the sizes of the player's hand
    theirs: range
    suits: Callable[[Chains], bool]  # it is true only of endings that can be won
    heads: Chains = ()  # with which two chains begin, so that fewer draws fail


LEVELS = {
    1: Level(range(4, 8), range(4, 7), _in_one_turn),
    2: Level(range(4, 8), range(4, 7), _by_taking_turns),
    3: Level(range(4, 9), range(4, 8), _by_keeping),
    4: Level(range(6, 9), range(5, 8), _by_saving),
    5: Level(range(8, 11), range(7, 10), _by_opening, (ME + THEM,) * 2),
}


def defender(level: int) -> Robot:
    """Return the robot whose name and face a level's defence has. Each of them plays it perfectly."""
    return ROBOTS[level]


def generate(level: int, seed: int) -> Json:
    """Return `record_for` the ending. Seeds take the sizes of hands in turn, so that neighbours differ."""
    wanted, rng = LEVELS[level], Rng(seed, "ending", level)
    sizes = list(product(wanted.mine, wanted.theirs))
    mine, theirs = sizes[(seed - 1) % len(sizes)]
    while True:
        checkpoint()
        chains = drawn_chains(mine, theirs, rng, wanted.heads)
        if chains and len(chains) >= _FEWEST_CHAINS and wanted.suits(chains):
            return record_for(chains, rng)
