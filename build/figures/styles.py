"""How a seat played a deal of Elevens, counted from its moves."""

from collections import Counter
from collections.abc import Sequence

from game.elevens.bots.bits import BEHIND, BIT, OPENS, mask
from game.elevens.cards import Card
from game.elevens.rules import FRESH, State, legal_moves
from game.match.match import AnyMatch

# Each measure is one count over another, with whether it is shown as a share.
MEASURES = {
    "Cards laid in a turn": ("cards", "turns", False),
    "Keeps its blocks": ("blocks kept", "could block", True),
    "Lays its highest": ("highest laid", "could choose", True),
    "Points when it loses": ("points", "losses", False),
}


def _blocks(card: Card, hand: Sequence[Card]) -> bool:
    """Return whether only others wait behind a card."""
    return bool(OPENS[BIT[card]]) and not mask(hand) & BEHIND[BIT[card]]


def _count_turn(state: State, seat: int, laid: list[Card]) -> Counter[str]:
    fitting = [move.card for move in legal_moves(state) if move.card]
    if not fitting or len(laid) == len(state.hands[seat]):
        return Counter()
    counts = Counter({"turns": 1, "cards": len(laid)})
    blocks = {card for card in fitting if _blocks(card, state.hands[seat])}
    if 0 < len(blocks) < len(fitting):
        counts.update({"could block": 1, "blocks kept": int(blocks.isdisjoint(laid))})
    if len(numbers := {card.number for card in fitting}) > 1:
        counts.update({"could choose": 1, "highest laid": int(laid[0].number == max(numbers))})
    return counts


def habits(match: AnyMatch, seat: int) -> Counter[str]:
    """Count a seat's play in a finished deal, over the turns in which a card fitted and it did not go out."""
    points = match.state.totals[seat]
    counts = Counter({"points": points, "losses": int(points > 0)})
    for cursor, step in enumerate(match.steps):
        if step.state.to_act == seat and step.state.phase == FRESH:
            laid = []
            for later in match.steps[cursor + 1 :]:
                if not (later.move and later.move.card):
                    break
                laid.append(later.move.card)
            counts.update(_count_turn(step.state, seat, laid))
    return counts
