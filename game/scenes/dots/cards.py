"""The cards of Dots at the table, and what a view holds of a game of Dots."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.rules import MoveKind
from game.dots.faces import FLIP, Card, Face
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import fits
from game.dots.moves import Move
from game.dots.rules import OPENING, PLAYING, State
from game.scenes.dots import art
from game.scenes.dots.heap.camera import USUAL_CELL
from game.scenes.table.cards import Cards
from game.scenes.table.context import TableContext
from game.scenes.table.layout import MOST_SHOWN
from game.scenes.table.view import CardView, ModeKind, TableView
from game.ui.i18n import ngettext
from game.ui.sprites import Look
from game.ui.theme import Theme

_USUAL_ASPECT = 3 / 4

face_fits = lru_cache(maxsize=2 * MOST_SHOWN)(fits)  # the helping hand asks about each card at each frame


class Position(NamedTuple):
    """Everybody may know all of it."""

    table: Table
    phase: str
    solo: bool


DotsView = TableView[Position, Move, Card]
DotsContext = TableContext[Position, Move, Card]


def _known_faces(shown: CardView[Card]) -> tuple[Face, ...]:
    return (shown.card.up, shown.card.down) if shown.card else (shown.outside,)


def has_flip(hand: Sequence[Card]) -> bool:
    """Whether a hand has a Flip to lay, and another card that it would turn over."""
    return len(hand) > 1 and any(card.up.action and card.up.action.letter == FLIP for card in hand)


class DotsCards(Cards[State, Position, Move, Card]):
    shown_in_hand = 1.045
    shown_at_seat = 1.06
    turnable = True
    double_sided = True
    robots_aim = True

    def game_view(self, state: State, *, my_move: bool) -> Position:
        return Position(state.table, state.phase, state.solo)

    def card_of(self, move: Move, hand: Sequence[Card]) -> Card | None:
        return hand[move.card] if move.kind in (MoveKind.LAY, MoveKind.GIVE) else None

    def id(self, card: Card) -> int:
        return card.id

    def outside(self, card: Card) -> Face:
        return card.down

    def outside_on_pile(self, card: Card) -> Face:
        return card.up

    def look(self, card: CardView[Card], theme: Theme) -> Look:
        return art.look(card.card.up if card.card else card.outside)

    def aspect(self, cards: Sequence[CardView[Card]]) -> float:
        faces = (face for shown in cards for face in _known_faces(shown))
        return max((face.width / face.height for face in faces), default=_USUAL_ASPECT)

    def shows_both_sides(self, view: DotsView) -> bool:
        """In a puzzle, for as long as a Flip may come."""
        if not (view.game.solo or view.mode is ModeKind.PUZZLE) or view.lesson:
            return False
        return has_flip([shown.card for seat in view.seats for shown in seat.cards if shown.card])

    def wants_wide_tray(self, view: DotsView) -> bool:
        return view.game.phase == OPENING and not view.spectating

    def max_height(self, cards: Sequence[Card]) -> float:
        """No larger than on the table, since players compare distances by eye."""
        return USUAL_CELL * max((card.up.height for card in cards), default=1)

    def label(self, card: Card) -> str:
        return ngettext("A card with {count} hole", "A card with {count} holes", len(card.up.holes))

    def fits(self, view: DotsView, card: Card) -> bool:
        return view.game.phase == PLAYING and face_fits(view.game.table, card.up)
