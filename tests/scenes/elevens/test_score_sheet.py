"""The score sheet's order, and which cards it frames."""

import pytest

from game.match import record
from game.scenes.presentation import presentation_for
from tests.records import elevens


def framed(hands, moves, **options):
    match = record.from_json(elevens(hands, moves.split(", "), **options))
    assert match.over
    hand = presentation_for("elevens").left_over([step.state for step in match.steps], 0)
    return [card.points for card in hand if card.blocked]


@pytest.mark.parametrize(
    ("hands", "moves", "options", "wanted"),
    [
        # The opening 11 was the holder's only turn.
        (["R11 R12 R10", "R14", "Y11"], "lay R11, end, lay Y11", {}, []),
        # The opener could have gone on. Nobody waited for the 10.
        (["R11 R12 R10", "R14", "Y11"], "lay R11, end, lay Y11", {"opener_plays_on": True}, [12]),
        # Only the winner's last turn made the 13 fit.
        (["R11 R13", "R14", "R12"], "lay R11, end, lay R12", {"opener_plays_on": True}, []),
        # The holder laid another card.
        (["R12 R10", "R11 R9 R14", "Y11"], "lay R11, end, lay R10, end, lay Y11", {}, [12]),
        # The holder drew, although the card fitted.
        (["R12", "R11 R14", "Y11"], "lay R11, end, draw, end, lay Y11", {"top": ["R10"]}, [12]),
        # An 11 holds up its whole colour.
        (["G11 R10", "R11 G2", "Y11"], "lay R11, end, lay R10, end, lay Y11", {}, [11]),
        # A drawn card was kept.
        (["G1", "R11 R14", "Y11"], "lay R11, end, draw, end, lay Y11", {"top": ["R12"]}, [12]),
        # The drawn 12 made the 13 fit, which may follow only under the house rule.
        (["R13", "R11 R14", "Y11"], "lay R11, end, draw, lay R12, end, lay Y11", {"top": ["R12"]}, []),
        (
            ["R13", "R11 R14", "Y11"],
            "lay R11, end, draw, lay R12, end, lay Y11",
            {"top": ["R12"], "play_on": True},
            [13],
        ),
        # The card behind it was drawn after the holder's last turn.
        (
            ["R12 R10", "Y11 R11", "G1"],
            "lay R11, end, lay R10, end, draw, end, lay Y11",
            {"top": ["R14"], "max_draws": 1},
            [],
        ),
    ],
)
def test_a_card_is_framed_only_if_its_holder_could_have_laid_it_for_another(hands, moves, options, wanted):
    assert framed(hands, moves, **options) == wanted


def test_the_sheet_is_in_order_of_rank_and_explains_its_frames(drive):
    d = drive(speed="none", curtain=False)
    d.open(elevens(["R12 R10 G20", "R11 R14", "Y11"], ["lay R11", "end", "lay R10", "end"]))
    d.session.play(d.match.rules.read_move("lay Y11"))
    d.until(lambda: d.name == "Results")
    d.settle()
    assert [text for text in d.texts() if text in ("Seat 1", "Seat 2", "Seat 3")] == [
        "Seat 3",
        "Seat 2",
        "Seat 1",
    ]
    assert d.shows("A framed card could have been laid")
