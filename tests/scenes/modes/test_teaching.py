"""Lessons, puzzles, replays and the coach."""

import datetime
import json
from itertools import pairwise

import pytest

from game.dots.geometry.placements import placements
from game.dots.geometry.reach import placements_from
from game.dots.moves import Move
from game.dots.puzzles.solver import solve
from game.scenes.dots import lesson
from game.scenes.modes.lesson import show_page
from game.scenes.modes.script import lesson_record
from game.scenes.presentation import presentation_for
from game.scenes.table.parts.hint_pointer import hint_strokes
from game.storage.people.puzzle_progress import daily
from tests.driver import PAGES
from tests.records import EASY, MISFIT, dots, duel, elevens, puzzle_match


def play_pages(d, pages):
    for page in pages:
        assert d.session.mode.script.page == page
        if d.context.grip:
            d.key("escape")
        while not d.session.ended:
            d.wait(2)
            if page.point:
                d.click(page.point)
            elif d.session.my_move:
                d.perform(d.view.lesson.moves[0])
        alone = page.hint_step < 2 or page.alone_from is not None
        praise = "You found it all by yourself!" if alone and not page.point else "Well done!"
        assert d.shows(page.words.get(d.match.step.ply, praise))
        d.click("results")


@pytest.mark.parametrize("game", PAGES)
def test_the_lesson_is_offered_once_and_played_through(drive, home, game):
    d = drive()
    d.click(game)
    d.click("answer:1")
    play_pages(d, presentation_for(game).lesson())
    if further := presentation_for(game).further_lesson():
        d.click("further")
        play_pages(d, further)
    assert "further" not in d.ui.controls
    assert not (home / "current.json").exists()
    d.click("start")
    assert d.match.players[1].robot == "pip" and d.match.choices.get("deck", "junior") == "junior"
    d.app.to_menu()
    d.step()
    d.click(game)
    assert d.name == "SetupScreen"


@pytest.mark.parametrize("page", PAGES["dots"], ids=lambda page: page.name)
def test_each_lesson_card_fits_in_one_place(page):
    steps = lesson_record(page.name).steps
    lays = [(before.state, step) for before, step in pairwise(steps) if step.move.kind == "lay"]
    assert lays or page.name == "dots-backs"
    for state, step in lays:
        assert [p.pose for p in placements(state.table, step.events[0].card.up)] == [step.move.pose]


@pytest.mark.parametrize(
    "pages", [lesson.FIRST, lesson.FURTHER, *lesson.STAGES], ids=lambda pages: pages[0].name
)
def test_a_lesson_of_dots_ends_in_a_place_that_nothing_marks(drive, pages):
    d, lays = drive(speed="none"), []
    show_page(d.app, "dots", pages, len(pages) - 1)
    while not d.session.ended:
        d.wait(2)
        d.until(lambda: d.session.my_move)
        move, hand = d.view.lesson.moves[0], d.view.hand
        if move.kind == "lay":
            lays.append((d.view.hint.step if d.view.hint else 0, sum(map(d.context.fits, hand))))
        d.perform(move)
    assert lays[-1] in ((0, 1), (1, 1))


def test_a_page_opens_with_a_pin_to_be_moved(drive):
    d = drive()
    show_page(d.app, "dots", [page for page in lesson.FIRST if page.detail], 0)
    d.wait(2)
    aim, pose = d.carrier.aim, d.view.lesson.moves[0].pose
    assert d.shows("No blue square is on the circle") and not placements_from(aim.table, aim.face, aim.pin)
    d.click(d.spot(pose.place(aim.face.holes[0].at)))
    assert d.shows("Now click a blue square.")
    d.click(d.spot(pose.place(aim.face.holes[1].at)))
    assert d.session.ended


def test_a_round_alone_has_hints_and_then_praises_less(drive):
    d = drive()
    show_page(d.app, "dots", lesson.FIRST, len(lesson.FIRST) - 1)
    while not d.session.ended:
        for key in ("h", "h", "h", "return"):
            d.key(key)
            d.wait(0)
    assert d.shows("Well done!")


def test_a_lesson_refuses_what_it_does_not_teach(drive):
    d = drive()
    d.click("learn")
    d.click("answer:1")
    for _ in range(4):
        d.click("skip")
    d.click("card:R12")
    assert d.shows("Keep that card!") and d.match.cursor == 0


def track(d, name):
    """As the puzzle menu under the table last opened it."""
    return d.app.scenes[-2].tracks[name]


def open_puzzle(d, name):
    d.click("puzzles")
    d.click(name)
    d.wait_for_puzzle()
    d.wait(2)


def solve_by_mouse(d, moves=99):
    while not d.match.over and moves:
        d.perform(solve(d.state.table, d.state.hands[0]).moves[0])
        d.wait(1)
        moves -= 1


def test_a_puzzle_is_resumed_solved_and_counted(drive):
    d = drive()
    open_puzzle(d, "level-3")
    solve_by_mouse(d, 1)
    state = d.state
    d = drive()
    open_puzzle(d, "level-3")
    assert d.state == state
    solve_by_mouse(d)
    d.until(lambda: d.name == "Dialog")
    d.key("return")
    d.wait_for_puzzle()
    assert d.shows("Level 3, puzzle 2") and d.moves == []


def test_the_daily_puzzle_is_the_days_own(drive):
    d = drive()
    open_puzzle(d, "daily")
    today = track(d, "daily").day
    assert abs(today - datetime.date.today()).days <= 1
    assert d.match.steps[0].cards == puzzle_match(*daily(today)).steps[0].cards
    while not d.match.over:
        for key in ("h", "h", "h", "return"):
            d.key(key)
        d.wait(0)
    d.until(lambda: d.name == "Dialog")
    d.click("answer:1")
    assert d.shows("A new one comes tomorrow")


def test_the_endless_run_gets_harder_and_keeps_its_best(drive):
    d = drive(speed="none")
    open_puzzle(d, "endless")
    for _ in range(3):
        assert track(d, "endless").level == 1
        solve_by_mouse(d)
        d.until(lambda: d.name == "Dialog")
        d.key("return")
        d.wait_for_puzzle()
    assert track(d, "endless").level == 2
    d.key("escape")
    d.click("leave")
    d.click("new-run")
    d.wait_for_puzzle()
    assert track(d, "endless").level == 1
    d.key("escape")
    d.click("leave")
    assert d.shows("This run: 0. Best: 3.")


def test_a_missed_day_is_played_from_the_calendar_and_keeps_todays_moves(drive):
    d, today = drive(speed="none"), datetime.date.today()
    missed = today.replace(day=1) - datetime.timedelta(days=3)
    open_puzzle(d, "daily")
    solve_by_mouse(d, 1)
    begun = d.moves
    d.key("escape")
    d.click("leave")
    d.click("calendar")
    assert f"day:{today + datetime.timedelta(days=1)}" not in d.ui.controls
    d.click("previous")
    d.click(f"day:{missed}")
    d.wait_for_puzzle()
    assert d.match.steps[0].cards == puzzle_match(*daily(missed)).steps[0].cards
    solve_by_mouse(d)
    d.until(lambda: d.name == "Dialog")
    assert d.shows("all by yourself")
    d.key("return")
    assert d.ui.controls[f"day:{missed}"].state == "Solved!"
    d.click("next")
    d.click(f"day:{today}")
    d.wait_for_puzzle()
    assert d.moves == begun


def pointed_at(d):
    [stroke] = hint_strokes(d.ui, d.table.board)
    return d.ui.control_at(stroke.start).id


@pytest.mark.parametrize("more", [[], ["bb|pp"]], ids=["nothing fits", "a card still fits"])
def test_a_puzzle_that_never_had_a_solution_says_so_when_nothing_fits_or_when_asked(drive, more):
    d = drive()
    d.open(dots([[EASY, "o...o|pp", *more]], pile=[], start="RYG/PPY/PPP/PPP", solo=True))
    d.perform(Move("lay", 0))
    d.wait(5)
    if more:
        assert not d.shows("cannot be solved")
        for key in ("h", "h", "h", "return"):
            d.key(key)
        assert len(d.moves) == 1
    assert d.shows("cannot be solved") and pointed_at(d) == "undo"
    d.click("undo")
    d.wait()
    assert not d.moves


def test_the_replay_steps_scrubs_and_shows_the_coachs_move(drive, home):
    d = drive()
    d.open(duel(EASY, moves=["draw"], pile=[MISFIT] * 2))
    d.until(lambda: d.session.my_move)
    d.click("pile")
    d.until(lambda: d.name == "Results")
    finished = d.moves
    d.click("menu")
    d.click("history")
    d.wait()
    assert d.shows("Seat 1")
    d.click("all")
    d.click("replay:0")
    d.wait()
    d.click("transport:3")
    assert d.moves == finished[:1]
    d.drag("scrub", complex(*d.ui.controls["scrub"].rect.midright) - 2)
    assert d.moves == finished
    d.click("coach")
    assert d.moves == ["keep", "keep"] and d.shows("could have won")
    assert d.view.hint.move.kind == "lay"
    d.click("transport:2")
    d.until(lambda: not d.table.playback.playing)
    assert len(d.moves) > 2
    d.click("close")
    assert d.name == "AllGames"
    assert json.loads((home / "current.json").read_text(encoding="utf-8"))["deals"][0]["moves"] == finished


def test_a_finished_record_that_is_only_opened_joins_no_statistics(drive, home):
    d = drive()
    d.open(elevens(["R11 G1", "R12"], ["lay R11", "end", "lay R12"]))
    d.settle()
    assert d.shows("Seat 2 wins!")
    d.click("menu")
    assert not (home / "finished").exists()
