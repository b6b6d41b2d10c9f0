"""The balance report gives only advice that can be followed, and that helps."""

import re

import pytest

from game.core.assets import LANGUAGES
from game.core.reading import MAX_CARDS
from game.dots.deck import SHIPPED, load_deck, parse_deck
from game.dots.faces import parse_face
from game.dots.workshop import balance, editing, remedies
from game.scenes.dots.workshop import balance as balance_screen
from game.scenes.dots.workshop.report import findings
from game.ui import i18n
from tests.scenes.test_screens import layout_faults

FAMILY = load_deck("family")
KNIGHTS_MOVE = "BGX/GPY/XXR/XBG"  # two crosses lie as the holes of every two-hole card of Master do
ADVICE = r"(?:Try|Add|More cards|The start card needs)[^.]*"


@pytest.fixture(autouse=True)
def _english(monkeypatch):
    monkeypatch.setattr(i18n, "_catalogue", None)  # to have it put back
    i18n.set_language("en")


def deck_of(start, *cards, count=24):
    """Cards that have the same face on both sides."""
    lines = [f"{card}|{card}\n" for card in cards] * (count // len(cards))
    return parse_deck(f"start {start}|{start}\n{''.join(lines)}")


def report_on(deck):
    return balance.summarise([balance.play(deck, "casual", 2, seed) for seed in range(30)])


def told(deck, report):
    return " ".join(finding.words for finding in findings(report, remedies.traits(deck, expert=False)))


@pytest.mark.parametrize(
    ("advice", "before", "after"),
    [
        ("The start card needs dots in the holes' colours", "RR gG", "RG gG"),
        ("Try fewer holes", "RG rgrg/RGRG", "RG rGRG/RGRG"),
        ("Try fewer crosses", "RX XXX/XrX/XXX", "R. .../.r./..."),
        ("Try fewer colours", "RGB r../... g../... b../...", "RRR r../..."),
        ("Try fewer +1 cards", "RR r......+ r r", "RR r....... r r"),
    ],
)
def test_following_the_only_advice_makes_cards_easier_to_lay(advice, before, after):
    deck = deck_of(*before.split())
    report = report_on(deck)
    assert set(re.findall(ADVICE, told(deck, report))) - {"Try fewer of them"} == {advice}
    assert report_on(deck_of(*after.split())).draw_share < report.draw_share / 2


def test_a_deck_that_leaves_no_pile_needs_more_cards_and_no_easier_ones():
    deck = deck_of("RR", "rR", count=12)
    assert re.findall(ADVICE, told(deck, report_on(deck))) == ["More cards would help"]
    assert report_on(deck_of("RR", "rR")).pile_runs_out == 0


def test_holes_without_dots_are_the_first_thing_to_mend():
    deck = deck_of("RR", "rR", "gR", "gR")
    words = told(deck, report_on(deck))
    assert "Add dots in the holes' colours" in words and "fewer" not in words and "More cards" not in words


def test_the_largest_deck_is_not_told_to_grow():
    deck = deck_of("RR", "rR", count=MAX_CARDS)
    assert "More cards" not in told(deck, report_on(deck_of("RR", "rR"))._replace(pile_runs_out=0.5))


def test_a_deck_is_told_of_its_own_marks_and_in_whole_words():
    deck = deck_of("RR", "rR", count=12)
    words = told(deck, report_on(deck))
    assert "+1" not in words and "about 1 turn for" in words
    assert "+1" in told(FAMILY, report_on(FAMILY))


def with_start(name, start):
    return load_deck(name)._replace(classic=parse_face(start))


def on_crosses(deck, report):
    return findings(report, remedies.traits(deck, expert=False))[-1]


def test_crosses_as_far_apart_as_the_holes_are_named():
    deck = with_start("master", KNIGHTS_MOVE)
    report = report_on(deck)
    fine, words = on_crosses(deck, report)
    assert fine is False and report.colourless_share > 0.15
    assert " ".join(words.split()).endswith(
        "as far apart as a card's holes: (row 1, column 3) and (row 3, column 2). "
        "Paint a dot over (row 1, column 3)."
    )


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("start", [KNIGHTS_MOVE, "XGR/BYX/XYB/YBX", "XRG/BYX/GXB/RYX"])
def test_painting_over_the_named_crosses_leaves_no_card_without_a_colour(name, start):
    deck = with_start(name, start)
    card = editing.card_at(deck, editing.START)
    for row, column in remedies.traits(deck, expert=False).for_colourless.paint_over:
        card = editing.painted(card, editing.Cell(0, column - 1, row - 1), "R")
    mended = editing.with_card(deck, editing.START, card)
    report = balance.summarise([balance.play(mended, "sharp", 2, seed) for seed in range(8)])
    assert mended.classic.crosses and report.colourless_share == 0 and on_crosses(mended, report).fine


@pytest.mark.parametrize(
    ("deck", "advice"),
    [
        ("RX r.", "Give it a second hole."),
        ("RR rr/XX", "Try fewer crosses."),
        ("X.X.X.X/......./X.X.X.X/......./X.X.X.R r.r", "Try fewer crosses."),
    ],
)
def test_other_causes_of_cards_without_a_colour_get_their_own_advice(deck, advice):
    deck = deck_of(*deck.split())
    fine, words = on_crosses(deck, report_on(deck))
    assert fine is False and words.endswith(advice)


def test_a_side_without_crosses_is_told_nothing_of_them():
    assert "crosses" not in told(FAMILY, report_on(FAMILY))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_warning_about_crosses_fits_among_all_other_findings(drive, monkeypatch, language):
    monkeypatch.setattr(balance_screen, "GAMES", 30)
    d = drive((960, 600), language=language, large_text=True)
    deck = deck_of("XXR/RXR/RRX", "g+/.g", "gg/+.", count=14)
    d.app.push(balance_screen.BalanceScreen(d.app, deck, "", print))
    d.step()
    d.click("run")
    d.wait()
    assert d.ui.controls["finding:6"].label.count("(") >= 4
    assert "finding:8" in d.ui.controls and list(layout_faults(d)) == []


def test_a_dot_on_the_expert_side_is_a_dot():
    assert editing.stranded(parse_deck("start R|G\ngR|rR\nbR|rR")) == [2]


@pytest.mark.parametrize(
    ("count", "seats", "advice"),
    [(1, 2, "Make 11 more"), (11, 4, "Make 1 more"), (12, 3, "fewer players"), (29, 5, "fewer players")],
)
def test_fewer_players_are_suggested_only_if_they_could_play(drive, count, seats, advice):
    d = drive()
    d.app.push(balance_screen.BalanceScreen(d.app, FAMILY._replace(cards=FAMILY.cards[:count]), "", print))
    d.step()
    for _ in range(seats - 2):
        d.click("seats:plus")
    assert d.shows(advice) and advice in d.scene.spoken()
    assert d.shows("fewer players") == (advice == "fewer players")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_report_fits(drive, monkeypatch, language):
    monkeypatch.setattr(balance_screen, "GAMES", 30)
    d = drive((960, 600), language=language, large_text=True)
    d.app.push(balance_screen.BalanceScreen(d.app, deck_of("RR", "g+", count=54), "", print))
    d.step()
    d.click("run")
    d.wait()
    assert "finding:7" in d.ui.controls and list(layout_faults(d)) == []
