"""The set-up, the pickers and a person's page, as a player uses them."""

import pytest

from game.core.robots import ROBOTS
from game.core.rules import Player
from game.scenes.people import avatar_of, avatars_of, keep_helped
from game.scenes.screens.setup import junior_game
from game.ui import avatars
from tests.scenes.people.tour import add_person, clicks, finish, people_tour

PIP = ROBOTS[0].player


@pytest.fixture
def start(drive):
    return lambda *size, **settings: drive(
        *size, lessons_offered=("dots", "elevens"), speed="none", **settings
    )


def names(d):
    return [player.name for player in d.match.players]


def to_menu(d):
    d.app.to_menu()
    d.wait()


def test_two_clicks_start_a_first_game_whose_player_can_be_renamed_later(start):
    d = start()
    clicks(d, "dots", "start")
    assert names(d) == ["Player 1", "Pip"]
    finish(d.app, d.match.players)
    d = start(language="de")
    clicks(d, "history")
    assert d.shows("Spieler 1") and d.shows("1 Sieg")
    clicks(d, "person:player-1", "game:dots", "edit")
    d.type("Zoé")
    d.key("return")
    assert d.ui.controls["replay:0"].label.startswith("Zoé gewinnt!")
    to_menu(d)
    clicks(d, "elevens", "start")
    assert names(d) == ["Zoé", "Pip"]


def test_children_who_cannot_read_seat_themselves_by_pictures(start):
    d = start()
    clicks(d, "dots")
    assert "curtain:False" not in d.ui.controls
    clicks(d, "chair:0", "new", "face:frog", "done", "add", "new", "face:boy", "done")
    clicks(d, "chair:1", "robot:lumi", "deck:junior", "curtain:False", "start")
    assert avatars_of(d.app, d.match.players) == ("frog", "lumi", "boy")
    assert names(d) == ["Player 1", "Lumi", "Player 2"] and len(d.app.profiles.all) == 2
    assert d.match.choices["deck"] == "junior" and not d.app.settings.now.curtain


def test_people_are_seated_by_keyboard_alone(start):
    d = start()
    for name in ("dots", "add", "new", "face:panda", "name", "done", "chair:1", "remove", "start"):
        d.tab_to(name)
        d.type("Léo") if name == "name" else d.key("space")
    assert names(d) == ["Player 1", "Léo"] and avatar_of(d.app, d.match.players[1]) == "panda"


def test_nobody_sits_twice_and_guests_are_told_apart(start):
    d = start()
    clicks(d, "elevens", "add", "person:player-1", "add", "robot:pip", "chair:1", "person:player-1")
    assert "chair:2" not in d.ui.controls
    clicks(d, *["add", "guest"] * 4, "chair:3", "guest", "start")
    assert names(d) == ["Pip", "Player 1", "Guest", "Guest 2", "Guest 3", "Guest 4"]
    assert len({avatar_of(d.app, player) for player in d.match.players}) == 6
    assert len(d.app.profiles.all) == 1


def test_more_names_a_guest_or_a_robot_and_seats_the_same_robot_twice(start):
    d = start()
    clicks(d, "dots", "chair:0", "guest", *("add", "robot:momo", "add", "robot:zig"), "more", "name:0")
    d.type("Tom")
    clicks(d, "strength:1:plus", "name:3")
    d.type("Tin can")
    clicks(d, "start")
    assert [(p.name, p.robot) for p in d.match.players] == [
        ("Tom", ""),
        ("Momo", "momo"),
        ("Momo 2", "momo"),
        ("Tin can", "zig"),
    ]
    assert d.app.profiles.all == []


def test_aids_follow_the_person_from_chair_to_chair_and_from_the_table(start):
    d = start()
    clicks(d, "dots", "chair:0")
    ann = add_person(d, "Ann")
    clicks(d, "more", "cards:0:minus", "back", "chair:0", "guest", "chair:1", f"person:{ann.id}", "start")
    assert [(p.handicap, p.helped) for p in d.match.players] == [(0, False), (1, False)]
    for seat in (0, 1):
        d.match.set_helped(seat, True)
        keep_helped(d.app, "dots", d.match.players[seat])
    d = start()
    clicks(d, "dots", "start")
    assert [(p.handicap, p.helped) for p in d.match.players] == [(0, False), (1, True)]
    dots, elevens = (junior_game(d.app, game) for game in ("dots", "elevens"))
    assert dots.players == (Player("Ann", "human", 1, True, ann.id), PIP) and elevens.players[0].handicap == 0
    assert (dots.choices, elevens.choices) == ({"deck": "junior"}, {"deals": 1})
    assert d.app.start(elevens) and d.match.deals == 1


def test_removal_asks_first_and_destroys_no_result(start, home):
    d = start()
    clicks(d, "dots", "start")
    finish(d.app, d.match.players)
    to_menu(d)
    clicks(d, "history", "person:player-1", "edit", "remove")
    d.key("return")
    assert d.name == "PersonEditor" and d.app.profiles.all
    clicks(d, "remove", "answer:0")
    assert d.name == "Scores"
    d = start()
    clicks(d, "history")
    assert d.app.profiles.all == [] and len(list(home.glob("finished/*"))) == 1
    clicks(d, "all", "replay:0")
    assert names(d) == ["Player 1", "Pip"]
    to_menu(d)
    clicks(d, "dots", "start")
    assert names(d) == ["Guest", "Pip"]


def test_the_results_bring_a_person_back_after_the_file_was_damaged(start, home):
    d = start()
    clicks(d, "history")
    ann = add_person(d, "Ann")
    finish(d.app, [Player("Ann", profile=ann.id), PIP])
    d.finish_jobs()
    (home / "people.json").write_text("{")
    d = start()
    d.wait()
    assert d.shows("people.json could not be read")
    clicks(d, "answer:0", "history", f"person:{ann.id}", "game:dots")
    assert d.ui.controls["replay:0"].label.startswith("Ann wins!")


def test_a_name_with_control_characters_can_be_changed(start):
    d = start()
    d.app.profiles.save(d.app.profiles.current._replace(name="Zo\0é\nB"))
    clicks(d, "puzzles", "who", "edit", "done")
    assert d.app.profiles.current.name == "Zo é B"


def test_a_screen_reader_hears_what_is_chosen_and_whose_control_it_is(start):
    d = start()

    def heard(name):
        return d.scene.focus_words(d.ui.controls[name])

    clicks(d, "dots")
    assert [heard("deck:family"), heard("deck:junior")] == ["Family, chosen", "Junior"]
    clicks(d, "more")
    assert heard("cards:0:minus") == "Player 1, Cards at first, 6. One less"
    assert [heard("strength:1:plus"), heard("start")] == ["Pip, Strength, 1. One more", "Play"]


def test_each_person_has_their_own_puzzles(start):
    d = start()
    clicks(d, "puzzles", "who")
    ann = add_person(d, "Ann", "lion")
    clicks(d, "level-1")
    assert names(d) == ["Ann"] and avatar_of(d.app, d.match.players[0]) == "lion"
    while not d.match.over:
        d.session.play(d.match.thinker("hard")())
    d = start()
    solved = []
    for way in (["puzzles"], ["who", "guest"], ["who", f"person:{ann.id}"]):
        clicks(d, *way)
        solved.append(d.scene.tracks["level-1"].solved)
    assert solved == [1, 0, 1]


def test_a_page_lists_results_by_opponent_and_says_why_a_best_score_is_missing(start):
    d, ann = start(), Player("Ann", profile="p-ann")
    finish(d.app, [ann, PIP], 1, "elevens", chosen_deal=True)
    for robot, winner in ((0, 1), (5, 1), (0, 1)):
        finish(d.app, [ann, ROBOTS[robot].player], winner)
    clicks(d, "history", "person:p-ann", "game:dots")
    assert {"0 – 2", "0 – 1", "No win yet."} <= set(d.texts())
    clicks(d, "rival:robot:vega")
    assert "replay:1" not in d.ui.controls
    clicks(d, "replay:0")
    assert names(d) == ["Ann", "Vega"]
    clicks(d, "close", "game:elevens")
    assert d.shows("a game with a chosen deal sets no record")


def test_many_people_are_shown_a_page_at_a_time(start):
    d, seen = start(), set()
    for _ in range(30):
        d.app.profiles.save(d.app.profiles.new_profile())
    clicks(d, "dots", "add")
    while "people:right" in d.ui.controls:
        seen |= set(d.ui.controls)
        clicks(d, "people:right")
    assert {"guest", "new", *(f"person:{one.id}" for one in d.app.profiles.all)} <= seen | set(d.ui.controls)


def test_avatars_are_painted_outside_frames_and_all_appear(start, monkeypatch):
    d, painted, real = start(), [], avatars.portrait
    monkeypatch.setattr(
        avatars, "portrait", lambda *what: (painted.append((d.time, what[0])), real(*what))[1]
    )
    clicks(d, "history")
    d.busy, before = True, len(painted)
    d.click("new")
    assert len(painted) == before
    d.busy = False
    d.settle()
    assert len({avatar for _moment, avatar in painted}) == 16


def test_targets_are_44_pixels_on_a_large_screen(start):
    """No target is smaller there, in units, than in the smallest window, which is quicker to paint."""
    scale, d = start((1920, 1080)).ui.scale, start()
    for name in people_tour(d):
        small = [c.id for c in d.ui.controls.values() if min(c.rect.size) * scale < 44]
        assert (name, small) == (name, [])
