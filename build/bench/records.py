"""Legal Dots records of any size, for the benchmark and for tests of the fullest table."""

from collections.abc import Sequence

from game.core.reading import Json
from game.core.rng import Rng
from game.core.rules import MoveKind
from game.dots.deck import load_deck
from game.dots.faces import ACTIONS, BLANK, CROSS, SWAP, Card, parse_face
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import placements
from game.dots.moves import Move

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
            moves.append(str(Move(MoveKind.LAY, 0, choice.pose)))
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


def line_record(
    laid: int, held: int = 6, size: tuple[int, int] = (3, 4), fill: str = "RYGB", action: str = ""
) -> Json:
    """Two seats lay `laid` cards in a straight line, which hides few dots, and keep `held` cards each.

    A card has two red holes in its first column and two red dots in its last. Its other cells are drawn
    from `fill`, and one may show a flip or a swap.
    """
    rng, (width, height) = Rng("line", laid), size

    def face(extra: str) -> str:
        rows = [[rng.choice(fill) for _ in range(width)] for _ in range(height)]
        for row in rows:
            row[-1] = row[-1].replace(CROSS, BLANK)  # the next card covers this column
        rows[0][0] = rows[1][0] = "r"
        rows[0][-1] = rows[1][-1] = "R"
        rows[-1][1] = extra or rows[-1][1]
        return "/".join(map("".join, rows))

    def cards(count: int) -> list[str]:
        return [f"{face(action)}|{face(action)}" for _ in range(count)]

    moves = ["keep", "keep"]
    gifts = ["give 0", "give 0"] if action == SWAP else []
    for number in range(1, laid + 1):
        moves += [f"lay 0 {number * (width - 1)} 0 0", *gifts]
    hands = [cards((laid + 1) // 2 + held), cards(laid // 2 + held)]
    deal = {"first": 0, "start": face("").upper(), "hands": hands, "pile": cards(20), "moves": moves}
    players = [{"name": f"Seat {seat}", "kind": "human"} for seat in (1, 2)]
    return {"format": 1, "game": "dots", "players": players, "options": {}, "deals": [deal]}
