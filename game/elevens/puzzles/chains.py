"""An ending for two, with no pile, without its colours and numbers.

It is a few chains: the cards still to be laid at one end of a row, as who holds each, the next to fit first.
"MTM" is mine, theirs, mine. A card of mine is a *spare* unless the next in its chain is theirs.
"""

from collections.abc import Iterable
from enum import Flag, auto
from functools import lru_cache

from game.core.reading import Json
from game.core.rng import Rng
from game.elevens.cards import ELEVEN, HIGHEST, LOWEST, Card
from game.elevens.rules import State

ME, THEM = "M", "T"
WATCHED = "m"  # a card of mine that is the `goal` of `wins`
_COLOURS = "RYG"
_LONGEST = 6

Chains = tuple[str, ...]


class Habit(Flag):
    """A limit on how `ME` plays. A player of any habit goes out as soon as that is possible."""

    NONE = 0
    LAYS_ALL = auto()  # never stops while a card fits
    LAYS_SPARES = auto()  # never stops while a spare fits
    NEVER_OPENS = auto()  # lays a card that is no spare only when there is no other move


def tidied(chains: Iterable[str]) -> Chains:
    """Return the chains that are not empty, in order."""
    return tuple(sorted(filter(None, chains)))


def ends_of(state: State) -> dict[tuple[Card, ...], str]:
    """Return the cards still to come at each end of a row, with their chain. Seat 0 is `ME`."""
    numbers = state.house.numbers
    ends = [
        tuple(Card(row.colour, number) for number in outwards)
        for row in state.rows
        for outwards in (range(row.low - 1, numbers.start - 1, -1), range(row.high + 1, numbers.stop))
    ]
    return {end: "".join(ME if card in state.hands[0] else THEM for card in end) for end in ends if end}


def chains_of(state: State) -> Chains:
    return tidied(ends_of(state).values())


def lays(chains: Chains, who: str) -> list[tuple[str, Chains]]:
    """Return each chain that `who` can lay on, and what is left afterwards."""
    return [
        (chain, tidied((*chains[:i], chain[1:], *chains[i + 1 :])))
        for i, chain in enumerate(chains)
        if chain[0].upper() == who
    ]


def is_spare(chain: str) -> bool:
    """Return whether laying my card at the head of a chain lets them lay nothing new."""
    return chain[1:2] != THEM


def waits(chains: Iterable[str], card: str) -> bool:
    """Return whether some card of that letter lies behind one of the other player's."""
    own = THEM if card == THEM else ME + WATCHED
    return any(card in chain.lstrip(own) for chain in chains)


@lru_cache(maxsize=2**15)
def wins(
    chains: Chains, who: str = ME, laid: bool = False, habit: Habit = Habit.NONE, goal: str = ME
) -> bool:
    """Return whether `ME` can lay every card of the letter `goal` first, against the best defence.

    `who` is to move, and may stop if they have `laid` in this turn.
    """
    if not waits(chains, goal if who == ME else THEM):
        return who == ME
    options = lays(chains, who)
    may_stop = laid or not options
    if who == THEM:
        if may_stop and not wins(chains, ME, False, habit, goal):
            return False
        return all(wins(after, THEM, True, habit, goal) for _, after in options)
    spares = [option for option in options if is_spare(option[0])]
    if (options and Habit.LAYS_ALL in habit) or (spares and Habit.LAYS_SPARES in habit):
        may_stop = False
    if Habit.NEVER_OPENS in habit and (spares or may_stop):
        options = spares
    if may_stop and wins(chains, THEM, False, habit, goal):
        return True
    return any(wins(after, ME, True, habit, goal) for _, after in options)


def drawn_chains(mine: int, theirs: int, rng: Rng, heads: Chains = ()) -> Chains | None:
    """Try once to draw an ending with hands of those sizes, in which `ME` can lay a card.

    Some of its chains begin with the `heads`, of which there are at most two.
    """
    drawn = [""] * (2 + rng.below(2 * len(_COLOURS) - 1))
    drawn[: len(heads)], placed = heads, "".join(heads)
    for who in rng.shuffled(ME * (mine - placed.count(ME)) + THEM * (theirs - placed.count(THEM))):
        drawn[rng.below(len(drawn))] += who
    chains = tidied(drawn)
    return chains if max(map(len, chains)) <= _LONGEST and lays(chains, ME) else None


def record_for(chains: Chains, rng: Rng) -> Json:
    """Return a record, less its format and players, whose moves lead to those chains.

    `ME` opens with the red 11, and `THEM` lays all the rest.
    """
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
    deal = {"hands": [list(map(str, hand)) for hand in dealt], "pile": [], "moves": moves}
    return {"game": "elevens", "options": {"deals": 1, "must_lay": True}, "deals": [deal]}
