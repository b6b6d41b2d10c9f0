"""The opening choice of side. A click on a side chooses it, and so does dragging a card from it."""

from functools import partial

import pygame
from pygame import FRect, Surface

from game.dots.faces import Card, Face
from game.dots.moves import KEEP, TURN, Move
from game.scenes.dots import art
from game.scenes.dots.cards import DotsContext, DotsView, face_fits
from game.scenes.table.layout import MOST_SHOWN, Fit, spread
from game.scenes.table.parts.owner import OWNER_ROOM
from game.ui.controls import Control, Gui
from game.ui.i18n import _, ngettext
from game.ui.input import Input, Kind
from game.ui.rects import around, centre, columns, cut, rows
from game.ui.sprites import Goal, Look, Place, card_picture

_SIDE_BY_SIDE = 1.1  # in a tray this many times as wide as high; in any other, one side is above the other
_KEPT = 115  # of 255: how much of its colour a card keeps round its holes


def _face(card: Card, move: Move) -> Face:
    return card.up if move == KEEP else card.down


def _count_fitting(view: DotsView, move: Move) -> int:
    return sum(face_fits(view.game.table, _face(card, move)) for card in view.hand)


def status(view: DotsView) -> str:
    """What to look for. It is read aloud, so behind curtains it is the same whatever the cards are."""
    if view.helped and (view.curtained or _count_fitting(view, KEEP) or _count_fitting(view, TURN)):
        return _("Choose a side. Cards with a tick fit now.")
    return _("Choose a side. Look for holes that match the dots on the table.")


def _paint_holes(face: Face, height: int, _angle: float) -> Surface:
    """An upright card that is pale but for its holes and its action."""
    cell = height / face.height
    picture = art.card(face, cell, 0.0, art.HAND)
    picture.fill([_KEPT] * 3, special_flags=pygame.BLEND_RGB_MULT)
    picture.fill([255 - _KEPT] * 3, special_flags=pygame.BLEND_RGB_ADD)
    marks = [(at, letter.lower()) for at, letter in face.holes]
    for at, letter in (*marks, face.action) if face.action else marks:
        mark, middle = art.mark(letter, max(1, round(cell * 1.08))), complex(*picture.size) / 2 + at * cell
        picture.blit(mark, mark.get_rect(center=(round(middle.real), round(middle.imag))))
    return picture


class Opening:
    def __init__(self, context: DotsContext) -> None:
        self._context = context
        self._pressed_at = 0j
        self._pointer = 0j

    def _point(self, move: Move, rect: FRect, event: Input) -> None:
        self._pointer = event.at
        if event.kind is Kind.DOWN:
            self._pressed_at = event.at
        elif event.kind is Kind.UP:
            self._context.attempt([move], rect)

    def draw(self, ui: Gui) -> None:
        tray = self._context.layout.tray
        halves = columns(tray, 2) if tray.w > _SIDE_BY_SIDE * tray.h else rows(tray, 2)
        for move, rect in zip((KEEP, TURN), halves, strict=True):
            self._draw_side(ui, move, rect)

    def _facts(self, move: Move) -> str:
        """How many of a side's cards fit. Only the helping hand tells."""
        view = self._context.view
        if not view.helped:
            return ""
        if count := _count_fitting(view, move):
            return ngettext("{count} card fits", "{count} cards fit", count)
        return _("No card fits yet")

    def _draw_side(self, ui: Gui, move: Move, rect: FRect) -> None:
        theme, view, facts = ui.theme, self._context.view, self._facts(move)
        lit = ui.hovered(move.kind) or view.hints_at(move.kind)
        ui.box(rect, theme.tray, 16, border=theme.glow if lit else theme.light + "80", width=4 if lit else 2)
        words = _("Start with this side") if move == KEEP else _("Start with the other side")
        choose, point = partial(self._context.attempt, [move], rect), partial(self._point, move, rect)
        state = "" if view.curtained else facts
        ui.add(Control(move.kind, words, rect, choose, point, main=move == KEEP, radius=16, state=state))
        room = rect.inflate(-20, -20)
        label = around(centre(cut(room, "bottom", 44, 6)), min(300, room.w), 44)
        ui.box(label, theme.glow if lit else theme.button, lip=theme.edge)
        ui.text(words, label.inflate(-16, -6), 17)
        ui.keep_clear(label)
        if self._context.layout.seat_by_hand is None:
            cut(room, "top", OWNER_ROOM, 0)
        if facts:
            ui.text(facts, cut(room, "top", 36, 16), 26, theme.fits, title=True)
        self._draw_cards(ui, move, room)

    def _draw_cards(self, ui: Gui, move: Move, room: FRect) -> None:
        view, cards, sprites = self._context.view, self._context.cards, self._context.sprites
        hand = view.seats[view.near_seat].cards[:MOST_SHOWN]
        fit = Fit(cards.aspect(hand), 1.09, min_height=30, max_height=cards.max_height(view.hand), foot=14)
        places = spread(room, len(hand), fit)
        dragged = None
        if ui.pressed == move.kind:
            dragged = min(places, key=lambda place: abs(place.at - self._pressed_at))
        for index, (shown, card, place) in enumerate(zip(hand, view.hand, places, strict=False)):
            key, face = shown.key if move == KEEP else ("back", shown.key), _face(card, move)
            look, goal = (
                Look(face, _paint_holes, (face,)),
                Goal("hand", place, place, order=index / len(hand)),
            )
            if place is dragged:
                at = place.at + self._pointer - self._pressed_at
                ui.raised.append((card_picture(look, ui.px(place.height)), at))
                sprites.note(ui, key, place._replace(at=at), look)
            elif sprites.show(ui, key, goal, look) and view.helped and face_fits(view.game.table, face):
                _draw_tick(ui, face, place)


def _draw_tick(ui: Gui, face: Face, place: Place) -> None:
    frame = around(place.at, place.height * face.width / face.height + 6, place.height + 6)
    ui.box(frame, None, place.height * 0.08 + 3, border=ui.theme.fits, width=3)
    ui.disc(complex(*frame.midtop), 13, ui.theme.fits, ui.theme.white, 1.5)
    ui.icon("tick", complex(*frame.midtop), 18, ui.theme.ink)
