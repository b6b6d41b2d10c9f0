"""The Dots table: its board, its hints, the opening choice and the swap."""

from functools import partial

from pygame import FRect, Surface

from game.core.cards import LEFT, next_seat
from game.core.rules import Event, EventKind, MoveKind
from game.dots.faces import Card, Face, Pose
from game.dots.moves import DRAW, KEEP, TURN, Move
from game.dots.rules import OPENING, PLAYING, SWAPPING, State
from game.scenes.dots import art
from game.scenes.dots.cards import DotsCards
from game.scenes.dots.carrying import DotsCarrier
from game.scenes.dots.tabletop import Tabletop
from game.scenes.table.board import Banner, BarButton, Board
from game.scenes.table.hints import WHOLE, Hint
from game.scenes.table.layout import MOST_SHOWN, spread
from game.scenes.table.stage import Stage
from game.ui.canvas import around, centre, columns, cut
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.painting.cache import cached
from game.ui.sprites import ease
from game.ui.widgets import icon_button

_SHOWING = 1.1  # seconds for a hint's ghost to travel from the hand


def _mark(letter: str, size: int) -> Surface:
    return cached(art.mark, letter, size)


class DotsBoard(Board[State, Move, Card]):
    beside = True
    cards: DotsCards

    def __init__(self, stage: Stage[State, Move]) -> None:
        cards, self.top = DotsCards(stage), Tabletop()
        super().__init__(stage, cards, DotsCarrier(stage, cards, self.top))
        self._looked_at: object = None  # the position and the viewer that the look at the backs belongs to

    @property
    def _giving(self) -> bool:
        return self.stage.state.phase == SWAPPING

    def event_words(self, event: Event) -> str:
        return {
            EventKind.KEEP: _("{name} keeps the cards as they are."),
            EventKind.TURN: _("{name} turns the cards over."),
            EventKind.COVERED: _("The +1 is covered."),
            EventKind.FLIP: _("Flip: all the hands turn over."),
            EventKind.SWAP_BEGINS: _("Swap: everybody chooses a card."),
            EventKind.CHOOSE: _("{name} has chosen a card."),
            EventKind.SWAP: _("The cards pass to the left."),
            EventKind.CHALLENGE: _("+1 challenge: the next card must cover it."),
            EventKind.LAST_ROUND: _("The pile is empty: one last turn each."),
        }.get(event.kind, "")

    def banner(self, event: Event) -> Banner | None:
        return {
            EventKind.FLIP: Banner(_("Flip!"), partial(_mark, "F")),
            EventKind.SWAP_BEGINS: Banner(_("Swap!"), partial(_mark, "S")),
            EventKind.CHALLENGE: Banner(_("+1 challenge!"), partial(_mark, "+")),
            EventKind.LAST_ROUND: Banner(_("Last round!")),
        }.get(event.kind)

    def receiver(self) -> int | None:
        seat = self.stage.state.to_act
        if seat is None or not (self._giving and self.stage.director.my_move):
            return None
        return next_seat(seat, len(self.stage.state.hands), LEFT)

    def handle(self, event: Input) -> bool:
        if event.command is Command.BACKS:
            self._look_behind()
            return True
        carrying = self.stage.grip and not self.stage.grip.parked
        return not carrying and self.top.handle(event, self.stage.app.now)

    def _look_behind(self) -> None:
        if self.stage.state.phase != OPENING:
            self.stage.grip = None
            self.cards.backs = not self.cards.backs

    def ask_draw(self) -> None:
        if self.stage.state.solo:
            return
        if self.stage.director.my_move and self.stage.state.phase != PLAYING:
            self.stage.refuse(self.status(), self.stage.layout.pile)
        else:
            self.stage.take_from_pile(DRAW)

    def _top_key(self) -> object:
        steps = (self.stage.match.steps[i] for i in range(self.stage.match.cursor, -1, -1))
        laid = (step.events[0].card for step in steps if step.events[0].kind is EventKind.LAY)
        return next((card.id for card in laid if isinstance(card, Card)), "start")

    def _ghost(self) -> tuple[Face, Pose] | None:
        hint = self.stage.director.hint
        if (
            hint
            and hint.move
            and hint.move.kind == MoveKind.LAY
            and hint.step > 1
            and (card := self.cards.named_by(hint.move))
        ):
            return card.up, hint.move.pose
        return None

    def prepare(self, ui: Gui) -> None:
        if (moment := (self.stage.match.version, self.stage.director.viewer)) != self._looked_at:
            self._looked_at, self.cards.backs = moment, False
            if self._giving and self.stage.grip and self.stage.grip.parked:  # it was meant for the table
                self.stage.grip = None
        frozen = bool(self.stage.grip and not self.stage.grip.parked) or ui.pressed == "handle"
        self.top.camera.follow(
            ui, self.stage.layout.board, self.stage.state.table, self._ghost(), frozen=frozen
        )
        self.top.prepare(self.stage.state.table, ui.now)

    def draw(self, ui: Gui) -> None:
        hint, board, ghost = self.stage.director.hint, self.top, self._ghost()
        board.draw(ui, self.stage.state.table, self._top_key(), self.stage.sprites)
        if hint and ghost:
            for hole in ghost[0].holes:
                board.ring(ui, ghost[1].place(hole.at), ui.theme.glow)
            if hint.step >= WHOLE:
                self._draw_ghost(ui, *ghost, hint)
        board.draw_buttons(ui)

    def _draw_ghost(self, ui: Gui, face: Face, pose: Pose, hint: Hint[Move]) -> None:
        board = self.top
        if (share := ease(ui.progress(hint.since, _SHOWING))) == 1:
            board.halo(ui, face, pose, ui.theme.glow)
        if self.stage.grip or not share:
            return
        start = board.camera.to_table(centre(self.stage.layout.tray))
        at = start + (pose.centre - start) * share
        board.see_through(ui, face, Pose(at.real, at.imag, ((pose.angle + 180) % 360 - 180) * share), 220)
        if self.stage.director.my_move and not hint.unasked:
            side = max(face.width, face.height) * board.camera.view.cell
            area = around(board.camera.to_screen(pose.centre), side, side).clip(self.stage.layout.board)
            ui.add(
                Control("ghost", _("Play this card"), area, self.stage.director.play_hint, focusable=False)
            )

    def draw_choice(self, ui: Gui) -> bool:
        seat = self.stage.director.viewer
        if seat is None or self.stage.state.phase != OPENING or not self.stage.director.my_move:
            return False
        hand, theme = self.stage.state.hands[seat][:MOST_SHOWN], ui.theme
        for move, rect in zip((KEEP, TURN), columns(self.stage.layout.tray, 2, 10), strict=True):
            lit = ui.hovered(move.kind) or self.stage.hinted(move.kind)
            ui.box(
                rect, theme.tray, 16, border=theme.glow if lit else theme.light + "80", width=4 if lit else 2
            )
            words = _("Start with this side") if move == KEEP else _("Start with the other side")
            ui.add(
                Control(
                    move.kind,
                    words,
                    rect,
                    partial(self.stage.attempt, move, rect),
                    main=move == KEEP,
                    radius=16,
                )
            )
            room = rect.inflate(-20, -14)
            label = around(centre(cut(room, "bottom", 28, 4)), 250, 28)
            ui.box(label, theme.glow if lit else theme.button, 14)
            ui.text(words, label, 15)
            for i, (card, place) in enumerate(
                zip(hand, spread(room, len(hand), self.cards.aspect(hand), self.cards.shown, 30), strict=True)
            ):
                key, face = (card.id, card.up) if move == KEEP else (("back", card.id), card.down)
                self.stage.sprites.show(ui, key, "hand", place, art.look(face), place, order=i / len(hand))
        return True

    def draw_tools(self, ui: Gui, bar: FRect) -> None:
        if self.stage.director.viewer is not None and self.stage.state.phase != OPENING:
            tip = _("Look at the backs of my cards")
            icon_button(
                ui, "backs", cut(bar, "right", 44, 6), "eye", tip, self._look_behind, chosen=self.cards.backs
            )

    def inspect_seat(self, ui: Gui, seat: int, rect: FRect, tip: str) -> None:
        hand = self.stage.state.hands[seat][-MOST_SHOWN:]
        sheet = FRect(
            rect.right + 8, rect.y, min(600, max(260, len(hand) * 88)), 156 if len(hand) < 10 else 280
        )
        sheet.clamp_ip(ui.rect.inflate(-16, -16))
        ui.box(sheet, ui.theme.popup, 14, border=ui.theme.edge, shadow=10)
        room = sheet.inflate(-20, -16)
        ui.text(tip, cut(room, "top", 24, 4), 15, ui.theme.light)
        for card, place in zip(
            hand, spread(room, len(hand), self.cards.aspect(hand), self.cards.shown, 30), strict=True
        ):
            ui.put(art.look(card.down).paint(ui.px(place.height), 0), place.at)

    def buttons(self) -> list[BarButton]:
        if self.stage.state.solo:
            return []
        label = _("Draw") if self.stage.state.pile else _("Pass")
        return [BarButton("draw", label, self.ask_draw, enabled=self.stage.state.phase == PLAYING)]

    def status(self) -> str:
        state = self.stage.state
        if self.cards.backs:
            return _("These are the backs of your cards.")
        if state.phase == OPENING:
            return _("Choose the side of your cards to start with.")
        if (seat := self.receiver()) is not None:
            return _("Swap! Drag a card to {name}.").format(name=self.stage.match.players[seat].name)
        if self.stage.grip and self.stage.grip.parked:
            if self.ready():
                return _("It fits! Click the tick, or press Enter.")
            if self.stage.app.ui.keyboard:
                return _("The arrows move the card, E and R turn it, and Enter lays it.")
            return _("Move the card, or turn it by its handle.")
        if self.stage.grip:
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
        if move.kind == MoveKind.LAY:
            return (
                _("Try the card with the light bulb."),
                _("Its holes go on the marked places."),
                _("Like this. Click it, or press Enter."),
            )[step - 1]
        if move.kind == MoveKind.GIVE:
            return (
                _("Give the card with the light bulb.")
                if step < WHOLE
                else _("Press Enter to give this card.")
            )
        if move.kind != MoveKind.DRAW:
            return _("The side that is lit up looks better.")
        return (
            _("Nothing fits. Draw a card from the pile.")
            if self.stage.state.pile
            else _("Nothing fits. Pass.")
        )

    def probe(self) -> dict[str, object]:
        camera, unit = self.top.camera, self.stage.app.reader.unit
        origin = camera.to_screen(0j) / unit
        return {"origin": [origin.real, origin.imag], "cell": camera.view.cell / unit}
