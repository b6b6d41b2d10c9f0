"""How long the placement search takes for a six-card hand on a 40-card table."""

import statistics
import time

from game.core.rng import Rng
from game.dots.deck import SHIPPED, Deck, load_deck
from game.dots.faces import Face
from game.dots.placements import placements, spotted
from game.dots.table import Table

TABLE_CARDS = 40
HAND = 6
TARGET_MS = 10


def position(deck: Deck, rng: Rng) -> tuple[Table, list[Face]]:
    """A table of cards laid by lot, with no +1 to narrow the search, and a hand from the rest of the deck."""
    while True:
        faces = [rng.choice((card.up, card.down)) for card in rng.shuffled(deck.cards)]
        hand, rest = faces[:HAND], faces[HAND:]
        table = Table.starting(deck.classic)
        while found := spotted(table, rest, 1, rng):
            index, placement = found
            table = table.lay(rest.pop(index), placement.pose, placement.framing, acts=False)
            if len(table.cards) == TABLE_CARDS:
                return table, hand


def timings(name: str, positions: int = 40) -> list[float]:
    """Milliseconds for each of some positions from a shipped deck, with nothing cached for the table."""
    times = []
    for number in range(positions):
        table, hand = position(load_deck(name), Rng("search benchmark", name, number))
        table.memo.clear()
        began = time.perf_counter()
        for face in hand:
            placements(table, face)
        times.append((time.perf_counter() - began) * 1000)
    return times


def measure() -> float:
    """The median in milliseconds, on the shipped deck where it is highest."""
    return max(statistics.median(timings(name)) for name in SHIPPED)
