"""Which change to a deck would help with a fault that its balance report has found."""

from collections import Counter
from enum import Enum, auto
from statistics import median
from typing import NamedTuple

from game.core.reading import MAX_CARDS
from game.dots.deck import Deck
from game.dots.faces import CHALLENGE, Face
from game.dots.rules import HAND_SIZE
from game.dots.workshop import crosses, editing
from game.dots.workshop.balance import Report
from game.dots.workshop.crosses import Place

_ENDLESS_DRAW_SHARE = 0.5  # of turns. Beyond it hands grow, and so a larger pile runs out too
_USUALLY_STUCK = 0.5  # a share of games. Beyond it, the +1 is what holds the cards back
# The search for crosses to name is kept short by these two, and its sentence by the third.
_MAX_SEARCHED_CROSSES = 8
_MAX_SEARCHED_STENCILS = 300  # the commonest. Cards of 3 by 4 with two or three holes have 286
_MAX_NAMED_CROSSES = 6


class Remedy(Enum):
    START_COLOURS = auto()  # give the start card dots in the colours of the holes
    DOT_COLOURS = auto()  # give any cards such dots
    FEWER_HOLES = auto()
    MORE_HOLES = auto()  # on the cards that have only one
    FEWER_COLOURS = auto()
    FEWER_CROSSES = auto()
    FEWER_CHALLENGES = auto()
    MORE_CARDS = auto()


class CrossRemedy(NamedTuple):
    """A change to a start face on whose crosses alone some cards fit."""

    cause: tuple[Place, ...]  # crosses that lie as the holes of a card do
    paint_over: tuple[Place, ...]  # with dots in their place, no card of several holes fits on crosses alone


class DeckTraits(NamedTuple):
    """What the remedies depend on, for one side of the start card."""

    cards: int
    hole_colours: set[str]
    start_colours: set[str]  # of its dots
    dot_colours: set[str]  # of all cards, the start card included
    several_holes: bool  # on at least half of the faces
    start_has_crosses: bool
    has_crosses: bool
    has_challenges: bool
    for_colourless: CrossRemedy | Remedy  # what would make fewer cards fit with a cross in every hole


def _for_colourless(start: Face, faces: list[Face]) -> CrossRemedy | Remedy:
    several = [face for face in faces if len(face.holes) > 1]
    one_hole = len(faces) - len(several)
    if 1 < len(start.crosses) <= _MAX_SEARCHED_CROSSES:
        holes = Counter(dict(crosses.stencils(several).most_common(_MAX_SEARCHED_STENCILS)))
        if crosses.colourless_faces(start, holes) > one_hole:
            cause, paint_over = crosses.worst_crosses(start, holes), crosses.crosses_to_remove(start, holes)
            is_short = len(cause) + len(paint_over) <= _MAX_NAMED_CROSSES
            return CrossRemedy(cause, paint_over) if is_short else Remedy.FEWER_CROSSES
    return Remedy.MORE_HOLES if one_hole else Remedy.FEWER_CROSSES


def traits(deck: Deck, *, expert: bool) -> DeckTraits:
    """Return the traits of a deck that has at least one card, and no unfinished ones."""
    start, faces = deck.expert if expert else deck.classic, editing.card_faces(deck)
    in_play = [start, *faces]
    return DeckTraits(
        cards=len(deck.cards),
        hole_colours={hole.letter for face in faces for hole in face.holes},
        start_colours={dot.letter for dot in start.dots},
        dot_colours={dot.letter for face in in_play for dot in face.dots},
        several_holes=median(len(face.holes) for face in faces) > 1,
        start_has_crosses=bool(start.crosses),
        has_crosses=any(face.crosses for face in in_play),
        has_challenges=CHALLENGE in editing.actions(deck),
        for_colourless=_for_colourless(start, faces),
    )


def for_opening(deck: DeckTraits) -> Remedy | None:
    """Return what would let the first player lay a card more often, if anything."""
    if not deck.hole_colours <= deck.start_colours:
        return Remedy.START_COLOURS
    if deck.several_holes:
        return Remedy.FEWER_HOLES
    return Remedy.FEWER_CROSSES if deck.start_has_crosses else None


def for_laying(deck: DeckTraits, report: Report) -> Remedy | None:
    """Return what would make the cards easier to lay, and so the games shorter, if anything."""
    if not report.first_can_lay:  # no other change matters until a first card is laid
        return for_opening(deck)
    if not deck.hole_colours <= deck.dot_colours:
        return Remedy.DOT_COLOURS
    if report.stuck_challenge > _USUALLY_STUCK:
        return Remedy.FEWER_CHALLENGES
    if deck.several_holes:
        return Remedy.FEWER_HOLES
    if deck.has_crosses:
        return Remedy.FEWER_CROSSES
    return Remedy.FEWER_COLOURS if len(deck.dot_colours) > 1 else None


def for_pile(deck: DeckTraits, report: Report) -> Remedy | None:
    """Return what would make the pile last, if anything."""
    all_dealt = deck.cards <= HAND_SIZE * len(report.wins)
    if all_dealt or (report.draw_share < _ENDLESS_DRAW_SHARE and deck.cards < MAX_CARDS):
        return Remedy.MORE_CARDS
    return for_laying(deck, report)
