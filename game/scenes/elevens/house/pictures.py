"""Small scenes of cards, which fill any rectangle on the table's colour."""

from pygame import FRect

from game.scenes.elevens import art
from game.scenes.elevens.house import art as signs
from game.ui.avatars import draw_avatar
from game.ui.controls import Gui
from game.ui.rects import around, centre, columns, rows
from game.ui.sprites import Place, draw_card

_MAX_HEIGHT = 84  # of a card
_ICONS = {">": ("back", 180), "+": ("plus", 0)}  # with their angles
_ICON_WIDTH, _CARD_WIDTH, _LINE_HEIGHT = 0.46, 0.76, 1.08  # in card heights


def _draw_item(ui: Gui, name: str, at: complex, height: float) -> None:
    if name in _ICONS:
        icon, angle = _ICONS[name]
        ui.icon(icon, at, height * 0.55, ui.theme.glow, angle)
    elif name.startswith("."):
        ui.box(around(at, height * 0.68, height), None, 6, border=ui.theme.light)
        if avatar := name[1:]:
            draw_avatar(ui, avatar, at, height * 0.66)
    elif name == "?":
        draw_card(ui, art.back(ui.theme.back), Place(at, height))
    else:
        draw_card(ui, art.look(name[0], int(name[1:].rstrip("*"))), Place(at, height))
    if name.endswith("*"):
        frame = around(at, height * (art.ASPECT + 0.1), height * 1.1)
        ui.box(frame, None, height * 0.12, border=ui.theme.fits, width=max(2, height * 0.05))


def cards(lines: str, ui: Gui, rect: FRect) -> None:
    """Draw rows of cards, such as "R10 R11*/? > . + Y11".

    ? is a back, . a gap, > an arrow and + a plus. A card with * has a frame, which says that it fits.
    A gap may have its holder's avatar, as in ".otto".
    """
    grid = [line.split() for line in lines.split("/")]
    widths = [[_ICON_WIDTH if name in _ICONS else _CARD_WIDTH for name in names] for names in grid]
    height = min(_MAX_HEIGHT, rect.w / max(map(sum, widths)), rect.h / len(grid) / _LINE_HEIGHT)
    for line, (names, steps) in enumerate(zip(grid, widths, strict=True)):
        y = (line - (len(grid) - 1) / 2) * _LINE_HEIGHT
        for index, name in enumerate(names):
            x = sum(steps[:index]) + (steps[index] - sum(steps)) / 2
            _draw_item(ui, name, centre(rect) + complex(x, y) * height, height)


def direction(clockwise: bool, ui: Gui, rect: FRect) -> None:
    ui.art(centre(rect), signs.direction, clockwise, ui.px(min(rect.w, rect.h, 170)))


def draws(count: int, ui: Gui, rect: FRect) -> None:
    cards("+" + " ?" * count, ui, rect)


def eleven_first(ui: Gui, rect: FRect) -> None:
    """Draw an 11 in a bright frame, in front of two pale cards that must wait."""
    height = min(_MAX_HEIGHT * 1.2, rect.h * 0.9, rect.w / 1.9)
    for colour, number, side in (("R", 10, -1), ("R", 12, 1)):
        place = Place(centre(rect) + height * (side * 0.68 + 0.12j), height * 0.7)
        draw_card(ui, art.look(colour, number), place, opacity=110)
    ui.box(around(centre(rect), height * (art.ASPECT + 0.12), height * 1.12), ui.theme.light, height * 0.14)
    draw_card(ui, art.look("Y", 11), Place(centre(rect), height))


def deals(count: int, ui: Gui, rect: FRect) -> None:
    """Draw a pile for each deal."""
    lines = 1 if count <= 4 else 2
    across = -(-count // lines)
    cells = [cell for line in rows(rect, lines, 4) for cell in columns(line, across, 2)]
    for cell in cells[:count]:
        height = min(cell.h * 0.85, cell.w * 1.1)
        for layer in (1, 0, -1):
            at = centre(cell) + layer * height * (0.06 + 0.06j)
            draw_card(ui, art.back(ui.theme.back), Place(at, height))


def leaflet(ui: Gui, rect: FRect) -> None:
    ui.art(centre(rect), signs.leaflet, ui.px(min(rect.w, rect.h * 1.3, 110)))
