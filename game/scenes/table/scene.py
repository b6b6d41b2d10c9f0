"""The table, put together from its parts."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple

from pygame import FRect

from game.core.rules import Event, EventKind, M, MoveKind, S
from game.scenes.app import Screen
from game.scenes.table import narration
from game.scenes.table.announcer import Announcer
from game.scenes.table.board import Board, C, Tool
from game.scenes.table.director import Cue
from game.scenes.table.gestures import Gestures
from game.scenes.table.layout import Wanted, lay_out
from game.scenes.table.parts import action_bar
from game.scenes.table.parts.curtain import draw_curtain
from game.scenes.table.parts.effects import Effects
from game.scenes.table.parts.hand import Hand
from game.scenes.table.parts.pile import draw_pile
from game.scenes.table.parts.refusal import draw_refusal, place_for
from game.scenes.table.parts.seats import draw_direction, draw_inspected, draw_seats
from game.scenes.table.pointing import Stroke, act_out
from game.scenes.table.prompt import prompt
from game.scenes.table.stage import Hold, Refusal
from game.ui import sprites
from game.ui.canvas import around, centre, columns, inside
from game.ui.commands import Command
from game.ui.controls import Action, Control, Gui, Recording
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.sprites import Place
from game.ui.widgets import icon_button


class Exits(NamedTuple):
    """The screens that open over a table."""

    pause: Action
    log: Action


class TableScene(Screen, Generic[S, M, C]):
    scenic = False

    def __init__(self, board: Board[S, M, C], exits: Exits) -> None:
        stage = board.stage
        super().__init__(stage.app)
        self.board, self.stage, self.exits = board, stage, exits
        self.director, self.match, self.game = stage.director, stage.match, stage.match.game
        self.gestures = Gestures(stage, board.cards, board.carrier)
        board.take = partial(self.gestures.take, ask=False)
        self._tools: list[Tool] = []
        self.hand = Hand(stage, board.cards, self.gestures)
        self.effects, self.announcer = Effects(board), Announcer(board)
        self.listeners: list[Callable[[Event | Cue], object]] = [
            self._sound,
            self._animate,
            self.effects.hear,
            self.announcer.hear,
        ]
        self.bubble: tuple[Refusal, FRect] | None = None  # where the refusal was put
        self._recorded: tuple[object, Recording] | None = None
        self._last_move = (-1, "")  # a version of the match, and its last move in words
        self.director.shows_aim = board.shows_aim
        self.director.begin()

    @property
    def id(self) -> str:
        return f"{self.game.title()}Table"

    def _acted(self, event: Input) -> bool:
        """The player acts, so a refusal and a closer look have served. True if that is all the event does."""
        stage, seat = self.stage, self.stage.inspected
        stage.refusal = None
        on_it = seat is not None and event.kind is Kind.DOWN and inside(stage.layout.seats[seat], event.at)
        if not on_it and not (event.command is Command.PRESS and self.app.ui.focus == f"seat:{seat}"):
            stage.inspected = None
        return seat is not None and event.command is Command.BACK

    def handle(self, event: Input) -> bool:
        director, command = self.director, event.command
        if self.announcer.handle(command):
            return True
        if (command or event.kind in (Kind.DOWN, Kind.WHEEL)) and self._acted(event):
            return True
        if director.handle(event) or self.hand.handle(event) or self.board.handle(event):
            return True
        if command in (Command.UNDO, Command.REDO):
            action_bar.rewind(self.stage, director.undo if command is Command.UNDO else director.redo)
        elif command is Command.HINT:
            director.ask_hint()
        elif command is Command.CONFIRM and not self.stage.grip and director.play_hint():
            pass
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
        self.director.resume()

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
        lost = isinstance(event, Event) and event.kind is EventKind.WIN and not self.match.good_news
        self.app.speaker.play("over" if lost else event if isinstance(event, Cue) else event.kind)

    def _animate(self, event: Event | Cue) -> None:
        flying, pile = self.stage.sprites, self.stage.layout.pile
        kind = event.kind if isinstance(event, Event) else None
        if isinstance(event, Event):
            self.board.hear(event)
        elif event is Cue.HINT and self.stage.grip and self.stage.grip.parked and not self.board.halfway():
            self.stage.clear()  # a card that went wrong would lie in the hint's way
        if kind is EventKind.DEAL:
            flying.clear()
            flying.dealer = Place(centre(pile), pile.h * 0.6)
        elif kind is EventKind.SWAP:
            flying.flight = sprites.SWAP
        if kind in (EventKind.FLIP, EventKind.SWAP):
            self.stage.angles.clear()

    def update(self) -> bool:
        return self.director.update()

    @property
    def expectant(self) -> bool:
        director = self.director
        waiting = director.greeted or director.awaited is not None or director.spectating or director.ended
        return not waiting or bool(director.hint and director.hint.job)

    def focus_words(self, control: Control) -> str:
        hidden = control.id.startswith("card:") and self.director.curtained
        return _("A card") if hidden else super().focus_words(control)

    def prepare(self, ui: Gui) -> None:
        stage, board, director, before = self.stage, self.board, self.director, self.stage.layout
        self._tools = action_bar.tools(board, self.exits.log)
        needs = (director.caption_height, director.spectating, len(self._tools), 1 + board.most_buttons)
        stage.layout = lay_out(
            ui.rect.size,
            Wanted(len(self.match.players), director.nearest, board.square, *needs, director.face_up),
        )
        for event in director.take_events():
            for listener in self.listeners:
                listener(event)
        if self._last_move[0] != self.match.version:
            self._last_move = (self.match.version, narration.last_move(board))
            if self.bubble and self.bubble[0] is stage.refusal:  # it spoke of the last position
                stage.refusal = None
        if stage.layout is not before:
            stage.refusal = stage.inspected = None
        if board.cards.held() is None:
            stage.grip = None
        board.cards.places = {}
        if director.viewer is not None:
            self.hand.prepare(director.viewer)
        board.prepare(ui)
        if stage.grip and (card := board.cards.held()) is not None:
            board.carrier.prepare(card, stage.grip)
        if ui.live:
            self.announcer.speak()

    def draw(self, ui: Gui) -> None:
        stage, board, director = self.stage, self.board, self.director
        board.draw(ui)
        self._surround(ui)
        stage.sprites.land(ui)
        board.draw_over(ui)
        self._draw_held(ui)
        stage.sprites.finish()
        self.effects.draw(ui)
        if stage.inspected is not None:
            draw_inspected(ui, board, stage.inspected)
        elif strokes := self.strokes(ui):
            act_out(ui, strokes, director.shown_since)
        if stage.refusal:
            if not self.bubble or self.bubble[0] is not stage.refusal:
                self.bubble = (stage.refusal, place_for(ui, stage.refusal, stage.layout.prompt))
            draw_refusal(ui, *self.bubble)

    def _draw_surround(self, ui: Gui) -> None:
        stage, board, director = self.stage, self.board, self.director
        self._draw_top(ui, stage.layout.caption.copy())
        draw_seats(ui, board)
        if director.viewer is None:
            draw_curtain(ui, director, stage.layout.tray, stage.faces)
        elif not board.draw_choice(ui):
            self.hand.draw(ui)
        if len(self.match.players) > 1:
            draw_pile(ui, board)
        if director.spectating:
            director.draw_bar(ui, stage.layout.bar.copy())
        else:
            action_bar.draw_bar(ui, board, self._tools, self.announcer.say_again)
        draw_direction(ui, stage.layout.seats, self.match.rules.direction)

    def _surround(self, ui: Gui) -> None:
        """All that is round the board. It seldom changes while a card is moved, and is then replayed."""
        stage, director, grip = self.stage, self.director, self.stage.grip
        if not (grip and ui.live and self.board.carrier.busy):
            self._recorded = None
            self._draw_surround(ui)
            return
        hint = director.hint and (director.hint.step, director.hint.move)
        game = (self.match.version, self.match.players, director.in_the_light, prompt(self.board), hint)
        key = (game, grip.key, grip.mode, stage.layout, ui.scale, ui.hover, ui.pressed, ui.keyboard)
        if self._recorded and self._recorded[0] == key:
            ui.replay(self._recorded[1])
            stage.sprites.keep_all()
        else:
            made = ui.record(partial(self._draw_surround, ui))
            self._recorded = (key, made) if made and not stage.sprites.airborne else None

    def strokes(self, ui: Gui) -> list[Stroke]:
        """What the pointing hand has to show: a lesson's move, or a whole hint."""
        hint, grip, name = self.director.hint, self.stage.grip, self.director.pointed_control
        if grip and not grip.parked:
            return []
        name = "undo" if self.director.dead_end else name
        if not name and hint and hint.move and (hint.unasked or hint.whole) and self.director.my_move:
            if strokes := self.board.strokes(hint.move):
                return strokes
            card = self.board.cards.named_by(hint.move)
            name = "pile" if hint.move.kind is MoveKind.DRAW else hint.move.kind
            name = name if card is None else f"card:{self.board.cards.key(card)}"
        if (control := ui.controls.get("tick") or ui.controls.get(name)) is None or not name:
            return []
        at = centre(control.rect) - control.rect.w * 0.2 * name.startswith("card:")  # its right may be hidden
        return [Stroke(at, at)]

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
            ui.box(around(centre(room), ui.measure(words, room, 15)[0] + 24, caption.h), ui.theme.tray, 12)
            ui.text(words, room, 15, ui.theme.light)
        rules, menu = columns(self.stage.layout.corner, 2, 6)
        icon_button(ui, "rules", rules, "question", _("Rules"), self.app.show_rules)
        icon_button(ui, "pause", menu, "menu", _("Menu"), self.escape)
