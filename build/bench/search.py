"""How long the placement search takes for a six-card hand on a 40-card table, and how it grows."""

import statistics
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

from bench.records import line_record
from game.core.reading import Json
from game.core.rng import Rng
from game.core.rules import LEVELS
from game.dots.deck import SHIPPED, Deck, load_deck
from game.dots.faces import Face, parse_face
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import placements, random_placement
from game.match import record

TABLE_CARDS = 40
HAND = 6
TARGET_MS = 10
FEW, MANY = 60, 600  # cards
TARGET_GROWTH = 15

# Records of about so many cards.
KINDS: dict[str, Callable[[int], Json]] = {
    "usual cards": line_record,
    "8×8 cards of one colour": partial(line_record, held=1, size=(8, 8), fill="R"),
    "crosses": partial(line_record, fill="RYGBX"),
    "flips": partial(line_record, action="F"),
    "huge hands": lambda cards: line_record(0, held=cards // 2),
}


def position(deck: Deck, rng: Rng) -> tuple[Table, list[Face]]:
    """Return a table of random cards with no +1 to narrow the search, and a hand of other cards."""
    while True:
        faces = [rng.choice((card.up, card.down)) for card in rng.shuffled(deck.cards)]
        hand, rest = faces[:HAND], faces[HAND:]
        table = Table.starting(deck.classic)
        while found := random_placement(table, rest, 1, rng):
            index, placement = found
            table = table.lay(rest.pop(index), placement.pose, placement.framing, acts=False)
            if len(table.cards) == TABLE_CARDS:
                return table, hand


def timings(name: str, positions: int = 40) -> list[float]:
    """Milliseconds for each of some positions from a shipped deck, with nothing cached for the table."""
    times = []
    for number in range(positions):
        table, hand = position(load_deck(name), Rng("search benchmark", name, number))
        began = time.perf_counter()
        for face in hand:
            placements(table, face)
        times.append((time.perf_counter() - began) * 1000)
    return times


def measure() -> float:
    """The median in milliseconds, on the shipped deck where it is highest."""
    return max(statistics.median(timings(name)) for name in SHIPPED)


def answer(raw: Json) -> None:
    """Do the work of `check`, of `moves`, and of `suggest` at each level."""
    match = record.from_json(raw)
    match.summary()
    match.rules.legal_moves(match.state)
    for level in LEVELS:
        match.thinker(level)()


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _cost(raw: Json) -> tuple[float, int]:
    """CPU seconds and the peak of allocated bytes, each from a run of its own."""
    parse_face.cache_clear()
    began = time.process_time()
    answer(raw)
    seconds = time.process_time() - began
    parse_face.cache_clear()
    return seconds, peak_bytes(partial(answer, raw))


def growth(kind: str) -> tuple[float, float]:
    """Return how many times the time and the memory ten times the cards take."""
    (seconds, size), (more_seconds, more_size) = (_cost(KINDS[kind](cards)) for cards in (FEW, MANY))
    return more_seconds / seconds, more_size / size
