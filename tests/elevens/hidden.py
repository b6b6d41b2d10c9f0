"""Rearranges what a seat cannot see in a deal of Elevens."""

from game.elevens.cards import open_ends
from game.match import record


def with_hidden_cards_rearranged(match, rng):
    """The record up to the cursor, with other cards where the acting seat cannot see, and the same moves."""
    raw, state = record.to_json(match), match.state
    hidden = [str(c) for s, hand in enumerate(state.hands) if s != state.to_act for c in hand]
    hidden += map(str, state.pile)
    # A card that fits may have stopped a draw or forbidden a pass, so it stays, as the 11s do.
    fitting = set(map(str, open_ends(state.rows)))
    movable = [card for card in hidden if card not in fitting]
    swap = dict(zip(movable, rng.shuffled(movable), strict=True))
    deal = raw["deals"][-1]
    deal["hands"] = [[swap.get(card, card) for card in hand] for hand in deal["hands"]]
    deal["pile"] = [swap.get(card, card) for card in deal["pile"]]
    return raw
