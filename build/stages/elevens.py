"""The journey's Elevens puzzles: endings for two, with no pile, drawn and measured as chains."""

import math
from collections import Counter
from functools import cache

from game.core.reading import Json
from game.core.rng import Rng
from game.elevens.cards import Move
from game.elevens.puzzles.chains import (
    ME,
    THEM,
    Chains,
    Habit,
    chains_of,
    drawn_chains,
    lays,
    record_for,
    wins,
)
from game.elevens.rules import State
from stages.measures import Measure


@cache
def _chance(chains: Chains, who: str = ME, laid: bool = False) -> float:
    """Return the chance that `ME` wins against the best defence, by picking each move at random."""
    cards = "".join(chains)
    if ME not in cards or THEM not in cards:
        return float(ME not in cards)
    chances = [_chance(after, who, True) for _, after in lays(chains, who)]
    if not chances or laid:
        chances.append(_chance(chains, THEM if who == ME else ME, False))
    return min(chances) if who == THEM else sum(chances) / len(chances)


def _ideas(chains: Chains) -> frozenset[str]:
    cards, firsts = "".join(chains), lays(chains, ME)
    good = [(chain, after) for chain, after in firsts if wins(after, ME, True)]
    bad = [chain for chain, after in firsts if not wins(after, ME, True)]
    buried = sum(THEM + ME in chain for chain in chains)  # chains in which I need a card of theirs
    ideas = {
        "at-once": not buried,
        "run": any(chain.startswith(ME * 4) for chain in chains),
        "greedy": wins(chains, habit=Habit.LAYS_ALL),
        "hold": not wins(chains, habit=Habit.LAYS_ALL),
        "turns": buried > 0,
        "two-needs": buried > 1,
        "three-needs": buried > 2,
        "one-start": len(good) == 1 and len(bad) > 0,
        "many-starts": len(firsts) > 2,
        "spare": bool(bad) and all(THEM not in chain for chain, _ in good),
        "gate": bool(bad) and all(chain.startswith(ME + THEM) and ME in chain[1:] for chain, _ in good),
        "drip": all(
            chain.startswith(ME * 2) and not any(wins(then, ME, True) for _, then in lays(after, ME))
            for chain, after in good
        ),
        "wall": any(chain.startswith(ME + THEM * 3) and ME not in chain[1:] for chain in bad),
        "squeeze": any(len(lays(after, THEM)) == 1 for _, after in good),
        "behind": cards.count(ME) >= cards.count(THEM) + 3,
        "last-card": cards.count(THEM) == 2,
    }
    return frozenset(name for name, holds in ideas.items() if holds)


def measure(state: State, solution: list[Move]) -> Measure:
    """Measure an ending. Each card of the hand is a try, and a random player starts over until they win."""
    chains = chains_of(state)
    assert wins(chains, ME), "the best defence wins"
    return Measure(math.log2(len(state.hands[0]) / _chance(chains)), _ideas(chains), Counter(chains))


def candidate(recipe: str, rng: Rng) -> tuple[Json, int] | None:
    """Try once to draw a winnable ending. A recipe such as "5 4" gives the sizes of the two hands."""
    mine, theirs = map(int, recipe.split())
    if not (chains := drawn_chains(mine, theirs, rng)) or not wins(chains):
        return None
    raw = record_for(chains, rng)
    return raw, len(raw["deals"][0]["moves"])
