"""Legal Dots records of any size, for the benchmark and for tests of the fullest table."""

from collections.abc import Sequence

from game.core.reading import Json
from game.core.rng import Rng
from game.dots.deck import load_deck
from game.dots.faces import ACTIONS, Card, parse_face
from game.dots.moves import Move
from game.dots.placements import placements
from game.dots.table import Table

_NO_ACTION = str.maketrans(dict.fromkeys(ACTIONS, "R"))


def heap_record(
    laid: int, hands: Sequence[int], kinds: Sequence[str], draws: int = 0, pile: int = 12
) -> Json:
    """The seats draw `draws` cards and lay `laid`, in turn. Seat 0 is then to move, on hands of these sizes.

    The cards are the family deck's, repeated as needed. Those that are laid have lost their actions, so
    that the turns simply go round.
    """
    deck, rng, seats = load_deck("family"), Rng("heap", laid), len(kinds)
    first = -(laid + draws) % seats
    table, moves = Table.starting(deck.classic), ["keep"] * seats + ["draw"] * draws
    played: list[list[Card]] = [[] for _ in kinds]
    while len(table.cards) <= laid:
        card = rng.choice(deck.cards)
        card = Card(parse_face(card.up.text.translate(_NO_ACTION)), card.down)
        if found := placements(table, card.up):
            tries = [rng.choice(found) for _ in range(2)]  # the outer one, as people spread a heap
            choice = max(tries, key=lambda placement: abs(placement.pose.centre))
            played[(first + draws + len(table.cards) - 1) % seats].append(card)
            table = table.lay(card.up, choice.pose, choice.framing)
            moves.append(str(Move("lay", 0, choice.pose)))
    spare = [str(card) for card in deck.cards] * (1 + (sum(hands) + draws + pile) // len(deck.cards))
    dealt = [
        [*map(str, cards), *(spare.pop() for _ in range(size))]
        for cards, size in zip(played, hands, strict=True)
    ]
    deal = {
        "first": first,
        "start": deck.classic.text,
        "hands": dealt,
        "pile": spare[: draws + pile],
        "moves": moves,
    }
    players = [{"name": f"Seat {seat}", "kind": kind} for seat, kind in enumerate(kinds, 1)]
    return {"format": 1, "game": "dots", "players": players, "options": {}, "deals": [deal]}
