"""A true reason for a hint in Elevens, from what its player can see."""

from enum import Enum, auto
from typing import NamedTuple

from game.elevens.bots.levels import winning_line
from game.elevens.bots.tactics import LAY_ALL_FROM, LAY_DRAWN_FROM
from game.elevens.cards import Card, Move, leading_to
from game.elevens.rules import FOUND, OPENING, must_lay_an_eleven
from game.elevens.view import View


class Reason(Enum):
    NO_CHOICE = auto()  # no card fits, or none may be laid
    # For laying a card.
    GOES_OUT = auto()
    OPENS = auto()
    ELEVEN_FIRST = auto()
    ONLY_CARD = auto()
    LEADS_TO_OWN = auto()  # `Why.cards` lie further out, beyond cards that the player lacks
    TO_DRAW_SOONER = auto()  # of two players, the one who has no card that fits gets the pile's cards
    FREES_NOTHING = auto()
    FREES_LESS = auto()  # than `Why.kept`, which holds up `Why.cards`
    SHEDS_POINTS = auto()
    # For stopping or drawing while a card fits.
    BLOCKS = auto()  # `Why.kept` holds up `Why.cards`
    SPARE = auto()  # `Why.kept` can fill a later turn


class Why(NamedTuple):
    reason: Reason
    kept: Card | None = None
    cards: tuple[Card, ...] = ()  # nearest to the row's end first


def behind(view: View, card: Card) -> list[Card]:
    """Return the cards of the pack that cannot be laid before this one, nearest first."""
    further = (other for other in view.house.pack if other != card and card in leading_to((), other))
    return sorted(further, key=lambda other: abs(other.number - card.number))


def held_up(view: View, card: Card) -> tuple[Card, ...]:
    """Return the cards of others, or of the pile, that this card alone of the hand holds up."""
    others = (other for other in behind(view, card) if other not in view.hand)
    return tuple(other for other in others if set(leading_to(view.rows, other)) & set(view.hand) == {card})


def _waiting(view: View, card: Card) -> tuple[Card, ...]:
    """Return the player's own cards behind this one that also need somebody else's."""
    own = (other for other in behind(view, card) if other in view.hand)
    return tuple(other for other in own if not set(leading_to(view.rows, other)) <= set(view.hand))


def _best_block(view: View, cards: list[Card]) -> Card | None:
    """Return the card that holds up most, of those which keep none of the player's own waiting."""
    blocks = [card for card in cards if held_up(view, card) and not _waiting(view, card)]
    return max(blocks, key=lambda card: len(held_up(view, card)), default=None)


def _races_for_the_pile(view: View) -> bool:
    enough = LAY_DRAWN_FROM if view.phase == FOUND else LAY_ALL_FROM
    return len(view.hand_sizes) == 2 and view.house.must_lay and view.pile_size >= enough


def _why_lay(view: View, card: Card, fitting: list[Card]) -> Why:
    if winning_line(view):
        return Why(Reason.GOES_OUT)
    if view.phase == OPENING:
        return Why(Reason.OPENS)
    if must_lay_an_eleven(view.moves, view.house):
        return Why(Reason.ELEVEN_FIRST)
    if len(view.moves) == 1:
        return Why(Reason.ONLY_CARD)
    if waiting := _waiting(view, card):
        return Why(Reason.LEADS_TO_OWN, cards=waiting)
    if not held_up(view, card):
        return Why(Reason.FREES_NOTHING)
    if _races_for_the_pile(view):
        return Why(Reason.TO_DRAW_SOONER)
    block = _best_block(view, fitting)
    if block and len(held_up(view, block)) > len(held_up(view, card)):
        return Why(Reason.FREES_LESS, block, held_up(view, block))
    return Why(Reason.SHEDS_POINTS)


def why(view: View, move: Move) -> Why:
    """Return the first reason of a list that is true of a legal move."""
    fitting = [option.card for option in view.moves if option.card]
    if move.card:
        return _why_lay(view, move.card, fitting)
    if not fitting:
        return Why(Reason.NO_CHOICE)
    if block := _best_block(view, fitting):
        return Why(Reason.BLOCKS, block, held_up(view, block))
    return Why(Reason.SPARE, min(fitting, key=lambda card: len(_waiting(view, card))))
