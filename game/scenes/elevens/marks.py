"""The marks of hints, lessons and the coach in the rows. They need no key, and use no card's colour."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.elevens.cards import Card
from game.scenes.elevens import art
from game.scenes.elevens.cards import ElevensContext
from game.scenes.elevens.grid import Grid
from game.scenes.table.parts.verdicts import draw_word
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre
from game.ui.sprites import card_picture


def _has_a_place(grid: Grid, card: Card, first: Card) -> bool:
    """There is one place for a row that is not begun, and the `first` card's colour has it."""
    return card.colour == first.colour or any(row.colour == card.colour for row in grid.rows)


def _small_card(ui: Gui, grid: Grid, card: Card) -> FRect:
    """A small card on paper, so that it is not taken for one that lies there. Return its place."""
    place, rect = grid.place(card), grid.rect(card)
    ui.box(rect, ui.theme.paper, 7, border=ui.theme.ink, width=1.5)
    ui.put(card_picture(art.look(*card), ui.px(place.height * 0.62)), place.at - place.height * 0.14j)
    return rect


def draw_locks(ui: Gui, grid: Grid, cards: Sequence[Card]) -> None:
    """Cards that block, each with a lock in its row."""
    for card in cards:
        if _has_a_place(grid, card, cards[0]):
            rect = _small_card(ui, grid, card)
            radius = min(rect.w, rect.h * 0.7) * 0.36
            at = complex(rect.centerx, rect.bottom - radius * 0.8)
            ui.disc(at, radius, ui.theme.ink, ui.theme.white, 1.5)
            ui.icon("lock", at, radius * 1.35, ui.theme.white)


def label_in_hand(ui: Gui, context: ElevensContext, cards: Sequence[Card], word: str) -> None:
    places = [context.hand_places[card] for card in cards if card in context.hand_places]
    for number, place in enumerate(sorted(places, key=lambda place: place.at.real)):
        draw_word(ui, place.at + place.height * (-0.1 + (0.4j if number % 2 == 0 else 0.18j)), word)


def label_in_row(ui: Gui, grid: Grid, card: Card, word: str) -> None:
    """A frame round a card's place, with a word at its foot."""
    rect = grid.rect(card)
    ui.box(rect.inflate(8, 8), None, 10, border=ui.theme.white, width=4)
    draw_word(ui, complex(rect.centerx, rect.bottom + 2), word)


def draw_kept(
    ui: Gui, grid: Grid, context: ElevensContext, cards: Sequence[Card], *, blocking: bool = True
) -> None:
    """Cards to keep: each with a word in the hand and, if it is `blocking`, a lock in its row."""
    if blocking:
        draw_locks(ui, grid, cards)
    label_in_hand(ui, context, cards, _("Keep"))


def draw_waiting(ui: Gui, grid: Grid, holders: Mapping[Card, str], mood: Mood) -> None:
    """Cards that wait in their places, each with its holder's avatar, or a question mark for none."""
    if holders and all(row.colour != next(iter(holders)).colour for row in grid.rows):
        grid.draw_way_to(ui, list(holders))
    for card, avatar in holders.items():
        if _has_a_place(grid, card, next(iter(holders))):
            rect = _small_card(ui, grid, card)
            size = min(rect.w * 0.95, rect.h * 0.55)
            at = complex(rect.centerx, rect.bottom - size * 0.36)
            if avatar:
                draw_avatar(ui, avatar, at, size, mood)
            else:
                ui.icon("question", at, size * 0.55, ui.theme.ink)


def draw_sum(ui: Gui, grid: Grid, avatar: str, cards: Sequence[Card]) -> None:
    """Under the rows: somebody's cards that are left, added up."""
    height, gap = min(72.0, grid.board.h / 3.4), 26
    step, total = height * art.ASPECT + gap, sum(card.number for card in cards)
    plate = around(centre(grid.board), height + step * len(cards) + 170, height + 16)
    plate.bottom = grid.board.bottom
    ui.box(plate, ui.theme.paper, 16, border=ui.theme.ink, width=1.5, shadow=6)
    at = complex(plate.x + 8 + height / 2, plate.centery)
    draw_avatar(ui, avatar, at, height)
    for number, card in enumerate(cards):
        middle = at + height / 2 + step * (number + 0.5)
        ui.put(card_picture(art.look(*card), ui.px(height)), middle)
        sign = "=" if number == len(cards) - 1 else "+"
        ui.text(sign, around(middle + step / 2, gap, height), 26, title=True)
    words = ngettext("{count} point", "{count} points", total)
    ui.text(words, FRect(plate.right - 148, plate.y, 140, plate.h), 28, title=True)
