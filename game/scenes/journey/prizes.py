"""The avatars and the card backs that stars unlock."""

from functools import partial

from pygame import FRect

from game.core.avatars import avatar_name
from game.journey.stars import AVATAR, PRIZES, Prize
from game.scenes.app import App, Screen
from game.scenes.people import locked_avatars, locked_backs
from game.scenes.screens.looks import draw_lock, locked_label
from game.scenes.screens.page import page
from game.scenes.screens.people.tiles import badge
from game.storage.people.identity import is_guest
from game.ui.art import backs
from game.ui.art.portraits import Mood, portrait
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import centre, columns, cut, rows
from game.ui.widgets import button_body, with_chosen_state


def prize_name(prize: Prize) -> str:
    return _(avatar_name(prize.id) if prize.kind == AVATAR else backs.design_name(prize.id))


def draw_prize(ui: Gui, prize: Prize, at: complex, size: float, *, locked: bool = False) -> None:
    opacity = 130 if locked else 255
    if prize.kind == AVATAR:
        ui.art(at, portrait, prize.id, Mood.CALM if locked else Mood.PLEASED, ui.px(size), opacity=opacity)
    else:
        ui.art(at, backs.back, prize.id, ui.px(size * 0.92), 0.7, opacity=opacity)


def can_use(app: App, prize: Prize) -> bool:
    """A guest cannot change avatars."""
    return prize.kind != AVATAR or not is_guest(app.profiles.current.id)


def in_use(app: App, prize: Prize) -> bool:
    person = app.profiles.current
    return prize.id == (person.avatar if prize.kind == AVATAR else app.profiles.prize_back(person.id))


def use(app: App, prize: Prize) -> None:
    if not can_use(app, prize):
        app.tell(prize_name(prize), _("A guest cannot change faces. Add yourself under “Who is playing?”."))
    elif prize.kind == AVATAR:
        app.profiles.save(app.profiles.current._replace(avatar=prize.id))
    else:
        app.profiles.choose_prize_back(app.profiles.current, prize.id)


class Prizes(Screen):
    def __init__(self, app: App, stars: int) -> None:
        super().__init__(app)
        self._stars = stars
        self._locked = locked_avatars(app, app.profiles.current) | locked_backs(app, app.profiles.current)

    def _draw_tile(self, ui: Gui, cell: FRect, prize: Prize) -> None:
        name = prize_name(prize)
        locked = prize.id in self._locked
        chosen = not locked and in_use(self.app, prize)
        if locked:
            ui.add(Control(ItemId("prize", prize.id), locked_label(name, prize.stars), cell, radius=16))
            ui.box(cell, ui.theme.well, 16)
            area, ink = cell.copy(), ui.theme.soft
        else:
            choose = partial(use, self.app, prize)
            control = Control(ItemId("prize", prize.id), name, cell, choose, radius=16)
            area, ink = button_body(ui, with_chosen_state(control, chosen), strong=chosen)
        area.inflate_ip(-14, -16)
        ui.text(name, cut(area, "bottom", 28, 4), 18, ink)
        draw_prize(ui, prize, centre(area), min(area.size), locked=locked)
        if locked:
            draw_lock(ui, complex(area.centerx, area.bottom - 12), prize.stars, 28)
        elif chosen:
            badge(ui, complex(cell.right - 18, cell.top + 18), "tick")

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Prizes"), (940, 520), rules=False)
        words = ngettext("You have {count} star.", "You have {count} stars.", self._stars)
        words += " " + _("They win you faces, and card backs with a mat and a flag.")
        ui.heading += f". {words}"
        ui.text(words, cut(room, "top", 30, 10), 18, ui.theme.soft)
        cells = [cell for row in rows(room, 2, 10) for cell in columns(row, len(PRIZES) // 2, 10)]
        for cell, prize in zip(cells, PRIZES, strict=True):
            self._draw_tile(ui, cell, prize)
