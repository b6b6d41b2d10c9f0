"""A view holds only what the viewer may know."""

import dataclasses

import pytest

from game.core.rng import Rng
from game.elevens.cards import pack
from tests.records import EASY, MISFIT, SLANT, dots, elevens

KNOWN = "R11 G1 G2 G3 G4"


def elevens_deal(variant, moves):
    """The second seat's cards, its third drawn card and the rest of the pile differ."""
    third = ("R12", "G9", "Y11")[variant]
    rest = [
        str(card) for card in Rng(variant).shuffled(pack()) if str(card) not in f"{KNOWN} {third}".split()
    ]
    return elevens(["R11 G1 G2", " ".join(rest[:6])], ["lay R11", "end", *moves], top=["G3", "G4", third])


def dots_deal(variant, moves):
    """The faces that the second seat holds towards itself differ, and all of the pile but its top face."""
    hidden = ("ry", "gb/Rr", "pRR/RRo")[variant]
    hands = [[EASY, SLANT, MISFIT], [f"{hidden}|pp", f"{hidden}F|oo" if variant == 0 else f"{hidden}|oo"]]
    return dots(hands, moves, pile=[f"gg|{hidden}", f"{hidden}|{hidden}"])


DEALS = [
    (elevens_deal, []),
    (elevens_deal, ["draw"] * 3),
    (elevens_deal, ["draw", "draw", "draw", "end"]),
    (dots_deal, []),
    (dots_deal, ["keep", "keep", "lay 0 0 0 0"]),
]


@pytest.mark.parametrize("other", ["hard", "human"])
@pytest.mark.parametrize(("deal", "moves"), DEALS)
def test_games_that_differ_only_in_hidden_cards_give_equal_views(drive, deal, moves, other):
    d, views = drive(), []
    d.busy = True
    for variant in range(3):
        raw = deal(variant, moves)
        raw["players"][1]["kind"] = other
        d.open(raw)
        views.append((dataclasses.replace(d.view, pointing_since=0), d.session.log()))
    assert views[0] == views[1] == views[2]
    assert all(card.card is None for card in d.view.seats[1].cards)


def test_a_view_cannot_be_changed(drive):
    d = drive()
    d.open(dots_deal(0, []))
    with pytest.raises(dataclasses.FrozenInstanceError):
        d.view.viewer = 1
