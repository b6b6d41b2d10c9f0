"""The end of a deal: each hand lies face up, and is counted into the score sheet card by card."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.presentation import Counted
from game.scenes.table.layout import Fit, spread
from game.ui.controls import Gui
from game.ui.rects import around
from game.ui.sprites import draw_card

_BEFORE, _EACH, _LONGEST = 0.6, 0.32, 6.0  # seconds


class Showdown:
    def __init__(self, hands: Sequence[Sequence[Counted]], now: float) -> None:
        self._hands, self._since = hands, now
        self._cards = sum(map(len, hands))
        self._counted = 0
        self.blocking = any(card.blocked for hand in hands for card in hand)

    @property
    def counting(self) -> bool:
        return self._counted < self._cards

    def advance(self, ui: Gui) -> bool:
        """True if another card has been counted."""
        share = ui.progress(self._since + _BEFORE * ui.speed, min(_LONGEST, _EACH * self._cards))
        before, self._counted = self._counted, int(share * self._cards)
        return self._counted > before

    def _done(self, seat: int) -> int:
        return max(0, self._counted - sum(map(len, self._hands[:seat])))

    def uncounted(self, seat: int) -> int:
        return sum(card.points for card in self._hands[seat][self._done(seat) :])

    def draw(self, ui: Gui, seat: int, room: FRect) -> None:
        """The card being counted rises. One that held up another player has a frame."""
        hand, done = self._hands[seat], self._done(seat)
        if not hand:
            return
        room = FRect(room.topleft, (min(room.w, len(hand) * room.h * hand[0].aspect * 1.09), room.h))
        places = spread(room, len(hand), Fit(hand[0].aspect, shown=0.62, min_height=30))
        for index, (card, place) in enumerate(zip(hand, places, strict=True)):
            at = place.at - 8j * (self.counting and index == done - 1)
            if card.blocked:
                ui.box(around(at, place.height * card.aspect + 7, place.height + 7), ui.theme.ink, 7)
            draw_card(ui, card.look, place._replace(at=at), opacity=255 if index < done else 140)
