"""A fast deal of Elevens with every card known, played to its end by rules of thumb.

It restates the turn of `rules` on bit sets, and a test holds the two together move by move.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.elevens.bots.bits import BEHIND, OPENS, goes_out
from game.elevens.bots.tactics import KEEP_BELOW, LAY_ALL_FROM, LAY_DRAWN_FROM, duel_urge, urge
from game.elevens.rules import MAX_DRAWS, House

# How a seat plays. All four go out when they can.
EAGER = 0  # lays all that fits
BLOCKER = 1  # lays one card a turn, and keeps a drawn card that blocks
HOARDER = 2  # draws whenever it may, keeps what it draws, and then plays as a blocker
DUELLIST = 3  # lays all that fits while the pile is large, so as to draw from it, and then blocks


class World(NamedTuple):
    """One guess at everything that a seat cannot see."""

    hands: tuple[int, ...]
    pile: tuple[int, ...]  # its top card last
    styles: tuple[int, ...]
    whims: Sequence[int]  # added to each card's urge, by the bit's length, so that playouts differ


class Playout:
    __slots__ = ("ends", "hands", "house", "pile", "styles", "turns", "whims")

    def __init__(self, world: World, ends: int, house: House) -> None:
        self.hands, self.pile = list(world.hands), list(world.pile)
        self.styles, self.whims = world.styles, world.whims
        self.ends, self.house, self.turns = ends, house, 0

    def lay(self, seat: int, card: int) -> None:
        self.hands[seat] ^= card
        self.ends ^= card | OPENS[card]

    def draw(self, seat: int) -> None:
        """Draw until a card fits or the turn allows no more, and deal with a card that fits."""
        pile = self.pile
        for _ in range(min(MAX_DRAWS, len(pile))):
            card = pile.pop()
            self.hands[seat] |= card
            if card & self.ends:
                self._found(seat, card)
                return

    def _found(self, seat: int, card: int) -> None:
        hand, style = self.hands[seat], self.styles[seat]
        if style == DUELLIST:
            style = EAGER if len(self.pile) >= LAY_DRAWN_FROM else HOARDER
        if self.house.play_on and goes_out(hand, self.ends):
            self.hands[seat] = 0
        elif style == EAGER or (style == BLOCKER and urge(card, hand & BEHIND[card]) >= KEEP_BELOW):
            self.lay(seat, card)
            if self.house.play_on and style == EAGER:
                self.lay_all(seat)

    def lay_all(self, seat: int) -> None:
        while fits := self.hands[seat] & self.ends:
            self.lay(seat, fits & -fits)

    def turn(self, seat: int) -> None:
        """One whole turn."""
        hand = self.hands[seat]
        fits, style = hand & self.ends, self.styles[seat]
        if not fits:
            if self.pile:
                self.draw(seat)
        elif style == EAGER:
            self.lay_all(seat)
        elif goes_out(hand, self.ends):
            self.hands[seat] = 0
        elif style == HOARDER and self.pile and not self.house.must_lay:
            self.draw(seat)
        elif style == DUELLIST and len(self.pile) >= LAY_ALL_FROM:
            self.lay_all(seat)
        else:
            best = fits
            if fits & (fits - 1):
                most, whims, rate = -1000, self.whims, duel_urge if style == DUELLIST else urge
                while fits:
                    card = fits & -fits
                    fits ^= card
                    if (value := rate(card, hand & BEHIND[card]) + whims[card.bit_length()]) > most:
                        best, most = card, value
            self.hands[seat] = hand ^ best
            self.ends ^= best | OPENS[best]

    def finish(self, seat: int) -> list[int]:
        """Play on after that seat's turn, and give the hands as they are when somebody has gone out."""
        hands, seats, turn, turns = self.hands, len(self.hands), self.turn, 0
        while hands[seat]:
            seat = (seat - 1) % seats
            turn(seat)
            turns += 1
        self.turns += turns
        return hands
