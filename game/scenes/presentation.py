"""What a game provides to the window: its words, menu tile, set-up choices, lessons, rule pages and board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from pygame import FRect, Surface

from game.core.rules import M, Options, S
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


class Form(NamedTuple):
    """The set-up screen, as a game's own part of it sees it."""

    app: App
    seats: int
    chosen: Options
    choose: Callable[[str, Any], None]


class Topic(NamedTuple):
    """One picture of the rules."""

    picture: Callable[[Gui, FRect], object]
    title: str
    words: str


class Page(NamedTuple):
    """One step of the lesson: a small prepared deal, whose record is its script."""

    name: str  # of its record, in assets/lessons
    words: dict[int, str]  # by the move from which they are said. The page opens at the first
    shown: int = 2  # the hint step that comes unasked
    halfway: str = ""  # said between a move's two gestures
    point: str = ""  # a control for the pointing hand to click, in place of the script's move


class Counted(NamedTuple):
    """A card that was left in a hand."""

    look: Look
    aspect: float
    points: int
    blocked: bool  # it would have fitted, and held up another player's card


class Room(NamedTuple):
    """A screen of the game's own, with a button on the menu."""

    id: str
    picture: Callable[[int], Surface]  # from a size in pixels
    label: str
    open: Callable[[App], object]


class Say(Protocol):
    """Gives the first of these wordings that the coach has not used in this review, or else nothing."""

    def __call__(self, *wordings: str) -> str: ...


class Presentation(ABC, Generic[S, M]):
    """The menu loads it, so its module imports the rules and the board only when they are asked for."""

    scored_by_deal = False  # the result is a sheet of points, and not the cards that are left
    junior: Options = MappingProxyType({})  # the choices for a very first game

    @abstractmethod
    def name(self) -> str: ...
    @abstractmethod
    def motto(self) -> str: ...
    @abstractmethod
    def draw_tile(self, ui: Gui, at: complex) -> None:
        """The picture on the menu, at most 340 by 150, round that point."""

    def draw_emblem(self, ui: Gui, at: complex, height: float) -> None:
        """One small card that stands for the game."""

    @abstractmethod
    def cards(self) -> "Cards[S, Any, M, Any]": ...
    @abstractmethod
    def board(self, context: "AnyContext") -> "AnyBoard": ...

    def rooms(self) -> Sequence[Room]:
        return ()

    def topics(self) -> Sequence[Topic]:
        return ()

    def preload(self) -> None:
        """Import and read what its screens will need. It is called in a job, once the menu is up."""

    def draw_cards(self, ui: Gui, room: FRect, form: Form) -> None:
        """What lies on the set-up's table: the cards, and any choice among them that a child can make."""
        self.draw_tile(ui, centre(room))

    def draw_choices(self, ui: Gui, room: FRect, form: Form) -> None:
        """The controls for the rest of the rules' `choices`, under "More"."""

    def take_file(self, form: Form, path: Path) -> bool:
        """A file was dropped on the set-up. True if the game has a use for it."""
        return False

    def lesson(self) -> Sequence[Page]:
        return ()

    def taught(self, state: S, script: Sequence[M], ply: int) -> list[M]:
        """The moves that a lesson accepts at that point of its script."""
        return [script[ply]]

    def as_taught(self, move: M, taught: M) -> M | None:
        """What a lesson plays for a move that is near enough to the one it teaches. None if it is not."""
        return move if move == taught else None

    def left_over(self, state: S, seat: int) -> Sequence[Counted]:
        """What a seat's points for a deal are made of."""
        return ()

    def remark(self, moment: "Moment[M]", say: Say) -> Sequence[str]:
        """The coach's sentences on a mistake, or on a good move."""
        return ()

    def habit(self, kind: str) -> str:
        """What to work on, against that kind of mistake. With no kind, what to keep doing."""
        return _("Keep looking at all your cards before you choose one.")

    def best_title(self) -> str:
        return _("Best average for a deal")

    def best_words(self, score: float) -> str:
        return ngettext("{count} pt", "{count} pts", round(score))


def presentation_for(game: str) -> Presentation[Any, Any]:
    """Raises KeyError for a game that is not registered."""
    presentation: Presentation[Any, Any] = import_module(GAMES[game].presentation).PRESENTATION
    return presentation


def game_name(game: str) -> str:
    return presentation_for(game).name()
