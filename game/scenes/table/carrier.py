"""A game's part in the gestures: what a card does between the hand and the board."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic

from pygame import FRect

from game.core.rules import M
from game.scenes.table.context import Refusal, TableContext
from game.scenes.table.grip import Grip
from game.scenes.table.view import C, G
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.rects import inside

TICK_SIZE = 46
TICK_OFFSET = 30  # from a card's edge to the middle of its tick button


class Steered(Enum):
    """What a carrier made of an event."""

    IGNORED = auto()
    KEPT = auto()
    LET_GO = auto()  # the card is to be offered as a move


class Carrier(ABC, Generic[G, M, C]):
    click_plays = False  # or else a click picks the card up

    def __init__(self, context: TableContext[G, M, C]) -> None:
        self.context = context

    @abstractmethod
    def proposal(self, card: C) -> Sequence[M]:
        """The legal moves that the held card would make, if it were its owner's turn."""

    @abstractmethod
    def refusal(self, card: C) -> Refusal | None:
        """Why there is no proposal. None if the player has done nothing wrong yet."""

    @abstractmethod
    def draw(self, ui: Gui, card: C, grip: Grip) -> FRect:
        """Draw the card that is out of the hand, and return a place for its tick button."""

    def why_wait(self) -> str:
        """Why the open hand may not move now."""
        return _("Wait for your turn.")

    @property
    def parks(self) -> bool:
        """Whether a card that is refused stays on the table."""
        return False

    @property
    def busy(self) -> bool:
        """Whether the pointer is moving a card just now."""
        grip = self.context.grip
        return grip is not None and not grip.parked

    @property
    def ready(self) -> bool:
        """Whether the held card can be played as it is."""
        card = self.context.held
        return self.context.view.my_move and card is not None and bool(self.proposal(card))

    def asks_where(self, card: C) -> bool:
        """Whether a card that is taken by key waits on the table, to be steered."""
        return self.parks

    def over_table(self, point: complex) -> bool:
        """Whether a card that is let go there is offered, and does not go back to the hand."""
        layout = self.context.layout
        if self.parks:
            return inside(layout.board, point)
        return not inside(layout.tray.union(layout.buttons), point)

    def lifted(self, card: C, grip: Grip) -> None:
        """A card has been taken from the hand."""

    def carried(self, card: C, grip: Grip) -> None:
        """The pointer has moved with the card."""

    def dropped(self, card: C, grip: Grip) -> None:
        """The card is let go over the table, and is about to be offered."""

    def steer(self, card: C, grip: Grip, event: Input) -> Steered:
        """See each event while a card is out of the hand."""
        return Steered.IGNORED

    def prepare(self, ui: Gui, card: C, grip: Grip) -> None:
        """Bring the held card up to date for a frame."""
