import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import Malformed
from game.dots.deck import load_deck, parse_deck
from game.dots.workshop import editing, holes
from game.dots.workshop.editing import START, Cell, parse_sketch
from game.scenes.dots.workshop.draft import Draft, DraftFile
from game.storage.disk import Disk


@pytest.mark.parametrize(
    ("before", "cell", "letter", "after"),
    [
        ("...|...", (0, 0, 0), "R", "R..|..."),
        ("...|..B", (0, 0, 0), "r", "r..|..r"),
        ("r..|..r", (1, 2, 0), "g", "r..|..g"),
        ("r..|..g", (0, 0, 0), "b", "b..|..g"),
        ("r..|..g", (1, 2, 0), "Y", "...|..Y"),
        ("F..|S..", (0, 2, 0), "+", "..+|S.."),
        ("R..|..g", (0, 0, 0), "B", "B..|..g"),
        ("...|g.", (0, 0, 0), "r", "r..|g."),
    ],
)
def test_painting(before, cell, letter, after):
    assert str(editing.painted(parse_sketch(before), Cell(*cell), letter)) == after


def test_resizing_keeps_the_holes_back_to_back():
    card = parse_sketch("rY/Bg|Gb/yR")
    assert str(editing.resized(card, 3, 3)) == "rY./Bg./...|.Gb/.yR/..."
    assert str(editing.resized(card, 1, 1)) == "r|b"


def test_matching_gives_the_back_the_fronts_size_and_holes():
    assert str(editing.matched(parse_sketch("rYg|bRyB/GGGG"))) == "rYg|g.r"


edits = st.tuples(st.integers(0, 127), st.sampled_from("RYGBPOrygbpoXFS+.")) | st.tuples(
    st.integers(1, 8), st.integers(1, 8)
)


@given(st.lists(edits, max_size=30))
def test_no_edit_makes_a_card_that_cannot_be_cut(steps):
    card = editing.blank_card()
    for first, second in steps:
        if isinstance(second, str):
            cells = editing.cells(card)
            card = editing.painted(card, cells[first % len(cells)], second)
        else:
            card = editing.resized(card, first, second)
        assert card.can_be_cut
        assert parse_sketch(str(card)) == card


def holes_of(card):
    return {cell for cell in editing.cells(card) if editing.letter_at(card, cell).islower()}


@given(st.lists(st.tuples(st.sampled_from((holes.pressed, holes.swept, holes.typed)), edits), max_size=40))
def test_no_hole_goes_and_the_other_face_loses_nothing_without_a_remark(steps):
    card = load_deck("family").cards[0]
    for way, (first, second) in steps:
        if isinstance(second, int):
            new, remark = holes.resized(card, first, second)
            assert bool(remark) == (len(holes_of(new)) < len(holes_of(card)))
        else:
            cell = editing.cells(card)[first % len(editing.cells(card))]
            new, remark = way(card, cell, second)
            closed = holes_of(card) - holes_of(new)
            assert not closed or (way, second, remark) == (holes.pressed, ".", holes.Remark.CLOSED)
            other = editing.behind(card, cell)
            assert remark or editing.letter_at(card, other) in (".", editing.letter_at(new, other))
        card = new
        assert card.can_be_cut


@pytest.mark.parametrize(
    ("other", "same"),
    [
        ("rYG/BRY|GBg/YYR", True),
        ("GBg/YYR|rYG/BRY", True),  # flipped
        ("YRB/GYr|RYY/gBG", True),  # upside down
        ("Br/RY/YG|gR/BY/GY", True),  # a quarter turn, which goes the other way on the back
        ("RYY/gBG|YRB/GYr", True),  # flipped, head over heels
        ("GYr/YRB|gBG/RYY", False),  # in a mirror
        ("rYG/BRY|GBb/YYR", False),  # another rim on the back
        ("rYG/BRY|rYG/BRY", False),
    ],
)
def test_duplicates_are_found_however_they_lie(other, same):
    deck = parse_deck(f"start R|R\nrYG/BRY|GBg/YYR\nb|b\n{other}")
    assert editing.duplicates(deck) == [[1, 3]] * same


def test_shipped_and_unfinished_cards_are_no_duplicates():
    blanks = editing.empty_deck()._replace(cards=(editing.blank_card(),) * 2)
    assert not any(map(editing.duplicates, (blanks, *map(load_deck, ("junior", "family", "master")))))


def test_a_file_keeps_unfinished_cards_in_their_places_and_games_skip_them():
    family = load_deck("family")
    deck = editing.inserted(editing.inserted(family, 1, parse_sketch("RG|..")), 9, editing.blank_card(8, 8))
    text = editing.to_text(deck)
    assert editing.unfinished(deck) == [1, 9]
    assert editing.from_text(text) == editing.from_text(text.replace("\n", "\r\n")) == deck
    assert parse_deck(text) == family
    assert editing.from_text(family.text() + "# unfinished card 3: soon\n") == family


def test_a_mistake_in_a_file_names_its_line():
    with pytest.raises(Malformed, match="line 2"):
        editing.from_text("start R|R\nrQ|r")


def test_mismatched_cards_include_the_start_card():
    assert editing.mismatched(parse_deck("start RG|R\nrR|Rg\nrR|gR")) == [START, 2]


def test_undo_and_redo_show_the_card_that_changes():
    draft = Draft(DraftFile(Disk()))
    family = draft.deck
    draft.select(5)
    draft.change_card(editing.blank_card())
    draft.select(30)
    draft.undo()
    assert (draft.deck, draft.number, draft.unsaved) == (family, 5, False)
    draft.select(30)
    draft.redo()
    assert (draft.number, draft.card, draft.unsaved) == (5, editing.blank_card(), True)


def test_a_copy_that_only_looks_leaves_the_draft_alone():
    disk = Disk()
    looking, working = Draft(DraftFile(disk)), Draft(DraftFile(disk))
    working.change_card(editing.blank_card())
    working.store()
    looking.store()
    disk.queue.flush()
    assert Draft(DraftFile(Disk())).deck == working.deck


@pytest.mark.parametrize(
    "content", ["", '{"format": 0}', '{"format": 1, "start": "r|R", "cards": []}', '{"format": 1, "sta']
)
def test_a_damaged_draft_is_set_aside(home, content):
    home.mkdir()
    (home / "workshop.json").write_text(content)
    disk = Disk()
    assert Draft(DraftFile(disk)).deck == load_deck("family")
    disk.queue.flush()
    assert disk.notices
    assert [path.read_text() for path in home.glob("*.bak")] == [content]


def test_a_hole_of_a_colour_that_no_dot_has_is_found():
    deck = editing.from_text("start RY/YR|RY/YR\nrY/YR|Yr/RY\npY/YR|Yp/RY\n")
    assert editing.stranded(deck) == [2]
