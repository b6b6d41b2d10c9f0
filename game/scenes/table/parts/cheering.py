"""The answer to a person's feat: stars fly from the card. At a win, the whole table celebrates."""

import math

from pygame import FRect

from game.core.rules import Feat, FeatKind
from game.scenes.badges import draw_new_badges
from game.scenes.table.board import AnyBoard
from game.scenes.table.view import AnyView, Cue, Happening
from game.ui.art import props
from game.ui.celebration import draw_burst, draw_confetti, draw_winner
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, cut
from game.ui.sprites import FLY, POP

_STARS = {FeatKind.HOLES: 10, FeatKind.COVER: 8, FeatKind.RUN: 10, FeatKind.ROW: 16}
_FIREWORKS = ((0.0, 0j), (0.35, -0.27 - 0.2j), (0.6, 0.27 - 0.12j), (0.9, 0j))  # a delay, and a place
_HOP_SECONDS = 1.5


def _headline(view: AnyView, seat: int) -> str:
    if view.lesson:
        return _("Hooray for {name}!").format(name=view.name(seat))
    return _("You laid all your cards!")


class Cheering:
    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self._stars = 0
        self._stars_since = self._triumph_since = -math.inf

    def hear(self, happening: Happening) -> None:
        app = self._board.context.app
        landed = app.now + (FLY + 2 * POP) * app.ui.speed  # so that the stars hide no hole as it pops
        if happening is Cue.TRIUMPH:
            self._triumph_since = landed
        elif happening is Cue.UNDO:
            self._stars_since = self._triumph_since = -math.inf
        elif isinstance(happening, Feat) and happening.seat in self._board.view.people:
            self._stars = _STARS.get(happening.kind, self._stars)
            self._stars_since = landed

    @property
    def fills_the_tray(self) -> bool:
        view = self._board.view
        return bool(view.cheered) and not (view.hand or view.seats[view.cheered[0]].cards)

    def draw_tray(self, ui: Gui) -> None:
        """The winner takes the place of their empty hand, with any badges that they have earned here."""
        view, tray = self._board.view, self._board.context.layout.tray
        ui.box(tray, ui.theme.paper, 14, border=ui.theme.glow, width=4)
        ui.keep_clear(tray)
        ui.art(complex(tray.centerx, tray.y + 24), props.bunting, ui.px(tray.w - 12), ui.px(40))
        room = tray.inflate(-24, -16)
        seat = view.cheered[0]
        earned = [award.badge for award in view.awards if award.seat == seat]
        if room.w > 2 * room.h:
            picture = cut(room, "left", room.h * 1.3)
            cut(room, "top", 36, 0)
            badges = cut(room, "right", room.w * 0.5) if earned else FRect()
        else:
            badges = cut(room, "bottom", min(150, room.h * 0.34)) if earned else FRect()
            cut(room, "top", 40, 0)
            picture = cut(room, "top", room.h * 0.66, 0)
        size = min(*picture.size, 260)
        hop = abs(math.sin(ui.progress(self._triumph_since, _HOP_SECONDS) * 3 * math.pi)) * size * 0.07
        draw_winner(ui, centre(picture) - round(hop) * 1j, view.seats[seat].avatar, size)
        ui.text(
            _headline(view, seat),
            around(centre(room), room.w, min(room.h, 110)),
            32,
            ui.theme.accent,
            title=True,
        )
        if earned:
            draw_new_badges(ui, badges, earned)

    def draw_over(self, ui: Gui) -> None:
        view, board = self._board.view, self._board.context.layout.board
        card = self._board.last_card_at()
        draw_burst(ui, card, self._stars_since, self._stars, reach=70 + 6 * self._stars)
        if not view.cheered:
            return
        for delay, place in _FIREWORKS[: 1 if view.lesson else None]:
            at = centre(board) + complex(place.real * board.w, place.imag * board.h) if place else card
            draw_burst(ui, at, self._triumph_since + delay * ui.speed, 18, reach=230)
        if not view.lesson:
            draw_confetti(ui, self._triumph_since)
