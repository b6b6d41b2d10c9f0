"""Learning by playing: a game's lesson, page by page."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.robots import ROBOTS
from game.scenes.app import App, Screen
from game.scenes.modes.script import PageScript
from game.scenes.modes.tables import show_table
from game.scenes.people import current_player
from game.scenes.presentation import Page, presentation_for
from game.scenes.screens.setup import junior_game
from game.scenes.table.context import AnyContext
from game.scenes.table.session.mode import Caption, Mode
from game.scenes.table.session.session import AnySession
from game.scenes.table.view import ModeKind
from game.ui.celebration import draw_confetti, draw_winner
from game.ui.controls import Action, Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button, panel

_CAPTION_HEIGHT = 44


class LessonEnd(Screen):
    """The end of a lesson: the first robot asks for a game. It may offer `further` pages too."""

    overlay = True

    def __init__(self, app: App, game: str, further: Sequence[Page]) -> None:
        super().__init__(app)
        self.game = game
        self._further = further
        self._opened_at = app.now

    @property
    def id(self) -> str:
        return "Ready"

    def draw(self, ui: Gui) -> None:
        app, robot = self.app, ROBOTS[0]
        room = panel(ui, around(centre(ui.rect), 680, 310))
        row = cut(room, "bottom", 56, 10)
        draw_winner(ui, centre(cut(room, "left", 220, 12)), robot.id, 216)
        title, words = _("You are ready!"), _("In a game, the Hint button is always there to help.")
        ui.heading = f"{title} {words}"
        ui.text(title, cut(room, "top", 110, 0).move(0, 20), 36, title=True)
        ui.text(words, room, 18, ui.theme.soft, top=True)
        if self._further:
            more = partial(show_page, app, self.game, self._further, 0)
            Button("further", _("Learn more"), more, icon="bulb").draw(ui, cut(row, "left", 190, 10))
        Button("menu", _("Main menu"), app.to_menu, icon="home").draw(ui, cut(row, "left", 190, 10))
        label = _("Play with {name}").format(name=robot.name)
        start = Button("start", label, lambda: app.start(junior_game(app, self.game)), icon="play", main=True)
        start.draw(ui, row, size=20)
        draw_confetti(ui, self._opened_at)


def _draw_progress(ui: Gui, rect: FRect, number: int, count: int, skip: Action) -> None:
    """A dot for each page, and a button that skips this one."""
    theme, room = ui.theme, around(centre(rect), 26 * count + 76, rect.h)
    ui.box(room, theme.tray, rect.h / 2)
    place = cut(room, "right", 52, 0).inflate(-8, -8).move(-6, 0)
    Button("skip", _("Skip this step"), skip, icon="last").draw_icon(ui, place)
    for page, cell in enumerate(columns(room.inflate(-24, 0), count, 0)):
        if page == number:
            ui.disc(centre(cell), 10, theme.glow, theme.light, 1.5)
        else:
            ui.disc(centre(cell), 7, theme.fits if page < number else None, theme.light, 1.5)


def show_page(app: App, game: str, pages: Sequence[Page], number: int) -> None:
    """Open one of a lesson's pages, counting from 0."""
    script = PageScript(pages[number], [current_player(app, game), *(robot.player for robot in ROBOTS)])

    def go_on(_session: AnySession) -> None:
        if number + 1 < len(pages):
            show_page(app, game, pages, number + 1)
        else:
            further = presentation_for(game).further_lesson()
            app.push(LessonEnd(app, game, () if pages == further else further))

    def draw_caption(ui: Gui, context: AnyContext, rect: FRect, _last_move: str) -> None:
        _draw_progress(ui, rect, number, len(pages), skip=context.commands.show_end)

    caption = Caption(_CAPTION_HEIGHT, draw_caption)
    mode = Mode(
        kind=ModeKind.LESSON,
        script=script,
        caption=caption,
        on_move=script.show_move,
        on_help=script.note_help,
        on_end=go_on,
    )
    show_table(app, script.match, mode)


def note_lesson_offered(app: App, game: str) -> None:
    """The set-up will not offer that game's lesson again."""
    app.change("lessons_offered", tuple(sorted({*app.settings.now.lessons_offered, game})))


def start_lesson(app: App, game: str) -> None:
    note_lesson_offered(app, game)
    show_page(app, game, presentation_for(game).lesson(), 0)
