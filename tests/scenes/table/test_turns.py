"""The curtain, the bots' pace, hints, and undo."""

import pygame
import pytest

from game.dots.moves import Move
from game.scenes.dots import art as dots_art
from game.scenes.elevens import art as elevens_art
from game.ui.sound.effects import SOUNDS
from tests.records import EASY, MISFIT, SLANT, dots, duel, elevens, setup_for

PEOPLE = ("human", "human")


def faces_drawn(d, monkeypatch):
    """The Dots faces and Elevens cards that the next settled frame paints."""
    d.wait(3)
    seen = set()
    face, card = dots_art.look, elevens_art.look
    with monkeypatch.context() as patch:
        patch.setattr(dots_art, "look", lambda *a: (seen.add(a[0].text), face(*a))[1])
        patch.setattr(elevens_art, "look", lambda *a, **k: (seen.add(f"{a[0]}{a[1]}"), card(*a, **k))[1])
        d.texts()
    return seen


def test_the_curtain_hides_each_hand_in_the_opening_and_the_swap(drive, monkeypatch):
    d = drive()
    d.open(dots([["ryS|bb", "pg|gg"], ["oy|yy", "og|rr"]], pile=["bp|pb"] * 3))
    secret = {"ryS", "pg", "oy", "og"}
    assert not faces_drawn(d, monkeypatch) & secret
    for seat, move in ((0, "keep"), (1, "keep"), (0, "lay 0 0 -1.5 0"), (0, "give 0"), (1, "give 0")):
        if move != "give 0" or seat:  # whoever laid the swap is still there
            assert d.view.viewer is None and d.shows(f"I am Seat {seat + 1}")
            d.click("curtain")
        assert faces_drawn(d, monkeypatch) & secret - {"ryS"} == ({"oy", "og"} if seat else {"pg"})
        d.perform(d.match.rules.read_move(move))
    assert [str(card) for card in d.state.hands[1]] == ["og|rr", "pg|gg"]


def test_there_is_no_curtain_for_one_person_or_when_it_is_switched_off(drive):
    d = drive(curtain=False)
    d.open(duel(kinds=PEOPLE))
    d.click("pile")
    assert d.view.viewer == 1
    d = drive(curtain=True)
    d.open(duel())
    d.click("pile")
    assert d.view.viewer == 0


@pytest.mark.parametrize(
    ("other", "curtain", "ends"), [("easy", True, True), ("human", False, True), ("human", True, False)]
)
def test_a_turn_ends_by_itself_but_never_behind_curtains(drive, other, curtain, ends):
    d = drive(curtain=curtain)
    d.open(elevens(["R12 G1", "R11 G3"], ["lay R11", "end"], kinds=["human", other]))
    if "curtain" in d.ui.controls:
        d.click("curtain")
    d.click("card:R12")
    assert d.moves[2:] == ["lay R12", *["end"] * ends]


def test_a_bot_waits_long_enough_to_be_followed_and_while_paused(drive):
    d = drive()
    d.open(duel())
    d.click("pile")
    d.wait(0.5)
    assert d.state.to_act == 1
    d.key("escape")
    d.wait(5)
    assert d.state.to_act == 1
    d.key("escape")
    d.wait(0.1)
    assert d.state.to_act == 0


def test_a_hint_comes_in_three_steps_and_the_last_marks_the_game(drive):
    d = drive()
    d.open(duel(MISFIT, SLANT))
    for words in ("Try the card", "ringed hole", "Like this"):
        assert not d.match.notes.assisted and "ghost" not in d.ui.controls
        d.key("return")
        assert len(d.moves) == 2
        d.click("hint")
        d.wait(2)
        assert d.shows(words)
    assert d.match.notes.assisted
    d.click("ghost")
    assert d.moves[-1].startswith("lay 1 ")


def test_when_nothing_fits_the_hint_says_so_and_points_at_the_pile(drive):
    d = drive()
    d.open(duel(MISFIT))
    d.key("h")
    d.wait()
    assert d.shows("Nothing fits") and d.view.hints_at("draw")


def slow_thinker(d, move):
    """Make the next search return that move, and last for as long as the driver is busy."""
    d.session.thinker = lambda level: lambda: move
    d.busy = True


def test_enter_waits_for_a_hint_on_its_way(drive):
    d = drive()
    d.open(duel())
    slow_thinker(d, Move("lay", 0))
    for key in ("h", "h", "h", "return"):
        d.key(key)
    assert len(d.moves) == 2
    d.busy = False
    d.wait(0)
    assert d.moves[2:] == ["lay 0 0 0 0"]


@pytest.mark.pixels
def test_the_helping_hand_marks_what_fits(drive):
    d = drive()
    d.open(duel())

    def marked():
        d.move(0j)
        d.settle()
        window, green = d.app.window.get_surface(), pygame.Color(d.ui.theme.fits)
        areas = (d.ui.pixels(d.ui.controls[f"card:{i}"].rect).inflate(8, -40) for i in range(3))
        return [
            pygame.mask.from_threshold(window.subsurface(a), green, (9, 9, 9)).count() > 20 for a in areas
        ]

    assert marked() == [False, False, False]
    d.click("help")
    assert d.match.players[0].helped and marked() == [True, True, False]


def test_undo_and_redo_go_through_the_bots_moves(drive):
    d = drive()
    d.open(duel())
    d.perform(Move("lay", 0))
    d.until(lambda: d.session.my_move)
    d.shortcut("z")
    d.wait(5)
    assert d.moves == ["keep", "keep"]
    assert d.match.notes.assisted  # the bot drew a card in the open
    d.click("redo")
    assert d.moves[2:] == ["lay 0 0 0 0", "draw"]


def test_undo_while_a_bot_thinks_and_a_card_flies_drops_its_answer(drive):
    d = drive()
    d.open(duel())
    slow_thinker(d, Move("draw"))
    d.perform(Move("lay", 0))
    d.wait(1)
    d.shortcut("z")
    d.busy = False
    d.wait(5)
    d.wait(5)
    assert d.moves == ["keep", "keep"] and not d.match.notes.assisted
    assert [str(card) for card in d.state.hands[0]] == [EASY, SLANT, MISFIT]


def test_undo_follows_the_letter_on_an_azerty_keyboard(drive):
    d = drive()
    d.open(duel(moves=["draw", "draw"]))
    d.shortcut("w", scancode=pygame.KSCAN_Z)
    assert len(d.moves) == 4
    d.shortcut("z", scancode=pygame.KSCAN_W)
    assert len(d.moves) == 2


def test_undo_never_uncovers_another_persons_hand(drive, monkeypatch):
    d = drive()
    d.open(elevens(["R11 G1 G7", "R12 Y3 Y4"], ["lay R11", "end"], opener_plays_on=True))
    d.click("curtain")
    assert faces_drawn(d, monkeypatch) == {"R11", "R12", "Y3", "Y4"}
    d.click("undo")
    assert d.state.to_act == 0 and faces_drawn(d, monkeypatch) == {"R11"}


def test_the_log_tells_the_moves_but_not_a_drawn_elevens_card(drive):
    d = drive()
    d.open(elevens(["R11 G1", "G2 G3"], ["lay R11", "end", "draw"], top=["R12"]))
    d.click("more")
    d.click("log")
    assert d.scene.lines[1:] == ["Seat 1 lays the red 11.", "Seat 2 draws a card."]


def test_a_still_table_draws_no_frames_and_nor_does_a_minimised_one(drive):
    d = drive()
    d.open(duel())
    frames = []
    d.app.on_frame = lambda: frames.append(d.time)
    for _ in range(20):
        d.step(0.1)
    assert not frames and d.app.wait_time() >= 1 / 30
    d.click("pile")
    d.post(pygame.WINDOWMINIMIZED)
    frames.clear()
    d.wait(5)
    assert not frames and d.app.wait_time() >= 0.2


def test_reduced_motion_moves_nothing(drive):
    d = drive(reduced_motion=True)
    d.open(duel())
    d.perform(Move("lay", 0))
    d.step()
    assert d.ui.wake > d.time


def test_every_event_has_a_sound_of_its_own(drive):
    d = drive(speed="none")
    for game in ("dots", "elevens"):
        d.app.start(setup_for(game, ["easy"] * 4, 2, deals=1))
        d.until(lambda: d.name == "Results")
    assert {"deal", "lay", "draw", "win"} <= set(d.sounds) <= set(SOUNDS)
    assert len(set(SOUNDS.values())) == len(SOUNDS)
