"""Which cards the viewer may know. Every card that reaches a `TableView` is filtered here."""

from collections.abc import Container, Hashable, Sequence
from typing import Any, Generic

from game.match.match import AnyMatch
from game.scenes.table.cards import Cards
from game.scenes.table.session import history
from game.scenes.table.view import C, CardView


def open_seats(match: AnyMatch, *, all_face_up: bool) -> tuple[int, ...]:
    """The seats whose cards lie face up: those of people who play together without curtains."""
    if all_face_up:
        return tuple(range(len(match.players)))
    return tuple(match.humans) if len(match.humans) > 1 and not match.curtained else ()


class VisibleCards(Generic[C]):
    """The cards of a match's present position, as the viewer sees them. It does not follow the match."""

    def __init__(
        self,
        match: AnyMatch,
        cards: Cards[Any, Any, Any, C],
        viewer: int | None,
        *,
        face_up: Container[int],
        prize_backs: Sequence[str],
    ) -> None:
        """The cards of the seats in `face_up` lie face up for everybody."""
        self._cards = cards
        state, start = match.state, match.steps[history.deal_start(match)]
        # A card's key is its place in the deal, which says nothing about what is on it.
        dealt = (card for hand in (*start.state.hands, start.state.pile) for card in hand)
        self._keys = {cards.id(card): (start.deal, place) for place, card in enumerate(dealt)}

        self.by_seat: list[tuple[CardView[C], ...]] = []
        hidden = set(self._ids(state.pile))
        for seat, hand in enumerate(state.hands):
            if seat == viewer or seat in face_up or state.to_act is None:
                shown = [self.face_up(card) for card in cards.in_order(hand)]
            else:  # they stay in the record's order, since sorting them would tell
                shown = [self.face_up(card).from_behind for card in hand]
                hidden |= self._ids(hand)
            self.by_seat.append(tuple(card._replace(prize_back=prize_backs[seat]) for card in shown))
        self.sprite_keys = {card_id: key for card_id, key in self._keys.items() if card_id not in hidden}

        self.pile_top: CardView[C] | None = None
        if state.pile:
            top = state.pile[0]
            self.pile_top = CardView(self._keys[cards.id(top)], None, cards.outside_on_pile(top))
            if len(match.humans) == 1:  # who would otherwise never see their own back
                self.pile_top = self.pile_top._replace(prize_back=prize_backs[match.humans[0]])

        self.hand: tuple[C, ...] = ()
        self.new_in_hand: frozenset[Hashable] = frozenset()
        if viewer is not None:
            before_last_turn = match.steps[history.last_turn(match, viewer, match.cursor).start - 1]
            self.hand = state.hands[viewer]
            self.new_in_hand = self._ids(self.hand) - self._ids(before_last_turn.state.hands[viewer])

    def face_up(self, card: C) -> CardView[C]:
        return CardView(self._keys[self._cards.id(card)], card, self._cards.outside(card))

    def _ids(self, cards: Sequence[C]) -> frozenset[Hashable]:
        return frozenset(map(self._cards.id, cards))
