"""The cards of Dots at the table."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.rules import MoveKind
from game.dots.faces import Card
from game.dots.geometry.placements import fits
from game.dots.moves import Move
from game.dots.rules import PLAYING, State
from game.scenes.dots import art
from game.scenes.dots.heap.camera import USUAL_CELL
from game.scenes.table.board import Cards
from game.scenes.table.layout import MOST_SHOWN
from game.ui.i18n import ngettext
from game.ui.sprites import Look

_fits = lru_cache(maxsize=2 * MOST_SHOWN)(fits)


class DotsCards(Cards[State, Move, Card]):
    shown = 1.045
    shown_at_seat = 1.06
    turnable = double_sided = True
    backs = False  # the player is looking at the other side of their cards

    def of(self, seat: int) -> Sequence[Card]:
        return self.stage.state.hands[seat]

    def pile(self) -> Sequence[Card]:
        return self.stage.state.pile

    def key(self, card: Card) -> object:
        return card.id

    def aspect(self, cards: Sequence[Card]) -> float:
        return max(
            (face.width / face.height for card in cards for face in (card.up, card.down)), default=0.75
        )

    def tallest(self, cards: Sequence[Card]) -> float:
        """No larger than on the table, since players compare distances by eye."""
        return USUAL_CELL * max((card.up.height for card in cards), default=1)

    def look(self, card: Card, zone: str) -> Look:
        return art.look(card.down if zone == "seat" or (zone == "hand" and self.backs) else card.up)

    def label(self, card: Card) -> str:
        return ngettext("A card with {count} hole", "A card with {count} holes", len(card.up.holes))

    def named_by(self, move: Move) -> Card | None:
        seat = self.stage.state.to_act
        return (
            self.of(seat)[move.card]
            if seat is not None and move.kind in (MoveKind.LAY, MoveKind.GIVE)
            else None
        )

    def playable(self, card: Card) -> bool:
        state = self.stage.state
        return state.phase == PLAYING and not self.backs and _fits(state.table, card.up)
