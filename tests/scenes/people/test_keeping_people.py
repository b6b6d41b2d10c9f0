"""Nobody is lost, doubled or mistaken for another."""

import json
import shutil
from itertools import pairwise

import pytest

from game.core.robots import ROBOTS
from game.core.rules import Player
from game.core.writing import encode
from game.dots.moves import Move
from game.match import record
from game.storage import disk as disk_module
from game.storage.disk import Disk
from game.storage.people.profiles import Profiles
from game.storage.people.puzzle_progress import PuzzleProgress
from game.storage.people.roster import Profile
from tests.records import EASY, FIXTURES, duel, elevens, finished_games
from tests.scenes.people.tour import add_person, clicks, ended, finish
from tests.speech.test_reading_aloud import record_speech

PIP, MOMO = ROBOTS[0].player, ROBOTS[1].player
MIA, TOM = Profile("p-mia", "Mia", "owl"), Profile("p-tom", "Tom", "lion")


@pytest.fixture
def start(drive):
    def started(*people, size=(960, 600), **settings):
        d = drive(size, lessons_offered=("dots", "elevens"), speed="none", **settings)
        for person in people:
            d.app.profiles.save(person)
        d.wait()
        while d.name == "Dialog":  # a notice about a damaged file
            clicks(d, "answer:0")
        return d

    return started


def seat(profile):
    return Player(profile.name, profile=profile.id)


def names(d):
    return [player.name for player in d.match.players]


def listed(d):
    return [control.label for control in d.ui.controls.values() if control.group == "person"]


def stars(d, person):
    return d.app.profiles.journey(person.id).total_stars


def earn(d, person, **stages):
    d.app.profiles.choose(person)
    d.app.profiles.store_current()
    for stage, count in stages.items():
        d.app.profiles.journey(person.id).award(stage, count)
    d.wait()


def win(d, *players):
    d.open({**duel(EASY), "players": list(players)})
    d.perform(Move("lay", 0))
    d.until(lambda: d.name == "Results")
    d.wait()


def test_a_removed_person_comes_back_whole_after_a_restart(start):
    d = start(MIA, TOM)
    earn(d, TOM, bridge=3, other=2)
    finish(d.app, [seat(TOM), PIP])
    clicks(d, "who", "edit", "remove")
    assert d.shows("Their stars (5)")
    clicks(d, "answer:0")
    assert listed(d) == ["Mia"]
    d = start()
    clicks(d, "history", "bring-back")
    assert listed(d) == ["Tom, 5 stars"]
    clicks(d, "person:p-tom")
    assert listed(d) == ["Mia, 0 wins", "Tom, 1 win"] and "bring-back" not in d.ui.controls
    assert d.app.profiles.get(TOM.id) == TOM and stars(d, TOM) == 5


@pytest.mark.parametrize("kept", [-3, -30, -70, 20, 0, None])
def test_somebody_with_only_stars_comes_back_when_the_list_is_cut_or_gone(start, home, kept):
    d = start(MIA, TOM)
    earn(d, MIA, bridge=1)
    earn(d, TOM, bridge=3)
    d.app.store()
    path = home / "people.json"
    path.unlink() if kept is None else path.write_bytes(path.read_bytes()[:kept])
    d = start()
    assert sorted(d.app.profiles.all) == [MIA, TOM] and (stars(d, MIA), stars(d, TOM)) == (1, 3)


def test_what_can_be_read_of_damaged_files_is_kept_without_a_copy_of_the_profile(start, home):
    (home / "progress").mkdir(parents=True)
    people = {"format": 1, "p-mia.name": "Mia", "p-mia.face": "owl", "p-mia.number": 1, "current": "p-mia"}
    (home / "people.json").write_bytes(encode(people)[:-9])
    progress = {"format": 1, "stars-bridge": 3, "days": ["2031-04-09"], "level-1": 25}
    (home / "progress" / "p-mia.json").write_bytes(encode(progress)[:-4])
    (home / "progress" / "p-lost.json").write_bytes(encode(progress))
    for _launch in range(2):
        d = start()
        mia, lost = d.app.profiles.all
        assert (mia, stars(d, mia), lost.id, stars(d, lost)) == (MIA, 3, "p-lost", 3)
        kept = d.app.profiles.progress(MIA.id)
        assert (
            PuzzleProgress(kept, "dots").days() == ["2031-04-09"] and "level-1" not in kept.file.now
        )  # 2 would be a wrong count
    assert len(list(home.rglob("*.bak"))) == 2


def test_the_menu_shows_who_is_playing_and_one_click_offers_the_others(start):
    d = start(MIA, TOM)
    assert d.ui.controls["who"].label == "Mia is playing. Change"
    clicks(d, "who", "person:p-tom")
    assert d.name == "Menu" and d.shows("Tom")
    clicks(d, "journey")
    assert d.scene.journey.person == TOM.id


def test_a_first_visit_to_the_journey_asks_for_a_face_until_one_is_chosen(start):
    d = start()
    clicks(d, "journey", "back", "back", "journey")
    assert d.shows("Choose your face") and "remove" not in d.ui.controls
    clicks(d, "face:frog", "done")
    assert d.name == "JourneyMap"
    d = start()
    clicks(d, "journey")
    assert d.name == "JourneyMap" and d.app.profiles.current.avatar == "frog"


def test_a_second_person_of_one_name_is_warned_and_gets_a_number(start):
    d = start(MIA)
    clicks(d, "who")
    add_person(d, " mia")
    assert d.shows("Somebody is already called Mia")
    clicks(d, "answer:2", "who")
    assert listed(d) == ["Mia", "mia (2)"]
    add_person(d, "Mia")
    clicks(d, "answer:1")
    assert d.app.profiles.current == MIA and len(d.app.profiles.all) == 2


@pytest.mark.parametrize("profiles", [("p-mia", "p-two"), ("", ""), ("guest-1", "guest-2")])
def test_two_of_one_name_are_told_apart_in_speech_and_in_the_list_of_moves(start, profiles):
    d = start(*([MIA, MIA._replace(id="p-two")] if "p-mia" in profiles else []), curtain=False)
    said = record_speech(d)
    players = [record.write_player(Player("Mia", profile=profile)) for profile in profiles]
    d.open({**duel(), "players": players})
    d.click("pile")
    d.wait(3)
    assert names(d) == ["Mia", "Mia (2)"] and "Mia (2)" in said[-1]
    d.click("pile")
    d.key("l")
    assert [line.startswith("Mia (2)") for line in d.scene.lines[-2:]] == [False, True]


def test_two_profiles_are_merged_and_can_be_parted_again(start):
    d = start(MIA, TOM)
    earn(d, MIA, a=3, b=1)
    earn(d, TOM, b=2, c=1)
    d.app.profiles.progress(TOM.id).file.change(("level-2", 4, "set"), ("days", ["2031-04-09"], "set"))
    for players in ([seat(MIA), PIP], [seat(TOM), PIP], [seat(TOM), seat(MIA)]):
        finish(d.app, players)
    clicks(d, "history", "person:p-tom", "edit", "merge", "person:p-mia", "answer:0")
    d.wait()
    assert listed(d) == ["Mia, 2 wins"] and len(d.scene.history.figures.of(MIA.id)["dots"].games) == 3
    progress = d.app.profiles.progress(MIA.id)
    assert (d.app.profiles.current, stars(d, MIA)) == (MIA, 6)
    puzzles = PuzzleProgress(progress, "dots")
    assert (puzzles.track("level-2", None).solved, puzzles.days()) == (4, ["2031-04-09"])
    clicks(d, "bring-back", "person:p-tom")
    assert listed(d) == ["Mia, 1 win", "Tom, 2 wins"] and (stars(d, MIA), stars(d, TOM)) == (4, 3)


def test_two_who_are_merged_during_a_game_keep_their_own_names_and_faces_in_it(start):
    d = start(MIA, TOM)
    d.app.profiles.remove(TOM, merge_into=MIA.id)
    d.open({**duel(), "players": [record.write_player(seat(one)) for one in (TOM, MIA)]})
    assert [(one.player.name, one.avatar) for one in d.view.seats] == [
        ("Tom", TOM.avatar),
        ("Mia", MIA.avatar),
    ]


def test_profiles_that_are_merged_into_each_other_can_still_be_brought_back(start):
    d = start(MIA, TOM)
    d.app.profiles.remove(MIA, merge_into=TOM.id)
    d.app.profiles.remove(TOM, merge_into=MIA.id)
    clicks(d, "history", "bring-back", "person:p-tom")
    assert listed(d) == ["Tom, 0 wins"]


@pytest.mark.parametrize(("name", "wins"), [("Mia", "1 win"), (" MIA ", "1 win"), ("Invité", "0 wins")])
def test_a_save_without_profile_keys_makes_no_second_person(start, name, wins):
    d = start(MIA)
    win(d, {"name": name, "kind": "human"}, record.write_player(PIP))
    d.app.profiles.save(MIA._replace(name="Mimi"))
    clicks(d, "menu", "history")
    assert listed(d) == [f"Mimi, {wins}"]


def test_a_result_without_profile_keys_counts_for_the_one_person_of_that_name(start):
    d = start(MIA)
    finish(d.app, [Player("Mia"), PIP])
    clicks(d, "history")
    assert listed(d) == ["Mia, 1 win"]


def test_whoever_holds_the_puzzles_from_before_profiles_stays_listed(start, home):
    home.mkdir()
    shutil.copy(FIXTURES / "before-profiles" / "puzzles.json", home)
    d = start()
    clicks(d, "who")
    add_person(d, "Mia")
    clicks(d, "who")
    assert (
        listed(d) == ["Mia", "Player 1"]
        and PuzzleProgress(d.app.profiles.progress("player-1"), "dots").best_run
    )


def test_each_window_keeps_its_own_person(start):
    d = start(MIA, TOM)
    clicks(d, "journey")
    Profiles(Disk()).choose(TOM)
    d.wait()
    clicks(d, "who", "back")
    assert d.scene.journey.person == MIA.id and d.shows("Mia")
    assert start().app.profiles.current == TOM


@pytest.mark.parametrize("screen", ["who", "history"])
def test_many_people_are_sorted_and_open_on_the_current_one(start, screen):
    d = start()
    for name in ("Zoé", "émile", "Eva", "Dan", *(f"Kid {letter}" for letter in "UTSRQPONMLKJIHGFEDCBA")):
        d.app.profiles.save(d.app.profiles.new_profile()._replace(name=name))
    assert len({person.avatar for person in d.app.profiles.all[:16]}) == 16
    d.app.profiles.choose(d.app.profiles.all[0])
    clicks(d, screen)
    assert listed(d)[-1].startswith("Zoé")
    while "people:left" in d.ui.controls:
        clicks(d, "people:left")
    assert [label.split(",")[0] for label in listed(d)[:4]] == ["Dan", "émile", "Eva", "Kid A"]


@pytest.fixture
def many_results(home):
    (home / "finished").mkdir(parents=True)
    raw = record.to_json(record.from_json(ended([seat(MIA), PIP])))
    for number in range(1, 251):
        (home / "finished" / f"g{number}.json").write_bytes(
            encode({**raw, "id": f"g{number}", "order": number})
        )
    (home / "people.json").write_text(json.dumps({"carried-over": True}))


@pytest.fixture
def results_read(monkeypatch):
    read, real = [], disk_module.read_object

    def counting(path):
        if path.parent.name == "finished" and path.exists():
            read.append(path)
        return real(path)

    monkeypatch.setattr(disk_module, "read_object", counting)
    return read


def test_storing_a_result_reads_no_other_and_puts_it_last(start, many_results, results_read):
    d = start(MIA)
    finish(d.app, [seat(MIA), MOMO], 1)
    d.app.store()
    assert results_read == []
    assert finished_games(d.app.disk)[-1].winners == (1,)


def test_the_scores_show_at_once_fill_in_and_read_each_result_once(start, many_results, results_read):
    d = start(MIA)
    d.busy = True
    clicks(d, "history")
    assert listed(d) == ["Mia, 0 wins"] and d.shows("One moment")
    d.busy = False
    d.wait()
    clicks(d, "back", "history")
    assert listed(d) == ["Mia, 250 wins"] and len(results_read) == 250
    for _visit in range(2):  # the album replays each game once, for its badges
        clicks(d, "person:p-mia", "game:dots")
        assert d.shows("250") and len(results_read) == 500
        clicks(d, "back")


def test_today_counts_wins_at_other_tables_and_before_a_restart(start):
    mia = record.write_player(seat(MIA))
    win(start(MIA), mia, record.write_player(PIP))
    d = start()
    finish(d.app, [seat(MIA), PIP], 1, "elevens")
    win(d, mia, record.write_player(MOMO))
    assert d.scene._sheet.wins_today == (2, 0) and d.shows("Today")


def test_default_names_follow_the_language_at_the_table_and_in_the_lists(start):
    d = start()
    players = [Player("Guest", profile="guest-1"), Player("Guest 2", profile="guest-2"), Player("Player 3")]
    players.append(Player("Guesty", profile="guest-3"))
    finish(d.app, players)
    raw = ended(players)
    raw["deals"][0]["moves"].pop()
    d.open(raw)
    clicks(d, "pause", "settings", "language:fr", "back", "resume")
    assert names(d) == ["Invité", "Invité 2", "Joueur 3", "Guesty"]
    clicks(d, "pause", "leave")
    assert d.shows("Invité, Invité 2, Joueur 3")
    clicks(d, "history", "all")
    assert d.shows("Invité") and d.ui.controls["replay:0"].label.startswith("Invité gagne")


@pytest.mark.parametrize("size", [(1200, 700), (960, 600)])
def test_the_scores_of_nine_deals_stay_apart(start, size):
    d = start(size=size, language="fr", large_text=True)
    deal = elevens(["R11 G20", "R12"], ["lay R11", "end", "lay R12"], deals=9)
    d.open({**deal, "deals": deal["deals"] * 9})
    d.until(lambda: d.name == "Results")
    spans, write = [], d.ui.text

    def measuring(words, rect, size=17, *rest, **more):
        if words == "20" and d.ui.live:
            half = d.ui.measure(words, rect, size)[0] / 2
            spans.append((rect.centerx - half, rect.centerx + half))
        write(words, rect, size, *rest, **more)

    d.ui.text = measuring
    d.texts()
    assert len(spans) == 9 and min(right[0] - left[1] for left, right in pairwise(spans)) >= 7
    assert d.ui.cut_texts == []
