"""Each way in which a game can differ from the leaflet, with its picture and its words."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.rules import Options
from game.elevens.game import RULES
from game.scenes.elevens.house import pictures
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, columns, rows

LEAFLET = {choice.key: choice.default for choice in RULES.choices if choice.key != "deals"}

_SMALL_ASPECT = 1.6  # of a small picture
_SMALL_GAP = 4


class Option(NamedTuple):
    key: str  # of its `Choice`
    picture: Callable[[Gui, FRect], object]
    title: str
    words: str  # the rule, in whole sentences


def house_rules(draws: int) -> dict[str, Option]:
    """Return every house rule by its key. The one on drawing allows that many `draws`."""
    rules = (
        Option(
            "clockwise",
            partial(pictures.direction, True),
            _("Play clockwise"),
            _("Play goes to the left, like the hands of a clock."),
        ),
        Option(
            "opener_plays_on",
            partial(pictures.cards, "R11 > R12 R13"),
            _("Go on after the first 11"),
            _("Whoever opens may go on laying."),
        ),
        Option(
            "elevens_first",
            pictures.eleven_first,
            _("11s come first"),
            _("When you can lay an 11, you must, before anything else. That goes for a drawn 11 too."),
        ),
        Option(
            "max_draws",
            partial(pictures.draws, draws),
            ngettext("Draw only {count} card", "Draw up to {count} cards", draws),
            ngettext("Draw just {count} card.", "Draw until a card fits, {count} at most.", draws),
        ),
        Option(
            "must_lay",
            partial(pictures.cards, "G12* + ?"),
            _("Draw even if a card fits"),
            _("You may draw instead of laying, while the pile lasts."),
        ),
        Option(
            "play_on",
            partial(pictures.cards, "? > Y12 Y13"),
            _("Go on after a drawn card"),
            _("If the drawn card fits, you may lay it and go on laying."),
        ),
    )
    return {rule.key: rule for rule in rules}


def blue_cards() -> Option:
    picture = partial(pictures.cards, "B10 B11 B12")
    return Option("blue_for_two", picture, _("With the blue cards"), _("Two players leave out blue."))


def is_on(key: str, chosen: Options) -> bool:
    """Return whether a choice differs from the leaflet. One that is missing does not."""
    return bool(chosen.get(key, LEAFLET[key]) != LEAFLET[key])


def rules_on(chosen: Options) -> list[Option]:
    rules = house_rules(chosen.get("max_draws", LEAFLET["max_draws"]))
    return [rule for key, rule in rules.items() if is_on(key, chosen)]


def game_title(short: bool) -> str:
    return _("Short game") if short else _("Usual game")


def draw_small(ui: Gui, room: FRect, shown: list[Option]) -> None:
    """Draw the options' pictures side by side or, if that makes them larger, on two lines."""
    if not shown:
        return

    def layout(lines: int) -> tuple[float, int, int]:
        across = -(-len(shown) // lines)
        return min(room.h / lines, room.w / across / _SMALL_ASPECT), lines, across

    height, lines, across = max(layout(1), layout(2), key=lambda sizes: sizes[0])
    block = around(centre(room), across * height * _SMALL_ASPECT, lines * height)
    cells = (cell for line in rows(block, lines, _SMALL_GAP) for cell in columns(line, across, _SMALL_GAP))
    for option, cell in zip(shown, cells, strict=False):
        ui.box(cell, ui.theme.table, 8)
        option.picture(ui, cell.inflate(-6, -6))
