"""What the stars of a stage are for, in pictures."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.journey.stars import MAX_STARS, Help
from game.scenes.app import App, Screen
from game.scenes.people import profile_avatar
from game.scenes.presentation import presentation_for
from game.scenes.screens.page import page
from game.ui.art import props
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, columns, cut, rows
from game.ui.widgets import Button


def _draw_key(ui: Gui, at: complex, icon: str, word: str = "") -> None:
    """Draw a picture of one of the table's buttons."""
    theme, rect = ui.theme, around(at, *((92, 78) if word else (48, 46)))
    ui.box(rect, theme.button, 12, lip=theme.edge, border=theme.outline or theme.edge, width=1.5)
    rect.inflate_ip(-6, -12)
    if word:
        ui.text(word, cut(rect, "bottom", 24, 0), 17)
    ui.icon(icon, centre(rect) - 1j, 34 if word else 27, theme.ink)


class StarGuide(Screen):
    def __init__(self, app: App, game: str) -> None:
        """Its pictures, and the rules that it leads to, are those of `game`."""
        super().__init__(app)
        self.game = game

    def _draw_thinking(self, ui: Gui, at: complex) -> None:
        draw_avatar(ui, profile_avatar(self.app.profiles.current), at, 112, Mood.THINKING)

    def _draw_some_help(self, ui: Gui, at: complex) -> None:
        _draw_key(ui, at - 52, "bulb", _("Hint"))
        _draw_key(ui, at + 52, "hand", _("Help"))

    def _draw_answer(self, ui: Gui, at: complex) -> None:
        """Draw Hint pressed again and again, until it marks a card."""
        for press in (-1, 0, 1):
            _draw_key(ui, at - 72 + press * (12 + 20j), "bulb")
        ui.icon("right", at - 12, 30, ui.theme.soft)
        ui.box(around(at + 60, 100, 104), ui.theme.glow, 16, border=ui.theme.outline)
        presentation_for(self.game).draw_emblem(ui, at + 60, 76)

    def _draw_way(
        self, ui: Gui, cell: FRect, helped: Help, picture: Callable[[Gui, complex], None], words: str
    ) -> str:
        """Draw one way to win, with its stars. Return the text to read aloud."""
        said = f"{words}: {ngettext('{count} star', '{count} stars', helped.stars)}."
        ui.add(Control(ItemId("way", helped.stars), said, cell.copy(), partial(self.app.say, said)))
        ui.box(cell, ui.theme.well, 16, border=ui.theme.outline)
        room = cell.inflate(-20, -20)
        middle = centre(cut(room, "top", 70, 2))
        for star in range(MAX_STARS):
            art, size = (props.star, 70) if star < helped.stars else (props.empty_star, 52)
            ui.art(middle + 70 * (star - 1), art, ui.px(size))
        ui.text(words, cut(room, "bottom", 58, 2), 21, title=True)
        picture(ui, centre(room))
        return said

    def _draw_note(self, ui: Gui, row: FRect, icon: str, words: str) -> str:
        ui.add(Control(ItemId("note", icon), words, row.copy(), partial(self.app.say, words)))
        _draw_key(ui, centre(cut(row, "left", 52, 12)), icon)
        ui.text(words, row, 18, align=LEFT)
        return words

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("How to win stars"), (920, 570), rules=False)
        rules = Button("rules", _("Rules of the games"), self.explain, icon="learn")
        rules.draw(ui, FRect(room.right - 230, room.top - 54, 230, 44))
        ways = (
            (Help.NONE, self._draw_thinking, _("All by yourself")),
            (Help.SOME, self._draw_some_help, _("With a little help")),
            (Help.WHOLE_HINT, self._draw_answer, _("You saw the answer")),
        )
        notes = {
            "undo": _("Undo is free. You never lose a star that you have won."),
            "turn": _("Help still counts if you start a puzzle again."),
            "map": _("Solve it, win another stage, and then come back for three stars."),
        }
        lines = rows(cut(room, "bottom", 174, 12), len(notes), 4)
        said = [self._draw_way(ui, cell, *way) for cell, way in zip(columns(room, 3, 12), ways, strict=True)]
        said += [self._draw_note(ui, row, *note) for row, note in zip(lines, notes.items(), strict=True)]
        ui.heading += ". " + " ".join(said)


def show_star_guide(app: App, game: str) -> None:
    app.push(StarGuide(app, game))
