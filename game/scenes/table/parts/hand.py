"""The open hand: its cards, the marks that point some out, and turning one to think with."""

import cmath
import math
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.scenes.table.board import AnyBoard
from game.scenes.table.gestures import CARD
from game.scenes.table.layout import MOST_SHOWN, Fit, spread
from game.scenes.table.parts.owner import OWNER_ROOM
from game.scenes.table.view import CardView
from game.ui.art import backs
from game.ui.commands import Command
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.rects import around, centre, cut
from game.ui.sprites import Goal, Place, card_picture, draw_card
from game.ui.widgets import Button

# Heights, in layout units.
_SMALL = 80  # a card less high than this is hard to read, and has no knob
_LARGE = 170  # a card this high may shrink to make room for its knob
_ENLARGED = 140  # of a small card, shown above itself while it is pointed at
_KNOB = 30

_OTHER_SIDE = 0.52  # the height of a card's other side, as a share of the card's
_WITH_OTHER_SIDE = 1.08 + _OTHER_SIDE  # the room that both take, likewise

_KNOB_SHRINK = 0.95  # a card that is not large keeps this share of its height, or has its knob on its corner
_TURNED_MAX_WIDTH = 1.07  # a turned card shrinks until it is this many times as wide as an upright one,
_TURNED_MIN_HEIGHT = 0.76  # or has this share of its height left
_PAGE_BUTTONS_WIDTH = 104

# Degrees, clockwise.
_KNOB_TURN = 45
_WHEEL_TURN = -15
_KEY_TURNS: dict[Command | None, int] = {
    Command.TURN_LEFT: -15,
    Command.TURN_RIGHT: 15,
    Command.QUARTER_TURN: 90,
}


class _Placed(NamedTuple):
    """A card of the page that is shown."""

    shown: CardView[Any]
    id: Hashable
    upright: Place  # where it would lie if it were not turned
    place: Place
    bounds: FRect  # round `place`
    order: float  # from 0 for the first card towards 1

    @property
    def card(self) -> Any:
        return self.shown.card

    @property
    def control_id(self) -> ItemId:
        return ItemId(CARD, self.id)


class Mark(NamedTuple):
    icon: str
    colour: str


class _Badge(NamedTuple):
    mark: Mark
    at: complex
    radius: float


class Hand:
    def __init__(self, board: AnyBoard) -> None:
        self._context = board.context
        self._cards = board.context.cards
        self._gestures = board.gestures
        self._page = 0  # of a hand that is too large to be shown at once
        self._pages = 0
        self._placed: list[_Placed] = []
        self._knobs_below = False  # or else on the cards' corners
        self._other_sides = 0j  # the way from each card to its other side: 1, 1j, or 0 if none is shown

    # Where the cards go.

    def prepare(self) -> None:
        page = self._choose_page()
        self._placed = []
        for index, (shown, upright) in enumerate(zip(page, self._upright_places(page), strict=True)):
            card_id = self._cards.id(shown.card)
            place = self._turned(shown, upright, self._context.angles.get(card_id, 0))
            self._placed.append(
                _Placed(shown, card_id, upright, place, self._bounds(shown, place), order=index / len(page))
            )
        self._context.set_hand_places({placed.id: placed.place for placed in self._placed})

    def _choose_page(self) -> Sequence[CardView[Any]]:
        """The cards to show. A hint turns to the page of its card."""
        view = self._context.view
        hand = () if view.viewer is None else view.seats[view.viewer].cards
        self._pages = math.ceil(len(hand) / MOST_SHOWN)
        cards = [shown.card for shown in hand]
        if view.hint and view.hint.card in cards:
            self._page = cards.index(view.hint.card) // MOST_SHOWN
        self._page %= max(1, self._pages)
        return hand[self._page * MOST_SHOWN :][:MOST_SHOWN]

    def _turn_page(self, step: int) -> None:
        self._page += step

    def _upright_places(self, page: Sequence[CardView[Any]]) -> Sequence[Place]:
        """With a knob under each card that can be turned, unless that makes the cards much smaller."""
        cards, tray = self._cards, self._context.layout.tray
        room = FRect(tray.x + 9, tray.y + 15, tray.w - 18, tray.h - 23)
        if self._context.layout.seat_by_hand is None:
            cut(room, "top", OWNER_ROOM, 0)
        if self._pages > 1:
            room.inflate_ip(-_PAGE_BUTTONS_WIDTH, 0)
        max_height = cards.max_height([shown.card for shown in page])
        fit = Fit(cards.aspect(page), cards.shown_in_hand, min_height=40, max_height=max_height)
        self._other_sides = 0j
        if page and (self._context.backs_shown or cards.shows_both_sides(self._context.view)):
            return self._places_with_other_sides(room, len(page), fit)
        plain = spread(room, len(page), fit)
        if not (cards.turnable and page):
            return plain
        with_knobs = spread(room, len(page), fit._replace(foot=_KNOB))
        enough = max(_SMALL, min(_LARGE, plain[0].height * _KNOB_SHRINK))
        self._knobs_below = with_knobs[0].height >= enough
        return with_knobs if self._knobs_below else plain

    def _places_with_other_sides(self, room: FRect, count: int, fit: Fit) -> Sequence[Place]:
        """Leave room for each card's other side below it, or on its right if that gives larger cards."""
        share = _WITH_OTHER_SIDE
        below = spread(
            room, count, fit._replace(aspect=fit.aspect / share, max_height=fit.max_height * share)
        )
        beside = spread(room, count, fit._replace(aspect=fit.aspect * share, shown=1.09))
        if (height := below[0].height // share) >= beside[0].height:
            self._other_sides = 1j
            return [Place(place.at - (place.height - height) / 2 * 1j, height) for place in below]
        self._other_sides = 1
        return [place._replace(at=place.at - place.height * fit.aspect * (share - 1) / 2) for place in beside]

    def _other_side(self, placed: _Placed) -> tuple[FRect, complex]:
        """Where a card's other side goes, and its knob: they share the strip below or beside the card."""
        card = self._bounds(placed.shown, placed.upright)
        side = FRect(0, 0, card.w * _OTHER_SIDE, round(card.h * _OTHER_SIDE))
        if self._other_sides == 1j:
            side.topright = (card.right - card.w * 0.06, card.bottom + card.h * 0.03)
            return side, complex((card.left + side.left) / 2, side.top + _KNOB / 2 + 1)
        side.topleft = (card.right + card.w * 0.05, card.top)
        return side, complex(side.centerx, card.bottom - _KNOB / 2)

    def _turned(self, shown: CardView[Any], upright: Place, angle: float) -> Place:
        """A turned card shrinks a little, to keep off its neighbours, and stays in the tray."""
        if not angle:
            return upright
        turned = upright._replace(angle=angle)
        share = _TURNED_MAX_WIDTH * self._bounds(shown, upright).w / self._bounds(shown, turned).w
        turned = turned._replace(height=round(upright.height * max(_TURNED_MIN_HEIGHT, min(1, share))))
        return turned._replace(at=centre(self._bounds(shown, turned).clamp(self._context.layout.tray)))

    def _bounds(self, shown: CardView[Any], place: Place) -> FRect:
        aspect = self._cards.aspect([shown])
        turn = cmath.rect(place.height, math.radians(place.angle))
        across, along = abs(turn.real), abs(turn.imag)
        return around(place.at, aspect * across + along, aspect * along + across)

    # Input.

    def handle(self, event: Input) -> bool:
        """The wheel, the second button and the keys turn the card that is pointed at."""
        degrees = _WHEEL_TURN * event.amount if event.kind is Kind.WHEEL else _KEY_TURNS.get(event.command, 0)
        if not degrees or not self._cards.turnable or self._context.grip:
            return False
        ui = self._context.app.ui
        by_key = ui.keyboard and event.command in (Command.TURN_LEFT, Command.TURN_RIGHT)
        control = ui.controls.get(ui.focus or "") if by_key else ui.control_at(event.at)
        if control is None or control.group != CARD:
            return False
        self._context.turn_in_hand(control.item, degrees)
        return True

    # Drawing.

    def marks(self, ui: Gui, card: object) -> list[Mark]:
        """What points a card out: the hint or the helping hand, and its being new."""
        view, marks = self._context.view, []
        if view.hint and view.hint.card == card and not self._context.backs_shown:
            marks.append(Mark("bulb", ui.theme.glow))
        elif view.helped and self._context.fits(card):
            marks.append(Mark("tick", ui.theme.fits))
        if self._cards.id(card) in view.new_cards:
            marks.append(Mark("star", ui.theme.recent))
        return marks

    def draw(self, ui: Gui) -> None:
        view, theme, tray = self._context.view, ui.theme, self._context.layout.tray
        border = theme.glow if view.my_turn_shown else theme.outline
        ui.box(tray, theme.tray, 16, border=border, width=2.5, shadow=4)
        if view.viewer is not None and (design := view.seats[view.viewer].prize_back):
            self._draw_mat(ui, design)
        if self._pages > 1:
            for side, step, label in (("left", -1, _("Previous")), ("right", 1, _("Next"))):
                rect = around(centre(cut(tray.inflate(-16, 0), side, 44)), 44, 80)
                button = Button(ItemId("hand", side), label, partial(self._turn_page, step), icon=side)
                button.draw_icon(ui, rect)
        highlighted, can_hold, badges = self._highlighted(ui), view.can_hold_cards, []
        if self._other_sides:
            for placed in self._placed:
                self._draw_other_side(ui, placed)
        for placed in self._from_the_bottom():
            if can_hold:
                self._add_control(ui, placed)
            badges += self._draw_card(ui, placed, highlighted=placed.card in highlighted)
        if self._cards.turnable and can_hold:
            for placed in self._placed:
                self._draw_knob(ui, placed)
        for mark, at, radius in badges:
            ui.disc(at, radius, mark.colour, theme.white, 1.5)
            ui.icon(mark.icon, at, radius * 1.4, theme.ink)

    def _draw_mat(self, ui: Gui, design: str) -> None:
        """It is plain under each card, so that its pattern does not show through a hole."""
        inside = self._context.layout.tray.inflate(-5, -5)
        ui.art(centre(inside), backs.mat, design, *ui.pixels(inside).size, ui.scale)
        for placed in self._placed:
            ui.box(self._bounds(placed.shown, placed.upright).inflate(-4, -4), ui.theme.tray, 8)

    def _from_the_bottom(self) -> list[_Placed]:
        """Turned cards lie over the others, and the one that was turned last lies on top."""
        turned = [card_id for card_id, angle in self._context.angles.items() if angle]
        return sorted(self._placed, key=lambda card: turned.index(card.id) if card.id in turned else -1)

    def _highlighted(self, ui: Gui) -> list[object]:
        """The card that is pointed at, and those that a click on it would lay."""
        grip = self._context.grip
        pointed = next((placed.card for placed in self._placed if ui.pointed(placed.control_id)), None)
        if pointed is None or (grip and grip.carried):
            return []
        return [pointed] if grip else [pointed, *self._cards.would_lay(self._context.view, pointed)]

    def _add_control(self, ui: Gui, placed: _Placed) -> None:
        context, card, rect = self._context, placed.card, placed.bounds
        # A screen reader says whether the focused card fits, which other players see at a glance.
        read_out = context.app.voice.screen_reader and ui.focus == placed.control_id
        ui.add(
            Control(
                placed.control_id,
                self._cards.label(card),
                rect,
                action=partial(self._gestures.take, card, rect),
                pointer=partial(self._gestures.press, card, rect, placed.place.height),
                home=True,
                radius=8,
                state=_("fits") if read_out and context.view.my_move and context.fits(card) else "",
            )
        )

    def _draw_card(self, ui: Gui, placed: _Placed, *, highlighted: bool) -> list[_Badge]:
        """Return the card's badges, which are drawn over all the cards."""
        context, cards, shown, place = self._context, self._cards, placed.shown, placed.place
        if context.grip and context.grip.card_id == placed.id and context.grip.left_the_hand:
            ui.box(self._bounds(shown, place._replace(angle=0)), None, 8, border=ui.theme.light + "50")
            return []
        look = cards.look(shown.from_behind if context.backs_shown else shown, ui.theme)
        bounds, marks, small = placed.bounds, self.marks(ui, placed.card), place.height < _SMALL
        if highlighted and not cards.turnable and not ui.keyboard:  # one to take by a hole lies still
            place = place._replace(at=place.at - 7j)
        context.sprites.show(ui, shown.key, Goal("hand", place, position=place, order=placed.order), look)

        edge = 2.5 if small else 4
        frame = around(place.at, bounds.w + 2 * edge, bounds.h + 2 * edge)
        if (marks or highlighted) and not place.angle % 90:
            colour = marks[0].colour if marks else ui.theme.white
            ui.box(frame, None, place.height * 0.08 + edge, border=colour, width=edge)
        if highlighted and small and cards.shown_in_hand >= 1:  # all of its face matters
            above = around(centre(bounds) - (bounds.h / 2 + 80) * 1j, _ENLARGED, _ENLARGED + 10).clamp(
                ui.rect
            )
            ui.raised.append((card_picture(look, ui.px(_ENLARGED)), centre(above)))

        radius = 7 if small else 10
        visible_middle = bounds.x + bounds.w * min(1, cards.shown_in_hand) / 2
        first = complex(visible_middle - radius * (len(marks) - 1), frame.y + 1)
        return [_Badge(mark, first + 2 * radius * index, radius) for index, mark in enumerate(marks)]

    def _draw_other_side(self, ui: Gui, placed: _Placed) -> None:
        shown = placed.shown if self._context.backs_shown else placed.shown.from_behind
        side, _knob = self._other_side(placed)
        draw_card(ui, self._cards.look(shown, ui.theme), Place(centre(side), side.h))

    def _draw_knob(self, ui: Gui, placed: _Placed) -> None:
        """Under its card, or on its corner. A card too small for that is turned on the table."""
        upright, grip = placed.upright, self._context.grip
        if upright.height < _SMALL or (grip and grip.card_id == placed.id):
            return
        if self._other_sides:
            rect = around(self._other_side(placed)[1], _KNOB - 1, _KNOB - 1)
        elif self._knobs_below:
            rect = around(upright.at + (upright.height + _KNOB) / 2 * 1j + 1j, 44, _KNOB - 1)
        else:
            corner = upright.at + complex(*self._bounds(placed.shown, upright).size) / 2
            rect = around(corner + 3 + 3j, _KNOB - 1, _KNOB - 1).clamp(ui.rect)
        name, label = ItemId("turn", placed.id), _("Turn this card")
        turn = partial(self._context.turn_in_hand, placed.id, _KNOB_TURN)
        ui.add(Control(name, label, rect, turn, focusable=False, tip=label))
        ui.disc(centre(rect), 13.5, ui.theme.white if ui.hovered(name) else ui.theme.button)
        ui.icon("turn", centre(rect), 18, ui.theme.ink)
