"""A game's part of the table: what lies in the middle, and the game's words and buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from pygame import Surface

from game.core.rules import Event, M, MoveKind
from game.match.dead_end import DeadEnd
from game.scenes.table.carrier import Carrier
from game.scenes.table.context import TableContext
from game.scenes.table.gestures import Gestures
from game.scenes.table.pointing import Stroke
from game.scenes.table.view import C, G, LessonStep, TableView
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.rects import centre
from game.ui.sprites import Look
from game.ui.widgets import Button


class Banner(NamedTuple):
    words: str
    mark: Callable[[int], Surface] | None = None  # from a size in pixels
    topic: str = ""  # it takes the place of a banner on the same topic


class Board(ABC, Generic[G, M, C]):
    square = False  # it wants height as much as width
    max_buttons = 1

    def __init__(self, context: TableContext[G, M, C], carrier: Carrier[G, M, C]) -> None:
        self.context = context
        self.carrier = carrier
        self.gestures = Gestures(context, carrier)

    @property
    def view(self) -> TableView[G, M, C]:
        return self.context.view

    @property
    def narrow(self) -> bool:
        """Whether it can give some of its width to the seats, for their height."""
        return False

    # What every game provides.

    @abstractmethod
    def draw(self, ui: Gui) -> None:
        """Draw what lies in the middle of the table."""

    @abstractmethod
    def status(self) -> str:
        """What the person at the screen must do now."""

    @abstractmethod
    def hint_words(self, move: M, step: int) -> str: ...

    @abstractmethod
    def buttons(self) -> list[Button]:
        """Those beside Hint. The id of one that makes a move is that move's kind."""

    @abstractmethod
    def ask_draw(self) -> None:
        """The pile was clicked."""

    # Input and time.

    def handle(self, event: Input) -> bool:
        """See an event before the gestures do. True to keep it."""
        return False

    def hear(self, event: Event) -> None:
        """Something has happened, for which the board may start an animation."""

    def prepare(self, ui: Gui) -> None:
        """Bring the board up to date for a frame."""

    # Words.

    def status_aloud(self) -> str:
        """The status, with no hidden card named. Behind curtains it must be the same whatever they are."""
        return self.status()

    def lesson_words(self, lesson: LessonStep[M]) -> str:
        return _(lesson.words)

    def table_aloud(self) -> str:
        """What lies in the middle, for somebody who cannot see it."""
        return ""

    def event_words(self, event: Event) -> str:
        """An event in this game's own words, with {name} for its seat. Empty for the usual words."""
        return ""

    def reason_words(self, reason: Any) -> str:
        """One of a hint's `Advice.reasons`."""
        return ""

    def dead_end_words(self, dead_end: DeadEnd) -> str:
        """Which card is stranded, and since when. It is asked only if the dead end has a `why`."""
        return ""

    def turn_words(self, events: Sequence[Event]) -> str:
        """The events of one seat's turn, summed up. Empty for a sentence about each."""
        return ""

    def automatic_words(self, kind: MoveKind) -> str:
        """Why the table is about to move for a person, with {name} for them. The whole room may know it."""
        return _("{name} is playing…")

    def event_picture(self, event: Event) -> Look | None:
        """The card to show beside an event in the list of moves."""
        return None

    def banner(self, event: Event) -> Banner | None:
        """For an event that changes the game."""
        return None

    def pops(self, event: Event) -> int:
        """How many notes of the rising scale a laid card plays."""
        return 1

    # More to draw.

    def last_card_at(self) -> complex:
        """Where the card that was laid last lies."""
        return centre(self.context.layout.board)

    def draw_choice(self, ui: Gui) -> bool:
        """Draw a question in place of the hand, and tell whether there is one now."""
        return False

    def draw_over(self, ui: Gui) -> None:
        """Draw what lies over the seats and the hand."""

    def tools(self) -> list[Button]:
        """The game's own small buttons."""
        return []

    def receiver(self) -> int | None:
        """The seat that the viewer is about to give a card to."""
        return None

    # Hints.

    def ask_hint(self) -> None:
        self.context.commands.ask_hint()

    def hint_shown(self) -> None:
        """The view has a step of a hint that the player asked for."""

    def hint_strokes(self) -> list[Stroke]:
        """The gestures that make the hinted move. Empty for a click on its card or its button."""
        return []

    def probe(self) -> dict[str, object]:
        """The game's own fields of `Scene.probe`."""
        return {}


AnyBoard = Board[Any, Any, Any]
