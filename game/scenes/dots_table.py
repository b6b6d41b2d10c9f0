"""The Dots table: its board, its hints, the opening choice and the swap."""

from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.core.cards import LEFT, next_seat
from game.dots.faces import Card, Face, Pose
from game.dots.moves import DRAW, KEEP, TURN, Move
from game.dots.placements import fits
from game.dots.rules import OPENING, PLAYING
from game.scenes.bar import BarButton
from game.scenes.director import WHOLE, Hint
from game.scenes.dots_carrying import DotsCarrying
from game.scenes.handling import PARKED
from game.scenes.layout import MOST_SHOWN, spread
from game.scenes.seats import seat_tip
from game.ui import dots_art
from game.ui.canvas import around, centre, columns, cut
from game.ui.commands import Command
from game.ui.gui import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.sprites import Look, ease
from game.ui.widgets import icon_button

_SHOWING = 1.1  # seconds for a hint's ghost to travel from the hand


_fits = lru_cache(maxsize=2 * MOST_SHOWN)(fits)


class DotsTable(DotsCarrying):
    beside = True
    shown = 1.09
    _looked_at: object = None  # the position and the viewer that `backs` belongs to

    def key(self, card: Card) -> object:
        return card.id

    def aspect(self, cards: Sequence[Card]) -> float:
        return max(
            (face.width / face.height for card in cards for face in (card.up, card.down)), default=0.75
        )

    def look(self, card: Card, zone: str) -> Look:
        return dots_art.look(card.down if zone == "seat" or (zone == "hand" and self.backs) else card.up)

    def card_of(self, move: Move) -> Card | None:
        seat = self.state.to_act
        return (
            self.state.hands[seat][move.card] if seat is not None and move.kind in ("lay", "give") else None
        )

    def playable(self, card: Card) -> bool:
        return self.state.phase == PLAYING and not self.backs and _fits(self.state.table, card.up)

    def receiver(self) -> int | None:
        seat = self.state.to_act
        if seat is None or not (self._giving and self.director.my_move):
            return None
        return next_seat(seat, len(self.state.hands), LEFT)

    def handle(self, event: Input) -> bool:
        if event.command is Command.BACKS:
            self._look_behind()
            return True
        carrying = self.grip and self.grip.mode != PARKED
        return (not carrying and self.board.handle(event, self.app.now)) or super().handle(event)

    def _look_behind(self) -> None:
        if self.state.phase != OPENING:
            self.put_back()
            self.backs = not self.backs

    def ask_draw(self) -> None:
        if self.state.solo:
            return
        if self.director.my_move and self.state.phase != PLAYING:
            self.say(self.status(), self.layout.pile)
        else:
            self.take_from_pile(DRAW)

    def _top_key(self) -> object:
        steps = (self.match.steps[i] for i in range(self.match.cursor, -1, -1))
        return next((step.events[0].card.id for step in steps if step.events[0].kind == "lay"), "start")

    def draw_board(self, ui: Gui) -> None:
        if (moment := (self.match.version, self.director.viewer)) != self._looked_at:
            self._looked_at, self.backs = moment, False
            if self._giving and self.grip and self.grip.mode == PARKED:  # it was meant for the table
                self.put_back()
        hint, board = self.director.hint, self.board
        card = self.card_of(hint.move) if hint and hint.move and hint.move.kind == "lay" else None
        ghost = (card.up, hint.move.pose) if hint and card and hint.step > 1 else None
        frozen = bool(self.grip and self.grip.mode != PARKED) or ui.pressed == "handle"
        board.camera.follow(ui, self.layout.board, self.state.table, ghost, frozen=frozen)
        board.draw(ui, self.state.table, self._top_key(), self.sprites)
        if hint and ghost:
            for hole in ghost[0].holes:
                board.ring(ui, ghost[1].place(hole.at), ui.theme.glow)
            if hint.step >= WHOLE:
                self._draw_ghost(ui, *ghost, hint)
        board.draw_buttons(ui)

    def _draw_ghost(self, ui: Gui, face: Face, pose: Pose, hint: Hint) -> None:
        board = self.board
        if (share := ease(ui.progress(hint.since, _SHOWING))) == 1:
            board.halo(ui, face, pose, ui.theme.glow)
        if self.grip or not share:
            return
        start = board.camera.to_table(centre(self.layout.tray))
        at = start + (pose.centre - start) * share
        board.see_through(ui, face, Pose(at.real, at.imag, ((pose.angle + 180) % 360 - 180) * share), 220)
        if self.director.my_move and not hint.unasked:
            side = max(face.width, face.height) * board.camera.view.cell
            area = around(board.camera.to_screen(pose.centre), side, side).clip(self.layout.board)
            ui.add(Control("ghost", area, self.director.play_hint, focusable=False))

    def draw_tray(self, ui: Gui) -> None:
        seat = self.director.viewer
        if seat is None or self.state.phase != OPENING or not self.director.my_move:
            super().draw_tray(ui)
            return
        hand, theme = self.state.hands[seat][:MOST_SHOWN], ui.theme
        for move, rect in zip((KEEP, TURN), columns(self.layout.tray, 2, 10), strict=True):
            lit = ui.hovered(move.kind) or self.hinted(move.kind)
            ui.box(
                rect, theme.tray, 16, border=theme.glow if lit else theme.light + "80", width=4 if lit else 2
            )
            ui.add(Control(move.kind, rect, partial(self.attempt, move, rect), main=move == KEEP, radius=16))
            room = rect.inflate(-20, -14)
            label = around(centre(cut(room, "bottom", 28, 4)), 250, 28)
            ui.box(label, theme.glow if lit else theme.button, 14)
            ui.text(_("Start with this side") if move == KEEP else _("Start with the other side"), label, 15)
            for i, (card, place) in enumerate(
                zip(hand, spread(room, len(hand), self.aspect(hand), self.shown, 30), strict=True)
            ):
                key, face = (card.id, card.up) if move == KEEP else (("back", card.id), card.down)
                self.sprites.show(ui, key, "hand", place, dots_art.look(face), place, order=i / len(hand))

    def draw_tools(self, ui: Gui, bar: FRect) -> None:
        if self.director.viewer is not None and self.state.phase != OPENING:
            tip = _("Look at the backs of my cards")
            icon_button(
                ui, "backs", cut(bar, "right", 44, 6), "eye", tip, self._look_behind, chosen=self.backs
            )

    def inspect_seat(self, ui: Gui, seat: int, rect: FRect) -> None:
        hand = self.state.hands[seat][-MOST_SHOWN:]
        sheet = FRect(
            rect.right + 8, rect.y, min(600, max(260, len(hand) * 88)), 156 if len(hand) < 10 else 280
        )
        sheet.clamp_ip(ui.rect.inflate(-16, -16))
        ui.box(sheet, "#33200f", 14, border=ui.theme.edge, shadow=10)
        room = sheet.inflate(-20, -16)
        ui.text(seat_tip(self.match, seat), cut(room, "top", 24, 4), 15, ui.theme.light)
        for card, place in zip(hand, spread(room, len(hand), self.aspect(hand), self.shown, 30), strict=True):
            ui.put(dots_art.look(card.down).paint(ui.px(place.height), 0), place.at)

    def bar_buttons(self) -> list[BarButton]:
        if self.state.solo:
            return []
        label = _("Draw") if self.state.pile else _("Pass")
        return [BarButton("draw", label, self.ask_draw, enabled=self.state.phase == PLAYING)]

    def status(self) -> str:
        state = self.state
        if self.backs:
            return _("These are the backs of your cards.")
        if state.phase == OPENING:
            return _("Choose the side of your cards to start with.")
        if (seat := self.receiver()) is not None:
            return _("Swap! Drag a card to {name}.").format(name=self.match.players[seat].name)
        if self.grip and self.grip.mode == PARKED:
            if self.proposal_ready():
                return _("It fits! Click the tick, or press Enter.")
            if self.app.ui.keyboard:
                return _("The arrows move the card, E and R turn it, and Enter lays it.")
            return _("Move the card, or turn it by its handle.")
        if self.grip:
            return _("Put each hole on a dot of its colour. The wheel turns the card.")
        if state.solo:
            return _("Cover the +1 with a card.") if state.table.challenge else _("Lay all your cards.")
        if not state.pile:
            return (
                _("Last turn: cover the +1, or pass.")
                if state.table.challenge
                else _("Last turn: lay a card, or pass.")
            )
        return (
            _("Cover the +1 with a card, or draw.")
            if state.table.challenge
            else _("Your turn: lay a card, or draw.")
        )

    def hint_words(self, move: Move, step: int) -> str:
        if move.kind == "lay":
            return (
                _("Try the card with the light bulb."),
                _("Its holes go on the marked places."),
                _("Like this. Click it, or press Enter."),
            )[step - 1]
        if move.kind == "give":
            return (
                _("Give the card with the light bulb.")
                if step < WHOLE
                else _("Press Enter to give this card.")
            )
        if move.kind != "draw":
            return _("The side that is lit up looks better.")
        return _("Nothing fits. Draw a card from the pile.") if self.state.pile else _("Nothing fits. Pass.")

    def probe(self) -> dict[str, object]:
        camera, unit = self.board.camera, self.app.reader.unit
        origin = camera.to_screen(0j) / unit
        return {**super().probe(), "origin": [origin.real, origin.imag], "cell": camera.view.cell / unit}
