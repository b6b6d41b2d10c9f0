"""A game's three parts of the table: its cards, what a held card does, and the board itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect, Surface

from game.core.rules import Event, M, S
from game.scenes.table.pointing import Stroke
from game.scenes.table.stage import Grip, Refusal, Stage
from game.ui.canvas import inside
from game.ui.controls import Action, Gui
from game.ui.input import Input
from game.ui.sprites import Look, Place

C = TypeVar("C")  # a card


class BarButton(NamedTuple):
    name: str
    label: str
    action: Action
    main: bool = False
    enabled: bool = True
    icon: str = ""


class Tool(NamedTuple):
    """A small button."""

    name: str
    icon: str
    label: str
    action: Action
    enabled: bool = True
    chosen: bool = False


class Steered(Enum):
    """What a carrier made of an event."""

    IGNORED = auto()
    KEPT = auto()
    LET_GO = auto()  # the card is to be offered


class Banner(NamedTuple):
    word: str
    mark: Callable[[int], Surface] | None = None  # from a size in pixels


class Cards(ABC, Generic[S, M, C]):
    shown = 1.0  # the share of a card's width that must stay in sight in the hand
    shown_at_seat = 1.0
    turnable = False  # a card can be turned in the hand
    double_sided = False  # its back tells something

    def __init__(self, stage: Stage[S, M]) -> None:
        self.stage = stage
        self.places: dict[object, Place] = {}  # of the open hand's cards, by key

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

    def aloud(self, cards: Sequence[C]) -> str:
        """A hand, for a player who asks to hear it."""
        return ", ".join(map(self.label, cards))

    def names(self, seat: int) -> str:
        """A hand that lies face up."""
        return ", ".join(map(self.label, self.in_order(self.of(seat))))

    def key(self, card: C) -> object:
        """A card's lasting identity."""
        return card

    def in_order(self, hand: Sequence[C]) -> Sequence[C]:
        return hand

    def tallest(self, cards: Sequence[C]) -> float:
        """The most height that these cards should have in the hand."""
        return 180

    def would_lay(self, card: C) -> Sequence[C]:
        """The cards that a click on this one would lay."""
        return ()

    def held(self) -> C | None:
        grip, viewer = self.stage.grip, self.stage.director.viewer
        if grip is None or viewer is None:
            return None
        return next((card for card in self.of(viewer) if self.key(card) == grip.key), None)


class Carrier(ABC, Generic[S, M, C]):
    """What a card does between the hand and the board."""

    click_plays = False  # or else a click picks the card up

    def __init__(self, stage: Stage[S, M]) -> None:
        self.stage = stage

    @abstractmethod
    def proposal(self, card: C) -> Sequence[M]:
        """The legal moves that the held card would make, if it were its owner's turn."""

    @abstractmethod
    def complaint(self, card: C) -> Refusal | None:
        """Why there is no proposal. None if the player has done nothing wrong yet."""

    @abstractmethod
    def draw(self, ui: Gui, card: C, grip: Grip) -> FRect:
        """Draw the card that is out of the hand, and give a place for its tick."""

    @property
    def parks(self) -> bool:
        """Whether a card that is refused stays on the table."""
        return False

    @property
    def busy(self) -> bool:
        """Whether the pointer is moving a card just now."""
        return bool(self.stage.grip and not self.stage.grip.parked)

    def asks_where(self, card: C) -> bool:
        """Whether a card that is taken by key waits on the table, to be steered."""
        return self.parks

    def over_table(self, point: complex) -> bool:
        layout = self.stage.layout
        return (
            inside(layout.board, point)
            if self.parks
            else not inside(layout.tray.union(layout.actions), point)
        )

    def lifted(self, card: C, grip: Grip) -> None:
        """A card has been taken from the hand."""

    def carried(self, card: C, grip: Grip) -> None:
        """The pointer has moved with the card."""

    def dropped(self, card: C, grip: Grip) -> None:
        """The card is let go over the table, and is about to be offered."""

    def steer(self, card: C, grip: Grip, event: Input) -> Steered:
        """See each event while a card is out."""
        return Steered.IGNORED

    def prepare(self, card: C, grip: Grip) -> None:
        """Bring the held card up to date for a frame."""


class Board(ABC, Generic[S, M, C]):
    square = False  # it wants height as much as width
    most_buttons = 1
    secretive = False  # its hints tell of hidden cards, so they are not spoken to the room
    shows_aim = False  # it draws the director's `intent`
    take: Callable[
        [C, FRect], None
    ]  # plays a card of the hand, as a click on that place would; the table sets it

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

    def hear(self, event: Event) -> None:
        """Something has happened, which the board may answer with a flourish."""

    def status_aloud(self) -> str:
        """The status, without what it tells of hidden cards."""
        return self.status()

    def table_aloud(self) -> str:
        """What lies in the middle, for somebody who cannot see it."""
        return ""

    def event_words(self, event: Event) -> str:
        """An event in this game's own words, with {name} for its seat. Empty for the usual ones."""
        return ""

    def event_picture(self, event: Event) -> Look | None:
        """For the list of moves."""
        return None

    def banner(self, event: Event) -> Banner | None:
        return None

    def draw_choice(self, ui: Gui) -> bool:
        """Draw a question in place of the hand, if there is one now."""
        return False

    def draw_over(self, ui: Gui) -> None:
        """Draw what lies over the seats and the hand."""

    def tools(self) -> list[Tool]:
        return []

    def strokes(self, move: M) -> list[Stroke]:
        """The gestures that make a move. Empty for a click on its card or its button."""
        return []

    def halfway(self) -> bool:
        """Whether the first of the two gestures of the hinted move has been made."""
        return False

    def receiver(self) -> int | None:
        """The seat that the viewer is about to give a card to."""
        return None

    def probe(self) -> dict[str, object]:
        return {}

    def ready(self) -> bool:
        """Whether the held card can be played as it is."""
        card = self.cards.held()
        return self.stage.director.my_move and card is not None and bool(self.carrier.proposal(card))
