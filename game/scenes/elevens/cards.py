"""The cards of Elevens at the table, and what a view holds of a deal of Elevens."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.core.errors import IllegalMove
from game.core.rules import MoveKind
from game.elevens import rules
from game.elevens.cards import DRAW, Card, Move, Row, leading_to
from game.elevens.rules import FRESH, House, State
from game.scenes.elevens import art
from game.scenes.elevens.names import card_name, hand_aloud, sorted_hand
from game.scenes.table.cards import Cards
from game.scenes.table.context import TableContext
from game.scenes.table.view import CardView, TableView
from game.ui.sprites import Look
from game.ui.theme import Theme


class Position(NamedTuple):
    rows: tuple[Row, ...]
    house: House
    # The rest is filled in only for the player whose move it is: it tells which of their cards fit.
    phase: str = FRESH
    drawn: int = 0  # cards, in this turn
    just_drew: bool = False  # and has laid nothing since
    moves: tuple[Move, ...] = ()
    runs: Mapping[Card, Sequence[Card]] = MappingProxyType(
        {}
    )  # by a card: those up to it, if all can be laid

    @property
    def must_lay_an_eleven(self) -> bool:
        return rules.must_lay_an_eleven(self.moves, self.house)


ElevensView = TableView[Position, Move, Card]
ElevensContext = TableContext[Position, Move, Card]


def _can_lay_all(state: State, cards: Sequence[Card]) -> bool:
    try:
        for card in cards:
            state, _events = rules.apply(state, Move(MoveKind.LAY, card))
    except IllegalMove:
        return False
    return True


def _runs(state: State, hand: Sequence[Card]) -> dict[Card, Sequence[Card]]:
    runs = {card: leading_to(state.rows, card) for card in hand}
    held = set(hand)
    return {card: run for card, run in runs.items() if held.issuperset(run) and _can_lay_all(state, run)}


class ElevensCards(Cards[State, Position, Move, Card]):
    shown_in_hand = 0.6
    shown_at_seat = 0.3
    long_turns = True

    def game_view(self, state: State, *, my_move: bool) -> Position:
        if not my_move or state.to_act is None:
            return Position(state.rows, state.house)
        return Position(
            state.rows,
            state.house,
            phase=state.phase,
            drawn=state.drawn,
            just_drew=state.history[-1:] == ((state.to_act, DRAW),),
            moves=tuple(rules.legal_moves(state)),
            runs=_runs(state, state.hands[state.to_act]),
        )

    def card_of(self, move: Move, hand: Sequence[Card]) -> Card | None:
        return move.card

    def in_order(self, hand: Sequence[Card]) -> Sequence[Card]:
        return sorted_hand(hand)

    def look(self, card: CardView[Card], theme: Theme) -> Look:
        return art.look(*card.card, fanned=True) if card.card else art.back(card.prize_back or theme.back)

    def aspect(self, cards: Sequence[CardView[Card]]) -> float:
        return art.ASPECT

    def label(self, card: Card) -> str:
        return card_name(card)

    def fits(self, view: ElevensView, card: Card) -> bool:
        return Move(MoveKind.LAY, card) in view.game.moves

    def would_lay(self, view: ElevensView, card: Card) -> Sequence[Card]:
        return view.game.runs.get(card, ())

    def hand_aloud(self, view: ElevensView) -> str:
        return hand_aloud(view.hand, fitting=[card for card in view.hand if self.fits(view, card)])
