"""The set-up shows both sides of the chosen deck's start card, and the game starts on the ticked one."""

import pygame
import pytest

from game.core.assets import LANGUAGES
from game.dots.deck import SHIPPED, load_deck
from game.scenes.dots import art
from tests.scenes.test_screens import layout_faults

CARDS = "rG|Gr\n" * 14


@pytest.fixture
def d(drive):
    d = drive(speed="none", lessons_offered=("dots",))
    d.click("dots")
    return d


def pictured(d):
    """Return the faces that are drawn on the two choices, the classic one first."""
    seen, draw = [], d.ui.art

    def record(at, paint, *rest, **more):
        if paint is art.card:
            seen.append(((at.real, at.imag), rest[0].text))
        return draw(at, paint, *rest, **more)

    d.ui.art = record
    d.post(pygame.WINDOWEXPOSED)
    d.step(0)
    del d.ui.art
    tiles = [d.ui.controls[f"expert:{side}"].rect for side in (False, True)]
    return [face for tile in tiles for at, face in dict(seen).items() if tile.collidepoint(at)]


def started_on(d):
    d.click("start")
    return d.state.table.cards[0].face


def drop(d, path, start):
    path.write_bytes(f"start {start}\n{CARDS}".encode())
    d.drop_file(path)
    d.wait()


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("expert", [False, True])
def test_the_side_that_is_clicked_is_played(d, name, expert):
    d.click(f"deck:{name}")
    d.click(f"expert:{expert}")
    shown = pictured(d)
    assert shown == [load_deck(name).classic.text, load_deck(name).expert.text]
    assert started_on(d).text == shown[expert]


@pytest.mark.parametrize("under_more", [False, True])
@pytest.mark.parametrize("name", SHIPPED)
def test_only_junior_turns_remembered_crosses_off(d, name, under_more):
    for control in ("expert:True", "back", "dots", *["more"] * under_more, f"deck:{name}"):
        d.click(control)
    assert ("expert:True" in d.ui.controls) != under_more
    assert bool(started_on(d).crosses) == (name != "junior")


def test_an_own_deck_shows_its_start_card_as_the_file_is_now(d, tmp_path):
    path = tmp_path / "mine.deck"
    drop(d, path, "RG|XG")
    assert pictured(d) == ["RG", "XG"]
    d.click("back")
    path.write_bytes(f"start RG/GR|XG/GR\n{CARDS}".encode())
    d.click("dots")
    assert pictured(d) == ["RG/GR", "XG/GR"]


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_bytes(b"\0?")])
def test_a_deck_that_can_no_longer_be_read_shows_no_start_card(d, tmp_path, spoil):
    drop(d, tmp_path / "mine.deck", "RG|XG")
    spoil(tmp_path / "mine.deck")
    assert pictured(d) == []
    d.click("start")
    assert d.shows("This game cannot start")


@pytest.mark.parametrize("language", LANGUAGES)
def test_four_decks_and_the_start_card_fit(drive, tmp_path, language):
    d = drive(language=language, large_text=True, lessons_offered=("dots",))
    d.click("dots")
    drop(d, tmp_path / "Our holiday deck.deck", "RGRGRGRG|XGRGRGRG")
    assert "deck:own" in d.ui.controls and list(layout_faults(d)) == []
