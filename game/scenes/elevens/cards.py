"""The cards of Elevens at the table: a sorted hand."""

from collections.abc import Sequence

from game.core.rules import MoveKind
from game.elevens import rules
from game.elevens.cards import COLOURS, DRAW, END, Card, Move
from game.elevens.rules import State
from game.scenes.elevens import art
from game.scenes.elevens.words import card_name
from game.scenes.table.board import Cards
from game.ui.sprites import Look


class ElevensCards(Cards[State, Move, Card]):
    shown = 0.6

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
        return art.look(*card, True) if zone == "hand" else art.BACK

    def label(self, card: Card) -> str:
        return card_name(card)

    def in_order(self, hand: Sequence[Card]) -> Sequence[Card]:
        return sorted(hand, key=lambda card: (COLOURS.index(card.colour), card.number))

    def named_by(self, move: Move) -> Card | None:
        return move.card

    def playable(self, card: Card) -> bool:
        return Move(MoveKind.LAY, card) in self.moves

    def is_new(self, card: Card) -> bool:
        """Whether the viewer drew the card in their latest turn."""
        seat, drawn = self.stage.director.viewer, 0
        mine = [move for mover, move in self.stage.state.history[-60:] if mover == seat]
        for move in reversed(mine[:-1] if mine[-1:] == [END] else mine):
            if move != DRAW:
                break
            drawn += 1
        return bool(drawn) and seat is not None and card in self.of(seat)[-drawn:]
