"""The board of Dots: the heap, its hints, the robots' aim, and what it says."""

import math
from functools import partial

from pygame import Surface

from game.core.cards import LEFT, next_seat
from game.core.rules import Event, EventKind, MoveKind
from game.dots.faces import Card, Face, Pose
from game.dots.moves import DRAW, Move
from game.dots.rules import OPENING, PLAYING, SWAPPING
from game.scenes.dots import art, coaching, tools, words
from game.scenes.dots.aiming import showing
from game.scenes.dots.aiming.aim import Aim
from game.scenes.dots.aiming.carrying import DotsCarrier
from game.scenes.dots.cards import DotsContext, Position
from game.scenes.dots.heap.footprint import keep_heap_clear
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.dots.opening import Opening
from game.scenes.table.board import Banner, Board
from game.scenes.table.context import Refusal
from game.scenes.table.pointing import Stroke
from game.scenes.table.view import WHICH_PLACE
from game.ui.commands import Command
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.painting.cache import cached
from game.ui.rects import centre
from game.ui.sprites import FLY, Look
from game.ui.widgets import Button

_POPPING = 0.35  # seconds for the holes of a card that has landed


def _mark(letter: str, size: int) -> Surface:
    return cached(art.mark, letter, size)


class DotsBoard(Board[Position, Move, Card]):
    square = True
    carrier: DotsCarrier

    def __init__(self, context: DotsContext) -> None:
        self.tabletop = Tabletop()
        super().__init__(context, DotsCarrier(context, self.tabletop))
        self._opening = Opening(context)
        self._version = context.view.version  # that the last frame showed
        self._plan: showing.Plan | None = None  # of the hinted move
        self._laid_at = -math.inf

    @property
    def _swapping(self) -> bool:
        return self.view.game.phase == SWAPPING

    @property
    def _parked_aim(self) -> Aim | None:
        """The aim of a card that lies on the table, unplayed."""
        grip = self.context.grip
        return self.carrier.aim if grip and grip.parked and not self._swapping else None

    def _parked_aim_of(self, card: Card) -> Aim | None:
        return self._parked_aim if self.context.held == card else None

    def receiver(self) -> int | None:
        view = self.view
        if not (self._swapping and view.my_move):
            return None
        return next_seat(view.near_seat, len(view.seats), LEFT)

    # Input.

    def handle(self, event: Input) -> bool:
        if event.command is Command.BACKS:
            tools.toggle_backs(self.context)
            return True
        return not self.carrier.busy and self.tabletop.handle(event, self.context.app.now)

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

    def _hinted_lay(self) -> tuple[Card, Pose] | None:
        """The card and the pose of a hint that has got as far as the place."""
        hint = self.view.hint
        if hint and hint.card and hint.move.kind is MoveKind.LAY and hint.step >= WHICH_PLACE:
            return hint.card, hint.move.pose
        return None

    def _coming_card(self) -> tuple[Face, Pose] | None:
        """A card that is shown before it is laid, and that the camera must keep in sight."""
        if hinted := self._hinted_lay():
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
        if self._plan and view.viewer is None:  # its way back from a hint would show where a hidden card fits
            self.tabletop.camera.arrive()
        names = tuple(view.name(event.seat) for event in view.recent_lays) if len(view.seats) > 2 else ()
        self.tabletop.prepare(table, ui.now, names)
        self._plan = None
        if hinted := self._hinted_lay():
            card, pose = hinted
            self._plan = showing.plan(
                table, card, pose, context.angles.get(card.id, 0), self._parked_aim_of(card)
            )

    def draw(self, ui: Gui) -> None:
        view, tabletop, table = self.view, self.tabletop, self.view.game.table
        top_key = view.sprite_key(view.last_laid.id) if view.last_laid else "start"
        tabletop.draw(ui, table, top_key, self.context.sprites)
        keep_heap_clear(ui, tabletop.camera, table)
        popped = ui.progress(self._laid_at + FLY * ui.speed, _POPPING)
        if 0 < popped < 1:
            tabletop.pop_holes(ui, table.cards[-1], popped)

    def draw_choice(self, ui: Gui) -> bool:
        choosing = self.view.game.phase == OPENING and self.view.my_move
        if choosing:
            self._opening.draw(ui)
        return choosing

    def draw_over(self, ui: Gui) -> None:
        if self.view.coach:
            coaching.draw_moment(ui, self.context, self.tabletop, self.view.coach)
        if self._plan:
            showing.draw_hint(ui, self.context, self.tabletop, self._plan)
        if self.view.robot_aim:
            showing.draw_robot_aim(ui, self.context, self.tabletop, self.view.robot_aim)

    # Hints.

    def hint_shown(self) -> None:
        if self.context.grip and self.context.grip.parked and not self.halfway():
            self.context.clear()  # a card that went wrong would lie in the hint's way

    def halfway(self) -> bool:
        return self._plan is not None and self._plan.pinned

    def hint_strokes(self) -> list[Stroke]:
        card = self.view.hint.card if self.view.hint else None
        place = self.context.hand_places.get(card.id) if card else None
        if card is None or place is None:
            return []
        if (seat := self.receiver()) is not None:
            return [Stroke(place.at, centre(self.context.layout.seats[seat]))]
        if self._plan is None or self.carrier.ready:
            return []
        if aim := self._parked_aim_of(card):
            place = self.tabletop.place(aim.face, aim.pose)
        strokes = showing.strokes(self.tabletop, self._plan, place)
        if self._parked_aim and not self.halfway():  # a ghost over a misplaced card would hide both
            return [stroke._replace(show=None) for stroke in strokes]
        return strokes

    # Words.

    def hint_words(self, move: Move, step: int) -> str:
        if move.kind is not MoveKind.LAY:
            return words.hint_without_a_place(move.kind, pile_is_empty=not self.view.pile_size)
        if self.halfway():
            return _("Now click 2.")
        return words.hint_to_lay(step, swings=self._plan is not None and self._plan.second is not None)

    def status(self) -> str:
        if self.context.backs_shown:
            return _("These are the backs of your cards.")
        if self.view.game.phase == OPENING:
            return _("Choose the side of your cards to start with.")
        if (seat := self.receiver()) is not None:
            return _("Swap! Drag a card to {name}.").format(name=self.view.name(seat))
        if aim := self._parked_aim:
            return self._aiming_words(aim)
        if self.context.grip:
            return _("Put a hole on a dot of its colour.")
        return words.what_to_do(self.view)

    def status_aloud(self) -> str:
        if self.view.curtained and self._parked_aim:
            return _("Put a hole on a dot of its colour.")
        return self.status()

    def _aiming_words(self, aim: Aim) -> str:
        if self.carrier.keys.choosing:
            return _("Arrows: a dot. Tab: another hole. Space: pin.")
        if self.carrier.ready:
            return _("It fits! Click the tick, or press Enter.")
        if not aim.pin:
            return _("Drag a hole onto a dot of its colour.")
        if len(aim.face.holes) == 1:
            return _("Drag the card round its pin.")
        if self.context.app.ui.keyboard:
            return _("Arrows: the second dot. Enter: lay.")
        return _("Now click a dot for another hole.")

    def event_words(self, event: Event) -> str:
        return words.event_words(event.kind)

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
