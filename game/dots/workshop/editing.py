"""Changing a deck cell by cell. Here a `Deck` may have no cards, and its cards may still lack a hole.

Cards are numbered from 1, and the start card is `START`. Side 0 is the front, or the classic side.
"""

import contextlib
import re
from typing import NamedTuple

from game.core.errors import Malformed
from game.core.reading import check_card_count
from game.dots.deck import Deck, parse_deck
from game.dots.deck_lines import respelt, split_cells, split_lines
from game.dots.faces import ACTIONS, BLANK, Card, Face, parse_face, split_sides
from game.dots.rules import HAND_SIZE, SEATS

START = 0

# A spreadsheet may have quoted the comment, moved it to another column, or cut it into cells.
_GAP = r"""[\s\ufeff,;|"']"""
_UNFINISHED = re.compile(
    rf"{_GAP}*#{_GAP}*unfinished{_GAP}+card{_GAP}+(\d{{1,4}})(?!\d):?(.*)", re.IGNORECASE
)

_Grid = list[list[str]]


class Cell(NamedTuple):
    side: int
    x: int
    y: int


def _grids(card: Card) -> list[_Grid]:
    return [[list(row) for row in face.rows] for face in sides(card)]


def _card(grids: list[_Grid]) -> Card:
    up, down = (parse_face("/".join(map("".join, grid))) for grid in grids)
    return Card(up, down)


def sides(card: Card) -> tuple[Face, Face]:
    return card.up, card.down


def card_faces(deck: Deck) -> list[Face]:
    """Return both faces of every card but the start card."""
    return [face for card in deck.cards for face in sides(card)]


def cells(card: Card) -> list[Cell]:
    """Return every cell in reading order, the front first."""
    faces = enumerate(sides(card))
    return [Cell(side, x, y) for side, face in faces for y in range(face.height) for x in range(face.width)]


def letter_at(card: Card, cell: Cell) -> str:
    return sides(card)[cell.side].rows[cell.y][cell.x]


def behind(card: Card, cell: Cell) -> Cell | None:
    """Return the cell on the other face that is behind this one, or None if the faces differ in size."""
    if (card.up.width, card.up.height) != (card.down.width, card.down.height):
        return None
    return Cell(1 - cell.side, card.up.width - 1 - cell.x, cell.y)


def blank_card(width: int = 3, height: int = 4) -> Card:
    return _card([[[BLANK] * width] * height] * 2)


def empty_deck() -> Deck:
    return Deck(*sides(blank_card()), (blank_card(),))


def allowed(number: int, letter: str) -> bool:
    """Return whether a card may show a mark: the start card has no hole and no action."""
    return number != START or not (letter.islower() or letter in ACTIONS)


def painted(card: Card, cell: Cell, letter: str) -> Card:
    """Return the card with one mark changed.

    A hole opens or closes on both faces, and a rim that is already on the other face keeps its colour.
    An action takes the place of the one that the face had.
    """
    grids = _grids(card)
    if letter in ACTIONS:
        grids[cell.side] = [[BLANK if old in ACTIONS else old for old in row] for row in grids[cell.side]]
    grids[cell.side][cell.y][cell.x] = letter
    if other := behind(card, cell):
        open_behind = letter_at(card, other).islower()
        if letter.islower() and not open_behind:
            grids[other.side][other.y][other.x] = letter
        elif open_behind and not letter.islower() and letter_at(card, cell).islower():
            grids[other.side][other.y][other.x] = BLANK
    return _card(grids)


def resized(card: Card, width: int, height: int) -> Card:
    """Return the card cut or grown at its bottom and at the front's right, which is the back's left."""
    front, back = ((grid + [[]] * height)[:height] for grid in _grids(card))
    padding = [BLANK] * width
    return _card([[(row + padding)[:width] for row in front], [(padding + row)[-width:] for row in back]])


def matched(card: Card) -> Card:
    """Return the card with the size and the holes of its front on both faces."""
    front, back = _grids(resized(card, card.up.width, card.up.height))
    for row, other in zip(front, back, strict=True):
        for x, letter in enumerate(reversed(row)):
            if letter.islower() != other[x].islower():
                other[x] = letter if letter.islower() else BLANK
    return _card([front, back])


def card_at(deck: Deck, number: int) -> Card:
    return Card(deck.classic, deck.expert) if number == START else deck.cards[number - 1]


def with_card(deck: Deck, number: int, card: Card) -> Deck:
    if number == START:
        return Deck(card.up, card.down, deck.cards)
    return deck._replace(cards=(*deck.cards[: number - 1], card, *deck.cards[number:]))


def inserted(deck: Deck, number: int, card: Card) -> Deck:
    """Return the deck with a new card that has that number."""
    return deck._replace(cards=(*deck.cards[: number - 1], card, *deck.cards[number - 1 :]))


def removed(deck: Deck, number: int) -> Deck:
    return deck._replace(cards=deck.cards[: number - 1] + deck.cards[number:])


def is_finished(card: Card) -> bool:
    return bool(card.up.holes and card.down.holes)


def unfinished(deck: Deck) -> list[int]:
    return [number for number, card in enumerate(deck.cards, 1) if not is_finished(card)]


def mismatched(deck: Deck) -> list[int]:
    """Return the numbers of the cards that could not be cut from cardboard, the start card included."""
    return [number for number in range(len(deck.cards) + 1) if not card_at(deck, number).can_be_cut]


def _upright(face: Face) -> tuple[str, ...]:
    """Return rows that are the same for a face and for each of its quarter turns."""
    turns = [face.rows]
    for _turn in range(3):
        turns.append(tuple(map("".join, zip(*reversed(turns[-1]), strict=True))))
    return min(turns)


def duplicates(deck: Deck) -> list[list[int]]:
    """Return groups of the numbers of finished cards that have the same faces, however they are turned.

    A mirror image is another card, as no turn makes it fit in the same places.
    """
    alike: dict[frozenset[tuple[str, ...]], list[int]] = {}
    for number, card in enumerate(deck.cards, 1):
        if is_finished(card):
            alike.setdefault(frozenset(map(_upright, sides(card))), []).append(number)
    return [numbers for numbers in alike.values() if len(numbers) > 1]


def stranded(deck: Deck) -> list[int]:
    """Return the numbers of the cards with a hole of a colour that no dot of the deck has."""
    faces = [deck.classic, deck.expert, *card_faces(deck)]
    colours = {dot.letter for face in faces for dot in face.dots}
    cards = enumerate(deck.cards, 1)
    return [
        n for n, card in cards if any(h.letter not in colours for face in sides(card) for h in face.holes)
    ]


def playable(deck: Deck) -> Deck:
    return deck._replace(cards=tuple(filter(is_finished, deck.cards)))


def most_players(deck: Deck) -> int:
    """Return how many players the finished cards are enough for. It may be too few for a game."""
    return min(SEATS[-1], len(playable(deck).cards) // HAND_SIZE)


def actions(deck: Deck) -> set[str]:
    """Return the letters of the actions that the finished cards have."""
    return {face.action.letter for face in card_faces(playable(deck)) if face.action}


def parse_sketch(text: str) -> Card:
    """Parse a card that may still lack holes."""
    up, down = split_sides(text)
    return Card(parse_face(up), parse_face(down))


def to_text(deck: Deck) -> str:
    """Return a deck file. Unfinished cards are comments, which a game skips and `from_text` reads."""
    notes = (f"# unfinished card {number}: {card_at(deck, number)}\n" for number in unfinished(deck))
    return playable(deck).text() + "".join(notes)


def from_text(text: str) -> Deck:
    """Parse a deck file, including the unfinished cards that `to_text` wrote as comments."""
    notes = list(filter(None, map(_UNFINISHED.match, split_lines(text))))
    deck = parse_deck(text, sketches=bool(notes))
    cards = list(deck.cards)
    for note in notes:
        sketch = "|".join(map(respelt, split_cells(note[2].replace('"', " "))))
        with contextlib.suppress(Malformed):  # then it is a comment like any other
            cards.insert(max(0, int(note[1]) - 1), parse_sketch(sketch))
        check_card_count(len(cards))
    return deck._replace(cards=tuple(cards))
