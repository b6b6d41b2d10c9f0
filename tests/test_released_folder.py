"""`fixtures/release-d9f4ffd` is a family's data folder, as that release wrote it on 26 December 2026.

The paths in it are those of the family's computer. Sam has been removed.
"""

import datetime
import shutil
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from game.storage.setups import rematch
from tests.scenes.people.tour import clicks

RELEASED_FOLDER = Path(__file__).parent / "fixtures" / "release-d9f4ffd"
MIA, ZOE, PAPA, SAM = "player-1", "p-6112a7fb65", "p-e051be087f", "p-25f5595919"


class DateOfTheFolder(datetime.date):
    @classmethod
    def today(cls):
        return cls(2026, 12, 26)


def from_menu(d, *names):
    """Click these controls, starting on the menu. Fail if going there would close a notice."""
    assert d.name != "Dialog", d.texts()
    d.app.to_menu()
    d.wait()
    clicks(d, *names)


def controls(d, group):
    return [control for control in d.ui.controls.values() if control.group == group]


def labels(d, group):
    return {control.item: control.label for control in controls(d, group)}


def chosen(d, group):
    return [control.item for control in controls(d, group) if control.state == "chosen"]


def names(d):
    return [player.name for player in d.match.players]


def hand(d):
    """Return the upper faces of the first seat's cards."""
    return [card.up.text for card in d.state.hands[0]]


def open_table(d, *way):
    clicks(d, *way)
    d.until(lambda: d.name.endswith("Table"))
    d.wait(2)


def check_people(d):
    from_menu(d, "puzzles", "who")
    assert labels(d, "person") == {MIA: "Mia", ZOE: "Zoé", PAPA: "Papa"}
    for person, face in ((ZOE, "penguin"), (PAPA, "man"), (MIA, "rabbit")):
        from_menu(d, "puzzles", "who", f"person:{person}", "who", "edit")
        assert chosen(d, "face") == [face]
    from_menu(d, "who", "bring-back")
    assert labels(d, "person") == {SAM: "Sam, 5 stars"}


def check_aids(d):
    from_menu(d, "dots", "chair:0", f"person:{MIA}", "more")
    assert d.ui.controls["cards:0:minus"].label == "5. One less" and chosen(d, "helped") == [0]
    from_menu(d, "elevens", "chair:0", f"person:{ZOE}", "more")
    assert d.ui.controls["cards:0:minus"].label == "18. One less" and chosen(d, "helped") == []


def check_journey(d):
    for person, stars in ((ZOE, [3, 1, 3, 1, 0]), (MIA, [3, 3, 3, 2, 3, 1, 3, 2, 3, 3, 0])):
        from_menu(d, "journey", "who", f"person:{person}")
        d.settle()
        open_stages = [stage for stage in controls(d, "stage") if stage.state]
        assert [int(stage.state.split()[0]) for stage in open_stages[: len(stars)]] == stars
        assert d.ui.controls["prizes"].label == f"Prizes, {sum(stars)} stars"
    assert d.ui.controls["play"].label == "Continue"
    open_table(d, "play")
    assert names(d) == ["Mia", "Pip"]
    assert d.moves == [
        "keep",
        "keep",
        "lay 2 -0.1 0.7 323.13",
        "lay 3 -0.2 0.4 180",
        "lay 2 0.3 -0.1 90",
        "lay 0 0.3 -0.1 270",
    ]
    assert hand(d) == ["RBB/RYG/Ygb/YRG", "GRB/BGb/RGY/RyY"]


def solved_counts(d):
    return [text for text in d.texts() if text.endswith(" solved")]


def check_puzzle_counts(d):
    from_menu(d, "puzzles", "who", f"person:{ZOE}")
    assert solved_counts(d)[:5] == ["1 solved", "0 solved", "0 solved", "0 solved", "0 solved"]
    assert d.shows("This run: 0. Best: 0.")
    clicks(d, "who", f"person:{MIA}")
    assert solved_counts(d)[:5] == ["2 solved", "0 solved", "1 solved", "0 solved", "0 solved"]
    assert d.shows("This run: 1. Best: 4.") and d.shows("all day.\n2 solved")
    clicks(d, "calendar")
    solved_days = [day.id for day in controls(d, "day") if day.state == "Solved!"]
    assert solved_days == ["day:2026-12-21", "day:2026-12-22"]


def check_half_done_puzzles(d):
    def resumed(person, *way):
        from_menu(d, "puzzles", "who", f"person:{person}")
        open_table(d, *way)
        return d.moves, hand(d)

    assert resumed(ZOE, "level-2") == (["lay 0 -1.5 0.5 90"], ["RyG/RBY/YyY/BBG", "RgG/BYB/RGY/Rbg"])
    assert resumed(MIA, "level-3") == (
        ["lay 1 1 -1 180"],
        ["YYG/BGB/BGY/ryR", "RyG/YRy/GRr/bBG", "RBG/rRY/YyR/gGB"],
    )
    assert resumed(MIA, "endless") == (["lay 0 1 -2 180"], ["BRG/BRY/GGY/yRb"])
    assert resumed(MIA, "calendar", "day:2026-12-24") == (
        ["lay 3 -1.5 -0.5 90"],
        ["RgB/YbB/GGg/YYy", "yGY/YrB/bRB/BRG", "BGG/YYB/gRY/GRr"],
    )


def check_scores(d):
    from_menu(d, "history")
    d.wait()
    assert labels(d, "person") == {MIA: "Mia, 3 wins", ZOE: "Zoé, 8 stars", PAPA: "Papa, 1 win"}
    latest_first = [
        ("dots", ["Mia", "Papa"], 11),  # with the family's own deck
        ("elevens", ["Papa", "Momo"], 122),
        ("elevens", ["Mia", "Zoé", "Guest"], 160),
        ("dots", ["Mia", "Pip"], 17),
    ]
    clicks(d, "all")
    assert len(controls(d, "replay")) == len(latest_first)
    for row, game in enumerate(latest_first):
        clicks(d, f"replay:{row}")
        d.until(lambda: "close" in d.ui.controls)
        assert (d.match.game, names(d), len(d.match.steps) - 1) == game
        clicks(d, "close")


def check_running_game(d):
    from_menu(d)
    open_table(d, "continue")
    assert names(d) == ["Mia", "Zoé"]
    assert d.moves == ["keep", "turn", "draw", "lay 2 0.1 1.3 143.13", "lay 4 1.6 0.8 53.13"]
    assert d.ui.controls["curtain"].label == "I am Zoé. Show my cards!" and not controls(d, "card")


def check_saves(d):
    """The last to be opened is the running game, so that Continue leads to it again."""

    def opened(players, row):
        from_menu(d, "open")
        open_table(d, [game.id for game in controls(d, "game") if players in game.label][row])
        return len(d.moves), d.moves[-1]

    from_menu(d, "open")
    assert len(controls(d, "game")) == 3 and d.shows("Sunday")
    assert opened("Papa and Momo", -1) == (13, "lay G14")  # Sunday
    assert opened("Papa and Momo", -2) == (21, "end")  # the same game, played on and then displaced
    assert opened("Mia and Zoé", 0) == (5, "lay 4 1.6 0.8 53.13")


def check_deck(d):
    from_menu(d, "dots", "more", "deck:own", "own")
    assert labels(d, "file") == {0: "Rainbow.deck"}
    clicks(d, "file:0")
    d.wait()
    assert d.ui.controls["deck:own"].label == "Rainbow" and chosen(d, "deck") == ["own"]


def check_draft(d):
    from_menu(d, "workshop")
    d.until(lambda: d.name == "Workshop")
    assert {"Rainbow", "not saved", "56 cards", "Card 56"} <= set(d.texts())
    assert str(d.scene.draft.card) == ".G./r../.../...|.../..r/.../..."


def check_rematch_with_own_deck(d):
    from_menu(d, "history", "all", "replay:0")
    d.until(lambda: "close" in d.ui.controls)
    assert d.app.start(rematch(d.match))
    assert d.match.choices["deck"] == str(d.app.disk.folders.decks / "Rainbow.deck")


def check_released_folder(d):
    """Check all that the folder holds but its settings, in an English window. It can be called again."""
    d.app.change("lessons_offered", ("dots", "elevens"))
    dates = SimpleNamespace(date=DateOfTheFolder, timedelta=datetime.timedelta)
    with (
        mock.patch("game.scenes.puzzles.menu.datetime", dates),
        mock.patch("game.scenes.puzzles.calendar.datetime", dates),
    ):
        check_people(d)
        check_aids(d)
        check_journey(d)
        check_puzzle_counts(d)
        check_half_done_puzzles(d)
        check_scores(d)
        check_running_game(d)
        check_saves(d)
        check_deck(d)
        check_draft(d)
    from_menu(d)
    assert d.name == "Menu" and not d.app.disk.notices
    data = d.app.disk.folders.data
    assert [*data.rglob("*-damaged-*"), *data.rglob("*-waiting*")] == []


def test_the_released_folder_opens_whole(drive, home):
    shutil.copytree(RELEASED_FOLDER, home)
    check_released_folder(drive())


def test_a_folder_that_was_copied_by_hand_finds_its_own_deck(drive, home):
    shutil.copytree(RELEASED_FOLDER, home)
    check_rematch_with_own_deck(drive())


def test_the_released_backup_restores_whole_and_its_deck_is_found(run, drive, home):
    """The backup is of that folder, and was made by version 1.1.0."""
    assert run("restore", RELEASED_FOLDER.with_name("backup-1.zip")) == (0, None, "")
    d = drive()
    check_released_folder(d)
    check_rematch_with_own_deck(d)


def test_the_released_settings_are_kept(drive, home):
    shutil.copytree(RELEASED_FOLDER, home)
    d = drive()
    from_menu(d, "settings")
    assert [chosen(d, group) for group in ("table", "card_back", "speed")] == [["sea"], ["balloon"], ["fast"]]
    switched_on = {name for name, control in d.ui.controls.items() if control.state == "on"}
    assert switched_on == {"large_text", "reduced_motion", "curtain"}
    assert d.app.settings.now.volume == 40
    from_menu(d, "puzzles")
    assert d.ui.controls["who"].label == "Mia is playing. Change"
    for game, seats in (("dots", ["Mia", "Zoé"]), ("elevens", ["Papa", "Momo"])):
        from_menu(d, game)
        assert [label.split(",")[0] for label in labels(d, "chair").values()] == seats
