"""The puzzles of one level, page by page. A skipped or a solved one can be played again."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.scenes.app import App, Screen
from game.scenes.presentation import presentation_for
from game.scenes.screens.page import page
from game.storage.people.puzzle_progress import PuzzleProgress, Track
from game.ui.art import props
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, columns, cut, rows
from game.ui.widgets import Button, button_body, swipe_area

_ACROSS, _DOWN = 5, 3
_PER_PAGE = _ACROSS * _DOWN


class Numbers(Screen):
    def __init__(
        self, app: App, progress: PuzzleProgress, newest: Track, play: Callable[[Track], object], shown: int
    ) -> None:
        """`newest` is the level's next puzzle. The page is that of the number `shown`."""
        super().__init__(app)
        self.game = progress.game
        self._progress, self._newest, self._play = progress, newest, play
        self._page = (shown - 1) // _PER_PAGE
        self._last_page = (newest.seed - 1) // _PER_PAGE

    def _turn(self, pages: int) -> None:
        self._page = max(0, min(self._last_page, self._page + pages))

    def _choose(self, track: Track) -> None:
        self.app.pop()
        self._play(track)

    def _state(self, track: Track) -> tuple[str, str]:
        """Return the word and the icon of a puzzle that is not solved."""
        if self._progress.is_begun(track):
            return _("Begun"), "pencil"
        if track.seed < self._newest.seed:
            return _("Skipped"), "last"
        return (_("Play"), "play") if track.seed == self._newest.seed else ("", "lock")

    def _draw_puzzle(self, ui: Gui, rect: FRect, track: Track) -> None:
        solved = self._progress.is_solved(track)
        word, icon = (_("Solved!"), "") if solved else self._state(track)
        label, main = _("Puzzle {number}").format(number=track.seed), track.seed == self._newest.seed
        choose = partial(self._choose, track)
        control = Control(ItemId("puzzle", track.seed), label, rect, choose, main=main, state=word, radius=16)
        area, ink = button_body(ui, control, strong=main, enabled=bool(word))
        area.inflate_ip(-16, -14)
        ui.text(word, cut(area, "bottom", 26, 0), 15, ink)
        number, picture = columns(area, 2, 0)
        ui.text(str(track.seed), number, 34, ink, title=True)
        if solved:
            ui.art(centre(picture), props.star, ui.px(54))
        else:
            ui.icon(icon, centre(picture), 32, ink)

    def draw(self, ui: Gui) -> None:
        newest = self._newest
        room = page(ui, self, _("Level {level}").format(level=newest.level), (900, 540))
        head = cut(room, "top", 56, 10)
        presentation_for(self.game).draw_level(ui, around(centre(head) - 290, 110, head.h), newest.level)
        head = around(centre(head), 420, 48)
        for name, side, label, step in (
            ("previous", "left", _("Previous"), -1),
            ("next", "right", _("Next"), 1),
        ):
            enabled = 0 <= self._page + step <= self._last_page
            button = Button(name, label, partial(self._turn, step), icon=side, enabled=enabled)
            button.draw_icon(ui, cut(head, side, 48))
        ui.text(ngettext("{count} solved", "{count} solved", newest.solved), head, 24, title=True)
        swipe_area(ui, "numbers", room, self._turn)
        cells = (cell for line in rows(room, _DOWN, 10) for cell in columns(line, _ACROSS, 10))
        for number, cell in enumerate(cells, self._page * _PER_PAGE + 1):
            self._draw_puzzle(ui, cell, newest._replace(seed=number))
