import errno
import json
import random

import pygame
import pypdfium2
import pytest

from game.dots.deck import load_deck
from game.dots.workshop import balance, editing, remedies
from game.scenes.dots.workshop import balance as workshop_balance
from game.scenes.dots.workshop.report import findings, length_bars
from game.storage import disk, setups
from game.ui import i18n
from tests.records import setup_for

SHIFT = pygame.KMOD_SHIFT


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


def test_an_interrupted_stroke_paints_no_further(d):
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
    d.shortcut("s")
    d.key("return")
    assert d.shows("no hole yet: number 2")
    path = home / "decks" / "My deck.deck"
    assert load_deck(str(path)).text().splitlines() == [
        "start RYG/BRY/GBR/YGB|XPO/.../.../...",
        "rYG/.+Y/GGR/YRX|YBb/.../S../...",
    ]
    assert editing.from_text(path.read_text()) == draft(d).deck and not draft(d).unsaved


FRONT = "rYG/BRY/GBR/YGb"


@pytest.fixture
def front(d):
    """A new card, with its front typed and the cursor on its back."""
    d.click("add")
    keys(d, FRONT.replace("/", ""))
    d.sounds.clear()
    return d


@pytest.mark.parametrize(
    ("typed", "back", "told"),
    [
        ("YGb", "YGb", ""),
        ("YGB", "YGb", "its rim took the colour"),
        ("YG.", "YGr", "The hole stays"),
        ("YGF", "YGr", "The hole stays"),
        ("gY.", ".Yr", "The hole stays"),
        ("gYr", ".Yr", "left and right change places"),
    ],
)
def test_typing_the_back_leaves_the_fronts_holes_alone(front, typed, back, told):
    d = front
    keys(d, typed + "RRRGGG")
    assert str(draft(d).card) == f"{FRONT}|{back}/RRR/GGG/b.."
    assert ("note" in d.ui.controls) == bool(told) and d.shows(told) and told in d.scene.spoken()
    assert ("refused" in d.sounds) == (back[-1] == "r")


def test_backspace_takes_back_only_the_holes_that_were_just_typed(front):
    d = front
    keys(d, "YGb")
    for _ in range(3):
        d.key("backspace")
    assert str(draft(d).card) == f"{FRONT}|..b/.../.../b.." and d.shows("The hole stays")
    d.key("backspace")
    assert str(draft(d).card) == "rYG/BRY/GBR/YG.|..b/.../.../..." and d.shows("closed, on both faces")


def test_only_erasing_that_very_cell_closes_a_hole(front):
    d = front
    clicks(d, "brush:Y", "cell:1:2:0")
    assert d.shows("The hole stays") and "refused" in d.sounds
    d.key("space")
    d.click("brush:.")
    d.drag("cell:1:0:0", "cell:1:2:0")
    assert draft(d).card.up.text == FRONT
    d.click("cell:1:2:0")
    assert draft(d).card.up.text[0] == "." and d.shows("closed, on both faces")
    d.click("undo")
    assert draft(d).card.up.text == FRONT and "note" not in d.ui.controls
    d.tab_to("faces")
    d.key("delete")
    assert draft(d).card.up.text[0] == "." and d.shows("closed, on both faces")


def test_a_hole_that_is_punched_or_cut_off_says_what_it_cost(front):
    d = front
    clicks(d, "brush:g", "cell:1:1:1")
    assert draft(d).card.up.rows[1] == "BgY" and d.shows("took a mark off the other face")
    d.click("height:minus")
    assert d.shows("cut a hole off")
    d.click("width:minus")
    assert "note" not in d.ui.controls


def test_the_list_and_the_brushes_follow_the_keys(d):
    d.tab_to("cards")
    d.key("end")
    assert draft(d).number == 54 and "tile:54" in d.ui.controls
    d.key("up")
    d.shortcut("d")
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


def full_disk(*_arguments, **_more):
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


@pytest.mark.parametrize(("finished", "missing"), [(1, 11), (11, 1)])
def test_play_checks_the_size_before_any_question(d, tmp_path, home, finished, missing):
    drop(d, tmp_path, "start RG|RG\n" + "rR|Rg\n" * finished)
    clicks(d, "add", "play")
    assert d.shows(f"need 12 finished cards. Make {missing} more") and d.shows("no hole yet")
    d.click("answer:0")
    assert d.name == "Workshop" and not list(home.glob("decks/*"))


def test_play_tells_when_the_remembered_table_has_too_many_seats(d, tmp_path):
    setups.remember(d.app.settings.file, setup_for("dots", ["human"] * 4, 0), None)
    drop(d, tmp_path, "start RG|RG\n" + "rR|Rg\n" * 23)
    d.click("play")
    assert d.shows("23 cards are only enough for 3 players")
    d.click("answer:0")
    assert d.name == "SetupScreen"


def test_play_asks_for_a_name_once_also_across_a_restart(drive, home):
    d = drive()
    clicks(d, "workshop", "delete", "play", "confirm", "back", "delete", "play")
    assert d.name == "SetupScreen"
    clicks(d, "back", "delete")
    d = drive()
    clicks(d, "workshop", "play")
    assert not draft(d).unsaved
    d.click("start")
    assert len(d.state.pile) + sum(d.state.totals) == 51
    assert [path.name for path in (home / "decks").iterdir()] == ["My deck.deck"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_play_saves_a_deck_that_was_opened_from_the_games_folder_in_its_place(d, home, newline):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "mine.deck").write_text(load_deck("junior").text(), encoding="utf-8", newline=newline)
    d.drop_file(home / "decks" / "mine.deck")
    clicks(d, "delete", "play")
    assert d.name == "SetupScreen" and load_deck(str(home / "decks" / "mine.deck")) == draft(d).deck


@pytest.mark.parametrize("whose", ["elsewhere", "commented", "edited since", "broken since"])
def test_play_never_replaces_somebody_elses_work(d, tmp_path, home, whose):
    folder, text = tmp_path if whose == "elsewhere" else home / "decks", load_deck("junior").text()
    folder.mkdir(parents=True, exist_ok=True)
    drop(d, folder, text := text + "# Grandma's notes\n" * (whose == "commented"))
    (folder / "mine.deck").write_text(
        text := text + {"edited since": "r|g", "broken since": "r|?"}.get(whose, "")
    )
    clicks(d, "delete", "play")
    assert d.shows("mine.deck was not touched") and (folder / "mine.deck").read_text() == text
    clicks(d, "answer:0", "back", "delete", "play")
    copy = home / "decks" / ("mine.deck" if whose == "elsewhere" else "mine 2.deck")
    assert d.name == "SetupScreen" and load_deck(str(copy)) == draft(d).deck


def test_play_says_why_it_cannot_save(d, tmp_path, monkeypatch):
    drop(d, tmp_path, load_deck("junior").text())
    d.click("delete")
    monkeypatch.setattr(d.app.disk, "write", full_disk)
    d.click("play")
    assert any("disk is full" in getattr(scene, "words", "") for scene in d.app.scenes) and draft(d).unsaved


@pytest.mark.parametrize("door", [None, "new", "open", "print", "balance"])
def test_the_question_mark_explains_the_workshop(d, door):
    if door:
        d.click(door)
    here = d.name
    assert door == "new" or d.ui.controls["rules"].label == "How the workshop works"
    for _ in range(2):
        d.key("f1")
    assert d.shows("Let robots try it" if door in ("print", "balance") else "Punch holes")
    d.key("escape")
    assert d.name == here


def test_the_guide_is_read_by_keyboard_and_leads_to_the_rules(d):
    d.tab_to("rules")
    d.key("return")
    assert "left on the front, right on the back" in d.scene.spoken()
    d.key("return")
    assert d.shows("12 cards, or more")
    d.key("return")
    assert d.shows("With Shift, a hole")
    d.click("game")
    assert d.shows("Holes on dots")
    clicks(d, "back", "next", "play", "rules")
    assert d.name == "Rulebook"


@pytest.mark.parametrize("door", ["new", "rules", "print", "balance", "play"])
@pytest.mark.pixels
def test_a_screen_that_is_painted_late_ends_up_whole(d, door):
    def picture():
        d.move(0j)
        d.until(lambda: d.name != "Waiting" and d.ui.wake > d.time)
        return pygame.image.tobytes(d.app.window.get_surface(), "RGB")

    d.busy = True
    d.click(door)
    d.wait()
    d.busy = False
    slowly = picture()
    d.key("escape")
    d.click(door)
    assert picture() == slowly


def test_the_report_names_copies_by_the_numbers_of_the_list(d, tmp_path):
    first = load_deck("family").cards[0]
    copy = f"{first.down.text[::-1]}|{first.up.text[::-1]}"
    drop(d, tmp_path, f"{load_deck('family').text()}{copy}\n# unfinished card 1: R|R")
    clicks(d, "balance", "answer:1")
    assert d.shows("1 card is a copy of another, maybe turned: 2 = 56")
    d.click("run")
    d.wait()
    assert d.shows("could play better") and d.shows("2 = 56") and "2 = 56" in d.scene.spoken()
    d.click("show")
    assert d.name == "Workshop" and draft(d).number == 56


def test_a_deck_full_of_copies_gets_a_report_that_fits(d, tmp_path):
    d.app.change("language", "de")
    cards = load_deck("family").cards
    drop(d, tmp_path, load_deck("family")._replace(cards=cards * 2).text())
    clicks(d, "balance", "run")
    d.wait()
    assert d.shows("54 Karten sind doppelt") and d.shows("8 = 62, …") and not d.ui.cut_texts


@pytest.mark.parametrize(
    ("games", "first_wins", "said", "verdict"),
    [
        (1000, 63, "Player 1 wins too often: 63% (60% to 66%)", "could play better"),
        (1000, 48, "It is fair. At best, player 2 wins 52% (49% to 55%)", "plays well"),
        (100, 52, "cannot tell if it is fair. Player 1 wins 52% (42% to 62%)", "So far"),
    ],
)
def test_the_report_calls_fair_only_what_the_games_show(d, monkeypatch, games, first_wins, said, verdict):
    def play(_deck, _model, seats, seed, **_more):
        return balance.Result(seats, 20, 2, (int(seed % 100 >= first_wins),), False, 0, True)

    monkeypatch.setattr(balance, "play", play)
    monkeypatch.setattr(workshop_balance, "GAMES", games)
    clicks(d, "balance", "run")
    d.wait()
    assert d.shows(said) and d.shows(verdict) and ("run" in d.ui.controls) == (verdict == "So far")
    if verdict == "So far":
        d.click("run")
        d.wait()
        assert d.shows("from 200 games") and d.shows("It is fair")


def test_the_report_tells_what_the_games_gave(d):
    clicks(d, "balance", "model:sharp", "seats:plus", "expert:True", "run")
    d.wait()
    games = [balance.play(load_deck("family"), "sharp", 3, seed, expert=True) for seed in range(40)]
    report = balance.summarise(games)
    traits = remedies.traits(load_deck("family"), expert=True)
    assert all(d.shows(finding.words) for finding in findings(report, traits))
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
    d.click("balance")
    d.busy = True
    d.click("run")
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
    route = "rules next next next print back add print back tile:63 match undo"
    route += " balance answer:1 seats:plus run done new from:empty"
    for name in [*route.split(), "answer:0", "tile:1", "brush:r"]:
        d.click(name)
        d.wait()
        assert not d.ui.cut_texts, name
    d.key("tab")
    assert not d.ui.cut_texts


def test_random_input_breaks_nothing(d, home):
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
            d.shortcut(chance.choice("zyndsp"))
        d.wait(0.1)
        if d.name == "Workshop":
            assert not editing.mismatched(draft(d).deck)
    d.app.to_menu()
    d.step()
    d.click("workshop")
    assert d.name == "Workshop" and not list(home.glob("*.bak"))
