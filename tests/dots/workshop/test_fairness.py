import numpy as np
import pytest

from game.dots.rules import SEATS
from game.dots.workshop.fairness import Verdict, judge

FAIR, UNFAIR, UNSURE = Verdict


@pytest.mark.parametrize(
    ("wins", "games", "verdict", "seat"),
    [
        ((0.63, 0.37), 1000, UNFAIR, 0),
        ((0.37, 0.63), 100, UNFAIR, 1),
        ((0.63, 0.37), 30, UNSURE, 0),
        ((0.5, 0.5), 30, UNSURE, 0),
        ((0.58, 0.42), 1000, UNSURE, 0),
        ((0.58, 0.42), 5000, FAIR, 0),
        ((0.47, 0.53), 1000, FAIR, 1),
        ((1.0, 0.0), 30, UNFAIR, 0),
        ((0.45, 0.3, 0.25), 1000, UNFAIR, 0),
        ((0.38, 0.38, 0.24), 1000, UNFAIR, 2),
        ((0.36, 0.26, 0.21, 0.17), 1000, UNFAIR, 0),
        ((0.3, 0.2, 0.2, 0.15, 0.15), 1000, UNFAIR, 0),
        ((0.2,) * 5, 300, UNSURE, 0),
        ((0.2,) * 5, 1000, FAIR, 0),
    ],
)
def test_verdicts(wins, games, verdict, seat):
    assert judge(wins, games)[:2] == (verdict, seat)


def test_the_interval_is_wilsons():
    assert judge((0.63, 0.37), 100).shares[0] == pytest.approx((0.63, 0.532, 0.718), abs=0.001)


@pytest.mark.parametrize("games", [30, 200, 1000])
@pytest.mark.parametrize("seats", SEATS)
def test_chance_seldom_gives_a_wrong_verdict(seats, games):
    def share_judged(first, verdict):
        chances = [first, *[(1 - first) / (seats - 1)] * (seats - 1)]
        samples = np.random.default_rng(0).multinomial(games, chances, 1000) / games
        return np.mean([judge(wins, games).verdict is verdict for wins in samples.tolist()])

    assert share_judged(1 / seats, UNFAIR) < 0.07  # 5%, and this test's own luck
    assert share_judged(1.21 / seats, FAIR) < 0.03
