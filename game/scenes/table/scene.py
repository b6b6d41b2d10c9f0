"""The table, put together from a session and the parts that draw its view."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.rules import Event, EventKind, Setup
from game.scenes.app import Screen
from game.scenes.people import update_names
from game.scenes.table.announcer import Announcer
from game.scenes.table.board import AnyBoard
from game.scenes.table.gestures import CARD
from game.scenes.table.layout import Needs, lay_out
from game.scenes.table.narration import sum_up
from game.scenes.table.parts import action_bar
from game.scenes.table.parts.banners import Banners
from game.scenes.table.parts.caption import draw_last_move
from game.scenes.table.parts.cheering import Cheering
from game.scenes.table.parts.curtain import draw_curtain
from game.scenes.table.parts.hand import Hand
from game.scenes.table.parts.hint_pointer import hint_strokes
from game.scenes.table.parts.owner import draw_owner
from game.scenes.table.parts.pile import draw_pile
from game.scenes.table.parts.refusal import RefusalBubble
from game.scenes.table.parts.remark import RemarkBubble
from game.scenes.table.parts.seats import Seats
from game.scenes.table.parts.toolbox import Toolbox
from game.scenes.table.pointing import act_out
from game.scenes.table.session.mode import Caption
from game.scenes.table.session.session import AnySession
from game.scenes.table.sounds import Sounds
from game.scenes.table.view import Cue, Happening
from game.ui import sprites
from game.ui.commands import Command
from game.ui.controls import Action, Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.rects import centre
from game.ui.sprites import Place
from game.ui.widgets import Button

_DEALT_HEIGHT = 0.6  # of a card as it leaves the pile, as a share of the pile's room


class Exits(NamedTuple):
    """Each opens a screen over the table."""

    pause: Action
    log: Action


class TableScene(Screen):
    scenic = False

    def __init__(self, session: AnySession, board: AnyBoard, exits: Exits) -> None:
        super().__init__(session.app)
        self.game = session.match.game
        self.landscape = session.mode.landscape
        self.session = session
        self.board = board
        self.context = board.context
        self.exits = exits
        self.hand = Hand(board)
        self.seats = Seats(board)
        self.toolbox = Toolbox(board, exits.log)
        self.banners = Banners(board)
        self.bubble = RefusalBubble(self.context)
        self.remark = RemarkBubble(self.context)
        self.cheering = Cheering(board)
        self.sounds = Sounds(board)
        self.announcer = Announcer(board, self.caption.spoken if self.caption else str)
        self.listeners: list[Callable[[Happening], object]] = [
            self.sounds.hear,
            self._animate,
            self.banners.hear,
            self.cheering.hear,
            self.remark.hear,
            self.announcer.hear,
        ]
        session.open()

    @property
    def id(self) -> str:
        return f"{self.game.title()}Table"

    @property
    def tune(self) -> str:
        return ""

    def setup_in_use(self) -> Setup:
        match = self.session.match
        return Setup(match.game, match.players, choices=match.rules.chosen(match.steps[0].state))

    @property
    def caption(self) -> Caption | None:
        return self.session.mode.caption

    def escape(self) -> None:
        self.session.pause()
        self.exits.pause()

    def cover(self) -> None:
        self.board.gestures.let_go()
        self.toolbox.close()

    def uncover(self) -> None:
        self.context.drop_refusal()  # the language may have changed
        update_names(self.app, self.session.match)
        self.session.resume()

    def leave(self) -> None:
        self.session.close()

    def focus_words(self, control: Control) -> str:
        hidden = control.group == CARD and self.context.view.curtained
        return _("A card") if hidden else super().focus_words(control)

    def probe(self) -> dict[str, object]:
        view, cards = self.context.view, self.context.cards
        return {
            "my_move": view.my_move,
            "cursor": self.session.match.cursor,
            "hand": [ItemId(CARD, cards.id(card)) for card in view.hand],
            "board": [round(length / self.app.reader.unit) for length in self.context.layout.board],
            **self.board.probe(),
        }

    # Input.

    def catch_up(self) -> bool:
        return self.session.finish_drawing()

    def handle(self, event: Input) -> bool:
        if self.announcer.handle(event.command):
            return True
        if event.command or event.kind in (Kind.DOWN, Kind.WHEEL):
            self.context.drop_refusal()
        return (
            self.seats.handle(event)
            or self.toolbox.handle(event)
            or self.hand.handle(event)
            or self.board.handle(event)
            or self._handle_command(event.command)
            or self.board.gestures.handle(event)
        )

    def _handle_command(self, command: Command | None) -> bool:
        context = self.context
        if command is Command.CONFIRM:
            return not context.grip and self.session.confirm_hint()
        if command is Command.UNDO:
            context.undo()
        elif command is Command.REDO:
            context.redo()
        elif command is Command.HINT:
            self.board.ask_hint()
        elif command is Command.LOG:
            self.exits.log()
        elif command is Command.DRAW and context.view.can_hold_cards:
            self.board.ask_draw()
        else:
            return False
        return True

    # Each frame.

    def update(self) -> bool:
        return self.session.update()

    @property
    def has_work_pending(self) -> bool:
        return not self.session.waits_for_a_person

    def prepare(self, ui: Gui) -> None:
        context = self.context
        context.refresh_view()
        self.toolbox.prepare()
        self._lay_out(ui)
        for event in self.session.happenings.take():
            for listener in self.listeners:
                listener(event)
        self.sounds.play(ui)
        self.bubble.prepare()
        self.remark.prepare()
        self.hand.prepare()
        self.board.prepare(ui)
        if context.grip and (card := context.held) is not None:
            self.board.carrier.prepare(ui, card, context.grip)
        if ui.live:
            self.announcer.speak()

    def _lay_out(self, ui: Gui) -> None:
        view, caption = self.context.view, self.caption
        shared_hand = len(view.seats) > 1 and (len(view.people) > 1 or view.spectating)
        needs = Needs(
            seats=len(view.seats),
            first_seat=next(iter(view.people), 0),
            shared_hand=shared_hand,
            wide_tray=self.context.cards.wants_wide_tray(view),
            square_board=self.board.square,
            narrow_board=self.board.narrow,
            caption_height=caption.height if caption else 0,
            spectating=view.spectating,
            tools=len(self.toolbox.in_bar()),
            extras=len(self.toolbox.extras),
            buttons=1 + self.board.max_buttons,
            face_up=view.hands_open,
        )
        layout = lay_out(ui.rect.size, needs)
        if layout != self.context.layout:
            self.context.set_layout(layout)
            self.context.drop_refusal()
            self.seats.stop_inspecting()

    def _animate(self, event: Happening) -> None:
        context, pile = self.context, self.context.layout.pile
        if not isinstance(event, Event):
            if event is Cue.HINT:
                self.board.hint_shown()
            return
        self.board.hear(event)
        if event.kind is EventKind.DEAL:
            context.sprites.deal_from(Place(centre(pile), pile.h * _DEALT_HEIGHT))
        if event.kind is EventKind.SWAP:
            context.sprites.slow_down(sprites.SWAP)
        if event.kind in (EventKind.FLIP, EventKind.SWAP):
            context.straighten_hand()

    def draw(self, ui: Gui) -> None:
        """From the bottom layer to the top."""
        board, context, view = self.board, self.context, self.context.view
        board.draw(ui)
        self._draw_top(ui)
        ui.draw_cached(self._draw_seats, (view, context.layout))
        if self.cheering.fills_the_tray:
            self.cheering.draw_tray(ui)
        elif view.viewer is None:
            draw_curtain(ui, context)
        else:
            if not board.draw_choice(ui):
                self.hand.draw(ui)
            draw_owner(ui, context)
        ui.draw_cached(self._draw_pile, (view, context.layout))
        self.draw_bar(ui)
        ui.draw_cached(self.seats.draw_direction, (view, context.layout))
        self.remark.draw(ui)
        self.banners.draw(ui)
        ui.draw_raised()
        board.draw_over(ui)
        self.cheering.draw_over(ui)
        self._draw_held_card(ui)
        self.toolbox.draw_over(ui)
        if self.seats.inspected is not None:
            self.seats.draw_inspected(ui, self.seats.inspected)
        elif not (view.ended and self.seats.ever_inspected) and (strokes := hint_strokes(ui, board)):
            act_out(ui, strokes, view.pointing_since)
        self.bubble.draw(ui)

    def drawn(self, ui: Gui) -> None:
        self.context.sprites.remember(ui)
        self.bubble.place(ui)
        self.remark.place(ui)
        self.banners.place(ui)

    def seat_action(self, seat: int) -> None:
        """A seat was clicked."""
        self.seats.toggle_inspecting(seat)

    def draw_bar(self, ui: Gui) -> None:
        self.toolbox.draw(ui)
        action_bar.draw_bar(ui, self.board, self.announcer.say_again)

    def _draw_seats(self, ui: Gui) -> None:
        self.seats.draw(ui, self.seat_action)

    def _draw_pile(self, ui: Gui) -> None:
        if len(self.context.view.seats) > 1:
            draw_pile(ui, self.board)

    def _draw_top(self, ui: Gui) -> None:
        view, layout = self.context.view, self.context.layout
        last_move = sum_up(self.board, view.last_move)
        if caption := self.caption:
            caption.draw(ui, self.context, layout.caption.copy(), last_move)
            ui.keep_clear(layout.caption)
        else:
            draw_last_move(ui, view, layout.caption, last_move)
        rules, menu = layout.corner
        Button("rules", _("Rules"), self.app.show_rules, icon="question").draw_icon(ui, rules)
        Button("pause", _("Menu"), self.escape, icon="menu").draw_icon(ui, menu)

    def _draw_held_card(self, ui: Gui) -> None:
        grip, card = self.context.grip, self.context.held
        if grip is None or card is None or not grip.left_the_hand:
            return
        tick = self.board.carrier.draw(ui, card, grip).clamp(ui.rect)
        if grip.parked and self.board.carrier.ready:
            play = partial(self.board.gestures.offer, confirmed=True)
            Button("tick", _("Play this card"), play, icon="tick", main=True).draw_icon(ui, tick)
