"""A game's three parts of the table: its cards, what a held card does, and the board itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect, Surface

from game.core.rules import Event, M, S
from game.scenes.table.stage import Grip, Stage
from game.ui.canvas import inside
from game.ui.controls import Action, Gui
from game.ui.input import Input
from game.ui.sprites import Look

C = TypeVar("C")  # a card


class BarButton(NamedTuple):
    name: str
    label: str
    action: Action
    main: bool = False
    enabled: bool = True


class Banner(NamedTuple):
    word: str
    mark: Callable[[int], Surface] | None = None  # from a size in pixels


class Cards(ABC, Generic[S, M, C]):
    shown = 1.0  # the share of a card's width that must stay in sight in the hand

    def __init__(self, stage: Stage[S, M]) -> None:
        self.stage = stage

    @abstractmethod
    def of(self, seat: int) -> Sequence[C]:
        """A hand, in the record's order."""

    @abstractmethod
    def pile(self) -> Sequence[C]: ...
    @abstractmethod
    def aspect(self, cards: Sequence[C]) -> float:
        """The widest width, in heights, among these cards."""

    @abstractmethod
    def look(self, card: C, zone: str) -> Look:
        """A card in the "hand", at a "seat" or on the "pile"."""

    @abstractmethod
    def label(self, card: C) -> str: ...
    @abstractmethod
    def named_by(self, move: M) -> C | None:
        """The card that a move of the acting seat plays, if any."""

    @abstractmethod
    def playable(self, card: C) -> bool: ...

    def key(self, card: C) -> object:
        """A card's lasting identity."""
        return card

    def in_order(self, hand: Sequence[C]) -> Sequence[C]:
        return hand

    def is_new(self, card: C) -> bool:
        """Whether to point a card out as just drawn."""
        return False

    def held(self) -> C | None:
        grip, viewer = self.stage.grip, self.stage.director.viewer
        if grip is None or viewer is None:
            return None
        return next((card for card in self.of(viewer) if self.key(card) == grip.key), None)


class Carrier(ABC, Generic[S, M, C]):
    """What a card does between the hand and the board."""

    def __init__(self, stage: Stage[S, M]) -> None:
        self.stage = stage

    @abstractmethod
    def proposal(self, card: C) -> M | None:
        """The legal move that the held card would make, if it were its owner's turn."""

    @abstractmethod
    def complaint(self, card: C) -> tuple[str, complex]:
        """Why there is no proposal, and where."""

    @abstractmethod
    def draw(self, ui: Gui, card: C, grip: Grip) -> FRect:
        """Draw the card that is out of the hand, and give a place for its tick."""

    @property
    def parks(self) -> bool:
        """Whether a card that is refused stays on the table."""
        return False

    def asks_where(self, card: C) -> bool:
        """Whether a card that is taken by key waits on the table, to be steered."""
        return self.parks

    def over_table(self, point: complex) -> bool:
        layout = self.stage.layout
        return inside(layout.board, point) if self.parks else point.imag < layout.bar.centery

    def lifted(self, card: C, grip: Grip) -> None:
        """A card has been taken from the hand."""

    def carried(self, card: C, grip: Grip) -> None:
        """The pointer has moved with the card."""

    def steer(self, card: C, grip: Grip, event: Input) -> bool:
        """Keys and the wheel, while a card is out. True to keep the event."""
        return False

    def prepare(self, card: C, grip: Grip) -> None:
        """Bring the held card up to date for a frame."""


class Board(ABC, Generic[S, M, C]):
    beside = False  # the seats stand beside the board

    def __init__(self, stage: Stage[S, M], cards: Cards[S, M, C], carrier: Carrier[S, M, C]) -> None:
        self.stage, self.cards, self.carrier = stage, cards, carrier

    @abstractmethod
    def draw(self, ui: Gui) -> None: ...
    @abstractmethod
    def status(self) -> str:
        """What the person at the screen must do now."""

    @abstractmethod
    def hint_words(self, move: M, step: int) -> str: ...
    @abstractmethod
    def buttons(self) -> list[BarButton]: ...
    @abstractmethod
    def ask_draw(self) -> None:
        """The pile was clicked."""

    def prepare(self, ui: Gui) -> None:
        """Bring the board up to date for a frame."""

    def handle(self, event: Input) -> bool:
        """See an event before the rest of the table does. True to keep it."""
        return False

    def event_words(self, event: Event) -> str:
        """An event in this game's own words, with {name} for its seat. Empty for the usual ones."""
        return ""

    def banner(self, event: Event) -> Banner | None:
        return None

    def draw_choice(self, ui: Gui) -> bool:
        """Draw a question in place of the hand, if there is one now."""
        return False

    def draw_tools(self, ui: Gui, bar: FRect) -> None:
        """Cut room for the game's own small buttons off the bar."""

    def inspect_seat(self, ui: Gui, seat: int, rect: FRect, tip: str) -> None:
        """The pointer or the focus is on a seat."""
        ui.bubble(tip, rect, ui.theme.ink, 14)

    def receiver(self) -> int | None:
        """The seat that the viewer is about to give a card to."""
        return None

    def probe(self) -> dict[str, object]:
        return {}

    def ready(self) -> bool:
        """Whether the held card can be played as it is."""
        card = self.cards.held()
        return self.stage.director.my_move and card is not None and self.carrier.proposal(card) is not None
