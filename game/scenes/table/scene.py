"""The table, put together from its parts."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple

from pygame import FRect

from game.core.rules import Event, EventKind, M, S
from game.scenes.app import Screen
from game.scenes.table import narration
from game.scenes.table.action_bar import draw_bar, rewind
from game.scenes.table.board import Board, C
from game.scenes.table.curtain import draw_curtain
from game.scenes.table.director import Cue
from game.scenes.table.effects import Effects
from game.scenes.table.gestures import Gestures
from game.scenes.table.hand import Hand
from game.scenes.table.layout import lay_out
from game.scenes.table.pile import draw_pile
from game.scenes.table.seats import draw_seats, seat_tip
from game.scenes.table.stage import Hold
from game.ui import sprites
from game.ui.canvas import around, centre, columns
from game.ui.commands import Command
from game.ui.controls import Action, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.sprites import Place
from game.ui.widgets import icon_button


class Exits(NamedTuple):
    """The screens that open over a table."""

    pause: Action
    log: Action


class TableScene(Screen, Generic[S, M, C]):
    def __init__(self, board: Board[S, M, C], exits: Exits) -> None:
        stage = board.stage
        super().__init__(stage.app)
        self.board, self.stage, self.exits = board, stage, exits
        self.director, self.match, self.game = stage.director, stage.match, stage.match.game
        self.gestures = Gestures(stage, board.cards, board.carrier)
        self.hand = Hand(stage, board.cards, self.gestures)
        self.effects = Effects(board)
        self.listeners: list[Callable[[Event | Cue], object]] = [
            self._sound,
            self._animate,
            self.effects.hear,
        ]
        self._last_move = (-1, "")  # a version of the match, and its last move in words
        self.director.begin()

    @property
    def id(self) -> str:
        return f"{self.game.title()}Table"

    def handle(self, event: Input) -> bool:
        director, command = self.director, event.command
        if director.handle(event) or self.board.handle(event):
            return True
        if command in (Command.UNDO, Command.REDO):
            rewind(self.stage, director.undo if command is Command.UNDO else director.redo)
        elif command is Command.HINT:
            director.ask_hint()
        elif command is Command.CONFIRM and not self.board.ready() and director.play_hint():
            self.stage.grip = None
        elif command is Command.LOG:
            self.exits.log()
        elif command is Command.DRAW and self.stage.can_act:
            self.board.ask_draw()
        else:
            return self.gestures.handle(event)
        return True

    def escape(self) -> None:
        self.exits.pause()

    def cover(self) -> None:
        self.gestures.let_go()

    def uncover(self) -> None:
        self._last_move = (-1, "")  # the language may have changed

    def leave(self) -> None:
        self.director.leave()

    def probe(self) -> dict[str, object]:
        cards, viewer = self.board.cards, self.director.viewer
        return {
            "my_move": self.director.my_move,
            "cursor": self.match.cursor,
            "hand": [] if viewer is None else [f"card:{cards.key(card)}" for card in cards.of(viewer)],
            "board": [round(n / self.app.reader.unit) for n in self.stage.layout.board],
            **self.board.probe(),
        }

    def _sound(self, event: Event | Cue) -> None:
        self.app.speaker.play(event if isinstance(event, Cue) else event.kind)

    def _animate(self, event: Event | Cue) -> None:
        flying, pile = self.stage.sprites, self.stage.layout.pile
        if isinstance(event, Event) and event.kind is EventKind.DEAL:
            flying.clear()
            flying.dealer = Place(centre(pile), pile.h * 0.6)
        elif isinstance(event, Event) and event.kind is EventKind.SWAP:
            flying.flight = sprites.SWAP

    def update(self) -> bool:
        return self.director.update()

    def prepare(self, ui: Gui) -> None:
        stage, board, seats = self.stage, self.board, len(self.match.players)
        stage.layout = lay_out(
            ui.rect, seats, beside=board.beside, caption=self.director.caption_height, pile=seats > 1
        )
        for event in self.director.take_events():
            for listener in self.listeners:
                listener(event)
        if self._last_move[0] != self.match.version:
            self._last_move = (self.match.version, narration.last_move(board))
        if board.cards.held() is None:
            stage.grip = None
        board.prepare(ui)
        if stage.grip and (card := board.cards.held()) is not None:
            board.carrier.prepare(card, stage.grip)

    def draw(self, ui: Gui) -> None:
        stage, board, director = self.stage, self.board, self.director
        board.draw(ui)
        self._draw_top(ui, stage.layout.caption.copy())
        draw_seats(ui, board)
        if director.viewer is None:
            draw_curtain(ui, director, stage.layout.tray)
        elif not board.draw_choice(ui):
            self.hand.draw(ui, director.viewer)
        if len(self.match.players) > 1:
            draw_pile(ui, board)
        if director.spectating:
            director.draw_bar(ui, stage.layout.bar.copy())
        else:
            draw_bar(ui, board, self.exits.log)
        stage.sprites.land(ui)
        self._draw_held(ui)
        stage.sprites.finish()
        self.effects.draw(ui)
        for seat, rect in enumerate(stage.layout.seats):
            if ui.pointed(f"seat:{seat}") and not stage.grip:
                board.inspect_seat(ui, seat, rect, seat_tip(self.match, seat))
        if stage.refusal and ui.showing(stage.refusal.until):
            ui.bubble(
                stage.refusal.words, stage.refusal.about, ui.theme.bad, spared=ui.controls.get("handle")
            )

    def _draw_held(self, ui: Gui) -> None:
        grip, card = self.stage.grip, self.board.cards.held()
        if grip and card is not None and grip.mode is not Hold.PRESSED:
            tick = self.board.carrier.draw(ui, card, grip).clamp(ui.rect)
            if grip.parked and self.board.ready():
                play = partial(self.gestures.offer, confirmed=True)
                icon_button(ui, "tick", tick, "tick", _("Play this card"), play, main=True)

    def _draw_top(self, ui: Gui, caption: FRect) -> None:
        words = self._last_move[1]
        if self.director.caption_height:
            self.director.draw_caption(ui, caption, words)
        else:
            if (deals := self.match.deals) > 1:
                number = _("Deal {number} of {count}").format(number=self.match.step.deal + 1, count=deals)
                words = f"{number}  ·  {words}"
            room = caption.inflate(-24, -2)
            ui.box(around(centre(room), ui.measure(words, room, 15)[0] + 24, caption.h), ui.theme.tray, 13)
            ui.text(words, room, 15, ui.theme.light)
        rules, menu = columns(self.stage.layout.corner, 2, 6)
        icon_button(ui, "rules", rules, "question", _("Rules"), self.app.show_rules)
        icon_button(ui, "pause", menu, "menu", _("Menu"), self.escape)
