"""The journey's Elevens puzzles: endings for two, with no pile, measured by a search of their own.

An ending is a few chains: the cards still to be laid at one end of a row, as who holds each, the next to
fit first. "MTM" is mine, theirs, mine.
"""

import math
from collections import Counter
from functools import cache

from game.core.reading import Json
from game.core.rng import Rng
from game.elevens.cards import ELEVEN, HIGHEST, LOWEST, Card, Move
from game.elevens.rules import State
from stages.measures import Measure

ME, THEM = "M", "T"
_COLOURS = "RYG"
_LONGEST = 6

Chains = tuple[str, ...]


def chains_of(state: State) -> Chains:
    ends = [
        (row.colour, numbers)
        for row in state.rows
        for numbers in (range(row.low - 1, LOWEST - 1, -1), range(row.high + 1, HIGHEST + 1))
    ]
    held = ("".join(ME if Card(c, n) in state.hands[0] else THEM for n in numbers) for c, numbers in ends)
    return tuple(sorted(filter(None, held)))


def _lays(chains: Chains, who: str) -> list[tuple[str, Chains]]:
    """Each chain that `who` can lay on, and what is left afterwards."""
    return [
        (chain, tuple(sorted(filter(None, (*chains[:i], chain[1:], *chains[i + 1 :])))))
        for i, chain in enumerate(chains)
        if chain[0] == who
    ]


@cache
def _chance(chains: Chains, who: str = ME, laid: bool = False, player: str = "random") -> float:
    """Return the chance that `ME` wins against the best defence.

    `player` is how `ME` plays: "random" picks each move at random, "greedy" lays all that it can, and
    "perfect" makes the result 1 or 0.
    """
    cards = "".join(chains)
    if ME not in cards or THEM not in cards:
        return float(ME not in cards)
    chances = [_chance(after, who, True, player) for _, after in _lays(chains, who)]
    if not chances or (laid and (who, player) != (ME, "greedy")):
        chances.append(_chance(chains, THEM if who == ME else ME, False, player))
    if who == THEM:
        return min(chances)
    return max(chances) if player == "perfect" else sum(chances) / len(chances)


def _wins(chains: Chains, who: str, laid: bool = False) -> bool:
    return _chance(chains, who, laid, "perfect") == 1


def _ideas(chains: Chains) -> frozenset[str]:
    cards, firsts = "".join(chains), _lays(chains, ME)
    good = [(chain, after) for chain, after in firsts if _wins(after, ME, True)]
    bad = [chain for chain, after in firsts if not _wins(after, ME, True)]
    buried = sum(THEM + ME in chain for chain in chains)  # chains in which I need a card of theirs
    ideas = {
        "at-once": not buried,
        "run": any(chain.startswith(ME * 4) for chain in chains),
        "greedy": _chance(chains, player="greedy") == 1,
        "hold": _chance(chains, player="greedy") == 0,
        "turns": buried > 0,
        "two-needs": buried > 1,
        "three-needs": buried > 2,
        "one-start": len(good) == 1 and len(bad) > 0,
        "many-starts": len(firsts) > 2,
        "spare": bool(bad) and all(THEM not in chain for chain, _ in good),
        "gate": bool(bad) and all(chain.startswith(ME + THEM) and ME in chain[1:] for chain, _ in good),
        "drip": all(
            chain.startswith(ME * 2) and not any(_wins(then, ME, True) for _, then in _lays(after, ME))
            for chain, after in good
        ),
        "wall": any(chain.startswith(ME + THEM * 3) and ME not in chain[1:] for chain in bad),
        "squeeze": any(len(_lays(after, THEM)) == 1 for _, after in good),
        "behind": cards.count(ME) >= cards.count(THEM) + 3,
        "last-card": cards.count(THEM) == 2,
    }
    return frozenset(name for name, holds in ideas.items() if holds)


def measure(state: State, solution: list[Move]) -> Measure:
    """Measure an ending. Each card of the hand is a try, and a random player starts over until they win."""
    chains = chains_of(state)
    assert _wins(chains, ME), "the best defence wins"
    return Measure(math.log2(len(state.hands[0]) / _chance(chains)), _ideas(chains), Counter(chains))


def _ending(chains: Chains, rng: Rng) -> Json:
    """Return a deal that leads to those chains: `ME` opens with the red 11, and `THEM` lays all the rest."""
    ends = rng.shuffled((colour, step) for colour in _COLOURS for step in (-1, 1))
    hands: dict[str, list[Card]] = {ME: [], THEM: []}
    laid = [Card(colour, ELEVEN) for colour in _COLOURS]
    for (colour, step), chain in zip(ends, (*chains, *[""] * len(ends)), strict=False):
        cards = [Card(colour, n) for n in range(ELEVEN + step, HIGHEST + 1 if step > 0 else LOWEST - 1, step)]
        laid += cards[: len(cards) - len(chain)]
        for card, who in zip(cards[len(cards) - len(chain) :], chain, strict=True):
            hands[who].append(card)
    dealt = [[laid[0], *hands[ME]], [*laid[1:], *hands[THEM]]]
    moves = [f"lay {laid[0]}", "end", *(f"lay {card}" for card in laid[1:]), "end"]
    return {"hands": [list(map(str, hand)) for hand in dealt], "pile": [], "moves": moves}


def candidate(recipe: str, rng: Rng) -> tuple[Json, int] | None:
    """Try once to draw a winnable ending. A recipe such as "5 4" gives the sizes of the two hands."""
    mine, theirs = map(int, recipe.split())
    drawn = [""] * (2 + rng.below(2 * len(_COLOURS) - 1))
    for who in rng.shuffled(ME * mine + THEM * theirs):
        drawn[rng.below(len(drawn))] += who
    chains = tuple(sorted(filter(None, drawn)))
    if max(map(len, chains)) > _LONGEST or not _lays(chains, ME) or not _wins(chains, ME):
        return None
    deal = _ending(chains, rng)
    return {"game": "elevens", "options": {"deals": 1, "must_lay": True}, "deals": [deal]}, len(deal["moves"])
