"""A puzzle's reasons at the table: before the hint's move, and at a dead end."""

import pytest

from game.dots.puzzles.reasoning import deduce, options
from game.match import record
from game.scenes.table.parts.hint_pointer import hint_strokes
from tests.records import puzzle_match


def opened(drive, level, seed, wanted):
    """Open a puzzle at the first position whose deduction is `wanted`."""
    match = puzzle_match(level, seed)
    steps = deduce(match.steps[0].state)
    cursor = next(number for number, step in enumerate(steps) if wanted(step))
    match.seek(cursor)
    d = drive(speed="none")
    d.open(record.to_json(match))
    return d, steps[cursor]


@pytest.mark.parametrize("level", [3, 4, 5])
def test_a_hint_gives_each_reason_before_it_gives_the_move(drive, level):
    d, step = opened(drive, level, 0, lambda step: step.objections)
    before, given = len(d.moves), []
    d.key("h")
    d.wait()
    while reason := d.view.reason:
        given.append(reason.objection)
        assert d.view.hint is None and (d.shows("Not like this!") or d.shows("You would have to do this"))
        d.key("return")
        assert len(d.moves) == before and not d.match.notes.assisted
        d.key("h")
    assert given and set(given) <= set(step.objections)
    assert d.shows("Any other move leaves you stuck")
    for key in ("h", "h", "return"):
        d.key(key)
    assert d.state.table == step.option.after.table


def test_a_dead_end_shows_the_stranded_card_and_one_click_goes_back_to_before_the_wrong_move(drive):
    d, step = opened(drive, 5, 0, lambda step: any(len(one.line) == 2 for one in step.objections))
    objection, good = next(one for one in step.objections if len(one.line) == 2), d.match.cursor
    for card, pose in objection.line:
        index = next(o.card_index for o in options(d.state) if o.card.id == card.id)
        d.pin_and_swing(index, pose)
    d.key("h")
    d.wait(1)
    assert d.shows("It went wrong 2 moves ago") and d.view.dead_end.why.card.id == objection.stranded.id
    [stroke] = hint_strokes(d.ui, d.table.board)
    assert d.ui.control_at(stroke.start).id == "go-back"
    d.click("go-back")
    assert d.match.cursor == good and d.view.dead_end is None
    assert d.view.reason.objection.reason is objection.reason and d.shows("Only one move would be left")
    d.click("hint")
    assert d.shows("You would have to do this") and not d.session.hints.step
    d.press(f"card:{d.view.hand[0].id}")
    assert d.shows("Put a hole on a dot")
