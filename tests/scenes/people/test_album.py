"""The album, and how badges are earned and kept."""

import datetime
import shutil

from game.core.robots import BY_ID
from game.core.rules import Player
from game.journey.stages import Kind, stages
from game.match import record
from game.match.badges import BADGES
from game.scenes.journey.playing import play
from game.scenes.journey.state import JourneyState
from game.storage.json_file import Change
from game.storage.people.album import Album
from game.storage.people.merging import progress_changes
from game.storage.people.roster import Profile
from tests.records import FIXTURES, near_a_full_row
from tests.scenes.people.tour import clicks, finish

MIA, TOM = Profile("p-mia", "Mia", "fox"), Profile("p-tom", "Tom", "owl")
OF_THE_FULL_ROW = {"first-win", "run", "row", "beat-vega"}


def with_people(drive):
    d = drive()
    for profile in (TOM, MIA):
        d.app.profiles.choose(profile)
    return d


def seat(profile):
    return Player(profile.name, profile=profile.id)


def full_row_for(player):
    raw = near_a_full_row()
    return {**raw, "players": [record.write_player(player), raw["players"][1]]}


def store_a_full_row(d, profile):
    """As a release without badges stored it."""
    match = record.from_json(full_row_for(seat(profile)))
    while not match.over:
        match.play(match.rules.legal_moves(match.state)[0])
    d.app.saves.save(match)


def in_album(d, person):
    d.app.to_menu()
    d.step()
    clicks(d, "history", f"person:{person}")
    d.wait()
    return {control.item for control in d.ui.controls.values() if control.group == "badge" and control.state}


def test_there_are_sixteen_badges_and_each_says_how_it_is_earned(drive):
    d = with_people(drive)
    assert in_album(d, MIA.id) == set() and len(set(BADGES)) == 16
    assert {"Win a game against Vega.", "Lay six numbers in one turn."} <= set(d.texts())
    assert not any(words.startswith("0") for words in d.texts())


def test_badges_are_shown_once_as_they_are_earned_and_outlast_an_undo_and_a_restart(drive):
    d = with_people(drive)
    for new in (OF_THE_FULL_ROW, set()):
        d.resize((1366, 768))  # a narrower tray only counts four badges
        d.open(full_row_for(seat(MIA)))
        d.click("card:R16")
        assert {award.badge for award in d.view.awards} == new and d.shows("Vega's ribbon") == bool(new)
        d.click("undo")
        d = drive()
    assert Album(d.app.profiles, MIA.id).badges == OF_THE_FULL_ROW and in_album(d, TOM.id) == set()


def test_a_guest_earns_none(drive):
    d = drive()
    d.open(full_row_for(Player("Guest", profile="guest-1")))
    d.click("card:R16")
    assert d.match.over and d.view.awards == ()


def test_earlier_games_count_and_are_not_announced_again(drive):
    d = with_people(drive)
    store_a_full_row(d, MIA)
    finish(d.app, [seat(MIA), seat(TOM), BY_ID["pip"].player], winner=1)
    assert in_album(d, MIA.id) == {*OF_THE_FULL_ROW, "together"}
    assert in_album(d, TOM.id) == {"first-win", "together", "beat-pip"}
    d.open(full_row_for(seat(MIA)))
    d.click("card:R16")
    assert d.view.awards == ()


def test_a_result_whose_moves_are_damaged_still_counts_for_its_win(drive, home):
    d = with_people(drive)
    store_a_full_row(d, MIA)
    d.app.store()
    (path,) = (home / "finished").glob("*.json")
    path.write_bytes(path.read_bytes().replace(b"lay R14", b"lay Y14"))
    assert in_album(d, MIA.id) == {"first-win", "beat-vega"}


def test_a_merge_brings_badges_and_taking_it_back_takes_them_back(drive):
    d = with_people(drive)
    store_a_full_row(d, TOM)
    d.app.profiles.remove(TOM, merge_into=MIA.id)
    assert in_album(d, MIA.id) == OF_THE_FULL_ROW
    d.app.profiles.bring_back(TOM.id)
    assert in_album(d, MIA.id) == set() and in_album(d, TOM.id) == OF_THE_FULL_ROW


def test_a_restore_keeps_the_badges_of_both_computers():
    assert list(progress_changes({"badges": ["row"]}, {"badges": ["run"]})) == [
        Change("badges", ["run"], "include")
    ]


def test_stars_puzzles_and_days_fill_the_album_of_somebody_who_has_finished_no_game(drive):
    d, today = with_people(drive), datetime.date.today()
    for stage in stages()[:29]:
        d.app.profiles.journey(MIA.id).award(stage.id, 3)
    puzzles = sum(stage.kind is Kind.PUZZLE for stage in stages()[:29])
    days = [(today - datetime.timedelta(days=40 * back)).isoformat() for back in range(7)]
    d.app.profiles.progress(MIA.id).file.change(Change("days", days), Change("elevens/level-2", 4))
    assert in_album(d, MIA.id) == {"stars", "days", "puzzles", "first-win", "beat-pip", "beat-momo"}
    assert {"87 stars", f"{11 + puzzles} puzzles"} <= set(d.texts())
    clicks(d, "month:left", "back")
    assert d.ui.controls["person:p-mia"].label == "Mia, 87 stars"


def test_a_game_of_the_journey_earns_badges(drive):
    d = with_people(drive)
    stage = next(stage for stage in stages() if stage.kind is Kind.GAME)
    play(JourneyState(d.app), stage)
    d.wait_for_puzzle()
    while not d.match.over:
        d.session.play(d.match.thinker("hard" if d.state.to_act == 0 else "pip")())
    d.until(lambda: d.name == "Ending")
    assert d.scene.won and (d.shows("new badges") or d.shows("New badges"))
    assert in_album(drive(), MIA.id) >= {"first-win", "beat-pip"}


def test_the_released_folder_has_badges(drive, home):
    shutil.copytree(FIXTURES / "release-d9f4ffd", home)
    d = drive(language="en")
    found = {profile.name: in_album(d, profile.id) for profile in d.app.profiles.all}
    assert "first-win" in found["Mia"] and any("together" in badges for badges in found.values())
