"""`fixtures/before-profiles` is a data folder as the last release without profiles left it."""

import json
import shutil

import pytest

from game.core.assets import LANGUAGES
from game.core.rules import Player
from game.scenes.words import default_names
from game.storage import disk as disk_module
from game.storage.disk import Disk
from game.storage.people.carry_over import carry_over
from game.storage.people.identity import id_for_name, who
from game.storage.people.profiles import Profiles
from game.storage.people.puzzle_progress import PuzzleProgress
from game.storage.settings import Settings
from game.storage.statistics import GameKind, standings
from game.ui import i18n
from tests.records import FIXTURES, finished_games
from tests.scenes.people.tour import clicks
from tests.storage.test_nothing_lost import FOREVER, TODAY

ZOE, PAPA, MAMIE, LEO = map(id_for_name, ("Zoé", "Papa", "Mamie", "Léo"))
EVERYBODY = {ZOE: "Zoé", PAPA: "Papa", "player-2": "", "player-1": "", MAMIE: "Mamie", LEO: "Léo"}


@pytest.fixture(autouse=True)
def old(home):
    shutil.copytree(FIXTURES / "before-profiles", home)
    return contents(home)


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*.json")}


def launch(flush=True):
    disk = Disk()
    profiles = Profiles(disk)
    carry_over(disk, Settings(disk).file, profiles)
    if flush:
        disk.queue.flush()
        disk.queue.raise_unexpected_error()
    return disk, profiles


def names(profiles):
    return {profile.id: profile.name for profile in profiles.all}


def test_each_name_gets_one_profile_and_no_old_file_changes(home, old):
    launch()
    profiles = Profiles(Disk())
    assert names(profiles) == EVERYBODY
    assert len({profile.avatar for profile in profiles.all}) == len(EVERYBODY)
    assert profiles.aids(ZOE, "dots") == {"helped": True, "handicap": 1}
    assert profiles.aids("player-2", "elevens") == {"helped": False, "handicap": 1}
    after = contents(home)
    assert after.pop(home / "people.json") and after == old
    once = contents(home)
    launch()
    assert contents(home) == once


def test_the_ids_of_names_never_change():
    assert [id_for_name(name) for name in ("Zoé", " ZOE\u0301 ", "Joueur 3")] == [
        "name-29908c38d07b4ec0",
        "name-29908c38d07b4ec0",
        "player-3",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_default_name_is_one_person_in_every_language(language):
    i18n.set_language(language)
    players = default_names([Player(""), Player("")])
    i18n.set_language("en")
    assert list(map(who, players)) == ["player-1", "player-2"]


def test_the_results_are_whole():
    games = finished_games(launch()[0])
    usual, free_draw = GameKind(), GameKind((("must_lay", False),))
    figures = {
        (game, one.person): (
            len(one.games),
            one.wins,
            one.best_streak,
            one.bests,
        )
        for game in ("dots", "elevens")
        for one in standings(games, game)
    }
    assert figures == {
        ("dots", "player-1"): (3, 2, 2, {usual: 8}),
        ("dots", ZOE): (2, 2, 2, {usual: 6, GameKind(handicap=True): 5}),
        ("dots", PAPA): (1, 0, 0, {}),
        ("elevens", PAPA): (1, 0, 0, {free_draw: 20}),
        ("elevens", MAMIE): (1, 1, 1, {free_draw._replace(handicap=True): 0}),
    }


def test_each_person_continues_separately_from_the_shared_puzzle_progress(home, old):
    def solved(progress):
        tracks = (progress.track(name, TODAY).solved for name in ("level-1", "endless", "daily"))
        return *tracks, progress.best_run

    disk, profiles = launch()
    zoe, papa = (PuzzleProgress(profiles.progress(person), "dots") for person in (ZOE, PAPA))
    assert zoe.puzzle(zoe.track("level-2", TODAY)).match.cursor == 1
    for name in ("level-1", "endless", "daily"):
        zoe.solve(zoe.track(name, TODAY), zoe.puzzle(zoe.track("level-2", TODAY)).match)
    papa.restart_run()
    disk.queue.flush()
    after = Profiles(Disk())
    people = ZOE, PAPA, MAMIE, "guest-2", after.new_profile().id
    expected = [(3, 3, 2, 3), (2, 0, 1, 2), (2, 2, 1, 2), (2, 2, 1, 2), (0, 0, 0, 0)]
    assert [solved(PuzzleProgress(after.progress(person), "dots")) for person in people] == expected
    assert old.items() <= contents(home).items()


def test_a_slower_copy_undoes_no_renaming_and_no_removal():
    slow = Disk()
    unaware = Profiles(slow)
    disk, profiles = launch()
    profiles.save(profiles.get(ZOE)._replace(name="Zozo", avatar="girl"))
    profiles.set_aids("dots", Player("Zozo", profile=ZOE), handicap=3)
    profiles.remove(profiles.get(PAPA))
    disk.queue.flush()
    carry_over(slow, Settings(slow).file, unaware)
    slow.queue.flush()
    after = Profiles(Disk())
    assert after.get(ZOE)[1:3] == ("Zozo", "girl") and after.aids(ZOE, "dots")["handicap"] == 3
    assert set(names(after)) == set(EVERYBODY) - {PAPA}


def test_the_next_launch_carries_over_if_the_write_was_lost(home, old, monkeypatch):
    writes = []
    with monkeypatch.context() as patch:
        patch.setattr(disk_module, "write_atomically", lambda path, *_: writes.append(path.name))
        launch()
    assert writes == ["people.json"] and contents(home) == old
    assert names(launch()[1]) == EVERYBODY


def test_a_name_in_a_result_that_could_not_be_read_gets_its_profile_later(drive, home, locked):
    locked.update({path.name: FOREVER for path in home.glob("finished/*")})
    assert MAMIE not in names(launch()[1])
    locked.clear()
    d = drive()
    clicks(d, "history")
    assert set(names(d.app.profiles)) == set(EVERYBODY)


def test_the_window_carries_over_in_a_job_and_works_before_that_has_run(drive, home, monkeypatch):
    monkeypatch.setattr("game.scenes.menu.navigator.Navigator.preload", lambda _self: None)
    d = drive()
    assert not d.app._shared and not (home / "people.json").exists()
    clicks(d, "dots", "start")
    assert [(p.name, p.kind, p.handicap, p.helped, p.profile) for p in d.match.players] == [
        ("Zoé", "human", 1, True, ZOE),
        ("Vega", "hard", 0, False, ""),
        ("Momo", "easy", 0, False, ""),
        ("Momo 2", "easy", 0, False, ""),
    ]
    assert d.match.choices["deck"] == "junior"


def test_an_old_save_counts_for_its_players_even_after_they_are_renamed(drive, home):
    d = drive()
    d.wait()
    assert names(d.app.profiles) == EVERYBODY
    d.app.profiles.save(d.app.profiles.get(PAPA)._replace(name="Daddy"))
    clicks(d, "continue")
    assert d.match.cursor == 6
    while not d.match.over:
        d.session.play(d.match.thinker("easy")())
    games = {one.person: len(one.games) for one in standings(finished_games(d.app.disk), "elevens")}
    assert games == {PAPA: 2, MAMIE: 1, LEO: 1}
    d.app.to_menu()
    d.step()
    clicks(d, "elevens", "start")
    assert [(p.name, p.handicap) for p in d.match.players] == [("Daddy", 0), ("Joueur 2", 1)]
    assert json.loads((home / "people.json").read_bytes())["carried-over"] is True
