"""What sets a game, a lesson, a puzzle, a replay and a practice apart."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from pygame import FRect

from game.core.rules import M
from game.journey.stars import Help
from game.scenes.table.context import AnyContext
from game.scenes.table.view import LessonStep, ModeKind
from game.ui.controls import Gui

T = TypeVar("T")  # the session that the hooks are called with


class Script(Protocol[M]):
    """The moves of a lesson's page."""

    def step(self) -> LessonStep[M]:
        """What the page asks for in the match's present position."""

    def accept(self, move: M) -> M | None:
        """The move to play for one that is near enough to what is taught. None if it is not."""


class Caption(NamedTuple):
    """A mode's own strip above the board, in place of the last move."""

    height: float
    draw: Callable[[Gui, AnyContext, FRect, str], None]  # the string is the last move, in words
    spoken: Callable[[], str] = str  # read aloud when it changes


def _nothing(_argument: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Mode(Generic[T, M]):
    kind: ModeKind
    savable: bool = False  # the pause menu offers to save the match under a name
    landscape: str = ""  # the table to play on, if not the player's own
    caption: Caption | None = None
    script: Script[M] | None = None
    on_move: Callable[[T], None] = _nothing  # the table has opened, or its position has changed
    on_help: Callable[[Help], None] = _nothing  # the player has had a hint
    on_end: Callable[[T], None] = _nothing  # the deal has ended: show what comes next
    store: Callable[[T], None] = _nothing  # the match has changed, or the table is closing
