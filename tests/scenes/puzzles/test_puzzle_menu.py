"""Endings at the table, skipping and going back, and the rules that are shown first."""

import datetime

import pytest

from game.elevens.game import RULES
from game.match import record
from game.storage.people.puzzle_progress import daily
from tests.journey.tour import journey, reach
from tests.scenes.puzzles.tour import (
    ENDINGS,
    best,
    finish,
    from_menu,
    greedy,
    hint,
    losing_moves,
    open_puzzle,
)


def states(d):
    return [control.state for control in d.ui.controls.values() if control.id.startswith("puzzle:")]


def new_rules(d, *way):
    from_menu(d, *way)
    shown = []
    while d.name == "NewRules":
        assert d.scene.rule.topic.words in d.ui.heading
        shown.append(d.scene.rule.id)
        d.key("return")
    assert d.name.endswith("Table")
    return shown


def test_an_ending_lies_open_is_resumed_and_is_undone_no_further_than_its_start(drive):
    d = drive(speed="none")
    open_puzzle(d, *ENDINGS, "level-4")
    start = d.state
    assert d.shows("Otto") and d.view.seats[1].avatar == "otto" and not d.view.can_undo
    assert all(shown.card for seat in d.view.seats for shown in seat.cards)
    d.perform(best(d))
    left = d.state
    d = drive(speed="none")
    open_puzzle(d, *ENDINGS, "level-4")
    assert d.state == left != start
    d.click("undo")
    assert d.state == start and not d.view.can_undo


def test_a_lost_ending_says_why_and_can_still_be_solved_without_help(drive):
    d = drive(speed="none")
    open_puzzle(d, *ENDINGS, "level-3")
    start = d.state
    finish(d, greedy)
    assert d.shows("Lumi wins this time") and d.shows("too soon")
    d.click("answer:1")
    assert d.state == start
    finish(d, greedy)
    d.click("answer:2")
    assert d.session.my_move and not RULES.hopeless(d.state)
    finish(d)
    assert d.shows("Solved, all by yourself!")
    d.click("answer:0")
    assert d.scene.tracks["level-3"].solved == 1
    d.click("game:dots")
    assert d.scene.tracks["level-3"].solved == 0


def test_a_lost_ending_of_the_run_opens_at_its_start_and_a_skip_does_not_lengthen_the_run(drive):
    d = drive(speed="none")
    d.app.profiles.progress(d.app.profiles.current.id).file.change(("elevens/endless", 7, "set"))
    open_puzzle(d, *ENDINGS, "endless")
    start, seed = d.state, d.match.seed
    finish(d, greedy)
    open_puzzle(d, *ENDINGS, "endless")
    assert d.state == start
    d.click("skip")
    d.wait_for_puzzle()
    assert d.match.seed != seed and d.shows("Endless run, puzzle 8")


@pytest.mark.parametrize("clicks", [["hint"], ["help", "help"]])
def test_any_help_is_remembered_through_a_restart_and_a_launch(drive, clicks):
    d = drive(speed="none")
    open_puzzle(d, *ENDINGS, "level-1")
    for name in clicks:
        d.click(name)
        d.wait(0)
    d.perform(best(d))
    d.click("restart")
    d = drive(speed="none")
    open_puzzle(d, *ENDINGS, "level-1")
    finish(d)
    assert d.shows("Solved!") and not d.shows("by yourself")
    d.key("return")
    d.wait_for_puzzle()
    finish(d)
    assert d.shows("by yourself")


def test_a_hint_gives_its_reasons_before_its_move_and_a_dead_end_leads_back(drive):
    d = drive(speed="none")
    open_puzzle(d, *ENDINGS, "level-3")
    start = d.state
    hint(d)
    assert d.shows("Keep the red 17! If you lay it, Lumi can lay everything.") and d.view.hint is None
    hint(d)
    assert d.view.hint.move not in losing_moves(start)
    d.perform(losing_moves(start)[0])
    hint(d)
    assert d.shows("You laid the red 17 too soon. Now the green 1 is stuck behind Lumi's card.")
    d.click("go-back")
    assert d.state == start


def test_an_ending_of_the_journey_gives_reasons_too(drive):
    d = drive(speed="none")
    reach(d, "keep-back")
    hint(d)
    assert d.view.hint is None and d.shows("Zig blocks the red 1, but must lay whenever a card fits.")


@pytest.mark.parametrize("game", ["dots", "elevens"])
def test_skipped_puzzles_keep_their_moves_and_can_be_solved_in_any_order(drive, game):
    d, menu = drive(speed="none"), ("puzzles", f"game:{game}")
    open_puzzle(d, *menu, "skip:1", "level-1")
    assert d.shows("Level 1, puzzle 2")
    d.perform(best(d))
    left = d.state
    d.click("skip")
    d.wait_for_puzzle()
    assert d.shows("Level 1, puzzle 3")
    finish(d)
    d = drive(speed="none")
    from_menu(d, *menu, "all:1")
    assert states(d) == ["Skipped", "Begun", "Solved!", "Play"]
    d.click("puzzle:2")
    d.wait_for_puzzle()
    assert d.state == left
    finish(d)
    d.key("return")
    d.wait_for_puzzle()
    assert d.shows("Level 1, puzzle 4")
    d.click("choose")
    d.click("puzzle:3")
    d.wait_for_puzzle()
    finish(d)
    from_menu(d, *menu, "all:1")
    assert states(d) == ["Skipped", "Solved!", "Solved!", "Play"] and d.shows("2 solved")


def test_the_daily_ending_has_the_level_that_the_menu_shows(drive):
    d = drive(speed="none")
    from_menu(d, *ENDINGS)
    level, seed = daily(d.scene.today)
    assert d.ui.controls["daily"].state.startswith(f"Level {level}.")
    d.click("daily")
    d.wait_for_puzzle()
    raw = RULES.puzzle(level, seed)
    assert d.state == record.from_json(raw).steps[raw["from"]].state
    finish(d)
    d.key("return")
    assert d.ui.controls[f"day:{datetime.datetime.strptime(str(seed), '%Y%m%d').date()}"].state == "Solved!"
    from_menu(d, "puzzles")
    assert d.scene.tracks["daily"].solved == 0


def test_the_menu_answers_while_a_puzzle_is_made_and_another_game_cancels_it(drive):
    d = drive(speed="none")
    from_menu(d, *ENDINGS)
    d.busy = True
    d.click("level-5")
    assert d.shows("Preparing a puzzle")
    d.click("game:dots")
    d.busy = False
    d.wait(1)
    assert d.name == "PuzzleMenu" and not d.shows("Preparing a puzzle")


def test_a_rule_is_shown_once_to_each_person_and_not_after_its_lesson(drive):
    d = drive(speed="none")
    assert new_rules(d, "puzzles", "level-1") == []
    assert new_rules(d, *ENDINGS, "level-2") == ["elevens-ending"]
    assert new_rules(d, *ENDINGS, "level-3") == ["elevens-block"]
    journey(d).award("learn-dots-flip", 3)
    shown = new_rules(d, "puzzles", "level-5")
    assert shown and "dots-flip" not in shown
    d = drive(speed="none")
    assert new_rules(d, *ENDINGS, "level-4") == []
    assert new_rules(d, "puzzles", "who", "guest", "game:elevens", "level-4") == [
        "elevens-ending",
        "elevens-block",
    ]
