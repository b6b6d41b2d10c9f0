"""The open hand: its cards, the marks that point some out, and turning one to think with."""

import cmath
import math
from collections.abc import Sequence
from functools import partial
from typing import Generic, cast

from pygame import FRect

from game.core.rules import M, S
from game.scenes.table.board import C, Cards
from game.scenes.table.gestures import Gestures
from game.scenes.table.layout import MOST_SHOWN, Fit, spread
from game.scenes.table.stage import Hold, Stage
from game.ui.canvas import around, centre, cut
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.sprites import Place
from game.ui.widgets import icon_button

_SMALL = 80  # a card less high than this is hard to read, and has no room to rise
_AMPLE = 170
_KNOB = 30
_TURNS: dict[Command | None, int] = {Command.TURN_LEFT: -15, Command.TURN_RIGHT: 15, Command.QUARTER_TURN: 90}


class Hand(Generic[S, M, C]):
    def __init__(self, stage: Stage[S, M], cards: Cards[S, M, C], gestures: Gestures[S, M, C]) -> None:
        self._stage, self._cards, self._gestures = stage, cards, gestures
        self._page = self._pages = 0  # of a hand that is too large to be shown at once
        self._shown: list[tuple[C, Place]] = []
        self._slots: Sequence[Place] = ()  # where they would lie upright
        self._aspect, self._knobs = 1.0, False
        self._old: set[object] = set()  # the cards that the viewer had before their last turn
        self._moment: object = None

    def _hinted(self) -> C | None:
        hint = self._stage.director.hint
        return self._cards.named_by(hint.move) if hint and hint.move else None

    def _room(self) -> FRect:
        tray = self._stage.layout.tray
        return FRect(tray.x + 9, tray.y + 15, tray.w - 18, tray.h - 23).inflate(-104 * (self._pages > 1), 0)

    def prepare(self, seat: int) -> None:
        stage, cards = self._stage, self._cards
        if self._moment != (moment := (stage.match.version, seat)):
            self._moment, before = moment, stage.match.steps[stage.last_turn(stage.match.cursor).start - 1]
            self._old = {cards.key(cast(C, card)) for card in before.state.hands[seat]}
        hand = cards.in_order(cards.of(seat))
        self._pages = -(-len(hand) // MOST_SHOWN)
        if self._pages > 1 and (card := self._hinted()) in hand:
            self._page = hand.index(card) // MOST_SHOWN
        self._page %= max(1, self._pages)
        hand = hand[self._page * MOST_SHOWN :][:MOST_SHOWN]
        self._aspect = cards.aspect(hand)
        self._slots = places = self._places(hand)
        self._shown = [(c, self._turned(c, place)) for c, place in zip(hand, places, strict=True)]
        cards.places = {cards.key(card): place for card, place in self._shown}

    def _places(self, hand: Sequence[C]) -> Sequence[Place]:
        """With a knob under each card that can be turned, unless that makes the cards much smaller."""
        fit = Fit(self._aspect, self._cards.shown, 40, self._cards.tallest(hand))
        plain, knobbed = (spread(self._room(), len(hand), f) for f in (fit, fit._replace(foot=_KNOB)))
        self._knobs = (
            self._cards.turnable
            and bool(hand)
            and knobbed[0].height >= max(_SMALL, min(_AMPLE, plain[0].height * 0.95))
        )
        return knobbed if self._knobs else plain

    def _turned(self, card: C, place: Place) -> Place:
        """It shrinks a little, to keep off its neighbours."""
        if not (angle := self._stage.angles.get(self._cards.key(card), 0)):
            return place
        turned = place._replace(angle=angle)
        share = max(0.76, min(1, 1.07 * self._rect(card, place).w / self._rect(card, turned).w))
        turned = turned._replace(height=round(place.height * share))
        return turned._replace(at=centre(self._rect(card, turned).clamp(self._stage.layout.tray)))

    def _rect(self, card: C, place: Place) -> FRect:
        aspect = self._cards.aspect([card])
        turn = cmath.rect(place.height, math.radians(place.angle))
        across, along = abs(turn.real), abs(turn.imag)
        return around(place.at, aspect * across + along, aspect * along + across)

    def _turn(self, key: object, degrees: float) -> None:
        angles = self._stage.angles
        angles[key] = (angles.pop(key, 0) + degrees) % 360  # the last one turned lies on top

    def handle(self, event: Input) -> bool:
        """The wheel, the second button and the keys turn the card that is pointed at."""
        degrees = -15 * event.amount if event.kind is Kind.WHEEL else _TURNS.get(event.command, 0)
        if not degrees or not self._cards.turnable or self._stage.grip:
            return False
        ui = self._stage.app.ui
        by_key = ui.keyboard and event.command in (Command.TURN_LEFT, Command.TURN_RIGHT)
        under = ui.controls.get(ui.focus or "") if by_key else ui.control_at(event.at)
        key = next((key for key in self._cards.places if under and under.id == f"card:{key}"), None)
        if key is not None:
            self._turn(key, degrees)
        return key is not None

    def marks(self, ui: Gui, card: C) -> list[tuple[str, str]]:
        """The icons and the colours that point a card out."""
        marks = []
        if self._hinted() == card:
            marks.append(("bulb", ui.theme.glow))
        elif self._stage.helped and self._cards.playable(card):
            marks.append(("tick", ui.theme.fits))
        if self._cards.key(card) not in self._old:
            marks.append(("star", ui.theme.recent))
        return marks

    def _turn_page(self, step: int) -> None:
        self._page += step

    def draw(self, ui: Gui) -> None:
        stage, cards, theme, tray = self._stage, self._cards, ui.theme, self._stage.layout.tray
        ui.box(
            tray,
            theme.tray,
            16,
            border=theme.glow if stage.director.greeted else theme.outline,
            width=2.5,
            shadow=4,
        )
        if self._pages > 1:
            for side, step, tip in (("left", -1, _("Previous")), ("right", 1, _("Next"))):
                rect = around(centre(cut(tray.inflate(-16, 0), side, 44)), 44, 80)
                icon_button(ui, f"hand:{side}", rect, side, tip, partial(self._turn_page, step))
        turned = [key for key, angle in stage.angles.items() if angle]
        pointed = next((card for card, _place in self._shown if ui.pointed(f"card:{cards.key(card)}")), None)
        lifted = cards.would_lay(pointed) if pointed is not None and not stage.grip else ()
        badges = []
        for i, (card, place) in sorted(
            enumerate(self._shown), key=lambda e: _rank(turned, cards.key(e[1][0]))
        ):
            badges += self._draw_card(
                ui, card, place, i / len(self._shown), card in lifted or card == pointed
            )
        if cards.turnable and stage.can_act:
            for (card, _place), slot in zip(self._shown, self._slots, strict=True):
                self._draw_knob(ui, card, slot)
        for at, radius, icon, colour in badges:
            ui.disc(at, radius, colour, theme.white, 1.5)
            ui.icon(icon, at, radius * 1.4, theme.ink)

    def _draw_card(
        self, ui: Gui, card: C, place: Place, order: float, raised: bool
    ) -> list[tuple[complex, float, str, str]]:
        """Gives its badges, which go over all the cards."""
        stage, cards = self._stage, self._cards
        key, look, rect, grip = cards.key(card), cards.look(card, "hand"), self._rect(card, place), stage.grip
        if stage.can_act:
            take, press = (
                partial(self._gestures.take, card, rect),
                partial(self._gestures.press, card, rect, place.height),
            )
            asked = stage.app.voice.screen_reader and ui.focus == f"card:{key}"  # a glance tells the others
            fits = _("fits") if asked and stage.director.my_move and cards.playable(card) else ""
            ui.add(
                Control(f"card:{key}", cards.label(card), rect, take, press, home=True, radius=8, state=fits)
            )
        if grip and grip.key == key and grip.mode is not Hold.PRESSED:
            ui.box(self._rect(card, place._replace(angle=0)), None, 8, border=ui.theme.light + "50")
            return []
        marks, small = self.marks(ui, card), place.height < _SMALL
        raised = raised and not (grip and grip.carried)
        if raised and not cards.turnable and not ui.keyboard:  # a card that is held by a hole must lie still
            place = place._replace(at=place.at - 7j)
        edge = 2.5 if small else 4
        frame = around(place.at, rect.w + 2 * edge, rect.h + 2 * edge)
        stage.sprites.show(ui, key, "hand", place, look, place, order=order)
        if (marks or raised) and not place.angle % 90:
            ui.box(
                frame,
                None,
                place.height * 0.08 + edge,
                border=marks[0][1] if marks else ui.theme.white,
                width=edge,
            )
        if raised and small and cards.shown >= 1:  # all of its face matters
            large = around(centre(rect) - (rect.h / 2 + 80) * 1j, 140, 150).clamp(ui.rect)
            stage.sprites.over(look.paint(ui.px(140), 0), centre(large))
        radius = 7 if small else 10
        first = complex(rect.x + rect.w * min(1, cards.shown) / 2 - radius * (len(marks) - 1), frame.y + 1)
        return [(first + 2 * radius * i, radius, *mark) for i, mark in enumerate(marks)]

    def _draw_knob(self, ui: Gui, card: C, place: Place) -> None:
        """Under its card, or on its corner. A card too small for that is turned on the table."""
        key = self._cards.key(card)
        if place.height < _SMALL or (self._stage.grip and self._stage.grip.key == key):
            return
        name, label = f"turn:{key}", _("Turn this card")
        rect = around(place.at + (place.height + _KNOB) / 2 * 1j + 1j, 44, _KNOB - 1)
        if not self._knobs:
            rect = around(place.at + complex(*self._rect(card, place).size) / 2 + 3 + 3j, 29, 29).clamp(
                ui.rect
            )
        ui.add(Control(name, label, rect, partial(self._turn, key, 45), focusable=False, tip=label))
        ui.disc(centre(rect), 13.5, ui.theme.white if ui.hovered(name) else ui.theme.button)
        ui.icon("turn", centre(rect), 18, ui.theme.ink)


def _rank(turned: list[object], key: object) -> int:
    return turned.index(key) if key in turned else -1
