"""What the printed kit and the print screen say is true of the deck, whose name they show."""

import numpy as np
import pygame
import pypdfium2
import pytest

from game.core.assets import LANGUAGES
from game.dots.deck import load_deck, parse_deck
from game.dots.workshop import editing
from game.dots.workshop.pdf import to_pdf
from game.scenes.dots.workshop.kit_name import lettering, missing_letters
from game.scenes.dots.workshop.kit_words import kit_words
from game.scenes.dots.workshop.printing import PrintScreen
from game.ui import i18n
from tests.scenes.test_screens import layout_faults

FAMILY = load_deck("family")
PLAIN = "rG|Gr\n" * 12
PER_MM = 20


@pytest.fixture(autouse=True)
def _english_and_fonts(monkeypatch):
    monkeypatch.setattr(i18n, "_catalogue", None)  # to have it put back
    i18n.set_language("en")
    pygame.font.init()


def pages(deck, name="Mine"):
    return list(pypdfium2.PdfDocument(to_pdf(deck, "a4", kit_words(deck, name))))


def text_of(page):
    return " ".join(page.get_textpage().get_text_bounded().split())


def first_cards(count):
    return FAMILY._replace(cards=FAMILY.cards[:count])


@pytest.mark.parametrize(
    ("name", "foot", "missing"),
    [
        ("Łódź Ζωή 小明", "Łódź Ζωή · Sheet 1", "小明"),
        ("Маша 小 Արամ ნინო", "Маша Արամ ნინო · Sheet 1", "小"),
        ("Zoe\u0301\tViệt ❤\ufe0f", "Zoé Việt ❤ · Sheet 1", ""),
        ("小明小", "Sheet 1", "小明"),
    ],
)
def test_the_name_is_printed_as_far_as_the_fonts_have_it(name, foot, missing):
    for page in pages(first_cards(1), name)[2:]:
        assert foot in text_of(page) and ("· Sheet" in text_of(page)) == ("·" in foot)
    assert missing_letters(name) == missing


def ink_of_name(name):
    """The foot's pixels as far as the name goes, and the columns of each of its separate strokes."""
    page = pages(first_cards(1), name)[2]
    text = page.get_textpage()
    end = text.get_charbox(text.get_text_bounded().index("·"))[0] * 25.4 / 72
    foot = page.render(scale=PER_MM * 25.4 / 72, grayscale=True).to_numpy()[-10 * PER_MM :]
    ink = foot.reshape(foot.shape[:2])[:, : int(end * PER_MM)] < 160
    edges = np.flatnonzero(np.diff(ink.any(axis=0).astype(int))) + 1
    return [ink[:, left:right] for left, right in zip(edges[::2], edges[1::2], strict=True)]


def test_arabic_letters_are_joined():
    assert len(ink_of_name("محمد")) == 1 and len(ink_of_name("م ح م د")) == 4


@pytest.mark.parametrize("name", ["לי", "ל י"])
def test_hebrew_runs_from_right_to_left_on_the_baseline(name):
    latin, small_second, tall_first = (np.flatnonzero(ink.any(axis=1)) for ink in ink_of_name(f"H {name}"))
    assert len(tall_first) > 2 * len(small_second) * 0.9
    assert tall_first[-1] == pytest.approx(latin[-1], abs=2)


def test_no_font_of_the_system_is_printed():
    assert lettering("ไทย 한글 हिन्\u200dदी") == []


@pytest.mark.parametrize(
    ("count", "words"),
    [
        (0, "Too few cards"),
        (11, "Too few cards"),
        (12, "For 2 players"),
        (14, "For 2 players"),
        (18, "For 2 to 3 players"),
        (29, "For 2 to 4 players"),
        (54, "For 2 to 5 players"),
    ],
)
def test_the_leaflet_counts_the_players_by_the_finished_cards(count, words):
    deck = first_cards(count)
    assert words in text_of(pages(deck)[0]) and "Leave out" not in text_of(pages(deck)[0])
    front = text_of(pages(deck._replace(cards=(*deck.cards, *[editing.blank_card()] * 6)))[0])
    assert words in front and "Leave out the cards that have no hole" in front


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (f"start RG|GR\n{PLAIN}", set()),
        (f"start RG|GR\n{PLAIN}# unfinished card 1: FX|S.", set()),
        (f"start RG|XR\n{PLAIN}rG|Fr", {"expert side of the start card has crosses", "Flip"}),
        (f"start XG|XR\n{PLAIN}rS|Gr", {"Crosses on the table", "Swap"}),
        (f"start RG|GR\n{PLAIN}rX|+r", {"Crosses on the table", "+1"}),
    ],
)
def test_the_leaflet_explains_only_the_marks_that_the_deck_has(text, told):
    front = text_of(pages(editing.from_text(text))[0])
    rules = ("expert side of the start card has crosses", "Crosses on the table", "Flip", "Swap", "+1")
    assert {rule for rule in rules if rule in front} == told


def test_the_screen_and_the_leaflet_give_the_punch_and_the_screen_the_missing_letters(drive):
    assert "12 mm punch" in text_of(pages(first_cards(14))[1])
    d = drive()
    for name, noted in (("Łódź Ζωή 小明", True), ("Łódź Ζωή سلمى", False)):
        d.app.push(PrintScreen(d.app, first_cards(14), name))
        assert d.shows("12 mm punch") and d.shows("For 2 players")
        assert d.shows("without these letters: 小明") == d.shows("without these") == noted


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_print_screen_fits_with_every_warning(drive, language):
    d = drive((960, 600), language=language, large_text=True)
    deck = parse_deck("start R|RR\n" + "rR|r\n" * 10)
    deck = deck._replace(cards=(*deck.cards, *[editing.blank_card()] * 10))
    d.app.push(PrintScreen(d.app, deck, "".join(map(chr, range(0x4E00, 0x4E0E)))))
    d.step()
    assert list(layout_faults(d)) == []
