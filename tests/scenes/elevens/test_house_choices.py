"""The short game and the house rules on the set-up, and the rule pages that follow them."""

from itertools import product

import pytest

from game.scenes.presentation import presentation_for
from tests.records import elevens, setup_for
from tests.scenes.people.tour import clicks

LEAFLET = {"deals": 3, "must_lay": True, "play_on": False}
TILES = {
    "clockwise": {"clockwise": True},
    "opener_plays_on": {"opener_plays_on": True},
    "elevens_first": {"elevens_first": True},
    "max_draws:1": {"max_draws": 1},
    "max_draws:2": {"max_draws": 2},
    "must_lay": {"must_lay": False},
    "play_on": {"play_on": True},
    "deals:plus": {"deals": 4},
}


def set_up(drive):
    d = drive(lessons_offered=("elevens",))
    clicks(d, "elevens")
    return d


def rule_pages(d):
    """Open the rules, and return the words of all their pages."""
    d.key("f1")
    if d.scene.tab != "elevens":
        clicks(d, "tab:elevens")
    words = d.ui.heading
    while "next" in d.ui.controls:
        clicks(d, "next")
        words += d.ui.heading
    d.key("escape")
    return words


@pytest.mark.parametrize("tile", TILES)
def test_each_picture_sets_its_own_rule_and_is_remembered(drive, tile):
    clicks(set_up(drive), "house", tile, "done")
    d = set_up(drive)
    clicks(d, "start")
    assert d.match.options == LEAFLET | TILES[tile]


def test_the_set_up_says_what_is_on_and_one_click_turns_the_house_rules_off(drive):
    d = set_up(drive)
    assert "leaflet" not in d.ui.controls and d.ui.controls["short:False"].state == "chosen"
    clicks(d, "short:True", "house", "clockwise", "max_draws:1", "blue_for_two", "deals:minus", "done")
    assert d.ui.controls["house"].state == "Play clockwise, Draw only 1 card, With the blue cards"
    clicks(d, "leaflet", "start")
    assert d.match.options == LEAFLET | {"deals": 2, "short": True} and d.state.house.colours == "RYG"


def test_the_keyboard_alone_chooses_a_short_game_with_a_house_rule(drive):
    d = set_up(drive)
    for name in ("short:True", "house", "elevens_first", "done", "start"):
        d.tab_to(name)
        d.key("space")
    d.wait()
    assert d.match.options == LEAFLET | {"short": True, "elevens_first": True}


@pytest.mark.parametrize(("handicap", "usual", "short"), [(0, 20, 10), (1, 19, 9), (12, 8, 4), (19, 1, 1)])
def test_a_stored_handicap_shrinks_with_the_hands(drive, handicap, usual, short):
    d = set_up(drive)
    d.scene.setup_draft.set_aid(0, "handicap", handicap)
    for name, cards in (("short:True", short), ("short:False", usual)):
        clicks(d, name)
        assert not handicap or str(cards) in d.texts()
        clicks(d, "start")
        assert len(d.match.steps[0].state.hands[0]) == cards
        d = set_up(drive)


def test_every_hand_size_of_the_short_game_can_be_chosen_at_every_table(drive):
    d = set_up(drive)
    clicks(d, "short:True")
    draft = d.scene.setup_draft
    for most in (10, 10, 8, 6, 5):
        assert draft.usual_hand_size == most
        for count in range(1, most + 1):
            draft.set_hand_size(0, count)
            assert draft.to_be_dealt().players[0].hand_size(most) == count
        if "add" in d.ui.controls:
            clicks(d, "add", "guest")


def test_the_rule_pages_follow_the_set_up_or_the_table_and_else_the_leaflet(drive):
    d = set_up(drive)
    clicks(d, "short:True", "house", "clockwise")
    for _screen in ("HouseRules", "SetupScreen"):
        words = rule_pages(d)
        assert "Everybody gets 10 cards" in words and "to the left" in words and "to the right" not in words
        clicks(d, "back")
    words = rule_pages(d)
    assert words.index("from 1 to 20") < words.index("from 6 to 16")
    assert "anticlockwise" in words and words.count("House rule:") == 6
    d.open(elevens(["R11 G1", "R12 G2"], max_draws=2))
    words = rule_pages(d)
    assert "2 at most" in words and "instead of laying" in words and "After 1 deal," in words
    assert "leave out blue" not in words and "6 to 16" not in words


def test_the_rule_pages_state_every_combination_and_never_its_opposite():
    on_and_off = {
        "clockwise": ("to the left", "to the right"),
        "opener_plays_on": ("Whoever opens may go on", "That ends the turn"),
        "must_lay": ("Only a player who cannot lay", "instead of laying"),
        "play_on": ("lay it and go on", "that one card"),
        "short": ("up to 16", "up to 20"),
        "blue_for_two": ("or the blue", "leave out blue"),
    }
    for *switches, first, draws in product(*[(False, True)] * 7, (1, 2, 3)):
        chosen = dict(zip(on_and_off, switches, strict=True))
        setup = setup_for("elevens", ["human"] * 2, elevens_first=first, max_draws=draws, **chosen)
        words = " ".join(topic.words for topic in presentation_for("elevens").topics(setup))
        for key, (on, off) in on_and_off.items():
            assert (on in words, off in words) == (chosen[key], not chosen[key])
        assert ("When you can lay an 11" in words) == first
        assert ("just 1 card" if draws == 1 else f"{draws} at most") in words
