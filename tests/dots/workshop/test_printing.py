"""The PDF is judged by its rendered pixels, without the layout that made it."""

from itertools import combinations

import numpy as np
import pypdfium2
import pytest

from game.core.assets import LANGUAGES
from game.core.printing.paper import PAPERS
from game.dots.deck import load_deck, parse_deck
from game.dots.faces import HOLE_RADIUS
from game.dots.workshop import editing
from game.dots.workshop.pdf import to_pdf
from game.dots.workshop.sheets import CELL, GAP, lay_out
from game.scenes.dots.workshop.kit_words import kit_words
from game.ui import i18n

PER_MM = 4


def card(width, height, *holes):
    made = editing.blank_card(width, height)
    for index, cell in enumerate(editing.cells(made)):
        made = editing.painted(made, cell, "RYGBPOX"[index % 7])
    for x, y, colour in holes:
        made = editing.painted(made, editing.Cell(0, x, y), colour)
    return made


FAMILY = load_deck("family")
WORDS = kit_words(FAMILY, "Été {x} 100%")
MIXED = FAMILY._replace(
    cards=(
        card(8, 8, (0, 0, "r"), (6, 7, "p")),
        card(1, 1, (0, 0, "y")),
        card(5, 2, (1, 0, "g"), (4, 1, "o")),
        card(2, 7, (0, 3, "b")),
        *FAMILY.cards[:9],
    )
)


def holes_on(picture):
    """The centres, in pixels, of the hole marks: a thin dark cross, in a white disc, in a painted rim."""
    grey = np.minimum(np.minimum(picture[:, :, 0], picture[:, :, 1]), picture[:, :, 2])
    dark, white = grey < 215, grey > 240
    ys, xs = np.nonzero(dark[40:-40, 40:-40])
    ys, xs = ys + 40, xs + 40
    radius = HOLE_RADIUS * CELL * PER_MM
    around = np.exp(2j * np.pi * np.arange(16) / 16)
    arms = np.array([1, -1, 1j, -1j])
    for mask, offsets in (
        (white, arms * (1 + 1j) * radius * 0.2),
        (dark, arms * radius * 0.35),
        (white, around * radius * 0.85),
        (~white, around * radius * 1.05),
    ):
        for offset in offsets:
            kept = mask[ys + round(offset.imag), xs + round(offset.real)]
            ys, xs = ys[kept], xs[kept]
    centres = []
    for point in xs + 0.5 + 1j * (ys + 0.5):
        if all(abs(point - known) > radius for known in centres):
            centres.append(point)
    return centres


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("deck", [FAMILY, MIXED], ids=["family", "mixed"])
def test_the_holes_of_the_two_sides_coincide(deck, paper):
    pages = list(pypdfium2.PdfDocument(to_pdf(deck, paper, WORDS)))
    points = {"a4": (595.3, 841.9), "letter": (612, 792)}[paper]
    assert all(page.get_size() == pytest.approx(points, abs=0.1) for page in pages)
    pictures = [page.render(scale=PER_MM * 25.4 / 72).to_numpy()[:, :, :3] for page in pages[2:]]
    found = 0
    for front, back in zip(pictures[::2], pictures[1::2], strict=True):
        here, behind = holes_on(front), holes_on(back[:, ::-1])  # mirrored, as seen from the front
        assert len(here) == len(behind)
        assert all(min(abs(hole - other) for other in behind) <= 0.4 * PER_MM for hole in here)
        found += len(here)
    assert found == sum(len(card.up.holes) for card in deck.cards)


def test_the_pixel_check_detects_holes_that_do_not_match():
    pages = list(pypdfium2.PdfDocument(to_pdf(parse_deck("start R|G\nrRR|gRR"), "a4", WORDS)))[2:]
    front, back = (page.render(scale=PER_MM * 25.4 / 72).to_numpy()[:, :, :3] for page in pages)
    (here,), (behind,) = holes_on(front), holes_on(back[:, ::-1])
    assert abs(here - behind) / PER_MM == pytest.approx(2 * CELL, abs=0.5)


def leaflet(paper, words=WORDS):
    return list(pypdfium2.PdfDocument(to_pdf(FAMILY._replace(cards=()), paper, words)))[:2]


def ink(page, per_mm):
    return page.render(scale=per_mm * 25.4 / 72).to_numpy()[:, :, :3].min(axis=2) < 160


def middles(row):
    """Of the runs of ink in a row of pixels."""
    edges = np.flatnonzero(np.diff(row.astype(int)))
    return (edges[::2] + edges[1::2]) / 2


@pytest.mark.parametrize("paper", PAPERS)
def test_the_ruler_is_true(paper):
    page = ink(leaflet(paper)[0], 10)[-500:, :1400]
    line = page.sum(axis=1).argmax()
    assert page[line].sum() / 10 == pytest.approx(100, abs=0.4)
    for row, step, count in ((line - 10, 1, 101), (line - 45, 10, 11), (line + 35, 25.4, 4)):
        ticks = middles(page[row]) / 10
        assert ticks - ticks[0] == pytest.approx(np.arange(count) * step, abs=0.15)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_two_targets_meet_against_the_light(paper):
    front, back = (ink(page, 10) for page in leaflet(paper))
    here, behind = (np.argwhere(side[-420:-180, -420:-180]) for side in (front, back[:, ::-1]))
    assert len(here) > 1000 and here.mean(axis=0) == pytest.approx(behind.mean(axis=0), abs=2)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_are_printed_whole_in_the_games_language(monkeypatch, language, paper):
    monkeypatch.setattr(i18n, "_catalogue", None)  # to have it put back
    i18n.set_language(language)
    words = kit_words(FAMILY, "Mine")
    front, back = leaflet(paper, words)
    rules = [text for rule in words.leaflet.rules for text in rule[1:]]
    assert language == "en" or not {*rules, words.leaflet.ruler} & {
        text for r in WORDS.leaflet.rules for text in r
    }
    for page, texts in ((front, [*rules, words.leaflet.ruler]), (back, words.leaflet.steps)):
        printed = " ".join(page.get_textpage().get_text_bounded().split())
        assert [text for text in texts if " ".join(text.split()) not in printed] == []
        inked = ink(page, 2)
        assert inked.sum() == inked[20:-20, 20:-20].sum()  # a printer reaches all of it


def test_each_page_says_what_it_is_and_the_file_asks_for_the_right_settings():
    data = to_pdf(FAMILY, "a4", WORDS)
    texts = [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(data)]
    assert "Été {x} 100% · Sheet 1 of 7, front · Print at 100%" in texts[2] and "Start card" in texts[2]
    assert "Sheet 7 of 7, back" in texts[-1]
    assert b"/DuplexFlipLongEdge" in data and b"/PrintScaling /None" in data


@pytest.mark.parametrize("paper", PAPERS)
def test_every_card_has_a_place_of_its_own_inside_the_margins(paper):
    sizes = [editing.blank_card(width, height) for width in range(1, 9) for height in range(1, 9)]
    deck = FAMILY._replace(cards=(*sizes, editing.parse_sketch("rRRRRRRR|r/R/R/R/R/R")))
    sheets = lay_out(deck, paper)
    assert sorted(slot.number for slots in sheets for slot in slots) == list(range(len(deck.cards) + 1))
    for slots in sheets:
        for side in (0, 1):
            faces = [(slot.place(side, paper), editing.sides(slot.card)[side]) for slot in slots]
            boxes = [(at, complex(face.width, face.height) * CELL / 2) for at, face in faces]
            for at, half in boxes:
                far = complex(*PAPERS[paper]) - at - half
                assert min((at - half).real, (at - half).imag, far.real, far.imag) >= 10 - 1e-6
            for (a, half_a), (b, half_b) in combinations(boxes, 2):
                room = half_a + half_b
                assert max(abs((a - b).real) - room.real, abs((a - b).imag) - room.imag) >= GAP - 1e-6
