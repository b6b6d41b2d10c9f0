"""The board of Elevens: its rows, its buttons and its hints."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.rules import Event, EventKind, MoveKind
from game.elevens.cards import DRAW, ELEVEN, END, Card, Move, Row
from game.elevens.puzzles.reasons import Reason
from game.elevens.rules import FRESH
from game.match.dead_end import DeadEnd
from game.scenes.elevens import art, coaching, hinting, news, reasons, words
from game.scenes.elevens.cards import ElevensContext, Position
from game.scenes.elevens.carrying import ElevensCarrier
from game.scenes.elevens.grid import Grid
from game.scenes.elevens.names import card_name, rows_aloud, sorted_hand
from game.scenes.table.board import Board
from game.scenes.table.context import Refusal
from game.scenes.table.gestures import CARD
from game.scenes.table.view import WHICH_PLACE
from game.ui.avatars import draw_avatar
from game.ui.commands import Command
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.rects import columns
from game.ui.sprites import FLY, Goal, Look, card_picture
from game.ui.widgets import Button

# A wave runs along a row that is finished, from the card that finished it.
_WAVE_SECONDS = 0.9
_WAVE_WIDTH = 4  # cards
_WAVE_HEIGHT = 0.22  # in card heights


class _Target(NamedTuple):
    """A place in the rows, on which a click lays a card."""

    id: ItemId
    card: Card
    above: bool = False


class ElevensBoard(Board[Position, Move, Card]):
    max_buttons = 2
    carrier: ElevensCarrier

    def __init__(self, context: ElevensContext) -> None:
        super().__init__(context, ElevensCarrier(context))
        self._wave_from: Card | None = None
        self._wave_since = -math.inf

    @property
    def narrow(self) -> bool:
        return self.view.game.house.short

    @property
    def _moves(self) -> tuple[Move, ...]:
        """What the person at the screen may do."""
        return self.view.game.moves

    @property
    def _lays(self) -> list[Move]:
        return [move for move in self._moves if move.card]

    # Buttons.

    def buttons(self) -> list[Button]:
        moves, lesson = self._moves, self.view.lesson
        if self.view.curtained and self.context.app.voice.screen_reader:
            # The room hears which buttons there are, so they must not follow the hidden cards.
            return [Button("draw", _("Draw"), self.ask_draw), Button("end", _("Done"), self._end_turn)]
        draw = Button("draw", _("Draw"), self.ask_draw, main=moves == (DRAW,), enabled=DRAW in moves)
        if self.view.curtained and self._lays and END not in moves:
            return [draw, Button("all", _("Lay all"), self._lay_all, icon="up")]
        may_end = END in moves
        label = _("Pass") if may_end and self.view.game.phase == FRESH else _("Done")
        expected = may_end and (lesson is None or END in lesson.moves)
        return [draw, Button("end", label, self._end_turn, main=expected, enabled=may_end)]

    def ask_draw(self) -> None:
        context, view, pile = self.context, self.view, self.context.layout.pile
        # A forced draw needs no question, unless its absence would tell the room that nothing fits.
        may_hold_back = view.curtained and view.game.phase == FRESH and not view.game.house.must_lay
        if self._moves == (DRAW,) and not may_hold_back:
            context.attempt([DRAW], pile)
        elif DRAW in self._moves:
            context.take_from_pile(DRAW)
        elif view.my_move:
            fitting = [self.carrier.grid.rect(move.card) for move in self._moves if move.card]
            aloud = _("You cannot draw now.") if view.curtained else ""
            context.refuse(Refusal(words.why_not_draw(view), pile, spared=fitting, aloud=aloud))
        else:
            context.refuse(Refusal(words.why_wait(view), pile))

    def _end_turn(self) -> None:
        context, view = self.context, self.view
        button = columns(context.layout.buttons, 1 + self.max_buttons)[-1]
        if END in self._moves or not view.my_move:
            context.attempt([END], button)
        else:
            aloud = _("You cannot end your turn yet.") if view.curtained else ""
            context.refuse(Refusal(words.why_not_end(view.game), button, aloud=aloud))

    def handle(self, event: Input) -> bool:
        ends_turn = event.command is Command.END_TURN and self.view.can_hold_cards
        if ends_turn:
            self._end_turn()
        return ends_turn

    def _lay_all(self) -> None:
        """A whole turn in one click. Behind curtains it would otherwise take at least two."""
        while lays := self._lays:
            if not self.context.attempt(lays[:1], self.context.layout.buttons):
                return
        if self._moves:
            self._end_turn()

    # Drawing.

    def hear(self, event: Event) -> None:
        card, rows, numbers = event.card, self.view.game.rows, self.view.game.house.numbers
        laid = event.kind is EventKind.LAY
        if laid and isinstance(card, Card) and Row(card.colour, numbers[0], numbers[-1]) in rows:
            self._wave_from = card
            self._wave_since = self.context.app.now

    def _wave_lift(self, ui: Gui, card: Card) -> float:
        """How high the wave has a card, from 0 to 1."""
        if self._wave_from is None or card.colour != self._wave_from.colour:
            return 0.0
        length = len(self.view.game.house.numbers) + _WAVE_WIDTH
        front = ui.progress(self._wave_since + FLY * ui.speed, _WAVE_SECONDS) * length
        behind_the_front = (front - abs(card.number - self._wave_from.number)) / _WAVE_WIDTH
        return math.sin(math.pi * behind_the_front) if 0 < behind_the_front < 1 else 0.0

    def draw(self, ui: Gui) -> None:
        grid = self.carrier.grid
        targets = self._targets(grid)
        grid.draw(ui, room_for_faces=self.view.hands_open, offer_above=any(one.above for one in targets))
        if self.view.hands_open:
            self._draw_holders(ui, grid)
        self._draw_rows(ui, grid)
        for name, card, above in targets:
            rect = grid.rect(card, above)
            lay = partial(self.gestures.take, card, rect, may_ask_where=False)
            ui.add(Control(name, card_name(card), rect, lay, focusable=False))
        self._draw_hint(ui, grid)
        self._draw_preview(ui, grid, targets)

    def last_card_at(self) -> complex:
        card = self.view.last_laid
        return self.carrier.grid.place(card).at if card else super().last_card_at()

    def draw_over(self, ui: Gui) -> None:
        view, grid = self.view, self.carrier.grid
        if view.coach:
            coaching.draw_moment(ui, grid, self.context)
        elif view.dead_end and view.dead_end.why:
            reasons.draw_loss(ui, grid, self.context, view.dead_end.why)
        elif view.reason:
            reasons.draw_reason(ui, grid, self.context, view.reason)
        else:
            hinting.draw_reason(ui, grid, self.context)

    def _draw_holders(self, ui: Gui, grid: Grid) -> None:
        """Each empty place shows who holds its card, if that lies face up."""
        begun = {row.colour for row in grid.rows}
        held = [(shown.card, seat.avatar) for seat in self.view.seats for shown in seat.cards if shown.card]
        size = grid.height * 0.48
        for card, avatar in held:
            if card.colour in begun:
                draw_avatar(ui, avatar, grid.place(card).at + grid.height * 0.24j, size)
        # The 11s that are still to come share a place, so each lies beside it, small, with its holder.
        elevens = [(card, avatar) for card, avatar in held if card.number == ELEVEN and begun]
        for (card, avatar), side in zip(elevens, (1, -1, 2), strict=False):
            place = grid.place(card)
            at = place.at + side * grid.step
            ui.put(card_picture(art.look(*card), ui.px(place.height * 0.62)), at - place.height * 0.14j)
            draw_avatar(ui, avatar, at + place.height * 0.28j, min(size, place.height * 0.5))

    def _draw_rows(self, ui: Gui, grid: Grid) -> None:
        """The laid cards, with a frame round each that is new."""
        view, theme = self.view, ui.theme
        for colour, low, high in view.game.rows:
            for number in range(low, high + 1):
                card = Card(colour, number)
                place = grid.place(card)
                lift = _WAVE_HEIGHT * place.height * self._wave_lift(ui, card)
                goal = Goal("grid", place._replace(at=place.at - lift * 1j), position=place)
                self.context.sprites.show(ui, view.sprite_key(card), goal, art.look(*card))
            if range(low, high + 1) == grid.numbers:
                grid.mark_finished(ui, colour)
        for event in view.recent_lays:
            assert isinstance(event.card, Card)
            frame = grid.rect(event.card)
            ui.box(frame.inflate(5, 5), None, 8, border=theme.recent, width=3)
            ui.disc(complex(frame.centerx, frame.y), 5.5, theme.recent, theme.shade, 1.5)

    def _targets(self, grid: Grid) -> list[_Target]:
        begun = {row.colour for row in self.view.game.rows}
        playable = sorted_hand(list(self.view.game.runs))
        targets = [_Target(ItemId("place", card), card) for card in playable if card.colour in begun]
        elevens = [card for card in playable if card.colour not in begun and self.context.fits(card)]
        if elevens:
            for above in grid.new_rows():
                targets.append(_Target(ItemId("place", "above" if above else "below"), elevens[0], above))
        return targets

    def _draw_hint(self, ui: Gui, grid: Grid) -> None:
        hint = self.view.hint
        if hint is None or hint.card is None or hint.step < WHICH_PLACE:
            return
        rect = grid.rect(hint.card)
        if hint.whole:
            _draw_ghost(ui, grid, hint.card, ui.theme.glow, above=False)
        ui.box(rect.inflate(12, 12), None, 11, border=ui.theme.glow, width=5)
        if self.view.my_move:
            ui.add(
                Control("ghost", _("Play this card"), rect, self.context.play_hinted_move, focusable=False)
            )

    def _pointed(self, ui: Gui, targets: list[_Target]) -> tuple[Card, bool] | None:
        """The card that would be laid by letting go or by a click, and whether above the rows."""
        grip, held = self.context.grip, self.context.held
        if grip and held:
            return (
                (held, self.carrier.above) if grip.parked or self.carrier.over_table(grip.pointer) else None
            )
        places = [(target.card, target.above) for target in targets if ui.hovered(target.id)]
        cards = [(card, False) for card in self.view.hand if ui.pointed(ItemId(CARD, card))]
        return next(iter(places + cards), None)

    def _draw_preview(self, ui: Gui, grid: Grid, targets: list[_Target]) -> None:
        if pointed := self._pointed(ui, targets):
            last, above = pointed
            for card in self.view.game.runs.get(last, ()):
                _draw_ghost(ui, grid, card, ui.theme.right, above=above)

    # Words.

    def status(self) -> str:
        grip, card = self.context.grip, self.context.held
        if not (grip and card and grip.parked and self.carrier.ready):
            return words.what_to_do(self.view.game)
        if self.carrier.asks_where(card) and self.context.app.ui.keyboard:
            return _("The up and down arrows choose the row, and Enter lays the card.")
        return _("It fits! Click the tick, or press Enter.")

    def status_aloud(self) -> str:
        return words.what_to_do_aloud(self.view)

    def hint_words(self, move: Move, step: int) -> str:
        return hinting.hint_words(self.view)

    def reason_words(self, reason: Reason) -> str:
        return reasons.reason_words(self.view, reason)

    def dead_end_words(self, dead_end: DeadEnd) -> str:
        return reasons.loss_words(self.view, dead_end.why)

    def table_aloud(self) -> str:
        return rows_aloud(self.view.game.rows)

    def event_words(self, event: Event) -> str:
        if event.kind is EventKind.LAY and isinstance(event.card, Card):
            return _("{name} lays {card}.").replace("{card}", card_name(event.card))
        return _("{name} has no cards left.") if event.kind is EventKind.WIN else ""

    def turn_words(self, events: Sequence[Event]) -> str:
        return news.turn_words(self.view.name(events[0].seat), events, self.view.game.rows) if events else ""

    def automatic_words(self, kind: MoveKind) -> str:
        return words.automatic_words(kind)

    def event_picture(self, event: Event) -> Look | None:
        if isinstance(event.card, Card):
            return art.look(*event.card)
        return art.back(self.context.app.theme.back) if event.kind is EventKind.DRAW else None


def _draw_ghost(ui: Gui, grid: Grid, card: Card, colour: str, *, above: bool) -> None:
    """A pale card in the place where it would lie."""
    place = grid.place(card, above)
    ui.box(grid.rect(card, above).inflate(6, 6), ui.theme.paper, 9, border=colour, width=4)
    ui.put(card_picture(art.look(*card), ui.px(place.height)), place.at, opacity=150)
