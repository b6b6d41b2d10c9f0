"""Learning by playing: each page is a small prepared deal whose record is its script."""

from collections.abc import Callable
from functools import cache

from pygame import FRect

from game.core.assets import ASSETS
from game.core.rules import M, S
from game.match import record
from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.modes.tables import show_table
from game.scenes.presentation import Presentation, presentation_for
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.setup import SetupScreen
from game.scenes.table.director import Director
from game.scenes.table.hints import Hint
from game.scenes.words import name_seats
from game.ui.canvas import LEFT, centre, cut
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.widgets import icon_button


@cache
def script(name: str) -> AnyMatch:
    """A page's deal, played to its end. It is shared: do not change it."""
    return record.load(ASSETS / "lessons" / f"{name}.json")


class LessonDirector(Director[S, M]):
    caption_height = 60
    closes_itself = False

    def __init__(self, app: App, game: str, number: int) -> None:
        self.presentation: Presentation[S, M] = presentation_for(game)
        self.pages, self.number = self.presentation.lesson(), number
        self.page = self.pages[number]
        whole, first = script(self.page.name), min(self.page.words)
        self.moves: list[M] = [step.move for step in whole.steps if step.move]
        super().__init__(app, whole.excerpt(first, first))
        name_seats(self.match, keep=False)

    @property
    def ended(self) -> bool:
        return self.match.step.ply >= len(self.moves)

    def _taught(self) -> list[M]:
        return self.presentation.taught(self.match.state, self.moves, self.match.step.ply)

    def _as_taught(self, move: M) -> M | None:
        return next(
            filter(None, (self.presentation.as_taught(move, taught) for taught in self._taught())), None
        )

    def thinker(self, level: str) -> Callable[[], M | None]:
        move = self._taught()[0]
        return lambda: move

    def objection(self, move: M) -> str:
        return "" if self._as_taught(move) else _("In this lesson, try what the light bulb shows.")

    def play(self, move: M) -> None:
        super().play(self._as_taught(move) or move)

    def moved(self) -> None:
        if self.my_move:
            self.hint = Hint(None, self._taught()[0], self.page.shown, since=self.app.now + 0.8, unasked=True)

    def instruction(self) -> str:
        return _("Well done!") if self.ended else ""

    def conclude(self) -> None:
        app, game = self.app, self.match.game
        if self.number + 1 < len(self.pages):
            show_table(LessonDirector(app, game, self.number + 1))
            return

        def play() -> None:
            app.to_menu()
            app.push(SetupScreen(app, game))

        answers = [(_("Main menu"), app.to_menu), (_("Play"), play)]
        app.push(
            Dialog(
                app, _("You are ready!"), _("In a game, the Hint button is always there to help."), answers
            )
        )

    def draw_caption(self, ui: Gui, rect: FRect, last_move: str) -> None:
        ui.box(rect, ui.theme.paper, 14, border=ui.theme.outline, shadow=6)
        room = rect.inflate(-16, -8)
        badge = cut(room, "left", 50)
        ui.disc(centre(badge), 24, ui.theme.accent)
        ui.text(f"{self.number + 1}/{len(self.pages)}", badge, 16, ui.theme.on_accent, title=True)
        icon_button(
            ui, "skip", cut(room, "right", 44).inflate(0, -8), "last", _("Skip this step"), self.conclude
        )
        said = max(ply for ply in self.page.words if ply <= self.match.step.ply)
        ui.text(_(self.page.words[said]), room, 18, align=LEFT)


def start_lesson(app: App, game: str) -> None:
    app.change("lessons_offered", tuple(sorted({*app.settings.now.lessons_offered, game})))
    show_table(LessonDirector(app, game, 0))
