"""Learning by playing: each page is a small prepared deal whose record is its script."""

from collections.abc import Callable
from functools import cache

from pygame import FRect

from game.core.assets import ASSETS
from game.core.robots import ROBOTS
from game.core.rules import M, S
from game.match import record
from game.match.match import AnyMatch
from game.scenes.app import App, Screen
from game.scenes.modes.tables import show_table
from game.scenes.people import current_player
from game.scenes.presentation import Presentation, presentation_for
from game.scenes.screens.setup import junior_game
from game.scenes.table.director import Director
from game.scenes.table.hints import WHOLE, Hint
from game.ui.canvas import around, centre, columns, cut
from game.ui.celebration import draw_hero
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.widgets import button, icon_button, panel


@cache
def script(name: str) -> AnyMatch:
    """A page's deal, played to its end. It is shared: do not change it."""
    return record.load(ASSETS / "lessons" / f"{name}.json")


class Ready(Screen):
    """The end of a lesson: the first robot asks for a game."""

    overlay = True

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game

    def draw(self, ui: Gui) -> None:
        app, robot = self.app, ROBOTS[0]
        room = panel(ui, around(centre(ui.rect), 620, 310))
        row = cut(room, "bottom", 56, 10)
        draw_hero(ui, centre(cut(room, "left", 220, 12)), robot.id, 216)
        title, words = _("You are ready!"), _("In a game, the Hint button is always there to help.")
        ui.heading = f"{title} {words}"
        ui.text(title, cut(room, "top", 110, 0).move(0, 20), 36, title=True)
        ui.text(words, room, 18, ui.theme.soft, top=True)
        button(ui, "menu", cut(row, "left", 220, 12), _("Main menu"), app.to_menu, icon="home")
        label = _("Play with {name}").format(name=robot.name)
        button(
            ui,
            "start",
            row,
            label,
            lambda: app.start(junior_game(app, self.game)),
            icon="play",
            main=True,
            size=20,
        )


class LessonDirector(Director[S, M]):
    caption_height = 44
    teaching = True
    closes_itself = False

    def __init__(self, app: App, game: str, number: int) -> None:
        self.presentation: Presentation[S, M] = presentation_for(game)
        self.pages, self.number = self.presentation.lesson(), number
        self.page = self.pages[number]
        whole, first = script(self.page.name), min(self.page.words)
        self.moves: list[M] = [step.move for step in whole.steps if step.move]
        super().__init__(app, whole.excerpt(first, first))
        self.match.recast([current_player(app, game), *(robot.player for robot in ROBOTS)])
        self._first = first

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
        self.pointed_control = self.page.point * (self.match.step.ply == self._first)
        if self.my_move and not self.pointed_control:
            self.hint = Hint(None, self._taught()[0], self.page.shown, unasked=True)

    def ask_hint(self) -> None:
        """The move is shown already: show it again, whole."""
        self.shown_since = self.app.now
        if self.hint:
            self.hint.step = WHOLE

    def instruction(self, halfway: bool) -> str:
        ply = self.match.step.ply
        if self.ended and ply not in self.page.words:
            return _("Well done!")
        if halfway:
            return _(self.page.halfway) if self.page.halfway else _("Now click 2.")
        return _(self.page.words[max(said for said in self.page.words if said <= ply)])

    def conclude(self) -> None:
        app, game = self.app, self.match.game
        if self.number + 1 < len(self.pages):
            show_table(LessonDirector(app, game, self.number + 1))
            return

        app.push(Ready(app, game))

    def draw_caption(self, ui: Gui, rect: FRect, last_move: str) -> None:
        count, theme = len(self.pages), ui.theme
        room = around(centre(rect), 26 * count + 76, rect.h)
        ui.box(room, theme.tray, rect.h / 2)
        icon_button(
            ui,
            "skip",
            cut(room, "right", 52, 0).inflate(-8, -8).move(-6, 0),
            "last",
            _("Skip this step"),
            self.conclude,
        )
        for number, cell in enumerate(columns(room.inflate(-24, 0), count, 0)):
            done, here = number < self.number, number == self.number
            ui.disc(
                centre(cell),
                10 if here else 7,
                theme.glow if here else theme.fits if done else None,
                theme.light,
                1.5,
            )


def start_lesson(app: App, game: str) -> None:
    app.change("lessons_offered", tuple(sorted({*app.settings.now.lessons_offered, game})))
    show_table(LessonDirector(app, game, 0))
