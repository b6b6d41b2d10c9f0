"""Deck files as people type them and as spreadsheets save them."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.errors import Malformed
from game.core.reading import decode
from game.dots.deck import SHIPPED, deck_warnings, load_deck, parse_deck
from game.dots.workshop import editing

START = ("RYG/BRY", "XYG/BXY")
CARDS = [("rYG/BSy", "GYr/bFB"), ("+g./XRo", ".pR/bYY"), ("Rb/Gy", "bO/gP")]
CLEAN = "start RYG/BRY|XYG/BXY\n" + "".join(f"{up}|{down}\n" for up, down in CARDS)
ROWS = [["start", *START], *(["", *card] for card in CARDS)]


def sheet(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


LAYOUTS = {
    "three columns": ROWS,
    "two columns": [[f"start {START[0]}", START[1]], *CARDS],
    "one column": [[line] for line in CLEAN.splitlines()],
    "header": [["Kind", "Front", "Back"], *ROWS],
    "header in French": [["", "Recto", "Verso"], *ROWS],
    "header under the start card": [ROWS[0], ["#", "Side A", "Side B"], ["", "Side A", "Side B"], *ROWS[1:]],
    "title": [["Anna's deck, 12/2026", "", ""], ["", "", ""], *ROWS],
    "empty rows and columns": [row for kind, a, b in ROWS for row in (["", kind, a, "", b, ""], [""] * 6)],
    "numbers": [["No.", "Front", "Back"], ROWS[0], *([n, *card] for n, card in enumerate(CARDS, 1))],
    "notes": [[*row, "easy, says Bob"] for row in ROWS],
    "backs first": [["Back", "Front", "Kind"], *(row[::-1] for row in ROWS)],
    "kinds last": [[a, b, kind or "card"] for kind, a, b in ROWS],
    "comments": [["# mine, all mine", "", ""], *([*row, '# 5" wide'] for row in ROWS)],
    "start in its own row": [["Start", ""], START, *CARDS],
    "formula guards": [[kind, f"'{a}", f'="{b}"'] for kind, a, b in ROWS],
}


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_spreadsheet_gives_the_same_deck(layout, separator, quoting):
    text = sheet(LAYOUTS[layout], delimiter=separator, quoting=quoting)
    assert (parse_deck(text).text(), deck_warnings(text)) == (CLEAN, ())


TITLES = [
    "Starter deck",
    "Start here",
    "Bob",
    "Spooky frogs",
    "Red/Green deck",
    "Front|Back",
    "2026",
    "Колода",
]


@pytest.mark.parametrize(
    "text",
    [
        *(f"{title}\n=====\n{CLEAN}" for title in TITLES),
        "sep=;\n" + sheet(ROWS, delimiter=";"),
        '"sep=~"\n' + sheet(ROWS, delimiter="~"),
        sheet([line] for line in sheet(ROWS).splitlines()),
        CLEAN.replace("\n", "|\n"),
        CLEAN.replace("\n", ";\n"),
        CLEAN.replace("|", " "),
        CLEAN.replace("|", " | ").replace("/", " / "),
        CLEAN.replace("/", "/ "),
        " ".join(CLEAN),
        CLEAN.replace("start ", "START:\n\n"),
        CLEAN.replace("start ", "Start card: "),
        "Start\n" + CLEAN,
        CLEAN.replace("X", "x").replace("F", "f").replace("S", "s"),
        CLEAN.replace("X", "×"),
        CLEAN.replace("\nr", "\nCards:\n1. r").replace("\n+", "\n2. +"),
        "| Kind | Front | Back |\n|---|---|---|\n" + "".join(f"| {' | '.join(row)} |\n" for row in ROWS),
    ],
)
def test_a_typed_file_gives_the_same_deck(text):
    assert (parse_deck(text).text(), deck_warnings(text)) == (CLEAN, ())


@pytest.mark.parametrize("title", ["", "# Колода\n", "一組\n", "“Mine”\n"])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_utf_16_and_32_need_no_byte_order_mark_whatever_it_begins_with(encoding, title):
    assert decode((title + CLEAN).encode(encoding)) == title + CLEAN


def test_a_stray_nul_is_not_taken_for_utf_16():
    assert parse_deck(decode(f"{CLEAN}# end\0\0\0\0".encode())).text() == CLEAN


@pytest.mark.parametrize(
    "typo",
    [
        "rZG/BRy|GYr/bRB",
        "r Z G / B R y | G Y r / b R B",
        "rYG/BRy",
        "rYG BRy",
        "rYG/BRy,",
        "rYG/BRy;GYr/bRB;rY/Gb",
        "rYG/BRy1GYr/bRB",
        "rYG\\BRy|GYr\\bRB",
        "abc/def|hij/klm",
        "qq|zz",
        "rZ,Yr",
        "rY",
        "strat RYG/BRY|XYG/BXY",
        "Card #1,rYG/BRy,GYr/bRB",
        "Front,rYG/BRy",
    ],
)
@pytest.mark.parametrize("line", [1, 2, 5])
def test_a_mistyped_card_is_no_title_and_is_quoted_as_typed(typo, line):
    lines = CLEAN.splitlines()
    lines.insert(line - 1, typo)
    with pytest.raises(Malformed) as caught:
        parse_deck("\n".join(lines))
    assert str(caught.value).startswith(f"line {line}: ") and typo in str(caught.value)


@settings(max_examples=500)
@given(
    st.sampled_from(CARDS),
    st.integers(0, 14),
    st.integers(0, 2),
    st.text("aeZ01lI,;:!-'\" /|\\r", max_size=2),
)
def test_no_typo_in_the_first_line_loses_its_card(card, place, cut, junk):
    line = "|".join(card)
    try:
        deck = parse_deck(f"{line[:place]}{junk}{line[place + cut :]}\n{CLEAN}")
    except Malformed as error:
        assert str(error).startswith("line 1: ")
    else:
        assert len(deck.cards) == len(CARDS) + 1


def test_words_within_the_deck_are_a_mistake():
    with pytest.raises(Malformed, match="line 5: the card 'Starter deck' must be two faces"):
        parse_deck(CLEAN + "Starter deck")


@pytest.mark.parametrize(
    ("line", "read_as", "cause"),
    [
        ("y B/G r|B y/r G", "yB/Gr|By/rG", "spaces"),
        ("yBR GrG|RBy GrG", "yBRGrG|RByGrG", "spaces"),
        ("yB\tGr|By\trG", "yBGr|ByrG", "spaces"),
        (" yB/ Gr|By /rG ", "yB/Gr|By/rG", "spaces"),
        ("yB /Gr | By/ rG", "yB/Gr|By/rG", "spaces"),
        ("YB/Gr|By/rG", "YB/Gr|By/rG", "capital"),
        ("YBg/GrR,GBy/RrG", "YBg/GrR|GBy/RrG", "capital"),
        ("yB/Gr|By/RG", "yB/Gr|By/RG", "capital"),
        ("ybr/grg|rby/grg", "ybr/grg|rby/grg", "mostly holes"),
        ("yBR|RrB#", "yBR|RrB", None),
        ("yBR|Rr#", "yBR|Rr", "begins a comment"),
        ("#B/Gr|BX/rG", None, "begins a comment"),
        ("#yB/Gr|By/rG", None, None),
        (",#NAME?,By/rG", None, "formula"),
        ("yB/Gr|Br", "yB/Gr|Br", None),
        ("rB|rB", "rB|rB", None),
    ],
)
def test_a_doubtful_line_loads_as_written_with_a_warning(line, read_as, cause):
    text = f"{CLEAN}{line}\n"
    assert parse_deck(text).text() == CLEAN + (f"{read_as}\n" if read_as else "")
    warnings = list(map(str, deck_warnings(text)))
    assert len(warnings) == bool(cause)
    for warning in warnings:
        assert warning.startswith("line 5: ") and cause in warning and (read_as or "a comment") in warning


def test_a_column_of_counts_is_not_silently_taken_for_numbers():
    text = sheet([ROWS[0], *([*card, count] for card, count in zip(CARDS, (1, 3, 1), strict=True))])
    assert [warning.values["line"] for warning in deck_warnings(text)] == [3]


@pytest.mark.parametrize("name", SHIPPED)
def test_shipped_decks_get_no_warning(name):
    assert deck_warnings(load_deck(name).text()) == ()


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("cuts", ["", "|", "| "])
def test_unfinished_cards_survive_a_spreadsheet(cuts, separator, quoting):
    deck = editing.inserted(parse_deck(CLEAN), 2, editing.parse_sketch("RY./...|.../..X"))
    lines = editing.to_text(deck).translate(dict.fromkeys(map(ord, cuts), "\t")).splitlines()
    rows = [["", *line.split("\t"), ""] for line in lines]
    assert editing.from_text(sheet(rows, delimiter=separator, quoting=quoting, lineterminator="\r")) == deck
