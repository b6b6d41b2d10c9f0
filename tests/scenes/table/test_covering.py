"""No tip or banner covers a card, the news or the prompt."""

import pytest

from game.core.rules import Event, EventKind
from game.scenes.table.view import Cue
from game.ui.rects import around
from tests.records import duel
from tests.scenes.tour import fullest_dots, fullest_elevens

SIZES = [(960, 600), (1366, 768), (768, 1024)]


def cards_and_sentences(d):
    """Found from the game and the layout, and not from what the frame says that it keeps clear."""
    layout = d.context.layout
    aspect = 0.75 if d.match.game == "dots" else d.cards.aspect([])
    places = [sprite.place for sprite in d.ui.sprites.values() if sprite.zone not in (None, "table")]
    areas = [around(place.at, place.height * aspect, place.height) for place in places]
    if d.match.game == "dots":
        tabletop = d.table.board.tabletop
        areas += [tabletop.bounds(card.face, card.pose).clip(layout.board) for card in d.state.table.cards]
    return [*areas, layout.prompt, around(complex(*layout.caption.center), 100, 20)]


def tables(d):
    for game in (duel(), fullest_dots(), fullest_elevens()):
        d.open(game)
        yield
        if d.match.game == "dots":
            d.table.board.tabletop.zoom(5, d.time)
            d.move(0j)
            d.settle()
            yield


@pytest.mark.parametrize("size", SIZES)
def test_tips_keep_off(drive, size):
    d, shown = drive(size, speed="none", curtain=False), set()
    for _table in tables(d):
        for control in [control for control in d.ui.controls.values() if control.tip]:
            d.move(control.id)
            d.step()
            if d.ui.tip_rect:
                shown.add(control.group)
                assert d.ui.tip_rect.collidelist(cards_and_sentences(d)) < 0, control.id
    assert shown >= {"turn", "more", "rules", "pause"}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", ["en", "de"])
def test_banners_always_find_a_place_and_keep_off(drive, size, language):
    d = drive(size, speed="none", curtain=False, language=language)
    for _table in tables(d):
        actions = [EventKind.FLIP, EventKind.CHALLENGE] if d.match.game == "dots" else []
        for event in (Cue.LAST_CARD, *(Event(kind, 0) for kind in actions)):
            d.wait(5)
            d.table.banners.hear(event)
            d.texts()
            words = d.table.board.banner(event).words if isinstance(event, Event) else "!"
            assert d.shows(words) and d.table.banners.rect.collidelist(cards_and_sentences(d)) < 0
