"""Dragging the rows of a list scrolls it, and is no click."""

import pygame
import pytest

from game.match import record
from game.ui.rects import centre
from tests.records import MISFIT, duel
from tests.scenes.people.tour import clicks

ROWS = 30


def items(d, group):
    return [control.item for control in d.ui.controls.values() if control.group == group]


def drag(d, start, *offsets):
    start = centre(d.ui.controls[start].rect) if isinstance(start, str) else start
    d.press(start)
    for offset in offsets:
        d.move(start + offset)
    d.release()
    d.wait()


def saved_games(d):
    saves = d.app.disk.folders.saves
    saves.mkdir(parents=True, exist_ok=True)
    for number in range(ROWS):
        (saves / f"{number}.json").write_bytes(record.to_bytes(record.from_json(duel())))
    d.app.navigation.saved_games()
    d.wait()
    return "game"


def files(d):
    saved_games(d)
    d.click("browse")
    d.wait()
    return "file"


def finished_games(d):
    for number in range(ROWS):
        raw = duel(MISFIT, moves=["draw"] * 3, pile=[MISFIT], kinds=("easy", "easy"))
        raw["players"][0]["name"] = f"Robot {number}"
        d.app.saves.save(record.from_json(raw))
    d.app.store()
    d.app.navigation.scores()
    d.wait()
    d.click("all")
    d.wait()
    return "replay"


def workshop(d):
    d.click("workshop")
    return "tile"


@pytest.mark.parametrize("screen", [saved_games, files, finished_games, workshop])
def test_the_rows_follow_a_drag_and_none_is_clicked(drive, screen):
    d = drive()
    group = screen(d)
    scene, before = d.scene, items(d, group)
    lower, upper = (centre(d.ui.controls[f"{group}:{item}"].rect) for item in (4, 2))
    drag(d, lower, (upper - lower) / 2, upper - lower)
    assert d.scene is scene and d.ui.control_at(upper).item == 4
    drag(d, upper, 60j, 200j)
    assert d.scene is scene and items(d, group) == before
    assert screen is not workshop or scene.draft.number == 1


@pytest.mark.parametrize("path", [(-80j, 0), (120,), (22j,)], ids=["there-and-back", "sideways", "short"])
def test_a_drag_that_ends_on_its_own_row_is_no_click(drive, path):
    d = drive()
    saved_games(d)
    drag(d, "game:3", *path)
    assert d.name == "SavedGames" and items(d, "game")[0] == 0
    d.click("game:3")
    d.wait()
    assert d.name == "DotsTable"


def test_a_shaky_click_is_a_click(drive):
    d = drive()
    saved_games(d)
    drag(d, "game:3", 5 + 6j, -9 - 9j, 3 + 12j)
    assert d.name == "DotsTable"


def test_a_finger_drags_the_list_of_moves(drive):
    """SDL reports a finger as the mouse, with `touch` set."""
    d = drive()
    d.open(duel(moves=["draw"] * 20, pile=[MISFIT] * 30))
    d.click("more")
    d.click("log")
    assert "23" in d.texts()
    x, y = d.point("lines")
    d.time += 1
    d.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True)
    d.post(pygame.MOUSEMOTION, pos=(x, y + 140), rel=(0, 140), buttons=(1, 0, 0), touch=True)
    d.post(pygame.MOUSEBUTTONUP, pos=(x, y + 140), button=1, touch=True)
    d.step()
    assert "21" in d.texts() and "22" not in d.texts()


def test_a_drag_ends_with_its_press_and_leaves_the_bar_alone(drive):
    d = drive()
    saved_games(d)
    d.press("game:3")
    d.post(pygame.WINDOWFOCUSLOST)
    d.move("game:0")
    d.release()
    d.move("game:4")
    drag(d, "browse", -300j)
    assert items(d, "game")[0] == 0
    drag(d, "games:bar", 400j)
    assert items(d, "game")[-1] == ROWS - 1


def test_one_drag_turns_one_page_of_the_rules(drive):
    d = drive()
    d.app.navigation.rules("dots")
    d.step()
    for path, page in (((200,), 0), ((-30,), 0), ((-60, -20, -200, -400), 1), ((80,), 0), ((-80j,), 1)):
        drag(d, "topics", *path)
        assert d.scene.number == page


def test_a_drag_turns_a_page_of_people_and_opens_nobody(drive):
    d = drive()
    for number in range(25):
        d.app.profiles.save(d.app.profiles.new_profile()._replace(name=f"Child {number}"))
    clicks(d, "history")
    while "people:left" in d.ui.controls:
        clicks(d, "people:left")
    first = items(d, "person")
    drag(d, f"person:{first[2]}", -60)
    assert d.name == "Scores" and not set(first) & set(items(d, "person"))
    drag(d, "people:tiles", 60)
    assert items(d, "person") == first
