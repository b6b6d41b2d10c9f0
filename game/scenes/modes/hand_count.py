"""The end of a deal: each hand lies face up, and is counted into the score sheet card by card."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from pygame import FRect

from game.scenes.presentation import LeftoverCard
from game.scenes.table.layout import Fit, spread
from game.ui.controls import Gui
from game.ui.rects import around
from game.ui.sprites import draw_card

_DELAY_SECONDS = 0.6
_SECONDS_PER_CARD = 0.32
_MAX_SECONDS = 6.0


class HandCount:
    def __init__(self, hands: Mapping[int, Sequence[LeftoverCard]], now: float) -> None:
        """`hands` is by seat, in the order of counting."""
        self._hands = hands
        self._since = now
        self._cards = sum(map(len, hands.values()))
        self._counted = 0
        self.blocking = any(card.blocked for hand in hands.values() for card in hand)

    @property
    def counting(self) -> bool:
        return self._counted < self._cards

    def advance(self, ui: Gui) -> bool:
        """Count the cards that are due, and return whether there were any."""
        duration = min(_MAX_SECONDS, _SECONDS_PER_CARD * self._cards)
        share = ui.progress(self._since + _DELAY_SECONDS * ui.speed, duration)
        before = self._counted
        self._counted = int(share * self._cards)
        return self._counted > before

    def _done(self, seat: int) -> int:
        earlier = takewhile(lambda other: other != seat, self._hands)
        return max(0, self._counted - sum(len(self._hands[other]) for other in earlier))

    def uncounted(self, seat: int) -> int:
        """Return the points in a seat's hand that are still to be counted."""
        return sum(card.points for card in self._hands[seat][self._done(seat) :])

    def draw(self, ui: Gui, seat: int, room: FRect) -> None:
        """Draw a hand. The card being counted is raised, and one that blocked a player is framed."""
        hand, done = self._hands[seat], self._done(seat)
        if not hand:
            return
        room = FRect(room.topleft, (min(room.w, len(hand) * room.h * hand[0].aspect * 1.09), room.h))
        places = spread(room, len(hand), Fit(hand[0].aspect, shown=0.62, min_height=30))
        for index, (card, place) in enumerate(zip(hand, places, strict=True)):
            raised = self.counting and index == done - 1
            at = place.at - 8j if raised else place.at
            if card.blocked:
                ui.box(around(at, place.height * card.aspect + 7, place.height + 7), ui.theme.ink, 7)
            draw_card(ui, card.look, place._replace(at=at), opacity=255 if index < done else 140)
