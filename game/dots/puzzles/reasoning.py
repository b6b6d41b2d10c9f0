"""Solving a Dots puzzle as a person does: each move but one is ruled out, for a reason that can be seen."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from game.dots.faces import FLIP, Card, Face, Mark, Pose
from game.dots.geometry.heap import Spot, Table
from game.dots.geometry.hole_layout import MAX_OFFSET
from game.dots.geometry.placements import Placement, fits, placements
from game.dots.rules import State, lay


class Reason(Enum):
    """Why a move loses. Each speaks of a card that it would strand."""

    LAST_DOT = auto()  # it covers the last dot of a colour that the card needs
    FLIP_TOO_SOON = auto()  # after its Flip, the card needs a colour that is nowhere
    FLIP_FIRST = auto()  # that colour is only on the back of the card that it lays
    LAST_CARD = auto()  # the card is the last, and would not fit
    ONLY_PAIR = auto()  # it covers the only pair of dots for two holes, whose colours no other card has
    NO_COVER = auto()  # no card could cover its +1
    ONLY_PLACE = auto()  # it covers the card's only place, and no other card would fit either
    NOTHING_FITS = auto()  # after it, for none of the plainer reasons above


# The level of a puzzle is that of its hardest objection.
COLOUR_LEVEL = 3  # of an objection that counts a colour
FORCED_LEVEL = 5  # of one that looks past a forced move
_LEVELS = {
    Reason.LAST_CARD: 2,
    **dict.fromkeys((Reason.LAST_DOT, Reason.FLIP_TOO_SOON, Reason.FLIP_FIRST), COLOUR_LEVEL),
    **dict.fromkeys((Reason.ONLY_PAIR, Reason.NO_COVER, Reason.ONLY_PLACE, Reason.NOTHING_FITS), 4),
}


class Option(NamedTuple):
    """A legal move, and where it leads."""

    card_index: int
    card: Card
    placement: Placement
    after: State


class Objection(NamedTuple):
    """A proof that a move loses."""

    line: tuple[tuple[Card, Pose], ...]  # that move, and perhaps the only one that could follow it
    reason: Reason  # against the line's last move
    stranded: Card  # as it lies in the hand after the line
    holes: tuple[Mark, ...] = ()  # those of its holes that would find no dot
    needed: tuple[Spot, ...] = ()  # the marks that it needs. The line's last move covers one or more

    @property
    def level(self) -> int:
        return FORCED_LEVEL if len(self.line) > 1 else _LEVELS[self.reason]


class Deduction(NamedTuple):
    """The one move that is left in a position, and the objections to all others."""

    option: Option
    objections: tuple[Objection, ...]


def options(state: State) -> Iterator[Option]:
    """Yield the listed moves of a puzzle."""
    for index, card in enumerate(state.hands[0]):
        for placement in placements(state.table, card.up):
            yield Option(index, card, placement, lay(state, index, placement.pose, placement.framing)[0])


def _flips(face: Face) -> bool:
    return face.action is not None and face.action.letter == FLIP


def _faces(card: Card, hand: tuple[Card, ...]) -> tuple[Face, ...]:
    """Return the faces with which a card could be laid: both, while another card shows a Flip."""
    may_turn = any(_flips(other.up) for other in hand if other.id != card.id)
    return (card.up, card.down) if may_turn else (card.up,)


def _holes_for_the_table(card: Card, hand: tuple[Card, ...]) -> list[Mark]:
    """Return the holes that no other card of the hand can serve, in colours that each of its faces needs."""
    others = [face for other in hand if other.id != card.id for face in _faces(other, hand)]
    if any(face.crosses for face in others):  # any hole may frame a cross
        return []
    colours = set.intersection(*({hole.letter for hole in face.holes} for face in _faces(card, hand)))
    colours -= {dot.letter for face in others for dot in face.dots}
    return [hole for hole in card.up.holes if hole.letter in colours]


def _targets(table: Table, hole: Mark) -> list[Spot]:
    return [*(dot for dot in table.dots if dot.letter == hole.letter), *table.crosses]


def _pairs(table: Table, first: Mark, second: Mark) -> list[tuple[Spot, Spot]]:
    """Return the pairs of marks that suit two holes by their colours and their distance."""
    return [
        (one, other)
        for one in _targets(table, first)
        for other in _targets(table, second)
        if abs(abs(one.at - other.at) - abs(first.at - second.at)) <= 2 * MAX_OFFSET
    ]


def _covers(option: Option, marks: tuple[Spot, ...]) -> bool:
    left = {mark.serial for mark in (*option.after.table.dots, *option.after.table.crosses)}
    return any(mark.serial not in left for mark in marks)


def _why_stuck(table: Table, option: Option) -> Iterator[Objection]:
    """Yield the objections to a move from `table` after which no card fits, the plainest first."""
    line, hand = ((option.card, option.placement.pose),), option.after.hands[0]
    for card in hand:
        places = () if _flips(option.card.up) else placements(table, card.up)
        lost = places[0].marks if len(places) == 1 and _covers(option, places[0].marks) else ()
        if len(hand) == 1:
            yield Objection(line, Reason.LAST_CARD, card, needed=lost)
        elif lost:
            yield Objection(line, Reason.ONLY_PLACE, card, needed=lost)
    yield Objection(line, Reason.NO_COVER if option.after.table.challenge else Reason.NOTHING_FITS, hand[0])


def _direct_objections(table: Table, option: Option) -> Iterator[Objection]:
    """Yield the objections to a move from `table` that look no further than the move itself."""
    line, after, hand = ((option.card, option.placement.pose),), option.after.table, option.after.hands[0]
    for card in hand:
        holes = _holes_for_the_table(card, hand)
        for hole in (hole for hole in holes if not _targets(after, hole)):
            if lost := tuple(_targets(table, hole)):
                yield Objection(line, Reason.LAST_DOT, card, (hole,), lost)
            elif _flips(option.card.up):
                yield Objection(line, Reason.FLIP_TOO_SOON, card, (hole,))
            elif any(dot.letter == hole.letter for dot in option.card.down.dots):
                yield Objection(line, Reason.FLIP_FIRST, card, (hole,))
        for pair in combinations(holes, 2) if len(_faces(card, hand)) == 1 else ():
            if not _pairs(after, *pair) and len(before := _pairs(table, *pair)) == 1:
                yield Objection(line, Reason.ONLY_PAIR, card, pair, before[0])
    if hand and not any(fits(after, card.up) for card in hand):
        yield from _why_stuck(table, option)


def objection(table: Table, option: Option, level: int = FORCED_LEVEL) -> Objection | None:
    """Return the easiest objection to a move from `table`, or None if there is none up to that level."""
    direct = [one for one in _direct_objections(table, option) if one.level <= level]
    if direct or level < FORCED_LEVEL:
        return min(direct, key=lambda one: one.level, default=None)
    following = options(option.after)
    forced = next(following, None)
    if forced is None or next(following, None):
        return None
    later = objection(option.after.table, forced, FORCED_LEVEL - 1)
    if later is None or later.reason is Reason.NOTHING_FITS:  # that would be trial and error
        return None
    return later._replace(line=((option.card, option.placement.pose), *later.line))


def deduce(state: State) -> list[Deduction] | None:
    """Return how to finish a puzzle by objections alone, or None if it takes a guess or cannot be done."""
    steps = []
    while not state.winners:
        judged = [(option, objection(state.table, option)) for option in options(state)]
        left = [option for option, found in judged if found is None]
        if len(left) != 1:
            return None
        steps.append(Deduction(left[0], tuple(found for _, found in judged if found)))
        state = left[0].after
    return steps
