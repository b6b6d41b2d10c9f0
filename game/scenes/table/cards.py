"""What a game tells the table about its cards: what each player sees of them, and how they look."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic

from game.core.rules import M, S
from game.scenes.table.view import C, CardView, G, TableView
from game.ui.sprites import Look
from game.ui.theme import Theme


class Cards(ABC, Generic[S, G, M, C]):
    """It has no state: every answer follows from the arguments."""

    shown_in_hand = 1.0  # the share of a card's width that its neighbour must leave in sight
    shown_at_seat = 1.0  # the same, for hidden cards
    turnable = False  # a card can be turned round in the hand
    double_sided = False  # its back tells something
    robots_aim = False  # a robot shows its card before laying it
    long_turns = False  # a turn has any number of moves, and the last one ends it

    # What may be known. The session makes each view with these.

    @abstractmethod
    def game_view(self, state: S, *, my_move: bool) -> G:
        """The game's own part of a view: what everybody knows, and the mover's options if `my_move`."""

    @abstractmethod
    def card_of(self, move: M, hand: Sequence[C]) -> C | None:
        """The card of that hand which a move plays, if any."""

    def id(self, card: C) -> Hashable:
        """What a card is known by, whichever way up it is."""
        return card

    def outside(self, card: C) -> Hashable:
        """What the others see of a card in a hand. None if all backs are alike."""
        return None

    def outside_on_pile(self, card: C) -> Hashable:
        """What everybody sees of the pile's top card."""
        return self.outside(card)

    def in_order(self, hand: Sequence[C]) -> Sequence[C]:
        """An open hand, in the order in which it is shown."""
        return hand

    # How the cards look, and what they can do.

    @abstractmethod
    def look(self, card: CardView[C], theme: Theme) -> Look: ...

    @abstractmethod
    def aspect(self, cards: Sequence[CardView[C]]) -> float:
        """The width of the widest of these cards, as a share of its height. There may be none."""

    @abstractmethod
    def label(self, card: C) -> str:
        """A card's name, for a screen reader."""

    @abstractmethod
    def fits(self, view: TableView[G, M, C], card: C) -> bool:
        """Whether a card of the open hand can be laid now."""

    def would_lay(self, view: TableView[G, M, C], card: C) -> Sequence[C]:
        """The cards that one click on this one would lay."""
        return ()

    def shows_both_sides(self, view: TableView[G, M, C]) -> bool:
        """Whether each card of the open hand has its back beside it, unasked."""
        return False

    def wants_wide_tray(self, view: TableView[G, M, C]) -> bool:
        """Whether the hand needs most of the board's room now."""
        return False

    def max_height(self, cards: Sequence[C]) -> float:
        """The most height that these cards should have in the hand, in layout units."""
        return 180

    def hand_aloud(self, view: TableView[G, M, C]) -> str:
        """The open hand, for a player who asks to hear it."""
        return ", ".join(map(self.label, view.hand))

    def labels(self, cards: Sequence[CardView[C]]) -> str:
        """The names of those of these cards that are not hidden."""
        return ", ".join(self.label(shown.card) for shown in cards if shown.card is not None)
