"""The board of Dots: the heap, its hints, the robots' aim, and what it says."""

import math
from functools import partial

from pygame import Surface

from game.core.cards import LEFT, next_seat
from game.core.rules import Event, EventKind, MoveKind
from game.dots.faces import Card, Face, Pose
from game.dots.moves import DRAW, Move
from game.dots.rules import OPENING, PLAYING, SWAPPING, State
from game.scenes.dots import art, coaching, words
from game.scenes.dots.aiming import showing
from game.scenes.dots.aiming.aim import Aim
from game.scenes.dots.aiming.carrying import DotsCarrier
from game.scenes.dots.aiming.held import on_the_way
from game.scenes.dots.cards import DotsCards
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.dots.opening import Opening
from game.scenes.table.board import Banner, BarButton, Board, Tool
from game.scenes.table.hints import WHOLE
from game.scenes.table.pointing import Stroke
from game.scenes.table.stage import Hold, Stage
from game.ui.canvas import around, centre
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.painting.cache import cached
from game.ui.sprites import FLY, Look, Place, ease

_ARRIVING = 0.45  # seconds for a robot's card to come from its seat
_POPPING = 0.35


def _mark(letter: str, size: int) -> Surface:
    return cached(art.mark, letter, size)


class DotsBoard(Board[State, Move, Card]):
    square = shows_aim = True
    cards: DotsCards
    carrier: DotsCarrier

    def __init__(self, stage: Stage[State, Move]) -> None:
        cards, self.top = DotsCards(stage), Tabletop()
        super().__init__(stage, cards, DotsCarrier(stage, cards, self.top))
        self._opening = Opening(stage, cards)
        self._moment: object = None  # the position and the viewer that the next two, and `backs`, belong to
        self._top_key: object = "start"
        self._layers: list[str] = []  # who laid each of the cards since the viewer's last turn
        self._plan: showing.Plan | None = None
        self._laid_at = -math.inf

    @property
    def _giving(self) -> bool:
        return self.stage.state.phase == SWAPPING

    @property
    def _lying(self) -> Aim | None:
        """The card that lies on the table, unplayed."""
        return self.carrier.aim if self.stage.grip and self.stage.grip.parked and not self._giving else None

    def receiver(self) -> int | None:
        seat = self.stage.state.to_act
        if seat is None or not (self._giving and self.stage.director.my_move):
            return None
        return next_seat(seat, len(self.stage.match.players), LEFT)

    def handle(self, event: Input) -> bool:
        if event.command is Command.BACKS:
            self._look_behind()
            return True
        return not self.carrier.busy and self.top.handle(event, self.stage.app.now)

    def _look_behind(self) -> None:
        if self.stage.state.phase != OPENING:
            self.stage.grip = None
            self.cards.backs = not self.cards.backs

    def ask_draw(self) -> None:
        stage = self.stage
        if stage.director.my_move and stage.state.phase != PLAYING:
            stage.refuse(self.status(), stage.layout.pile)
        elif not stage.state.solo:
            stage.take_from_pile(DRAW)

    def _lay_of(self, move: Move | None) -> tuple[Card, Pose] | None:
        card = self.cards.named_by(move) if move and move.kind is MoveKind.LAY else None
        return (card, move.pose) if card and move else None

    def _hinted(self) -> tuple[Card, Pose] | None:
        hint = self.stage.director.hint
        return self._lay_of(hint.move) if hint and hint.step > 1 else None

    def _notice_moves(self) -> None:
        stage, match = self.stage, self.stage.match
        laid = (match.steps[i].events[0] for i in range(match.cursor, -1, -1))
        self._top_key = next(
            (e.card.id for e in laid if e.kind is EventKind.LAY and isinstance(e.card, Card)), "start"
        )
        recent = (step.events[0] for step in stage.since_last_turn())
        self._layers = [match.players[event.seat].name for event in recent if event.kind is EventKind.LAY]
        self.cards.backs = False
        if self._giving and stage.grip and stage.grip.parked:  # it was meant for the table
            stage.grip = None

    def prepare(self, ui: Gui) -> None:
        stage, table, hinted = self.stage, self.stage.state.table, self._hinted()
        if (moment := (stage.match.version, stage.director.nearest)) != self._moment:
            self._moment = moment
            self._notice_moves()
        coming = hinted or self._lay_of(stage.director.intent)
        ghost = (coming[0].up, coming[1]) if coming else None
        self.top.camera.follow(ui, stage.layout.board, table, ghost, frozen=self.carrier.busy)
        self.top.prepare(table, ui.now, self._layers if len(stage.match.players) > 2 else [])
        self._plan = None
        if hinted:
            aim = self._lying if stage.grip and stage.grip.key == hinted[0].id else None
            self._plan = showing.plan(table, *hinted, stage.angles.get(hinted[0].id, 0), aim)

    def draw(self, ui: Gui) -> None:
        self.top.draw(ui, self.stage.state.table, self._top_key, self.stage.sprites)
        if not self.stage.director.teaching or self.top.camera.manual:
            self.top.draw_buttons(ui, self.stage.layout.zoom)
        if 0 < (share := ui.progress(self._laid_at + FLY * ui.speed, _POPPING)) < 1:
            self.top.pop_holes(ui, self.stage.state.table.cards[-1], share)

    def hear(self, event: Event) -> None:
        if event.kind is EventKind.LAY:
            self._laid_at = self.stage.app.now

    def draw_over(self, ui: Gui) -> None:
        stage, top, hint = self.stage, self.top, self.stage.director.hint
        if moment := stage.director.moment:
            coaching.draw_moment(ui, top, self.cards, moment)
        if (plan := self._plan) and hint:
            if hint.step >= WHOLE:
                self._draw_ghost(ui, plan)
            showing.number_marks(ui, top, plan)
            if (
                (place := self.cards.places.get(self._hinted_key()))
                and not stage.grip
                and not self.cards.backs
            ):
                ui.disc(
                    self._holes(plan.face, place)[plan.pin.hole],
                    place.height / plan.face.height * 0.6,
                    None,
                    ui.theme.glow,
                    4,
                )
        if (aimed := self._lay_of(stage.director.intent)) and (seat := stage.state.to_act) is not None:
            (card, pose), share = aimed, ease(ui.progress(stage.director.intent_since, _ARRIVING))
            start = top.camera.to_table(centre(stage.layout.seats[seat]))
            here = on_the_way(Pose(start.real, start.imag), pose, 0j, share)
            top.see_through(ui, card.up, here, slot="ghost")
            stage.sprites.hold(card.id, top.place(card.up, here), art.look(card.up))
            for hole in card.up.holes if share == 1 else ():
                top.badge(ui, pose.place(hole.at), True)

    def _hinted_key(self) -> object:
        hinted = self._hinted()
        return hinted[0].id if hinted else None

    def _draw_ghost(self, ui: Gui, plan: showing.Plan) -> None:
        top, director = self.top, self.stage.director
        top.halo(ui, plan.face, plan.pose, ui.theme.glow)
        if director.my_move and not self.stage.grip:
            width, height = (side * top.camera.view.cell for side in plan.face.extent(plan.pose.turn))
            area = around(top.camera.to_screen(plan.pose.centre), width, height).clip(self.stage.layout.board)
            ui.add(Control("ghost", _("Play this card"), area, director.play_shown, focusable=False))
            if ui.hovered("ghost") or not ui.speed:
                top.see_through(ui, plan.face, plan.pose, 220, slot="ghost")

    def strokes(self, move: Move) -> list[Stroke]:
        card, aim = self.cards.named_by(move), self._lying
        place = self.cards.places.get(card.id) if card else None
        if place and (seat := self.receiver()) is not None:
            return [Stroke(place.at, centre(self.stage.layout.seats[seat]))]
        if not (card and place and self._plan) or self.ready():
            return []
        if aim and self.stage.grip and self.stage.grip.key == card.id:
            place = self.top.place(aim.face, aim.pose)
        found = showing.strokes(self.top, self._plan, place)
        # A ghost over a card that has gone wrong would make a muddle of both.
        return [stroke._replace(show=None) for stroke in found] if aim and not self.halfway() else found

    def draw_choice(self, ui: Gui) -> bool:
        director = self.stage.director
        if choosing := self.stage.state.phase == OPENING and director.my_move:
            self._opening.draw(ui, director.nearest)
        return choosing

    def tools(self) -> list[Tool]:
        usable = self.stage.director.viewer is not None and self.stage.state.phase != OPENING
        return [
            Tool(
                "backs",
                "eye",
                _("Look at the backs of my cards"),
                self._look_behind,
                usable,
                self.cards.backs,
            )
        ]

    def buttons(self) -> list[BarButton]:
        state = self.stage.state
        label = _("Draw") if state.pile else _("Pass")
        return [] if state.solo else [BarButton("draw", label, self.ask_draw, enabled=state.phase == PLAYING)]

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

    def halfway(self) -> bool:
        return bool(self._plan and self._plan.pinned)

    def _aiming_words(self, aim: Aim) -> str:
        keyboard = self.stage.app.ui.keyboard
        if self.carrier.keys.choosing:
            return _("Arrows: a dot. Tab: another hole. Space: pin.")
        if self.ready():
            return _("It fits! Click the tick, or press Enter.")
        if not aim.pin:
            return _("Drag a hole onto a dot of its colour.")
        if len(aim.face.holes) == 1:
            return _("Drag the card round its pin.")
        return (
            _("Arrows: the second dot. Enter: lay.") if keyboard else _("Now click a dot for another hole.")
        )

    def status(self) -> str:
        state = self.stage.state
        if self.cards.backs:
            return _("These are the backs of your cards.")
        if state.phase == OPENING:
            return _("Choose the side of your cards to start with.")
        if (seat := self.receiver()) is not None:
            return _("Swap! Drag a card to {name}.").format(name=self.stage.match.players[seat].name)
        if aim := self._lying:
            return self._aiming_words(aim)
        if self.stage.grip:
            return _("Put a hole on a dot of its colour.")
        if state.solo:
            return _("Cover the +1 with a card.") if state.table.challenge else _("Lay all your cards.")
        if state.table.challenge:
            return (
                _("Cover the +1 with a card, or draw.")
                if state.pile
                else _("Last turn: cover the +1, or pass.")
            )
        return _("Lay a card, or draw.") if state.pile else _("Last turn: lay a card, or pass.")

    def hint_words(self, move: Move, step: int) -> str:
        if move.kind is MoveKind.LAY:
            if self.halfway():
                return _("Now click 2.")
            swings = self._plan is not None and self._plan.second is not None
            where = (
                _("Drag the ringed hole onto 1, then click 2.")
                if swings
                else _("Drag the ringed hole onto 1.")
            )
            return (
                _("Try the card with the light bulb."),
                where,
                _("Like this. Try it, or click the outline."),
            )[step - 1]
        if move.kind is MoveKind.GIVE:
            return _("Give the card with the light bulb.")
        if move.kind is not MoveKind.DRAW:
            return _("The side that is lit up looks better.")
        return (
            _("Nothing fits. Draw a card from the pile.")
            if self.stage.state.pile
            else _("Nothing fits. Pass.")
        )

    @staticmethod
    def _holes(face: Face, place: Place) -> list[complex]:
        turn = Pose(0, 0, place.angle).turn * place.height / face.height
        return [place.at + turn * hole.at for hole in face.holes]

    def probe(self) -> dict[str, object]:
        camera, unit, viewer = self.top.camera, self.stage.app.reader.unit, self.stage.director.viewer
        origin, places, grip = camera.to_screen(0j) / unit, dict(self.cards.places), self.stage.grip
        if grip and grip.mode is not Hold.PRESSED and not self._giving:
            places[grip.key] = self.top.place(self.carrier.aim.face, self.carrier.aim.pose)
        hand = () if viewer is None else self.cards.of(viewer)
        holes = [
            [[at.real / unit, at.imag / unit] for at in self._holes(card.up, places[card.id])]
            if card.id in places
            else []
            for card in hand
        ]
        rows = [card.up.height for card in hand]
        return {
            "origin": [origin.real, origin.imag],
            "cell": camera.view.cell / unit,
            "holes": holes,
            "rows": rows,
        }
