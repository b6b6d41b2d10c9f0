"""The board of Dots: the heap, its hints, the robots' aim, and what it says."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.core.cards import LEFT, next_seat
from game.core.rules import Event, EventKind
from game.dots.faces import Card, Face, Pose
from game.dots.geometry.pinning import Pin, mark_at
from game.dots.geometry.reach import placements_from
from game.dots.moves import DRAW, Move
from game.dots.puzzles.explaining import Page
from game.dots.rules import OPENING, PLAYING, SWAPPING
from game.match.dead_end import DeadEnd
from game.scenes.dots import art, coaching, opening, tools, words
from game.scenes.dots.aiming import reasons, sentences, showing
from game.scenes.dots.aiming.carrying import DotsCarrier
from game.scenes.dots.aiming.hinting import Hinting
from game.scenes.dots.cards import DotsContext, Position
from game.scenes.dots.heap.footprint import keep_heap_clear
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.table.board import Banner, Board
from game.scenes.table.context import Refusal
from game.scenes.table.pointing import Stroke
from game.scenes.table.view import LessonStep
from game.ui.commands import Command
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.painting.cache import cached
from game.ui.rects import around, centre
from game.ui.sprites import FLY, POP, Look
from game.ui.widgets import Button

_POPPING = 0.35  # seconds for each hole of a card that has landed
_CLICK = 8  # layout units. A press that moves less far does not slide the table on purpose


def _mark(letter: str, size: int) -> Surface:
    return cached(art.mark, letter, size)


class DotsBoard(Board[Position, Move, Card]):
    square = True
    carrier: DotsCarrier

    def __init__(self, context: DotsContext) -> None:
        self.tabletop = Tabletop()
        super().__init__(context, DotsCarrier(context, self.tabletop))
        self._hinting = Hinting(context, self.tabletop, self.carrier)
        self._opening = opening.Opening(context)
        self._version = context.view.version  # that the last frame showed
        self._lesson_pin = context.view.lesson.detail if context.view.lesson else None  # until it is set
        self._laid_at = -math.inf
        self._pressed_at: complex | None = None  # with no card held

    @property
    def _swapping(self) -> bool:
        return self.view.game.phase == SWAPPING

    @property
    def _page(self) -> Page | None:
        """The reason that is shown. It gives way to a card that the player takes."""
        return None if self.context.grip else self.view.reason

    def receiver(self) -> int | None:
        view = self.view
        if not (self._swapping and view.my_move):
            return None
        return next_seat(view.near_seat, len(view.seats), LEFT)

    # Input.

    def handle(self, event: Input) -> bool:
        if self._hinting.handle(event):
            return True
        self._answer_a_click_on_a_dot(event)
        if event.command is Command.BACKS:
            tools.toggle_backs(self.context)
            return True
        return not self.carrier.busy and self.tabletop.handle(event, self.context.app.now)

    def _answer_a_click_on_a_dot(self, event: Input) -> None:
        """A child who has found a dot may click it, with no card in hand."""
        context, camera = self.context, self.tabletop.camera
        if event.kind is Kind.DOWN:
            self._pressed_at = None if context.grip else event.at
        elif event.kind is Kind.UP and self._pressed_at is not None and context.app.ui.pressed == "board":
            mark = mark_at(self.view.game.table, camera.to_table(event.at))
            is_click = abs(event.at - self._pressed_at) < _CLICK
            if mark and is_click and self.view.my_move and self.view.game.phase == PLAYING:
                spot = around(camera.to_screen(mark.at), camera.viewport.cell, camera.viewport.cell)
                context.refuse(Refusal(_("Take a card, and drag one of its holes here."), spot, silent=True))

    def ask_draw(self) -> None:
        if self.view.my_move and self.view.game.phase != PLAYING:
            self.context.refuse(Refusal(self.status(), self.context.layout.pile))
        elif not self.view.game.solo:
            self.context.take_from_pile(DRAW)

    def tools(self) -> list[Button]:
        return tools.tools(self.context, self.tabletop)

    def buttons(self) -> list[Button]:
        if self.view.game.solo:
            return []
        label = _("Draw") if self.view.pile_size else _("Pass")
        return [Button("draw", label, self.ask_draw, enabled=self.view.game.phase == PLAYING)]

    # Each frame.

    def hear(self, event: Event) -> None:
        if event.kind is EventKind.LAY:
            self._laid_at = self.context.app.now

    def _coming_card(self) -> tuple[Face, Pose] | None:
        """A card that is shown before it is laid, and that the camera must keep in sight."""
        if hinted := self._page.objection.line[self._page.moves - 1] if self._page else self._hinting.lay:
            return hinted[0].up, hinted[1]
        aim = self.view.robot_aim
        return (aim.card.card.up, aim.move.pose) if aim and aim.card.card else None

    def prepare(self, ui: Gui) -> None:
        context, view, table = self.context, self.view, self.view.game.table
        if view.version != self._version:
            self._version = view.version
            if self._swapping and context.grip and context.grip.parked:  # it was meant for the table
                context.put_back()
        self.tabletop.camera.follow(
            ui, context.layout.board, table, self._coming_card(), frozen=self.carrier.busy
        )
        if (
            self._hinting.plan and view.viewer is None
        ):  # its way back from a hint would show where a hidden card fits
            self.tabletop.camera.arrive()
        names = tuple(view.name(event.seat) for event in view.recent_lays) if len(view.seats) > 2 else ()
        self.tabletop.prepare(table, ui.now, names)
        if self._lesson_pin:
            self._begin_lesson(*self._lesson_pin)
        self._hinting.prepare()

    def _begin_lesson(self, hole: int, at: complex) -> None:
        """Open a page with the first card pinned."""
        self._lesson_pin = None
        mark = mark_at(self.view.game.table, at)
        assert mark
        self.gestures.take(self.view.hand[0], self.context.layout.tray)
        self.carrier.pin_held_card(Pin(hole, mark))

    def draw(self, ui: Gui) -> None:
        view, tabletop, table = self.view, self.tabletop, self.view.game.table
        top_key = view.sprite_key(view.last_laid.id) if view.last_laid else "start"
        tabletop.draw(ui, table, top_key, self.context.sprites, self.carrier.reach)
        if not self._hinting.plan and (marks := self.carrier.helping_marks):
            with ui.clipped(self.context.layout.board):
                for mark in (*marks.first, *marks.second):
                    tabletop.helping_ring(ui, mark.at)
        keep_heap_clear(ui, tabletop.camera, table)
        for hole in range(len(table.cards[-1].face.holes)):
            popped = ui.progress(self._laid_at + (FLY + hole * POP) * ui.speed, _POPPING)
            if 0 < popped < 1:
                tabletop.pop_hole(ui, table.cards[-1], hole, popped)

    def last_card_at(self) -> complex:
        return self.tabletop.camera.to_screen(self.view.game.table.cards[-1].pose.centre)

    def pops(self, event: Event) -> int:
        return len(event.card.up.holes) if isinstance(event.card, Card) else 0

    def draw_choice(self, ui: Gui) -> bool:
        choosing = self.view.game.phase == OPENING and self.view.my_move
        if choosing:
            self._opening.draw(ui)
        return choosing

    def draw_over(self, ui: Gui) -> None:
        if self.view.coach:
            coaching.draw_moment(ui, self.context, self.tabletop, self.view.coach)
        self._hinting.draw(ui)
        if self._page:
            reasons.draw_page(ui, self.context, self.tabletop, self._page)
        elif self.view.dead_end and self.view.dead_end.why:
            reasons.draw_dead_end(ui, self.context, self.tabletop, self.view.dead_end.why)
        if self.view.robot_aim:
            showing.draw_robot_aim(ui, self.context, self.tabletop, self.view.robot_aim)

    # Hints.

    def ask_hint(self) -> None:
        self._hinting.ask()

    def hint_shown(self) -> None:
        self._hinting.shown()

    def hint_strokes(self) -> list[Stroke]:
        card = self.view.hint.card if self.view.hint else None
        place = self.context.hand_places.get(card.id) if card else None
        if place and (seat := self.receiver()) is not None:
            return [Stroke(place.at, centre(self.context.layout.seats[seat]))]
        return self._hinting.strokes()

    # Words.

    def hint_words(self, move: Move, step: int) -> str:
        return self._hinting.words() if self._hinting.has_words else self.status()

    def reason_words(self, reason: Page) -> str:
        return reasons.page_words(reason) if self._page else self.status()

    def dead_end_words(self, dead_end: DeadEnd) -> str:
        return reasons.dead_end_words(dead_end.moves_since)

    def lesson_words(self, lesson: LessonStep[Move]) -> str:
        """Once a card is pinned, the page says what to do with that pin."""
        aim, hint = self.carrier.parked_aim, self.view.hint
        if hint and not hint.unasked:
            return self.hint_words(hint.move, hint.step)
        if aim is None or aim.pin is None or not lesson.moves:
            return _(lesson.words)
        if self.carrier.ready or self.carrier.keys.choosing or self.context.app.ui.keyboard:
            return self.status()
        if placements_from(aim.table, aim.face, aim.pin):
            return _(lesson.halfway_words) if lesson.halfway_words else self.status()
        if lesson.detail:
            return _(lesson.words)
        return sentences.move_the_pin(None) if self._hinting.plan else sentences.after_a_bad_pin(aim)

    def status(self) -> str:
        aiming = self.context.grip and not self._swapping
        return (sentences.near_miss(self.carrier.aim) if aiming else "") or self._next_step()

    def status_aloud(self) -> str:
        """It does not change as the pointer moves."""
        if self.view.curtained and self.context.grip and not self._swapping:
            return sentences.put_a_hole()
        return self._next_step()

    def _next_step(self) -> str:
        carrier = self.carrier
        if self.context.backs_shown:
            return _("These are the backs of your cards.")
        if self.view.game.phase == OPENING:
            return opening.status(self.view)
        if (seat := self.receiver()) is not None:
            return words.after_a_flip(
                self.view, _("Swap! Drag a card to {name}.").format(name=self.view.name(seat))
            )
        if not self.context.grip:
            return words.after_a_flip(self.view, words.what_to_do(self.view))
        if carrier.parked_aim and carrier.keys.choosing:
            return _("Arrows: a dot. Tab: another hole. Space: pin.")
        if carrier.parked_aim and carrier.ready:
            return _("It fits! Click the tick, or press Enter.")
        if carrier.aim.pin:
            return sentences.second_step(
                carrier.aim, carrier.helping_marks, by_key=self.context.app.ui.keyboard
            )
        return sentences.first_step(carrier.aim, carrier.helping_marks)

    def event_words(self, event: Event) -> str:
        return words.event_words(event)

    def turn_words(self, events: Sequence[Event]) -> str:
        return words.going_out(self.view, events)

    def event_picture(self, event: Event) -> Look | None:
        return art.look(event.card.up) if isinstance(event.card, Card) else None

    def banner(self, event: Event) -> Banner | None:
        return {
            EventKind.FLIP: Banner(_("Flip!"), partial(_mark, "F")),
            EventKind.SWAP_BEGINS: Banner(_("Swap!"), partial(_mark, "S")),
            EventKind.CHALLENGE: Banner(_("+1 challenge!"), partial(_mark, "+")),
            EventKind.LAST_ROUND: Banner(_("Last round!")),
        }.get(event.kind)

    def probe(self) -> dict[str, object]:
        camera, unit, grip = self.tabletop.camera, self.context.app.reader.unit, self.context.grip
        places = dict(self.context.hand_places)
        if grip and grip.left_the_hand and not self._swapping:
            places[grip.card_id] = self.tabletop.place(self.carrier.aim.face, self.carrier.aim.pose)

        def pixels(point: complex) -> list[float]:
            return [point.real / unit, point.imag / unit]

        def holes(card: Card) -> list[list[float]]:
            return (
                list(map(pixels, showing.hole_centres(card.up, places[card.id]))) if card.id in places else []
            )

        return {
            "origin": pixels(camera.to_screen(0j)),
            "cell": camera.viewport.cell / unit,
            "holes": [holes(card) for card in self.view.hand],
            "rows": [card.up.height for card in self.view.hand],
        }
