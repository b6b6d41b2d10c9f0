"""One click for a card or a run, and the counting of the hands after a deal."""

import pytest

from game.scenes.elevens.grid import dashed_outline
from game.ui.rects import centre
from tests.records import elevens, setup_for


@pytest.fixture
def d(drive):
    driver = drive()
    game = elevens(["R11 G1", "R12 R13 R14 R16 R10 Y11 G5"], ["lay R11", "end"], kinds=["easy", "human"])
    driver.open(game)
    return driver


@pytest.mark.parametrize("target", ["card:R14", "place:R14"])
def test_a_click_on_the_far_end_of_a_run_lays_it_all(d, target):
    d.click(target)
    assert d.moves[2:] == ["lay R12", "lay R13", "lay R14"]


def test_a_run_with_a_gap_lays_nothing_and_the_refusal_covers_no_card_that_it_names(d):
    d.click("card:R16")
    assert len(d.moves) == 2 and d.shows("the red 15 comes first")
    named = [
        d.ui.controls["card:R16"].rect,
        d.ui.controls["hint"].rect,
        d.context.layout.prompt,
        *d.context.refusal.spared,
    ]
    assert d.table.bubble.rect.collidelist(named) == -1


def test_a_click_above_the_rows_opens_one_there(d):
    d.click("place:above")
    assert [row.colour for row in d.state.rows] == ["Y", "R"]


def test_a_card_refused_after_a_draw_gets_the_true_reason(drive):
    d = drive()
    moves, options = ["lay R11", "end", "draw"], {"must_lay": False, "kinds": ["easy", "human"]}
    d.open(elevens(["R11 G1", "R12 G5"], moves, top=["G9"], **options))
    d.drag("card:R12", centre(d.context.layout.board))
    assert d.shows("You have begun to draw")


def test_each_card_left_is_counted_into_the_score_sheet(drive):
    d = drive()
    d.open(elevens(["R11 R10 G7 G20", "R12"], ["lay R11", "end"], kinds=["easy", "human"]))
    d.click("card:R12")
    while d.name != "Results":
        d.step(0.1)
    totals = []
    while d.scene.hand_count.counting:
        d.step(0.05)
        totals.append(37 - d.scene.hand_count.uncounted(0))
    assert sorted(set(totals)) == [0, 10, 17, 37] and d.sounds.count("count") == 3


def clicks_for_a_deal(d, seed):
    """Three people lay all that they can, the longest run first."""
    d.app.start(setup_for("elevens", ["human"] * 3, seed, deals=1))
    clicks = 0
    while d.state.to_act is not None:
        d.wait(1)
        runs = [d.cards.would_lay(d.view, card) for card in d.view.hand]
        if "curtain" in d.ui.controls:
            d.click("curtain")
        elif "all" in d.ui.controls:
            d.click("all")
        elif any(runs):
            d.click(f"card:{max(runs, key=len)[-1]}")
        else:
            d.click("end" if "end" in d.ui.controls else "pile")
        clicks += 1
    return clicks


@pytest.mark.parametrize(("curtain", "most"), [(True, 160), (False, 90)])
def test_a_deal_for_three_takes_few_clicks(drive, curtain, most):
    d = drive(curtain=curtain, speed="none")
    clicks = [clicks_for_a_deal(d, seed) for seed in range(3)]
    print(clicks)
    assert max(clicks) <= most


@pytest.mark.pixels
def test_an_open_place_has_dashes_round_it_and_no_line_across_it_at_any_size(drive):
    drive()
    for width in range(20, 130):
        for height in range(width, int(width * 1.46), 3):
            picture, margin = dashed_outline(width, height, "#ffffff"), width // 8 + 3
            assert picture.get_bounding_rect().w > width * 0.85
            assert not picture.subsurface(
                picture.get_rect().inflate(-2 * margin, -2 * margin)
            ).get_bounding_rect()


@pytest.mark.parametrize("third", ["R10", "Y9"])
def test_an_older_card_gets_one_refusal_whether_or_not_the_third_draw_fits(drive, third):
    d = drive()
    d.open(elevens(["R11 G1", "G5 G6"], ["lay R11", "end", *["draw"] * 3], top=["G3", "G4", third]))
    d.click("curtain")
    d.click("card:G5")
    assert d.shows("You have begun to draw") and d.sounds[-1] == "refused"
