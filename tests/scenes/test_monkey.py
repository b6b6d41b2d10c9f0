"""Random input at every scene. MONKEY_EVENTS=500000 makes it a long run."""

import os
import random
import shutil
from collections import Counter
from functools import partial

import pygame
import pytest

from game.core.assets import ASSETS
from game.journey.stages import stages
from game.match import record
from game.scenes.journey.map import JourneyMap
from game.scenes.journey.playing import play
from game.scenes.modes.lesson import show_page
from game.scenes.modes.replay import show_replay
from game.scenes.screens import file_picker as files
from game.scenes.table.scene import TableScene
from game.ui.rects import centre
from tests.driver import PAGES
from tests.records import setup_for
from tests.test_contract import cards_in

EVENTS = int(os.environ.get("MONKEY_EVENTS", "6000"))
KEYS = [
    "return",
    "space",
    "escape",
    "tab",
    "tab",
    "up",
    "down",
    "left",
    "right",
    "h",
    "h",
    "h",
    "e",
    "r",
    "d",
    "b",
    "l",
    "f",
    "z",
    "y",
    "+",
    "-",
    "f1",
    "home",
    "end",
    "backspace",
    "delete",
]
SIZES = [(960, 600), (1100, 640), (1280, 720), (960, 900), (1500, 600), (800, 1200), (700, 400)]


def new_game(game, d, chance):
    kinds = chance.choices(["human", "human", "easy", "medium"], k=chance.randint(2, 5))
    d.app.start(setup_for(game, kinds, chance.randrange(999), expert=chance.random() < 0.5, deals=2))


def replay(d, chance):
    name = chance.choice([page.name for pages in PAGES.values() for page in pages])
    show_replay(d.app, record.load(ASSETS / "lessons" / f"{name}.json"))


def lesson(d, chance):
    game = chance.choice(list(PAGES))
    show_page(d.app, game, PAGES[game], chance.randrange(len(PAGES[game])))


def journey(d, chance):
    app = d.app
    app.push(JourneyMap(app))
    play(app.scene.journey, chance.choice(stages()))


def from_the_menu(*names):
    def start(d, chance):
        d.step()
        d.click(chance.choice(names))

    return start


STARTS = [
    *(partial(new_game, game) for game in ("dots", "elevens", "dots")),
    replay,
    lesson,
    from_the_menu("dots", "elevens"),
]
STARTS += map(from_the_menu, ("puzzles", "workshop", "history", "open", "rules", "settings"))
STARTS.append(journey)


def random_point(d, chance):
    if d.ui.controls and chance.random() < 0.75:
        return centre(chance.choice(list(d.ui.controls.values())).rect)
    return complex(chance.uniform(-20, d.ui.rect.w + 20), chance.uniform(-20, d.ui.rect.h + 20))


def random_input(d, chance):
    roll, playing = chance.random(), isinstance(d.scene, TableScene) and d.session.my_move
    if d.name in ("Rulebook", "Pause", "MoveLog", "SettingsScreen") and chance.random() < 0.15:
        d.key("escape")  # these are quickly seen
    elif roll < 0.06 and playing and (moves := d.match.rules.legal_moves(d.state)):
        move = chance.choice(moves)  # a well-aimed drag, so that games get somewhere
        card = d.cards.card_of(move, d.view.hand)
        if card and (name := f"card:{d.cards.id(card)}") in d.ui.controls:
            d.press(name)
            d.move(d.spot(move.pose.centre) if d.match.game == "dots" else centre(d.context.layout.board))
            if d.match.game == "dots":
                d.wheel(-round((move.pose.angle + 180) % 360 / 15 - 12))
            d.release()
    elif roll < 0.3:
        d.click(random_point(d, chance), times=chance.choice([1, 1, 1, 2]))
    elif roll < 0.4:
        d.drag(random_point(d, chance), random_point(d, chance))
    elif roll < 0.52:
        d.move(random_point(d, chance))
    elif roll < 0.6:
        d.button(chance.random() < 0.5, chance.randint(1, 3))
    elif roll < 0.68:
        d.wheel(chance.choice([-3, -1, 1, 3]), chance.choice([1, 10]))
    elif roll < 0.93:
        shifted = partial(d.key, mod=pygame.KMOD_LSHIFT)
        name, press = chance.choice(KEYS), chance.choice([d.key] * 4 + [shifted, d.shortcut])
        press(name)
    elif roll < 0.95:
        d.type(chance.choice(["é", "{", "%s", "7", " ", "\u200b", "名", "🙂", "\x00"]))
    elif roll < 0.955:
        d.resize(chance.choice(SIZES))
    elif roll < 0.96:
        d.post(pygame.WINDOWFOCUSLOST)
    else:
        d.wait(chance.choice([0.1, 2]))


def check(d):
    """Every card exists exactly once: in the rules, and on the screen."""
    if not isinstance(d.scene, TableScene):
        return
    if d.match.steps[0].cards:
        now = cards_in(d.match)
        assert now == cards_in(d.match.excerpt(0, 0)) and set(now.values()) == {1}
    assert {card.key for seat in d.view.seats for card in seat.cards} <= set(d.ui.sprites)


def run(drive, home, monkeypatch, seed, events):
    """Return the scene, position and focus after each input. Jobs are deferred, and all chance is seeded."""
    enter = files.FileScreen.enter  # the monkey may wander, but only inside its own folder
    monkeypatch.setattr(
        files.FileScreen,
        "enter",
        lambda s, to: enter(s, to if to and to.is_relative_to(home) else s.kind.own),
    )
    chance, d, sent, visited = random.Random(seed), drive(lessons_offered=("dots", "elevens")), [], []
    monkeypatch.setattr(os, "urandom", random.Random(seed).randbytes)
    (home.parent / "Documents").mkdir(exist_ok=True)
    post, d.at = d.post, (0, 0)
    d.post = lambda kind, **fields: (sent.append(kind), post(kind, **fields))
    d.app.quit = lambda: None
    rounds = 0
    while len(sent) < events:
        d.app.to_menu()
        STARTS[rounds % len(STARTS)](d, chance)
        d.step()
        visited.append((d.name,))
        rounds, stop = rounds + 1, len(sent) + min(2500, events / len(STARTS) - 8)
        while len(sent) < stop:
            random_input(d, chance)
            check(d)
            visited.append(
                (
                    d.name,
                    d.ui.focus,
                    isinstance(d.scene, TableScene) and [str(step.move) for step in d.match.steps],
                )
            )
    d.finish_jobs()
    assert not list(home.rglob("*damaged*"))
    return visited


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.system
def test_nothing_crashes_and_no_card_is_lost(drive, home, monkeypatch, seed):
    visited = Counter(name for name, *_rest in run(drive, home, monkeypatch, seed, EVENTS / 2))
    print(dict(visited))
    assert {"DotsTable", "ElevensTable", "SetupScreen", "Workshop", "Rulebook"} <= set(visited)


@pytest.mark.system
def test_a_seed_gives_the_same_run_again(drive, tmp_path, monkeypatch):
    runs = []
    for home in (tmp_path / "first", tmp_path / "second"):
        with monkeypatch.context() as patch:
            patch.setenv("DOTS_AND_ELEVENS_HOME", str(home))
            runs.append(run(drive, home, patch, 7, 1200))
        shutil.rmtree(tmp_path / "Documents")  # with any backup that the monkey has saved there
    assert runs[0] == runs[1]
