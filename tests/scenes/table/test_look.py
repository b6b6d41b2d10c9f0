"""Avatars, tables, motion and the end of a game."""

import zlib
from unittest import mock

import pygame
import pytest

from game.core.rng import Rng
from game.core.robots import robot_of
from game.dots.moves import Move
from game.elevens.cards import pack
from game.match import record
from game.scenes.table.session.moods import moods
from game.storage.settings import TABLES
from game.ui.art.portraits import Mood
from tests.pictures.screens import GAMES
from tests.records import EASY, MISFIT, duel, elevens, finished_games


def picture(d):
    d.settle()
    return pygame.image.tobytes(d.app.window.get_surface(), "RGB")


def test_avatars_moods_follow_only_public_events():
    def moods_after(*moves):
        match = record.from_json(duel(EASY, MISFIT, moves=moves))
        return moods(match, match.state.to_act)

    assert moods_after() == [Mood.THINKING, Mood.CALM]
    assert moods_after("draw") == [Mood.DISMAYED, Mood.THINKING]
    assert moods_after("lay 0 0 0 0") == [Mood.PLEASED, Mood.THINKING]


@pytest.mark.parametrize("moves", [[], ["draw"], ["draw"] * 3, ["draw", "draw", "draw", "end"]])
@pytest.mark.pixels
def test_no_pixel_changes_with_cards_that_the_viewer_cannot_know(drive, moves):
    """The robot may hold cards that fit, and its third card may fit or not."""
    d, seen = drive(reduced_motion=True), set()
    d.busy = True
    for seed, third in enumerate(("R12", "G9", "Y11")):
        rest = [
            str(card)
            for card in Rng(seed).shuffled(pack())
            if str(card) not in f"R11 G1 G2 G3 G4 {third}".split()
        ]
        hands = ["R11 G1 G2", " ".join(rest[:6])]
        d.open(elevens(hands, ["lay R11", "end", *moves], top=["G3", "G4", third], kinds=["human", "hard"]))
        seen.add(picture(d))
    assert len(seen) == 1


@pytest.mark.pixels
def test_each_table_looks_different_and_has_its_own_card_back(drive):
    d, seen = drive(high_contrast=True), set()
    d.click("settings")
    for table in TABLES:
        d.click(f"table:{table}")
        assert (d.ui.theme.place, d.ui.theme.back) == (table, table)
        seen.add(picture(d)[:3])
    d.click("card_back:sea")
    assert len(seen) == len(TABLES) and drive().ui.theme.back == "sea"


@pytest.mark.parametrize("game", ["dots", "elevens"])
@pytest.mark.pixels
def test_pictures_that_come_late_end_in_the_same_screen(drive, game):
    seen = set()
    for late in (False, True):
        d = drive(reduced_motion=True)
        d.busy = late
        d.open(GAMES[game])
        assert (d.ui.wake <= d.time) == late
        d.busy = False
        seen.add(picture(d))
    assert len(seen) == 1


def test_a_dragged_card_tilts_and_straightens_when_the_pointer_stops(drive):
    d = drive()
    d.open(duel())
    d.press("card:0")
    d.move(d.spot(5 + 0j))
    assert d.context.grip.tilt(d.ui) < 0
    d.wait(0.3)
    assert d.context.grip.tilt(d.ui) == 0 and d.ui.wake > d.time


def test_a_still_table_sleeps_but_not_while_a_robot_is_to_move(drive):
    d = drive(speed="slow")
    d.open(duel())
    d.settle()
    d.wait(5)
    assert d.app.wait_time() == 0.5
    d.busy = True
    d.click("pile")
    d.settle()
    d.wait(5)
    d.wait(5)
    assert d.app.wait_time() <= 1 / 30


def finish(d, win):
    game = duel(EASY, kinds=("human", "hard" if not win else "easy"))
    game["deals"][0]["hands"][1] = [MISFIT if win else EASY]
    game["seed"] = len(finished_games(d.app.disk))
    d.open(game)
    d.perform(Move("lay", 0) if win else Move("draw"))
    d.until(lambda: d.name == "Results")
    d.wait()


def test_a_win_is_celebrated_with_no_note_on_help_and_a_loss_is_consoled(drive):
    d = drive()
    d.open(duel(EASY))
    for key in ("h", "h", "h", "return"):
        d.key(key)
    d.until(lambda: d.name == "Results")
    assert d.match.notes.assisted and d.shows("Seat 1 wins!") and not d.shows("hint")
    assert d.ui.wake <= d.time and "win" in d.sounds
    finish(d, win=False)
    assert d.shows("Well played, Seat 1!") and d.sounds[-1] == "over"


@pytest.mark.parametrize(("win", "robot"), [(True, "stronger"), (False, "weaker")])
def test_after_a_run_the_result_keeps_the_tally_and_suggests_another_robot(drive, win, robot):
    d = drive(speed="none")
    for _ in range(4):
        assert "suggested" not in d.ui.controls or len(finished_games(d.app.disk)) > 1
        finish(d, win)
    assert d.shows("× 4")
    before = robot_of(d.match.players[1]).strength
    d.click("suggested")
    assert robot_of(d.match.players[1]).strength == before + (1 if robot == "stronger" else -1)


@pytest.mark.pixels
def test_cached_parts_keep_up_with_the_game_while_a_card_is_carried(drive):
    def frame():
        d.post(pygame.WINDOWEXPOSED)
        d.step(0)
        return zlib.crc32(d.app.window.get_surface().get_buffer().raw), list(d.ui.controls), d.ui.sprites

    d = drive()
    d.open(duel())
    d.click("pile")
    d.press("card:0")
    for step in range(12):
        d.move(d.spot(step / 4 + 2j))
        d.wait(0.3)
        cached = frame()
        with mock.patch.object(d.ui, "draw_cached", lambda draw, _view: draw(d.ui)):
            assert frame() == cached
        frame()
    assert d.view.my_turn_shown
