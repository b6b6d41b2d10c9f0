"""The Elevens table: a sorted hand, and a drop anywhere that finds the card's place."""

from collections.abc import Sequence

from pygame import FRect

from game.elevens import rules
from game.elevens.cards import COLOURS, DRAW, ELEVEN, END, Card, Move, open_ends
from game.elevens.rules import DRAWING, FOUND, FRESH, LAYING, OPENING, State
from game.scenes.bar import BarButton
from game.scenes.director import WHOLE, Director
from game.scenes.elevens_grid import Grid
from game.scenes.handling import PARKED, Grip
from game.scenes.table import TableScene
from game.scenes.words import elevens_card, refusal
from game.ui import elevens_art
from game.ui.canvas import around
from game.ui.gui import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.sprites import Look, Place


class ElevensTable(TableScene):
    shown = 0.6

    def __init__(self, director: Director) -> None:
        self.above = False  # where a held 11 would open its row
        super().__init__(director)

    @property
    def state(self) -> State:
        state: State = self.match.state
        return state

    @property
    def grid(self) -> Grid:
        return Grid(self.layout.board, self.state.rows, len(self.state.house.colours))

    @property
    def moves(self) -> list[Move]:
        return rules.legal_moves(self.state) if self.director.my_move else []

    def aspect(self, cards: Sequence[Card]) -> float:
        return elevens_art.ASPECT

    def look(self, card: Card, zone: str) -> Look:
        return elevens_art.look(*card, True) if zone == "hand" else elevens_art.BACK

    def in_order(self, hand: Sequence[Card]) -> Sequence[Card]:
        return sorted(hand, key=lambda card: (COLOURS.index(card.colour), card.number))

    def card_of(self, move: Move) -> Card | None:
        return move.card

    def playable(self, card: Card) -> bool:
        return Move("lay", card) in self.moves

    def is_new(self, card: Card) -> bool:
        """Whether the viewer drew the card in their latest turn."""
        seat, drawn = self.director.viewer, 0
        mine = [move for mover, move in self.state.history[-60:] if mover == seat]
        for move in reversed(mine[:-1] if mine[-1:] == [END] else mine):
            if move != DRAW:
                break
            drawn += 1
        return bool(drawn) and seat is not None and card in self.state.hands[seat][-drawn:]

    # The held card.

    def lifted(self, grip: Grip) -> None:
        self.above = False

    def carried(self, grip: Grip) -> None:
        self.above = grip.pointer.imag < self.layout.board.centery

    def _chooses_row(self, card: Card) -> bool:
        return card.number == ELEVEN and bool(self.state.rows)

    def take_by_key(self, card: Card) -> None:
        if self._chooses_row(card) and self.playable(card):  # the arrows choose above or below
            self.lift(Grip(card, PARKED))
        else:
            super().take_by_key(card)

    def steer(self, event: Input) -> bool:
        if event.step.imag:
            self.above = event.step.imag < 0
            return True
        return False

    def proposal(self, card: Card) -> Move | None:
        return Move("lay", card, self.above and self._chooses_row(card)) if self.playable(card) else None

    def complaint(self, card: Card) -> tuple[str, complex]:
        at = self.grip.pointer if self.grip else 0j
        if self.state.stage not in (FRESH, LAYING):
            return self.status(), at
        row = next((row for row in self.state.rows if row.colour == card.colour), None)
        needed = ELEVEN if row is None else row.low - 1 if card.number < row.low else row.high + 1
        missing = _("First comes {card}.").format(card=elevens_card(Card(card.colour, needed)))
        return f"{refusal('does-not-fit')} {missing}", at

    def draw_held(self, ui: Gui, card: Card) -> FRect:
        grip, grid = self.grip, self.grid
        assert grip
        slot = grid.rect(card, self.above)
        if card in open_ends(self.state.rows) and (grip.mode == PARKED or self.over_table(grip.pointer)):
            ui.box(slot.inflate(8, 8), "#27d97460", 9, border="#27d974", width=4)
        height = grid.height * 1.3
        place = (
            grid.place(card, self.above)
            if grip.mode == PARKED
            else Place(grip.pointer - grip.offset * height, height)
        )
        ui.put(elevens_art.look(*card).paint(ui.px(place.height), 0), place.at)
        self.sprites.hold(card, place, elevens_art.look(*card))
        return around(place.at + (1 if card.number >= ELEVEN else -1) * (slot.w / 2 + 30), 46, 46)

    # The rest of the table.

    def ask_draw(self) -> None:
        if not self.director.my_move or DRAW in self.moves:
            if self.moves == [DRAW]:  # there is no choice to confirm
                self.attempt(DRAW, self.layout.pile)
            else:
                self.take_from_pile(DRAW)
        elif self.state.stage == FRESH and self.state.pile:
            self.say(_("One of your cards fits, so you may not draw."), self.layout.pile)
        else:
            self.say(self.status(), self.layout.pile)

    def _end(self) -> None:
        self.attempt(END, self.layout.bar)

    def draw_board(self, ui: Gui) -> None:
        grid = self.grid
        grid.draw(ui)
        for colour, low, high in self.state.rows:
            for number in range(low, high + 1):
                card = Card(colour, number)
                place = grid.place(card)
                self.sprites.show(ui, card, "grid", place, elevens_art.look(colour, number), place)
        for card in self._just_laid():
            ui.box(grid.rect(card).inflate(5, 5), None, 8, border=ui.theme.glow, width=3)
        hint = self.director.hint
        if hint and hint.move and (card := hint.move.card) and hint.step > 1:
            slot, place = grid.rect(card), grid.place(card)
            ui.box(slot.inflate(12, 12), None, 11, border=ui.theme.glow, width=5)
            if hint.step >= WHOLE:
                ui.box(slot, ui.theme.paper, 6)
                ui.put(elevens_art.look(*card).paint(ui.px(place.height), 0), place.at, 160)
                if self.director.my_move:
                    ui.add(Control("ghost", slot.inflate(12, 12), self.director.play_hint, focusable=False))

    def _just_laid(self) -> list[Card]:
        """The cards of the last turn in which any were laid."""
        cards: list[Card] = []
        for _seat, move in reversed(self.state.history):
            if move.card:
                cards.append(move.card)
            elif cards:
                break
        return cards

    def bar_buttons(self) -> list[BarButton]:
        moves = self.moves
        passing = self.state.stage == FRESH and END in moves
        return [
            BarButton("draw", _("Draw"), self.ask_draw, moves == [DRAW], DRAW in moves),
            BarButton("end", _("Pass") if passing else _("Done"), self._end, END in moves, END in moves),
        ]

    def status(self) -> str:
        stage, moves = self.state.stage, self.moves
        if self.grip and self.grip.mode == PARKED and self.proposal_ready():
            if self._chooses_row(self.held) and self.app.ui.keyboard:
                return _("The up and down arrows choose the row, and Enter lays the card.")
            return _("It fits! Click the tick, or press Enter.")
        if stage in (OPENING, FOUND) and moves and (card := moves[0].card):
            words = (
                _("Open the deal with {card}.")
                if stage == OPENING
                else _("You drew {card}. Lay it, or click Done.")
            )
            return words.format(card=elevens_card(card))
        if stage == DRAWING:
            return _("That card does not fit. Draw again.")
        if stage == LAYING:
            return _("Lay another card, or click Done.")
        if stage != FRESH:
            return _("Click Done to end your turn.")
        if END in moves:
            return _("Nothing fits. Pass.")
        if DRAW not in moves:
            return _("Your turn: lay a card.")
        return (
            _("Nothing fits. Draw a card from the pile.")
            if self.state.house.must_lay
            else _("Your turn: lay a card, or draw.")
        )

    def hint_words(self, move: Move, step: int) -> str:
        if move.card:
            return (
                _("Try the card with the light bulb."),
                _("It goes in the marked place."),
                _("Like this. Click it, or press Enter."),
            )[step - 1]
        if any(option.card for option in self.moves):
            return (
                _("Keep your cards back to block, and draw.")
                if move == DRAW
                else _("Keep the rest back, and click Done.")
            )
        return _("Nothing fits. Draw a card from the pile.") if move == DRAW else self.status()
