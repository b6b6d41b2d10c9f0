"""The board of Elevens: its rows, its buttons and its hints."""

import math
from functools import partial

from pygame import FRect

from game.core.rules import Event, EventKind
from game.elevens.cards import DRAW, END, HIGHEST, LOWEST, Card, Move
from game.elevens.rules import FRESH, State
from game.scenes.elevens import art, coaching
from game.scenes.elevens.cards import ElevensCards
from game.scenes.elevens.carrying import ElevensCarrier
from game.scenes.elevens.words import card_name, rows_aloud, what_to_do, what_to_do_aloud
from game.scenes.table.board import BarButton, Board
from game.scenes.table.hints import WHOLE
from game.scenes.table.stage import Stage
from game.ui.art.portraits import Mood, portrait
from game.ui.canvas import columns
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.sprites import FLY, Look

_RIPPLING = 0.9  # seconds


class ElevensBoard(Board[State, Move, Card]):
    most_buttons = 2
    secretive = True
    cards: ElevensCards
    carrier: ElevensCarrier

    def __init__(self, stage: Stage[State, Move]) -> None:
        cards = ElevensCards(stage)
        super().__init__(stage, cards, ElevensCarrier(stage, cards))
        self._ripple = (Card("", 0), -math.inf)  # the card that finished a row, and when

    def hear(self, event: Event) -> None:
        card = event.card
        if (
            event.kind is EventKind.LAY
            and isinstance(card, Card)
            and (card.colour, LOWEST, HIGHEST) in self.stage.state.rows
        ):
            self._ripple = (card, self.stage.app.now)

    def _lift(self, ui: Gui, card: Card) -> float:
        """How high the ripple has a card, from 0 to 1."""
        origin, since = self._ripple
        if card.colour != origin.colour:
            return 0.0
        front = ui.progress(since + FLY * ui.speed, _RIPPLING) * (HIGHEST + 4) - abs(
            card.number - origin.number
        )
        return math.sin(math.pi * front / 4) if 0 < front < 4 else 0.0

    def table_aloud(self) -> str:
        return rows_aloud(self.stage.state.rows)

    def status_aloud(self) -> str:
        return what_to_do_aloud(self.stage.state, self.stage.director.curtained)

    def event_picture(self, event: Event) -> Look | None:
        if isinstance(event.card, Card):
            return art.look(*event.card)
        return art.back(self.stage.app.theme.back) if event.kind is EventKind.DRAW else None

    def event_words(self, event: Event) -> str:
        if event.kind is EventKind.LAY and isinstance(event.card, Card):
            return _("{name} lays {card}.").replace("{card}", card_name(event.card))
        return _("{name} has no cards left.") if event.kind is EventKind.WIN else ""

    def ask_draw(self) -> None:
        if not self.stage.director.my_move or DRAW in self.cards.moves:
            if self.cards.moves == [DRAW]:  # there is no choice to confirm
                self.stage.attempt([DRAW], self.stage.layout.pile)
            else:
                self.stage.take_from_pile(DRAW)
        elif self.stage.state.stage == FRESH and self.stage.state.pile:
            self.stage.refuse(
                _("One of your cards fits, so you may not draw."), self.stage.layout.pile, self._fitting()
            )
        else:
            self.stage.refuse(self.status(), self.stage.layout.pile, aloud=_("You cannot draw now."))

    def _fitting(self) -> list[FRect]:
        return [self.carrier.grid.rect(move.card) for move in self.cards.moves if move.card]

    def _end(self) -> None:
        self.stage.attempt([END], columns(self.stage.layout.actions, 3)[-1])

    def _lay_all(self) -> None:
        """A whole turn in one click. Behind curtains it would otherwise take at least two."""
        while lays := [move for move in self.cards.moves if move.card]:
            if not self.stage.attempt(lays[:1], self.stage.layout.actions):
                return
        if self.cards.moves:
            self._end()

    def _targets(self) -> list[tuple[str, Card, bool]]:
        """The places that a click lays a card on: each one's name, its card, and whether it is above."""
        grid, rows = self.carrier.grid, {row.colour for row in self.stage.state.rows}
        hand = self.cards.in_order(self.cards.of(self.stage.director.nearest))
        targets = [
            (f"place:{card}", card, False)
            for card in hand
            if card.colour in rows and self.cards.would_lay(card)
        ]
        for eleven in [card for card in hand if card.colour not in rows and self.cards.playable(card)][:1]:
            targets += [
                ("place:above" if above else "place:below", eleven, above) for above in grid.new_rows()
            ]
        return targets

    def _preview(self, ui: Gui, targets: list[tuple[str, Card, bool]]) -> None:
        """What the card or the place that is pointed at would lay."""
        grip, held = self.stage.grip, self.cards.held()
        pointed = [(card, above) for name, card, above in targets if ui.hovered(name)]
        pointed += [
            (card, False) for card in self.cards.of(self.stage.director.nearest) if ui.pointed(f"card:{card}")
        ]
        if grip and held:
            pointed = [(held, self.carrier.above)] * (grip.parked or self.carrier.over_table(grip.pointer))
        for last, above in pointed[:1]:
            for card in self.cards.would_lay(last):
                self._draw_ghost(ui, card, above, ui.theme.right)

    def _draw_ghost(self, ui: Gui, card: Card, above: bool, colour: str) -> None:
        slot, place = self.carrier.grid.rect(card, above), self.carrier.grid.place(card, above)
        ui.box(slot.inflate(6, 6), ui.theme.paper, 9, border=colour, width=4)
        ui.put(art.look(*card).paint(ui.px(place.height), 0), place.at, 150)

    def _draw_holders(self, ui: Gui) -> None:
        """With every hand face up, each empty place shows who holds its card."""
        for face, hand in zip(self.stage.faces, self.stage.state.hands, strict=True):
            for slot in map(self.carrier.grid.rect, hand):
                side = min(slot.w * 0.8, slot.h * 0.48)
                ui.art(
                    complex(slot.centerx, slot.bottom - side * 0.32), portrait, face, Mood.CALM, ui.px(side)
                )

    def draw(self, ui: Gui) -> None:
        stage, grid = self.stage, self.carrier.grid
        grid.draw(ui)
        if stage.director.face_up:
            self._draw_holders(ui)
        for colour, low, high in stage.state.rows:
            for number in range(low, high + 1):
                card = Card(colour, number)
                place = grid.place(card)
                lifted = place._replace(at=place.at - 0.22j * place.height * self._lift(ui, card))
                stage.sprites.show(ui, card, "grid", lifted, art.look(colour, number), place)
        for step in stage.since_last_turn():
            if step.move and step.move.card:
                frame = grid.rect(step.move.card)
                ui.box(frame.inflate(5, 5), None, 8, border=ui.theme.recent, width=3)
                ui.disc(complex(frame.centerx, frame.y), 5.5, ui.theme.recent, ui.theme.shade, 1.5)
        targets = self._targets() if stage.director.my_move else []
        for name, card, above in targets:
            slot = grid.rect(card, above)
            ui.add(
                Control(name, self.cards.label(card), slot, partial(self.take, card, slot), focusable=False)
            )
        hint = stage.director.hint
        if hint and hint.move and (hinted := hint.move.card) and hint.step > 1:
            if hint.step >= WHOLE:
                self._draw_ghost(ui, hinted, False, ui.theme.glow)
            ui.box(grid.rect(hinted).inflate(12, 12), None, 11, border=ui.theme.glow, width=5)
            if stage.director.my_move:
                ui.add(
                    Control(
                        "ghost",
                        _("Play this card"),
                        grid.rect(hinted),
                        stage.director.play_shown,
                        focusable=False,
                    )
                )
        self._preview(ui, targets)

    def draw_over(self, ui: Gui) -> None:
        if moment := self.stage.director.moment:
            coaching.draw_moment(ui, self.carrier.grid, self.cards, moment)

    def buttons(self) -> list[BarButton]:
        moves = self.cards.moves
        passing = self.stage.state.stage == FRESH and END in moves
        wanted = END in moves and not self.stage.director.objection(END)
        last = BarButton("end", _("Pass") if passing else _("Done"), self._end, wanted, END in moves)
        if self.stage.director.curtained and END not in moves and any(move.card for move in moves):
            last = BarButton("all", _("Lay all"), self._lay_all)
        return [BarButton("draw", _("Draw"), self.ask_draw, moves == [DRAW], DRAW in moves), last]

    def status(self) -> str:
        if self.stage.grip and self.stage.grip.parked and self.ready():
            if (card := self.cards.held()) and self.carrier.asks_where(card) and self.stage.app.ui.keyboard:
                return _("The up and down arrows choose the row, and Enter lays the card.")
            return _("It fits! Click the tick, or press Enter.")
        return what_to_do(self.stage.state)

    def hint_words(self, move: Move, step: int) -> str:
        if move.card:
            return (
                _("Try the card with the light bulb."),
                _("It goes in the marked place."),
                _("Click it, or press Enter."),
            )[step - 1]
        if any(option.card for option in self.cards.moves):
            return (
                _("Keep your cards back to block, and draw.")
                if move == DRAW
                else _("Keep the rest back, and click Done.")
            )
        return _("Nothing fits. Draw a card from the pile.") if move == DRAW else self.status()
