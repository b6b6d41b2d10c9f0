"""What a game provides to the window: its words, menu tile, set-up choices, lessons, rule pages and board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from pygame import FRect, Surface

from game.core.rules import M, Options, S, Setup
from game.match.registry import GAMES
from game.scenes.app import App
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import centre
from game.ui.sprites import Look

if TYPE_CHECKING:  # the menu needs none of these
    from game.match.coach import Moment
    from game.scenes.table.board import AnyBoard
    from game.scenes.table.cards import Cards
    from game.scenes.table.context import AnyContext


class SetupForm(NamedTuple):
    """What a game's own controls on the set-up screen may read and change. It is always up to date."""

    app: App
    setup: Callable[[], Setup]
    choose: Callable[[str, Any], None]

    @property
    def seats(self) -> int:
        return len(self.setup().players)

    @property
    def chosen(self) -> Options:
        return self.setup().choices


class Topic(NamedTuple):
    """One picture of the rules."""

    picture: Callable[[Gui, FRect], object]
    title: str
    words: str


class PuzzleRule(NamedTuple):
    """A rule that is shown before the first puzzle that needs it."""

    id: str  # stored once it has been shown
    stage: str  # the id of the journey's stage that teaches it
    topic: Topic


class Page(NamedTuple):
    """One step of the lesson: a small prepared deal, whose record is its script."""

    name: str  # of its record, in assets/lessons
    words: dict[int, str]  # by the index of the move at which they appear. The page opens at the first
    hint_step: int = 2  # how much of the hint is shown without being asked for; 0 for none
    alone_from: int | None = None  # the index of the move from which no hint is shown
    halfway: str = ""  # said between a move's two gestures
    refusal: str = ""  # said of a move that the page does not teach. Empty for the usual words
    refusal_until: int | None = None  # the index of the move from which the usual words are said
    point: str = ""  # a control for the pointing hand to click, in place of the script's move
    detail: object = None  # what the game's board adds to the page, such as a pin or marks on cards


class LeftoverCard(NamedTuple):
    """A card that was left in a hand."""

    look: Look
    aspect: float
    points: int
    blocked: bool  # its holder could have laid it, and it held up another player's card


class MenuEntry(NamedTuple):
    """A button on the menu, and the screen that it opens."""

    id: str
    picture: Callable[[int], Surface]  # from a size in pixels
    label: str
    open: Callable[[App], object]


class PickWording(Protocol):
    """Returns the first of these wordings that is still unused in this review, or else ""."""

    def __call__(self, *wordings: str) -> str: ...


class Presentation(ABC, Generic[S, M]):
    """A game's side of the window.

    The menu imports every presentation, so its module should import the board only when it is asked for.
    """

    scored_by_deal = False  # the result is a sheet of points, and not the cards that are left
    junior: Options = MappingProxyType({})  # the choices for a very first game

    @abstractmethod
    def name(self) -> str: ...
    @abstractmethod
    def motto(self) -> str: ...
    @abstractmethod
    def draw_tile(self, ui: Gui, at: complex) -> None:
        """Draw the game's picture on the menu, at most 340 by 150, centred on `at`."""

    def draw_emblem(self, ui: Gui, at: complex, height: float) -> None:
        """Draw one small card that stands for the game."""

    @abstractmethod
    def cards(self) -> "Cards[S, Any, M, Any]": ...
    @abstractmethod
    def board(self, context: "AnyContext") -> "AnyBoard": ...

    def menu_entries(self) -> Sequence[MenuEntry]:
        return ()

    def topics(self, setup: Setup | None) -> Sequence[Topic]:
        """Return the illustrated rules of a game that is set up like that, or else the general ones."""
        return ()

    def preload(self) -> None:
        """Import and read what its screens will need. It is called in a job, once the menu is up."""

    def draw_cards(self, ui: Gui, room: FRect, form: SetupForm) -> None:
        """Draw the cards on the set-up's table, with any choice among them that a child can make."""
        self.draw_tile(ui, centre(room))

    def draw_choices(self, ui: Gui, room: FRect, form: SetupForm) -> None:
        """Draw the controls for the rest of the rules' `choices`, under "More"."""

    def take_file(self, form: SetupForm, path: Path) -> bool:
        """Use a file that was dropped on the set-up, and return whether the game took it."""
        return False

    def lesson(self) -> Sequence[Page]:
        """Return the pages that lead to a first game."""
        return ()

    def further_lesson(self) -> Sequence[Page]:
        """Return the pages on whatever a first game can do without."""
        return ()

    def stage_pages(self, name: str) -> Sequence[Page]:
        """Return the pages of the journey's lesson that starts with the page of that name."""
        return [page for page in self.lesson() if page.name == name]

    def puzzle_goal(self) -> str:
        """Return the sentence on the puzzles' menu."""
        return ""

    def draw_level(self, ui: Gui, room: FRect, level: int) -> None:
        """Draw the picture of a level of puzzles, in a room that is from 36 to 120 high."""

    def puzzle_rules(self, state: S, solution: Sequence[M], avatars: Sequence[str]) -> Sequence[PuzzleRule]:
        """Return the rules that matter in a puzzle, and that a beginner may not know."""
        return ()

    def taught(self, state: S, script: Sequence[M], ply: int) -> list[M]:
        """Return the moves that a lesson accepts at that point of its script."""
        return [script[ply]]

    def as_taught(self, move: M, taught: M) -> M | None:
        """Return the move that a lesson plays for `move`, or None if it is too far from `taught`."""
        return move if move == taught else None

    def left_over(self, deal: Sequence[S], seat: int) -> Sequence[LeftoverCard]:
        """Return the cards that make up a seat's points, given every state of a finished deal."""
        return ()

    def remark(self, moment: "Moment[M]", pick: PickWording) -> Sequence[str]:
        """Return the coach's sentences on a mistake or on a good move."""
        return ()

    def habit(self, kind: str) -> str:
        """Return advice against that kind of mistake or, with no kind, general advice."""
        return _("Keep looking at all your cards before you choose one.")

    def best_title(self) -> str:
        return _("Best average for a deal")

    def best_words(self, score: float) -> str:
        return ngettext("{count} pt", "{count} pts", round(score))

    def total_words(self, total: int) -> str:
        """Return a seat's total at the end of a game, in a word or two."""
        if self.scored_by_deal:
            return ngettext("{count} pt", "{count} pts", total)
        return ngettext("{count} card", "{count} cards", total)

    def variant_title(self, variant: Options) -> str:
        """Return a short name for a kind of game. `variant` has the choices that differ from the defaults."""
        return _("Usual game")

    def variant_details(self, variant: Options) -> str:
        """Return the rules that `variant_title` does not spell out, or "" if there are none."""
        return ""

    def draw_variant(self, ui: Gui, room: FRect, variant: Options) -> None:
        """Draw the rules of `variant_details` as small pictures."""


def presentation_for(game: str) -> Presentation[Any, Any]:
    """Raises KeyError for a game that is not registered."""
    presentation: Presentation[Any, Any] = import_module(GAMES[game].presentation).PRESENTATION
    return presentation


def game_name(game: str) -> str:
    return presentation_for(game).name()
