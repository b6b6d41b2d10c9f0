"""The open hand."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from pygame import FRect

from game.core.rules import M, S
from game.scenes.table.board import C, Cards
from game.scenes.table.gestures import Gestures
from game.scenes.table.layout import MOST_SHOWN, spread
from game.scenes.table.stage import Hold, Stage
from game.ui.canvas import around, cut
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.widgets import icon_button

_SMALL = 80  # a card less high than this is hard to read, and has no room to rise


class Hand(Generic[S, M, C]):
    def __init__(self, stage: Stage[S, M], cards: Cards[S, M, C], gestures: Gestures[S, M, C]) -> None:
        self._stage, self._cards, self._gestures = stage, cards, gestures
        self._page = 0  # of a hand that is too large to be shown at once

    def _hinted(self) -> C | None:
        hint = self._stage.director.hint
        return self._cards.named_by(hint.move) if hint and hint.move else None

    def mark(self, ui: Gui, card: C, helped: bool) -> tuple[str, str] | None:
        """The icon and the colour that point a card out."""
        if self._hinted() == card:
            return "bulb", ui.theme.glow
        if helped and self._cards.playable(card):
            return "tick", ui.theme.fits
        return ("plus", ui.theme.focus) if self._cards.is_new(card) else None

    def _turn_to(self, page: int) -> None:
        self._page = page

    def draw(self, ui: Gui, seat: int) -> None:
        theme, director, tray = ui.theme, self._stage.director, self._stage.layout.tray
        ui.box(tray, theme.tray, 16, border=theme.glow if director.my_move else theme.outline, width=2.5)
        hand = self._cards.in_order(self._cards.of(seat))
        room, pages = tray.inflate(-24, -22), -(-len(hand) // MOST_SHOWN)
        page = min(self._page, pages - 1)
        if pages > 1:
            if (card := self._hinted()) in hand:
                page = hand.index(card) // MOST_SHOWN
            for side, step, tip in (("left", -1, _("Previous")), ("right", 1, _("Next"))):
                turn = partial(self._turn_to, (page + step) % pages)
                icon_button(ui, f"hand:{side}", cut(room, side, 44), side, tip, turn)
        helped = director.my_move and self._stage.match.players[seat].helped
        self._draw_cards(ui, hand[page * MOST_SHOWN :][:MOST_SHOWN], room, helped)

    def _draw_cards(self, ui: Gui, hand: Sequence[C], room: FRect, helped: bool) -> None:
        stage, cards = self._stage, self._cards
        grip, aspect = stage.grip, cards.aspect(hand)
        for i, (card, place) in enumerate(
            zip(hand, spread(room, len(hand), aspect, cards.shown, 40), strict=True)
        ):
            key, look = cards.key(card), cards.look(card, "hand")
            name, rect = f"card:{key}", around(place.at, place.height * aspect, place.height)
            if stage.can_act:
                take, press = (
                    partial(self._gestures.take_by_key, card),
                    partial(self._gestures.press, card, rect),
                )
                ui.add(Control(name, cards.label(card), rect, take, press, home=True, radius=8))
            if grip and grip.key == key and grip.mode is not Hold.PRESSED:
                ui.box(rect, None, 8, border=ui.theme.light + "50")
                continue
            mark, small = self.mark(ui, card, helped), place.height < _SMALL
            pointed = ui.pointed(name) and not (grip and grip.carried)
            if not small and (mark or (pointed and not ui.keyboard)):
                place = place._replace(at=place.at - 6j)
            edge = 2.5 if small else 5
            frame = around(place.at, rect.w + 2 * edge, rect.h + 2 * edge)
            if mark:
                ui.box(frame, None, place.height * 0.08 + edge, border=mark[1], width=edge)
            stage.sprites.show(ui, key, "hand", place, look, place, order=i / len(hand))
            if mark:
                radius = 6.5 if small else 10
                badge = complex(rect.x + rect.w * min(1, cards.shown) / 2, frame.y - radius * 0.1)
                ui.disc(badge, radius, mark[1], ui.theme.white, 1.5)
                ui.icon(mark[0], badge, radius * 1.4, ui.theme.ink)
            if pointed and small and cards.shown >= 1:  # all of its face matters
                stage.sprites.over(look.paint(ui.px(132), 0), complex(max(70, rect.centerx), room.y - 130))
