"""Which cards the viewer may know. Every card that reaches a `TableView` is filtered here."""

from collections.abc import Hashable, Sequence
from typing import Any, Generic

from game.match.match import AnyMatch
from game.scenes.table.cards import Cards
from game.scenes.table.session import history
from game.scenes.table.view import C, CardView


class VisibleCards(Generic[C]):
    """The cards of one position, as the viewer sees them."""

    def __init__(
        self, match: AnyMatch, cards: Cards[Any, Any, Any, C], viewer: int | None, *, all_face_up: bool
    ) -> None:
        self._match = match
        self._cards = cards
        self._viewer = viewer
        self._all_face_up = all_face_up or match.state.to_act is None
        # A card's key is its place in the deal, which says nothing about what is on it.
        start = match.steps[history.deal_start(match)]
        dealt = (card for hand in (*start.state.hands, start.state.pile) for card in hand)
        self._keys = {cards.id(card): (start.deal, place) for place, card in enumerate(dealt)}

    def _is_open(self, seat: int) -> bool:
        return self._all_face_up or seat == self._viewer

    def face_up(self, card: C) -> CardView[C]:
        return CardView(self._keys[self._cards.id(card)], card, self._cards.outside(card))

    def at_seat(self, seat: int) -> tuple[CardView[C], ...]:
        """A seat's cards. Hidden ones stay in the record's order, since sorting them would tell."""
        hand = self._match.state.hands[seat]
        if self._is_open(seat):
            return tuple(self.face_up(card) for card in self._cards.in_order(hand))
        return tuple(self.face_up(card).from_behind for card in hand)

    def hand(self) -> tuple[C, ...]:
        """The viewer's cards, in the record's order."""
        return () if self._viewer is None else self._match.state.hands[self._viewer]

    def new_in_hand(self) -> frozenset[Hashable]:
        """The ids of the viewer's cards that they did not have before their last turn."""
        if self._viewer is None:
            return frozenset()
        turn = history.last_turn(self._match, self._viewer, self._match.cursor)
        before = self._match.steps[turn.start - 1].state.hands[self._viewer]
        return self._ids(self.hand()) - self._ids(before)

    def pile_top(self) -> CardView[C] | None:
        if not (pile := self._match.state.pile):
            return None
        return CardView(self._keys[self._cards.id(pile[0])], None, self._cards.outside_on_pile(pile[0]))

    def sprite_keys(self) -> dict[Hashable, Hashable]:
        """By id, the keys of the cards that are neither on the pile nor in a hidden hand."""
        state = self._match.state
        hidden = self._ids(state.pile).union(
            *(self._ids(hand) for seat, hand in enumerate(state.hands) if not self._is_open(seat))
        )
        return {card_id: key for card_id, key in self._keys.items() if card_id not in hidden}

    def _ids(self, cards: Sequence[C]) -> frozenset[Hashable]:
        return frozenset(map(self._cards.id, cards))
