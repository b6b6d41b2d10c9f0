"""The cards of Elevens at the table: a sorted hand, and the runs in it."""

from collections.abc import Sequence

from game.core.errors import IllegalMove
from game.core.rules import MoveKind
from game.elevens import rules
from game.elevens.cards import COLOURS, Card, Move, leading_to
from game.elevens.rules import State
from game.scenes.elevens import art
from game.scenes.elevens.words import card_name, hand_aloud
from game.scenes.table.board import Cards
from game.ui.sprites import Look


class ElevensCards(Cards[State, Move, Card]):
    shown = 0.6
    shown_at_seat = 0.3

    @property
    def moves(self) -> list[Move]:
        """What the person at the screen may do."""
        return rules.legal_moves(self.stage.state) if self.stage.director.my_move else []

    def of(self, seat: int) -> Sequence[Card]:
        return self.stage.state.hands[seat]

    def pile(self) -> Sequence[Card]:
        return self.stage.state.pile

    def aspect(self, cards: Sequence[Card]) -> float:
        return art.ASPECT

    def look(self, card: Card, zone: str) -> Look:
        return art.look(*card, True) if zone == "hand" else art.back(self.stage.app.theme.back)

    def label(self, card: Card) -> str:
        return card_name(card)

    def aloud(self, cards: Sequence[Card]) -> str:
        return hand_aloud(self.in_order(cards), [card for card in cards if self.playable(card)])

    def in_order(self, hand: Sequence[Card]) -> Sequence[Card]:
        return sorted(hand, key=lambda card: (COLOURS.index(card.colour), card.number))

    def named_by(self, move: Move) -> Card | None:
        return move.card

    def playable(self, card: Card) -> bool:
        return Move(MoveKind.LAY, card) in self.moves

    def would_lay(self, card: Card) -> Sequence[Card]:
        state = self.stage.state
        run = leading_to(state.rows, card) if self.stage.director.my_move else []
        if state.to_act is None or not set(run) <= set(state.hands[state.to_act]):
            return ()
        try:
            for each in run:
                state = rules.apply(state, Move(MoveKind.LAY, each))[0]
        except IllegalMove:
            return ()
        return run
