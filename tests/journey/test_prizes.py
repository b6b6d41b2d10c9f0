"""A prize is its winner's own, and is seen in both games."""

import json

import pytest

from game.journey.stages import stages
from game.scenes.people import current_player, locked_avatars, locked_backs
from game.storage.people.merging import people_changes
from game.storage.people.roster import guest
from game.ui.art import backs
from tests.journey.tour import click, journey
from tests.records import setup_for


@pytest.fixture
def d(drive):
    """The current person has 15 stars, which win the pirate and the balloon."""
    d = drive(speed="none")
    d.app.profiles.store_current()
    for stage in stages()[:5]:
        journey(d).award(stage.id, 3)
    return d


def add_zoe(d):
    zoe = d.app.profiles.new_profile()._replace(name="Zoé")
    d.app.profiles.add_missing([zoe])
    return zoe


def start(d, game, *others):
    setup = setup_for(game, ["human", *others], 1)
    d.app.start(setup._replace(players=(current_player(d.app, game), *setup.players[1:])))
    d.wait(2)


def painted(d):
    """Return the mats and flags of a frame, each with its design."""
    seen, art = set(), d.ui.art
    d.ui.art = lambda at, paint, *rest, **more: (seen.add((paint, rest[0])), art(at, paint, *rest, **more))[1]
    d.texts()
    del d.ui.art
    return {(paint.__name__, design) for paint, design in seen if paint in (backs.mat, backs.flag)}


def test_only_a_persons_own_stars_unlock_their_prizes(d, drive):
    click(d, "settings", "card_back:balloon", "card_back:whale")
    profiles = d.app.profiles
    assert profiles.prize_back("player-1") == "balloon" and d.ui.theme.back == "meadow"
    for other in (add_zoe(d), guest()):
        assert "balloon" in locked_backs(d.app, other) and "pirate" in locked_avatars(d.app, other)
        profiles.choose(other)
        d.step()
        click(d, "card_back:balloon")
        assert not profiles.prize_back(other.id)
    assert drive().app.profiles.prize_back("player-1") == "balloon"


@pytest.mark.parametrize("game", ["dots", "elevens"])
def test_the_mat_and_the_flag_follow_the_settings_during_a_game(d, game):
    start(d, game, "easy")
    d.until(lambda: d.session.my_move)
    if game == "dots":
        click(d, "keep")
    assert not painted(d)
    click(d, "pause", "settings", "card_back:balloon", "back")
    d.key("escape")
    assert painted(d) == {("mat", "balloon"), ("flag", "balloon")}
    click(d, "pause", "settings", "high_contrast", "back")
    d.key("escape")
    assert d.scene is d.table and not painted(d)


def test_hidden_cards_have_the_back_of_the_seat_that_holds_them(d):
    click(d, "settings", "card_back:balloon", "back")
    start(d, "elevens", "human", "easy")
    hands = [[card.from_behind for card in seat.cards] for seat in d.view.seats] + [[d.view.pile_top]]
    designs = [{d.cards.look(card, d.ui.theme).arguments for card in hand} for hand in hands]
    assert designs == [{("balloon",)}] + 3 * [{("meadow",)}]


def test_the_back_that_a_family_had_chosen_stays_open_to_all(drive, home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"card_back": "rocket"}))
    d = drive(speed="none")
    assert d.ui.theme.back == "rocket"
    click(d, "settings", "card_back:sea")
    d = drive()
    click(d, "settings", "card_back:rocket")
    assert (d.ui.theme.back, d.app.profiles.prize_back("player-1")) == ("sea", "rocket")


def test_a_back_follows_a_merged_profile_and_a_restore_keeps_ours(d):
    profiles, zoe = d.app.profiles, add_zoe(d)
    profiles.choose_prize_back(zoe, "whale")
    profiles.remove(zoe, merge_into="player-1")
    assert profiles.prize_back("player-1") == "whale"
    profiles.choose_prize_back(profiles.current, "")
    profiles.file.change(*people_changes(profiles.file.now, {"player-1.back": "castle"}))
    assert profiles.prize_back("player-1") == ""
