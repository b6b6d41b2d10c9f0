"""Several people at one table: their places, their open hands, and the news of a turn."""

import pytest

from game.core.rules import EventKind
from tests.records import EASY, MISFIT, SLANT, dots, duel, elevens

KINDS = ["human", "human", "easy"]


def three(moves=("keep",) * 3):
    return dots([["ryS|pp", MISFIT], [SLANT, MISFIT], [EASY, MISFIT]], moves, kinds=KINDS)


def face_up(d):
    return [all(shown.card for shown in seat.cards) for seat in d.view.seats]


@pytest.mark.parametrize("curtain", [False, True])
@pytest.mark.parametrize(
    ("game", "moves"),
    [(three(), ["draw"]), (elevens(["R12 G1", "R11 R13 G4"], ["lay R11", "end"]), ["lay R12", "end"])],
)
def test_faces_keep_their_places_and_the_hand_says_whose_it_is(drive, game, moves, curtain):
    d, places = drive(curtain=curtain), []
    d.open(game)
    for seat, to_play in ((1, moves), (2, [])):
        places.append(d.context.layout.seats)
        if curtain:
            d.click("curtain")
        assert d.shows(f"Seat {seat}'s cards")
        for text in to_play:
            if d.state.to_act == 0:
                d.perform(d.match.rules.read_move(text))
    assert places[0] == places[1] == d.context.layout.seats


def test_open_hands_lie_face_up_but_not_a_robots_nor_once_curtains_are_chosen(drive):
    d = drive(curtain=False)
    d.open(three())
    sides = [d.ui.sprites[seat.cards[0].key].look.side for seat in d.view.seats]
    assert sides == [d.state.hands[0][0].up, d.state.hands[1][0].up, d.state.hands[2][0].down]
    for seat, fronts in ((1, True), (2, False)):
        d.click(f"seat:{seat}")
        assert d.shows("the fronts") == fronts and d.shows("the backs")
        d.key("escape")
    d.click("pile")
    assert face_up(d) == [True, True, False]
    d.match.set_curtain(True)
    d.session.lift_curtain()
    assert face_up(d) == [False, True, False]


def test_the_news_tells_a_whole_swap(drive):
    d = drive(curtain=False)
    d.open(three(["keep"] * 3 + ["lay 0 0 -1.5 0", "give 0"]))
    assert [event.kind for event in d.view.last_move] == [EventKind.LAY, EventKind.SWAP_BEGINS]
    d.perform(d.match.rules.read_move("give 0"))
    d.until(lambda: d.session.my_move)
    assert d.shows("Seat 1 lays a card. The cards pass to the left.")


@pytest.mark.parametrize(("action", "kind"), [("F", EventKind.FLIP), ("+", EventKind.CHALLENGE)])
def test_the_news_tells_a_card_with_its_action(drive, action, kind):
    d = drive()
    d.open(duel(f"ry{action}|pp", MISFIT, kinds=["human", "human"], moves=["lay 0 0 -1.5 0"]))
    assert [event.kind for event in d.view.last_move] == [EventKind.LAY, kind]
