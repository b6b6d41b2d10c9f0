"""Small records for tests."""

from pathlib import Path

from game.core.robots import seated
from game.core.rules import Setup
from game.dots.game import puzzle_record
from game.elevens.rules import House
from game.match import record
from game.storage.results import finished_games_so_far

FIXTURES = Path(__file__).parent / "fixtures"
START = "RYG/BRY/GBR/YGB"


def _record(game, deal, options, kinds):
    kinds = kinds or ["human"] * len(deal["hands"])
    players = [{"name": f"Seat {i}", "kind": kind} for i, kind in enumerate(kinds, 1)]
    return {"format": 1, "game": game, "players": players, "options": options, "deals": [deal]}


def dots(hands, moves=(), *, pile=("pp|oo",) * 4, start=START, kinds=None, first=0, **options):
    deal = {"first": first, "start": start, "hands": hands, "pile": list(pile), "moves": list(moves)}
    return _record("dots", deal, options, kinds)


def elevens(hands, moves=(), *, top=(), kinds=None, **options):
    """Hands are strings such as "R11 G2". The pile is `top`, and then the rest of the pack."""
    hands = [hand.split() for hand in hands]
    used = {*top, *(card for hand in hands for card in hand)}
    pile = [
        *top,
        *(str(card) for card in House(short=options.get("short", False)).pack if str(card) not in used),
    ]
    return _record(
        "elevens", {"hands": hands, "pile": pile, "moves": list(moves)}, {"deals": 1, **options}, kinds
    )


def setup_for(game, kinds, seed=1, **choices):
    players = tuple(seated(f"Seat {i}", kind) for i, kind in enumerate(kinds, 1))
    return Setup(game, players, seed, choices)


# Cards for the start card above. The first fits at 0, 0, 0; the second is a knight's move, at 36.87°.
EASY, SLANT, MISFIT = "ryB/BBB/BBB/BBB|ppB/BBB/BBB/BBB", "rBB/BBb|pp", "ppB/BBB/BBB/BBB|ooB/BBB/BBB/BBB"


def duel(*hand, kinds=("human", "easy"), moves=(), **more):
    """A game of Dots after the opening, in which the second seat can only draw."""
    hands = [list(hand or (EASY, SLANT, MISFIT)), [MISFIT, MISFIT]]
    return dots(hands, ["keep", "keep", *moves], kinds=kinds, **{"pile": [MISFIT] * 12, **more})


def puzzle_match(level, seed):
    return record.from_json(puzzle_record(level, seed))


def finished_games(disk):
    """Return the last, complete list of `finished_games_so_far`."""
    return list(finished_games_so_far(disk))[-1]


def near_a_full_row(kinds=("human", "hard")):
    """A short game of Elevens, in which a click on the red 16 lays six cards, ends a row, and wins."""
    moves = ["lay R11", "end", "lay R10", "lay R9", "lay R8", "lay R7", "end"]
    hands = ["R11 R6 R12 R13 R14 R15 R16", "R10 R9 R8 R7 G6 Y16"]
    return elevens(hands, [*moves, "lay R6"], kinds=list(kinds), short=True)
