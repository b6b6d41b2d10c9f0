"""The board of Elevens: its rows, its buttons and its hints."""

from game.core.rules import Event, EventKind
from game.elevens.cards import DRAW, END, Card, Move
from game.elevens.rules import FRESH, State
from game.scenes.elevens import art
from game.scenes.elevens.cards import ElevensCards
from game.scenes.elevens.carrying import ElevensCarrier
from game.scenes.elevens.grid import Grid
from game.scenes.elevens.words import card_name, what_to_do
from game.scenes.table.board import BarButton, Board
from game.scenes.table.hints import WHOLE
from game.scenes.table.stage import Stage
from game.ui.controls import Control, Gui
from game.ui.i18n import _


class ElevensBoard(Board[State, Move, Card]):
    cards: ElevensCards

    def __init__(self, stage: Stage[State, Move]) -> None:
        cards = ElevensCards(stage)
        super().__init__(stage, cards, ElevensCarrier(stage, cards))

    @property
    def grid(self) -> Grid:
        return Grid(self.stage.layout.board, self.stage.state.rows, len(self.stage.state.house.colours))

    def event_words(self, event: Event) -> str:
        if event.kind is EventKind.LAY and isinstance(event.card, Card):
            return _("{name} lays {card}.").replace("{card}", card_name(event.card))
        return _("{name} has no cards left.") if event.kind is EventKind.WIN else ""

    def ask_draw(self) -> None:
        if not self.stage.director.my_move or DRAW in self.cards.moves:
            if self.cards.moves == [DRAW]:  # there is no choice to confirm
                self.stage.attempt(DRAW, self.stage.layout.pile)
            else:
                self.stage.take_from_pile(DRAW)
        elif self.stage.state.stage == FRESH and self.stage.state.pile:
            self.stage.refuse(_("One of your cards fits, so you may not draw."), self.stage.layout.pile)
        else:
            self.stage.refuse(self.status(), self.stage.layout.pile)

    def _end(self) -> None:
        self.stage.attempt(END, self.stage.layout.bar)

    def draw(self, ui: Gui) -> None:
        grid = self.grid
        grid.draw(ui)
        for colour, low, high in self.stage.state.rows:
            for number in range(low, high + 1):
                card = Card(colour, number)
                place = grid.place(card)
                self.stage.sprites.show(ui, card, "grid", place, art.look(colour, number), place)
        for card in self._just_laid():
            ui.box(grid.rect(card).inflate(5, 5), None, 8, border=ui.theme.glow, width=3)
        hint = self.stage.director.hint
        if hint and hint.move and (hinted := hint.move.card) and hint.step > 1:
            slot, place = grid.rect(hinted), grid.place(hinted)
            ui.box(slot.inflate(12, 12), None, 11, border=ui.theme.glow, width=5)
            if hint.step >= WHOLE:
                ui.box(slot, ui.theme.paper, 6)
                ui.put(art.look(*hinted).paint(ui.px(place.height), 0), place.at, 160)
                if self.stage.director.my_move:
                    ui.add(
                        Control(
                            "ghost",
                            _("Play this card"),
                            slot.inflate(12, 12),
                            self.stage.director.play_hint,
                            focusable=False,
                        )
                    )

    def _just_laid(self) -> list[Card]:
        """The cards of the last turn in which any were laid."""
        cards: list[Card] = []
        for _seat, move in reversed(self.stage.state.history):
            if move.card:
                cards.append(move.card)
            elif cards:
                break
        return cards

    def buttons(self) -> list[BarButton]:
        moves = self.cards.moves
        passing = self.stage.state.stage == FRESH and END in moves
        return [
            BarButton("draw", _("Draw"), self.ask_draw, moves == [DRAW], DRAW in moves),
            BarButton("end", _("Pass") if passing else _("Done"), self._end, END in moves, END in moves),
        ]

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
                _("Like this. Click it, or press Enter."),
            )[step - 1]
        if any(option.card for option in self.cards.moves):
            return (
                _("Keep your cards back to block, and draw.")
                if move == DRAW
                else _("Keep the rest back, and click Done.")
            )
        return _("Nothing fits. Draw a card from the pile.") if move == DRAW else self.status()
