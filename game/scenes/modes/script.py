"""The script of a lesson's page: a small prepared deal, whose record holds the moves to be made."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from game.core.assets import ASSETS
from game.core.errors import N_
from game.core.rules import Move, Player
from game.journey.stars import Help
from game.match import record
from game.match.match import AnyMatch
from game.scenes.presentation import Page, presentation_for
from game.scenes.table.session.session import AnySession
from game.scenes.table.view import WHICH_PLACE, LessonStep


@cache
def lesson_record(name: str) -> AnyMatch:
    """A page's deal, played to its end. It is shared: do not change it."""
    return record.load(ASSETS / "lessons" / f"{name}.json")


class PageScript:
    """A page's match, from the page's first move, and what the page asks for as it is played."""

    def __init__(self, page: Page, players: Sequence[Player]) -> None:
        whole = lesson_record(page.name)
        self.page = page
        self._presentation = presentation_for(whole.game)
        self._moves = [step.move for step in whole.steps if step.move]
        self._first = min(page.words)
        self._helped = False
        self.match = whole.excerpt(self._first, self._first)
        self.match.replace_players(players)

    def _hint_step(self, ply: int) -> int:
        alone_from = self.page.alone_from
        return 0 if alone_from is not None and ply >= alone_from else self.page.hint_step

    @property
    def found_alone(self) -> bool:
        """Whether the page is finished, and nothing has marked the place of its last card."""
        finished = self.match.step.ply >= len(self._moves)
        marked = self.page.point or self._hint_step(len(self._moves) - 1) >= WHICH_PLACE
        return finished and not (self._helped or marked)

    def note_help(self, _help: Help) -> None:
        self._helped = True

    def step(self) -> LessonStep[Any]:
        page, ply = self.page, self.match.step.ply
        finished = ply >= len(self._moves)
        if finished and ply not in page.words:
            words = N_("You found it all by yourself!") if self.found_alone else N_("Well done!")
        else:
            words = page.words[max(start for start in page.words if start <= ply)]
        return LessonStep(
            words=words,
            halfway_words=page.halfway,
            moves=() if finished else tuple(self._presentation.taught(self.match.state, self._moves, ply)),
            control=page.point if ply == self._first else "",
            detail=page.detail,
            refusal=page.refusal if page.refusal_until is None or ply < page.refusal_until else "",
        )

    def accept(self, move: Move) -> Move | None:
        accepted = (self._presentation.as_taught(move, taught) for taught in self.step().moves)
        return next(filter(None, accepted), None)

    def show_move(self, session: AnySession) -> None:
        """Hint at the player's next move, unless the page points at a control or leaves the player alone."""
        step, hint_step = self.step(), self._hint_step(self.match.step.ply)
        if session.my_move and hint_step and not step.control:
            session.hints.show(step.moves[0], hint_step, unasked=True)
