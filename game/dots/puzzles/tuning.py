"""Turns a draft into a puzzle for deduction, by recolouring marks in ways that keep its solution."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.dots.faces import CROSS, Card, Face
from game.dots.geometry.heap import Table
from game.dots.puzzles.drafting import Draft
from game.dots.puzzles.reasoning import Option, objection, options
from game.dots.rules import State, lay, start

MAX_AFTER_A_WRONG_MOVE = 2  # cards that can follow it
_MAX_CHANGES = 25
# By level: how many moves after a wrong one its objection may speak of. Breaking those may give it one.
_MOVES_FORESEEN = {4: 1, 5: 2}


class _Cell(NamedTuple):
    face: int  # 0 for the start card, and then each card's two faces, in the order of the hand
    offset: int  # in the face's text


class _Cards:
    """A draft's faces, as they are changed."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.faces = [draft.deal.start, *(face for card in draft.deal.hands[0] for face in card[:2])]

    @property
    def draft(self) -> Draft:
        hand = tuple(map(Card, self.faces[1::2], self.faces[2::2]))
        return self._draft._replace(deal=self._draft.deal._replace(start=self.faces[0], hands=(hand,)))

    def solution(self) -> Iterator[tuple[State, Option]]:
        """Yield each position on the way, with the solution's move."""
        state = start(self.draft.deal, solo=True)
        for index, placement in self._draft.line:
            after = lay(state, index, placement.pose, placement.framing)[0]
            yield state, Option(index, state.hands[0][index], placement, after)
            state = after

    def _cell(self, face: Face, at: complex) -> _Cell:
        x, y = round(at.real + (face.width - 1) / 2), round(at.imag + (face.height - 1) / 2)
        return _Cell(self.faces.index(face), y * (face.width + 1) + x)

    def holes_of(self, face: Face) -> list[_Cell]:
        return [self._cell(face, hole.at) for hole in face.holes]

    def cells_of(self, option: Option, table: Table) -> list[_Cell]:
        """Return the holes of a move from `table`, and then the cells that they lie on."""
        cells = self.holes_of(option.card.up)
        for mark in option.placement.marks:
            card = table.card_of(mark)
            cells.append(self._cell(card.face, (mark.at - card.centre) * card.turn.conjugate()))
        return cells

    def behind(self, cell: _Cell) -> _Cell:
        """Return the same place on the card's other face."""
        width = self.faces[cell.face].width
        row, column = divmod(cell.offset, width + 1)
        return _Cell(cell.face + (1 if cell.face % 2 else -1), row * (width + 1) + width - 1 - column)

    def letter(self, cell: _Cell) -> str:
        return self.faces[cell.face].text[cell.offset]

    def recolour(self, cell: _Cell, colour: str) -> None:
        text = self.faces[cell.face].text
        letter = colour.lower() if text[cell.offset].islower() else colour
        self.faces[cell.face] = Face(text[: cell.offset] + letter + text[cell.offset + 1 :])


def _longest_line(option: Option, limit: int) -> list[Option]:
    """Return a move and the longest line that can follow it, but of no more than `limit` further moves."""
    longest: list[Option] = []
    for following in options(option.after) if limit else ():
        longest = max(longest, _longest_line(following, limit - 1), key=len)
        if len(longest) == limit:
            break
    return [option, *longest]


class _Flaw(NamedTuple):
    """A wrong move with a long dead end, or with no objection that the level allows."""

    step: int  # of the solution, in place of which it is made
    line: list[list[_Cell]]  # the cells of that move, and of some that can follow it


def _flaws(cards: _Cards, level: int, first_step: int) -> Iterator[_Flaw]:
    """Yield the flaws from that step on, and then those before it."""
    steps = list(enumerate(cards.solution()))
    for step, (state, right) in steps[first_step:] + steps[:first_step]:
        for option in options(state):
            if (option.card_index, option.placement.pose) == (right.card_index, right.placement.pose):
                continue
            objected = objection(state.table, option, level) is not None
            further = MAX_AFTER_A_WRONG_MOVE + 1 if objected else _MOVES_FORESEEN.get(level, 0)
            line = _longest_line(option, further)
            if not objected or len(line) > 1 + MAX_AFTER_A_WRONG_MOVE:
                tables = (state.table, *(each.after.table for each in line))
                yield _Flaw(step, [cards.cells_of(*move) for move in zip(line, tables, strict=False)])


def _stacks(cards: _Cards) -> dict[_Cell, list[_Cell]]:
    """Give each cell that the solution matches its dot, and the holes that come to lie on that dot."""
    stacks: dict[_Cell, list[_Cell]] = {}
    for state, right in cards.solution():
        cells, count = cards.cells_of(right, state.table), len(right.card.up.holes)
        for hole, under in zip(cells[:count], cells[count:], strict=True):
            if cards.letter(under) != CROSS:
                stacks[hole] = stacks.setdefault(under, [under])
                stacks[hole].append(hole)
    return stacks


def _add_rare_colours(cards: _Cards, stacks: dict[_Cell, list[_Cell]], colours: str, rng: Rng) -> None:
    """Give these colours to holes of one card, on both its faces, and to the dots that they will lie on."""
    _state, right = rng.choice(list(cards.solution())[1:])
    holes = [cell for cell in cards.holes_of(right.card.up) if cell in stacks]
    for hole, colour in zip(rng.shuffled(holes), colours, strict=False):
        for cell in (*stacks[hole], cards.behind(hole)):
            cards.recolour(cell, colour)


def tuned(draft: Draft, level: int, rare: str, common: str, rng: Rng) -> Draft | None:
    """Return the draft with one solution, short dead ends, and an objection to each wrong move; or None.

    The objections are of that `level` at most. Each `rare` colour goes to just one dot.
    """
    cards = _Cards(draft)
    stacks = _stacks(cards)
    _add_rare_colours(cards, stacks, rare, rng)
    step = 0  # where the last flaw was, and the next is likeliest
    for _ in range(_MAX_CHANGES):
        checkpoint()
        if not (flaw := next(_flaws(cards, level, step), None)):
            return cards.draft
        step, line = flaw
        free = ([c for c in cells if c not in stacks and cards.letter(c).upper() in common] for cells in line)
        if not (breakable := list(filter(None, free))):
            return None
        cell = rng.choice(rng.choice(breakable))
        cards.recolour(cell, rng.choice(common.replace(cards.letter(cell).upper(), "")))
    return None
