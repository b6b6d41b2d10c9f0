import errno
import json
import random

import pygame
import pypdfium2
import pytest

from game.dots.deck import load_deck
from game.dots.workshop import balance, editing
from game.scenes.dots.workshop import balance as workshop_balance
from game.scenes.dots.workshop.report import findings, length_bars
from game.storage import disk
from game.ui import i18n

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT


@pytest.fixture
def d(monkeypatch, drive):
    monkeypatch.setattr(workshop_balance, "GAMES", 40)
    driver = drive()
    driver.click("workshop")
    return driver


def draft(d):
    return next(scene.draft for scene in d.app.scenes if hasattr(scene, "draft"))


def clicks(d, *names):
    for name in names:
        d.click(name)


def keys(d, letters):
    """Type a face as a deck file has it, where small letters are holes."""
    for letter in letters:
        hole = letter.islower()
        text = letter.upper() if hole else letter.lower()
        d.post(pygame.KEYDOWN, scancode=0, key=ord(letter.lower()), mod=SHIFT * hole, unicode=text)
        d.post(pygame.KEYUP, key=ord(letter.lower()), mod=0, unicode="")
        d.step()


def drop(d, tmp_path, text, name="mine.deck"):
    (tmp_path / name).write_text(text)
    d.drop_file(tmp_path / name)


def test_a_card_is_painted_by_mouse_and_a_stroke_is_one_step(d):
    clicks(d, "add", "brush:g", "cell:0:0:1", "brush:b", "cell:1:2:1", "brush:Y")
    assert str(draft(d).card) == ".../g../.../...|.../..b/.../..."
    d.drag("cell:0:0:0", "cell:0:0:3")
    assert draft(d).card.up.text == "Y../g../Y../Y.."
    d.click("undo")
    assert draft(d).card.up.text == ".../g../.../..."
    clicks(d, "redo", "width:plus", "height:minus", "brush:F", "cell:0:3:0", "brush:.", "cell:1:3:1")
    assert str(draft(d).card) == "Y..F/..../Y...|..../..../...."


def test_a_lost_stroke_paints_no_further(d):
    d.click("add")
    d.press("cell:0:0:0")
    d.post(pygame.WINDOWFOCUSLOST)
    d.move("cell:0:2:0")
    d.release()
    assert draft(d).card.up.text == "R../.../.../..."


def test_a_deck_is_typed_and_saved_by_keyboard_alone(d, home):
    d.tab_to("new")
    d.key("return")
    d.key("return")
    keys(d, "RYGBRYGBRYGB" + "X")
    keys(d, "r")
    assert d.shows("no holes and no actions")
    keys(d, "PO")
    d.key("return")
    keys(d, "rYG.+YGGRYRX" + "YBb" + "S")
    d.key("backspace")
    d.key("down")
    d.key("space")
    d.key("return")
    assert d.shows("2: no hole") and d.shows("1 unfinished")
    d.key("s", CTRL)
    d.key("return")
    assert d.shows("no hole yet: number 2")
    path = home / "decks" / "My deck.deck"
    assert load_deck(str(path)).text().splitlines() == [
        "start RYG/BRY/GBR/YGB|XPO/.../.../...",
        "rYG/.+Y/GGR/YRX|YBb/.../S../...",
    ]
    assert editing.from_text(path.read_text()) == draft(d).deck and not draft(d).unsaved


def test_the_list_and_the_brushes_follow_the_keys(d):
    d.tab_to("cards")
    d.key("end")
    assert draft(d).number == 54 and "tile:54" in d.ui.controls
    d.key("up")
    d.key("d", CTRL)
    assert draft(d).deck.cards[51] == draft(d).deck.cards[52] == load_deck("family").cards[51]
    d.tab_to("cards")
    d.key("delete")
    assert draft(d).deck == load_deck("family")
    d.tab_to("brush:R")
    for key in ("down", "right", "return", "space"):
        d.key(key)
    assert draft(d).card.up.text[0] == "y"


def test_every_card_can_be_deleted_and_brought_back(d):
    clicks(d, "new", "from:empty", "tile:1", "delete")
    assert not draft(d).deck.cards and "delete" not in d.ui.controls
    d.click("save")
    assert d.shows("No card is finished")
    clicks(d, "answer:0", "undo")
    assert draft(d).deck == editing.empty_deck()


def test_the_draft_comes_back_and_is_stored_without_leaving(d, home):
    clicks(d, "add", "cell:0:1:1")
    d.wait(3)
    assert len(json.loads((home / "workshop.json").read_text())["cards"]) == 55
    d.click("cell:0:2:1")
    deck = draft(d).deck
    clicks(d, "back", "workshop")
    assert (draft(d).deck, draft(d).number) == (deck, 55) and d.shows("not saved")
    d.wait(3)
    assert d.ui.wake == float("inf")


def full_disk(*_arguments):
    raise OSError(errno.ENOSPC, "full")


def test_leaving_asks_when_the_draft_cannot_be_stored(d, monkeypatch):
    monkeypatch.setattr(disk, "write_atomically", full_disk)
    d.click("add")
    d.wait(3)
    clicks(d, "answer:0", "back")  # the notice about the folder comes first
    assert d.shows("Leave the workshop?")
    d.click("answer:1")
    assert len(draft(d).deck.cards) == 55


def test_unsaved_work_is_replaced_only_after_asking(d, tmp_path, home):
    d.click("delete")
    drop(d, tmp_path, "start R|G\nr|g")
    d.click("answer:1")
    assert len(draft(d).deck.cards) == 53
    clicks(d, "new", "from:junior", "answer:2", "confirm")
    assert draft(d).deck == load_deck("junior")
    clicks(d, "delete", "open", "file:0", "answer:0")
    assert draft(d).deck.cards == load_deck("family").cards[1:]


def test_a_bad_file_names_its_line_and_changes_nothing(d, tmp_path):
    drop(d, tmp_path, "start R|G\n\nRR|gg")
    assert d.shows("Line 3") and draft(d).deck == load_deck("family")


def test_playing_saves_the_deck_and_deals_it(d):
    clicks(d, "delete", "add", "play")
    assert d.shows("no hole yet: number 54")
    clicks(d, "answer:1", "confirm", "start")
    assert len(d.state.pile) + sum(d.state.totals) == 53


def test_the_report_tells_what_the_games_gave(d):
    clicks(d, "balance", "model:sharp", "seats:plus", "expert:True", "run")
    d.wait()
    games = [balance.play(load_deck("family"), "sharp", 3, seed, expert=True) for seed in range(40)]
    report = balance.summarise(games)
    assert all(d.shows(finding.words) for finding in findings(report))
    assert sum(share for _, share in length_bars(report)) == pytest.approx(1)
    assert d.shows("40 games") and d.ui.wake == float("inf")
    d.click("seats:minus")
    assert "run" in d.ui.controls and not d.shows("A game takes")


def test_the_report_finds_fault_with_a_deck_that_cannot_be_laid(d, tmp_path):
    drop(d, tmp_path, "start RR|RR\n" + "gb|gb\n" * 14)
    clicks(d, "balance", "run")
    d.wait()
    assert d.shows("could play better") and d.shows("100% of the turns") and d.shows("pile runs out in 100%")
    d.click("seats:plus")
    assert d.shows("need 18 cards, and it has 14") and "run" not in d.ui.controls


@pytest.mark.parametrize("way_out", ["stop", "back", "model:young"])
def test_the_games_stop_when_nobody_waits_for_them(d, monkeypatch, way_out):
    play, seeds = balance.play, []

    def interrupted(deck, model, seats, seed, **more):
        seeds.append(seed)
        assert d.shows("Game 0 of 40")
        d.click(way_out)
        return play(deck, model, seats, seed, **more)

    monkeypatch.setattr(balance, "play", interrupted)
    d.busy = True
    clicks(d, "balance", "run")
    d.finish_jobs()
    assert seeds == [0]


def test_a_deck_with_mismatched_faces_is_exported_with_a_warning(d, tmp_path, home):
    drop(d, tmp_path, "start R|G\nrR|Rg\nrR|gR")
    clicks(d, "print", "paper:letter", "export", "confirm")
    d.wait()
    assert d.shows("The PDF is ready") and d.shows("differ in size or holes: number 2")
    assert pypdfium2.PdfDocument((tmp_path / "Documents" / "mine.pdf").read_bytes())[0].get_size() == (
        612,
        792,
    )
    clicks(d, "answer:0", "back", "tile:2", "match", "print")
    assert d.scene.paper == "letter" and not d.shows("differ")


def test_a_pdf_that_cannot_be_written_says_why(d, monkeypatch):
    monkeypatch.setattr(disk, "write_atomically", full_disk)
    clicks(d, "print", "export", "confirm")
    d.wait()
    assert d.shows("The disk is full")


class Wordy:
    """A language that needs a third more room."""

    def gettext(self, message):
        return message + " " + ("an so " * 20)[: len(message) * 35 // 100]

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


def test_longer_words_fit_in_larger_text(d, monkeypatch, tmp_path):
    d.app.change("large_text", True)
    monkeypatch.setattr(i18n, "_catalogue", Wordy())
    drop(d, tmp_path, load_deck("family").text() + "rR|gR\n" * 9)
    route = "print back add print back tile:63 match undo balance answer:1 seats:plus run done new from:empty"
    for name in [*route.split(), "answer:0", "tile:1", "brush:r"]:
        d.click(name)
        d.wait()
        assert not d.ui.cut_texts, name
    d.key("tab")
    assert not d.ui.cut_texts


def test_a_monkey_breaks_nothing(d, home):
    chance = random.Random(6)
    names = [*"rygbpoxfs.", "tab", "return", "space", "left", "right", "up", "down", "delete", "backspace"]
    for _ in range(120):
        if d.name == "Menu":
            d.click("workshop")
        # It stays in the game's own folder, and out of the game itself.
        if d.name == "SetupScreen":
            d.key("escape")
        elif d.name == "FileScreen":
            d.click(chance.choice([name for name in ("back", "confirm", "file:0") if name in d.ui.controls]))
        elif (roll := chance.random()) < 0.45:
            d.click(chance.choice([*d.ui.controls]))
        elif roll < 0.55:
            d.drag(chance.choice([*d.ui.controls]), complex(chance.uniform(0, 960), chance.uniform(0, 600)))
        elif roll < 0.9:
            d.key(chance.choice([*names, "page down", "escape"]), chance.choice((0, 0, SHIFT)))
        else:
            d.key(chance.choice("zyndsp"), CTRL)
        d.wait(0.1)
        if d.name == "Workshop":
            assert not editing.mismatched(draft(d).deck)
    d.app.to_menu()
    d.step()
    d.click("workshop")
    assert d.name == "Workshop" and not list(home.glob("*.bak"))
