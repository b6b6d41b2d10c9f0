"""A fast deal of Elevens with every card known, played to its end by heuristics.

It restates the turn of `rules` on bit sets, and a test checks that the two agree move by move.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.elevens.bots.bits import BEHIND, ELEVENS, OPENS, each, goes_out, whole_pack
from game.elevens.bots.tactics import KEEP_BELOW, LAY_ALL_FROM, LAY_DRAWN_FROM, duel_priority, priority
from game.elevens.rules import House

# The styles of play. All four lay their whole hand when they can.
EAGER = 0  # lays all that fits
BLOCKER = 1  # lays one card a turn, and keeps a drawn card that blocks
HOARDER = 2  # draws whenever it may, keeps what it draws, and then plays as a blocker
RACER = 3  # lays all that fits while the pile is large, so as to draw from it, and then blocks

_LOWEST_PRIORITY = -1000  # below that of any card


class Sample(NamedTuple):
    """One guess at everything that a seat cannot see."""

    hands: tuple[int, ...]
    pile: tuple[int, ...]  # its top card last
    styles: tuple[int, ...]
    noise: Sequence[int]  # added to each card's priority, by the bit's length, so that playouts differ


class Playout:
    """A mutable deal, which starts from a sample. Hands and cards are bit sets."""

    __slots__ = ("ends", "hands", "house", "noise", "pack", "pile", "styles", "turns")

    def __init__(self, sample: Sample, ends: int, house: House) -> None:
        self.hands, self.pile = list(sample.hands), list(sample.pile)
        self.styles = sample.styles
        self.noise = sample.noise
        self.ends = ends  # the cards that fit
        self.house = house
        self.pack = whole_pack(house)
        self.turns = 0

    def lay(self, seat: int, card: int) -> None:
        self.hands[seat] ^= card
        self.ends ^= card | OPENS[card]

    def draw(self, seat: int) -> None:
        """Draw until a card fits or the turn allows no more, and deal with a card that fits."""
        pile = self.pile
        for _ in range(min(self.house.max_draws, len(pile))):
            card = pile.pop()
            self.hands[seat] |= card
            if card & self.ends:
                self._found(seat, card)
                return

    def _found(self, seat: int, card: int) -> None:
        hand, style = self.hands[seat], self.styles[seat]
        if style == RACER:
            style = EAGER if len(self.pile) >= LAY_DRAWN_FROM else HOARDER
        if self.house.play_on and goes_out(hand, self.ends):
            self.hands[seat] = 0
        elif (
            style == EAGER
            or (card & ELEVENS and self.house.elevens_first)
            or (style == BLOCKER and priority(card, hand & BEHIND[card], self.pack) >= KEEP_BELOW)
        ):
            self.lay(seat, card)
            if self.house.play_on and style == EAGER:
                self.lay_all(seat)

    def lay_all(self, seat: int) -> None:
        while fits := self.hands[seat] & self.ends:
            self.lay(seat, fits & -fits)

    def lay_elevens(self, seat: int) -> None:
        for card in each(self.hands[seat] & ELEVENS):
            self.lay(seat, card)

    def turn(self, seat: int) -> None:
        """Play one whole turn in the seat's style."""
        hand = self.hands[seat]
        fits, style = hand & self.ends, self.styles[seat]
        if not fits:
            if self.pile:
                self.draw(seat)
        elif style == EAGER:
            self.lay_all(seat)
        elif goes_out(hand, self.ends):
            self.hands[seat] = 0
        elif style == RACER and len(self.pile) >= LAY_ALL_FROM:
            self.lay_all(seat)
        elif fits & ELEVENS and self.house.elevens_first:
            self.lay_elevens(seat)
        elif style == HOARDER and self.pile and not self.house.must_lay:
            self.draw(seat)
        else:
            best = fits
            if fits & (fits - 1):  # more than one card fits
                most = _LOWEST_PRIORITY
                noise, pack = self.noise, self.pack
                rate = duel_priority if style == RACER else priority
                while fits:
                    card = fits & -fits
                    fits ^= card
                    if (value := rate(card, hand & BEHIND[card], pack) + noise[card.bit_length()]) > most:
                        best, most = card, value
            self.hands[seat] = hand ^ best
            self.ends ^= best | OPENS[best]

    def finish(self, seat: int) -> list[int]:
        """End that seat's turn, play on, and return the hands as they are when somebody has gone out."""
        hands, direction = self.hands, self.house.direction
        if self.house.elevens_first:
            self.lay_elevens(seat)
        while hands[seat]:
            seat = (seat + direction) % len(hands)
            self.turn(seat)
            self.turns += 1
        return hands
