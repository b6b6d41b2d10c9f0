"""The cards of Elevens, its rows and its moves."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.errors import N_, Malformed, quoted
from game.core.rules import MoveKind

COLOURS = "RYGB"  # in the order in which their 11s open a deal
LOWEST, ELEVEN, HIGHEST = 1, 11, 20
NUMBERS = range(LOWEST, HIGHEST + 1)
SHORT_NUMBERS = range(6, 17)  # of the short game


class Card(NamedTuple):
    colour: str
    number: int

    def __str__(self) -> str:
        return f"{self.colour}{self.number}"


def pack(colours: str = COLOURS, numbers: range = NUMBERS) -> tuple[Card, ...]:
    return tuple(Card(colour, number) for colour in colours for number in numbers)


_BY_NAME = {str(card): card for card in pack()}


def parse_card(text: str) -> Card:
    if text not in _BY_NAME:
        raise Malformed(N_("{card} is no card: they run from R1 to B20"), card=quoted(text))
    return _BY_NAME[text]


class Row(NamedTuple):
    colour: str
    low: int
    high: int


def open_ends(rows: tuple[Row, ...]) -> set[Card]:
    """Return the cards that would fit: each row's two neighbours, and the 11s that are not yet laid.

    Some of them may be missing from a smaller pack.
    """
    ends = {Card(colour, ELEVEN) for colour in COLOURS}
    for colour, low, high in rows:
        ends.remove(Card(colour, ELEVEN))
        ends.update(Card(colour, number) for number in (low - 1, high + 1) if LOWEST <= number <= HIGHEST)
    return ends


def extended(rows: tuple[Row, ...], card: Card, above: bool = False) -> tuple[Row, ...]:
    """Return the rows after a card that fits is laid. An 11 starts a new row, at the top if `above`."""
    colour, number = card
    if number == ELEVEN:
        row = Row(colour, ELEVEN, ELEVEN)
        return (row, *rows) if above else (*rows, row)
    return tuple(
        Row(colour, min(r.low, number), max(r.high, number)) if r.colour == colour else r for r in rows
    )


class Move(NamedTuple):
    kind: MoveKind  # lay, draw or end
    card: Card | None = None
    above: bool = False

    def __str__(self) -> str:
        return f"lay {self.card}{' above' if self.above else ''}" if self.card else f"{self.kind}"


DRAW, END = Move(MoveKind.DRAW), Move(MoveKind.END)


def parse_move(text: str) -> Move:
    match text.split():
        case ["draw" | "end" as kind]:
            return Move(MoveKind(kind))
        case ["lay", name]:
            return Move(MoveKind.LAY, parse_card(name))
        case ["lay", name, "above"] if parse_card(name).number == ELEVEN:
            return Move(MoveKind.LAY, parse_card(name), above=True)
    raise Malformed(N_("{move} is no move of this game"), move=quoted(text))


def leading_to(rows: Sequence[Row], card: Card) -> list[Card]:
    """Return the cards from the open end of a card's row, or from its 11, out to that card."""
    row = next((row for row in rows if row.colour == card.colour), None)
    step = 1 if card.number >= ELEVEN else -1
    first = ELEVEN
    if row:
        first = row.high + 1 if step > 0 else row.low - 1
    return [Card(card.colour, number) for number in range(first, card.number + step, step)]
