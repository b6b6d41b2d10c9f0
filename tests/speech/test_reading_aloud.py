"""What the game reads aloud, and what it must not."""

import re
import sys

import pytest

from game.core.rng import Rng
from game.scenes.elevens.words import card_name
from game.ui import i18n
from tests.driver import PAGES
from tests.records import MISFIT, duel, elevens, setup_for

HANDS = ["R11 G1 G2", "R12 R13 Y7 G20"]


def record_speech(d, reader=False):
    """Return a list that collects all that the game says from now on."""
    said = []
    d.app.voice.start = d.app.voice.look_for_reader = lambda *_, **__: None
    d.app.voice.say = lambda text, interrupt=True: text and said.append(text)
    d.app.voice.screen_reader = reader
    d.app.change("read_aloud", not reader)
    return said


def hidden_cards(d):
    state = d.state
    return [card_name(card) for cards in (*state.hands, state.pile) for card in cards]


def play_a_deal(d, heard, kinds, seed):
    """Play with mistakes and hints, and check after each click that no hidden card was named."""
    d.app.start(setup_for("elevens", kinds, seed, deals=1))
    rng, checked = Rng(seed), len(heard())
    for _ in range(1500):
        if d.name == "Results":
            return
        d.wait(1)
        if "curtain" in d.ui.controls:
            d.click("curtain")
        elif d.name != "Results" and d.session.my_move:
            if rng.random() < 0.3:
                d.click(rng.choice(["prompt", "pile", f"card:{rng.choice(d.state.hands[d.state.to_act])}"]))
            else:
                d.perform(d.match.thinker("easy")())
        fresh, checked = " ".join(said := heard()[checked:]), checked + len(said)
        assert not [name for name in hidden_cards(d) if re.search(rf"{name}\b", fresh)], fresh
    raise AssertionError("the deal never ended")


@pytest.mark.desktop
def test_a_lesson_and_a_deal_are_heard_in_french_through_speech_dispatcher(speech, drive):
    d = drive(language="fr", read_aloud=True, speed="none")

    def heard():
        return [sentence.text for sentence in speech.heard(d.app.voice)]

    d.click("learn")
    d.click("answer:1")
    for page in PAGES["elevens"]:
        while not d.session.ended:
            d.wait(2)
            assert i18n._(d.view.lesson.words).replace("\xa0", " ") in " ".join(heard()).replace("\xa0", " ")
            if d.session.my_move:
                d.click(page.point) if page.point else d.perform(d.view.lesson.moves[0])
        d.click("results")
    lesson = len(heard())
    play_a_deal(d, heard, ["human", "human"], 1)
    deal = " ".join(heard()[lesson:])
    assert "À toi, Seat 1" in deal and "Pas encore" in deal and "gagne" in deal
    assert {sentence.language for sentence in speech.heard(d.app.voice)} == {"fr-FR"}


@pytest.mark.parametrize(("kinds", "reader"), [(["human", "easy"], False), (["human", "human"], True)])
def test_no_hidden_card_is_spoken(drive, kinds, reader):
    d = drive(speed="none")
    said = record_speech(d, reader)
    play_a_deal(d, lambda: said, kinds, 2)
    assert len(said) > 10


def test_the_first_launch_offers_the_voice_once_without_blocking_the_menu(drive):
    d = drive()
    said = record_speech(d)
    d.app.change("read_aloud", False)
    d.step()
    assert {"dots", "voice:no"} <= set(d.ui.controls)
    d.click("voice:yes")
    assert d.app.settings.now.read_aloud and said == ["I will read to you. Choose a game!"]
    assert "voice:yes" not in drive(read_aloud=False).ui.controls


def test_a_routine_prompt_is_said_once_and_again_at_a_click(drive):
    d = drive()
    said = record_speech(d)
    d.open(duel(MISFIT))
    for _ in range(3):
        d.click("pile")
        d.until(lambda: d.view.my_turn_shown)
    assert said == ["Lay a card, or draw."]
    d.click("prompt")
    assert said[1:] == ["Your turn! Lay a card, or draw."]
    d.drag("card:0", d.spot(4 + 0j))
    assert said[-1] == "This hole is over the bare table."


def test_with_no_voice_the_setting_says_so_and_play_goes_on(drive, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    d = drive(read_aloud=True)
    assert d.app.voice.wait(60)
    d.click("settings")
    assert d.shows("No voice is installed")
    d.open(duel())
    d.click("pile")
    assert d.moves[-1] == "draw"


def test_elevens_is_played_by_speech_and_keyboard(drive):
    d = drive()
    said = record_speech(d, reader=True)
    d.open(elevens(HANDS, ["lay R11", "end"], kinds=["easy", "human"], top=["Y11"], must_lay=True))
    for key in ("t", "m", "tab", "right"):
        d.key(key)
    assert said[-4:] == [
        "Red: 11. Seat 1: 2 cards. Seat 2: 4 cards. Pile: 73",
        "Red: 12 and 13. Yellow: 7. Green: 20. You can lay the red 12.",
        "the red 12, fits",
        "the red 13",
    ]
    d.key("space")
    d.until(lambda: d.view.my_turn_shown)
    told = " ".join(said)
    assert (
        "Seat 2 lays the red 13." in told
        and "Seat 1 draws a card, and lays the yellow 11." in told
        and "Your turn!" in said[-1]
    )


def test_behind_curtains_nobody_can_have_a_hand_read_out(drive):
    d = drive()
    said = record_speech(d, reader=True)
    d.open(elevens(HANDS, ["lay R11", "end"]))
    d.click("curtain")
    for key in ("m", "tab"):
        d.key(key)
    assert said[-2:] == ["The others would hear your cards.", "A card"]


def test_a_screen_reader_hears_the_screen_and_the_state_of_the_focused_control(drive):
    d = drive()
    said = record_speech(d, reader=True)
    d.click("settings")
    d.tab_to("confirm")
    d.key("space")
    assert said[0] == "Settings" and said[-2:] == ["Confirm my moves, off", "Confirm my moves, on"]
