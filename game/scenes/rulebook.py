"""The illustrated rules: three pictures to a page."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.dots.table import Table
from game.scenes.app import App, Screen
from game.scenes.camera import bounds
from game.scenes.lessons import script
from game.scenes.page import page
from game.scenes.words import game_name
from game.ui import dots_art, elevens_art
from game.ui.cache import cached
from game.ui.canvas import LEFT, around, centre, columns, cut, rows
from game.ui.commands import on_mac
from game.ui.gui import Gui
from game.ui.i18n import _
from game.ui.widgets import button, choice

Picture = Callable[[Gui, FRect], None]
Topic = tuple[Picture, str, str]  # with its title and its words


def _heap(lesson: str, ui: Gui, rect: FRect) -> None:
    """The end of a lesson, with its last card still see-through."""
    table: Table = script(lesson).state.table
    box = bounds((card.face, card.pose) for card in table.cards)
    cell = min(rect.w / box.w, rect.h / box.h)
    top = table.cards[-1]
    for card in table.cards:
        style, framing = (dots_art.CARRIED, None) if card is top else (dots_art.TOP, card.framing)
        picture = cached(dots_art.card, card.face, cell * ui.scale, card.pose.angle, style, framing)
        ui.put(picture, centre(rect) + (card.centre - centre(box)) * cell)
    for hole in top.face.holes:
        ui.disc(
            centre(rect) + (top.pose.place(hole.at) - centre(box)) * cell, cell * 0.6, None, ui.theme.glow, 3
        )


def _hand(lesson: str, ui: Gui, rect: FRect) -> None:
    """The two sides of a card."""
    card = script(lesson).steps[0].state.hands[0][0]
    for face, side in ((card.up, -1), (card.down, 1)):
        ui.put(dots_art.look(face).paint(ui.px(128), side * 5), centre(rect) + side * 58)


def _mark(letter: str, ui: Gui, rect: FRect) -> None:
    ui.disc(centre(rect), 68, "#ffffff")
    ui.put(cached(dots_art.mark, letter, ui.px(164)), centre(rect))


def _icon(name: str, ui: Gui, rect: FRect) -> None:
    ui.icon(name, centre(rect), 120, ui.theme.glow)


def _cards(lines: str, ui: Gui, rect: FRect) -> None:
    """Rows of Elevens cards, such as "R10 R11/? . Y11", where ? is a back and . a gap."""
    height = min(84, rect.w / max(len(line.split()) for line in lines.split("/")) / 0.76)
    height = min(height, rect.h / (lines.count("/") + 1) / 1.08)
    for y, line in enumerate(lines.split("/")):
        for x, name in enumerate(names := line.split()):
            at = complex((x - (len(names) - 1) / 2) * 0.76, (y - lines.count("/") / 2) * 1.08) * height
            if name == ".":
                ui.box(around(centre(rect) + at, height * 0.68, height), None, 6, border=ui.theme.light)
            else:
                look = elevens_art.BACK if name == "?" else elevens_art.look(name[0], int(name[1:]))
                ui.put(look.paint(ui.px(height), 0), centre(rect) + at)


def _dots() -> list[Topic]:
    return [
        (
            partial(_heap, "dots-lay"),
            _("Holes on dots"),
            _(
                "On your turn, lay one card so that each of its holes lies over a dot of the same colour. "
                "The first player with no cards left wins."
            ),
        ),
        (
            partial(_heap, "dots-slant"),
            _("Any way round"),
            _(
                "Turn the card to any angle, over one card or several. It may hang over the table, but its "
                "holes may not. A filled hole counts as a dot."
            ),
        ),
        (
            partial(_hand, "dots-flip"),
            _("Two sides, and the pile"),
            _(
                "Each player starts with six cards, and chooses their side. Instead of laying, you may draw"
                " one card, which ends your turn."
            ),
        ),
        (partial(_mark, "F"), _("Flip"), _("When this is laid, every player turns over all their cards.")),
        (
            partial(_mark, "S"),
            _("Swap"),
            _("Every player chooses a card, and passes it to the player on the left."),
        ),
        (
            partial(_mark, "+"),
            _("+1 challenge"),
            _(
                "The next player must lay a card that covers the +1, or draw. The challenge goes round "
                "until somebody covers it."
            ),
        ),
        (
            partial(_heap, "dots-cross"),
            _("Crosses"),
            _(
                "The expert side of the start card has crosses. They must stay visible: only a hole, of any"
                " colour, may lie over one."
            ),
        ),
        (
            partial(_heap, "dots-two-cards"),
            _("What is covered is gone"),
            _(
                "A laid card hides the dots under it. They are out of play, so each card changes what the "
                "next player can do."
            ),
        ),
        (
            partial(_icon, "crown"),
            _("The end"),
            _(
                "Lay your last card, and you win at once. If the pile runs out, everybody has one more "
                "turn, and the fewest cards win."
            ),
        ),
    ]


def _elevens() -> list[Topic]:
    return [
        (
            partial(_cards, ". R11 ."),
            _("Open with an 11"),
            _(
                "The red 11 opens the deal, or else the yellow, the green or the blue. That is a whole "
                "turn. Play goes to the right."
            ),
        ),
        (
            partial(_cards, "R9 R10 R11 R12 ./. Y10 Y11 Y12 Y13"),
            _("Build the rows"),
            _(
                "Each colour grows from its 11, down to 1 and up to 20, with no gaps. Lay one card, or as "
                "many as fit."
            ),
        ),
        (
            partial(_cards, "? ? R13"),
            _("If nothing fits, draw"),
            _(
                "Only a player who cannot lay may draw: until a card fits, three at most. You may lay that "
                "one card at once."
            ),
        ),
        (
            partial(_cards, "G10 G11 . ./G12"),
            _("Block the others"),
            _("One card a turn is enough. While you keep a card, nobody can lay the ones behind it."),
        ),
        (
            partial(_cards, "B3 Y18 G20"),
            _("Count the points"),
            _(
                "The first player with no cards wins the deal. The others add up their cards: these three "
                "make 41 points."
            ),
        ),
        (
            partial(_icon, "crown"),
            _("The end"),
            _("After the agreed number of deals, the lowest total wins the match."),
        ),
    ]


def _controls() -> list[tuple[str, str]]:
    """macOS takes F1, F11 and Ctrl with an arrow for itself."""
    mac = on_mac()
    return [
        (_("Drag, or click twice"), _("Carry a card, and lay it")),
        (
            _("Scroll, Ctrl-click, E, R") if mac else _("Wheel, right click, E, R"),
            _("Turn the card. Shift makes finer steps"),
        ),
        (_("Tab, arrows, Space"), _("Choose and press without the mouse. The arrows move a card too")),
        (_("Enter"), _("Play the move that is shown, or press the main button")),
        ("H  ·  D  ·  B  ·  L", _("Hint  ·  draw  ·  backs of my cards  ·  moves so far")),
        (_("Cmd+Z, Shift+Cmd+Z") if mac else _("Ctrl+Z, Ctrl+Y"), _("Undo, redo")),
        (
            _("+, -, F, Cmd+arrows") if mac else _("+, -, F, Ctrl+arrows"),
            _("Zoom, show the whole table, slide it. Or drag it, and use the wheel"),
        ),
        (_("Esc"), _("Put the card back, or open the menu")),
        ("?" if mac else "F1, ?", _("Rules")),
        (_("Option+Return") if mac else _("F11, Alt+Enter"), _("Full screen")),
    ]


class Rulebook(Screen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.show(game)

    def show(self, tab: str, number: int = 0) -> None:
        self.tab, self.number = tab, number

    def _draw_topics(self, ui: Gui, room: FRect, topics: list[Topic]) -> None:
        pages, foot = len(topics) // 3, cut(room, "bottom", 44, 6)
        for (picture, title, words), rect in zip(
            topics[self.number * 3 :], columns(room, 3, 16), strict=False
        ):
            stage = cut(rect, "top", rect.h * 0.5, 6)
            ui.box(stage, "#1d6a62" if self.tab == "dots" else "#5a2f1c", 14)
            picture(ui, stage.inflate(-24, -24))
            ui.text(title, cut(rect, "top", 34, 2), 21, title=True)
            ui.text(words, rect, 17, ui.theme.soft, top=True)
        for name, side, label, step in (
            ("previous", "left", _("Previous"), -1),
            ("next", "right", _("Next"), 1),
        ):
            go, there = partial(self.show, self.tab, self.number + step), 0 <= self.number + step < pages
            button(ui, name, cut(foot, side, 170), label, go, main=step > 0, enabled=there)
        for number in range(pages):
            ui.disc(
                centre(foot) + (number - (pages - 1) / 2) * 24,
                7,
                ui.theme.accent if number == self.number else ui.theme.edge,
            )

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Rules"), rules=False)
        tabs = {"dots": game_name("dots"), "elevens": game_name("elevens"), "controls": _("Mouse and keys")}
        choice(ui, "tab", cut(room, "top", 42, 12).inflate(-200, 0), tabs, self.tab, self.show)
        if self.tab != "controls":
            self._draw_topics(ui, room, _dots() if self.tab == "dots" else _elevens())
            return
        controls = _controls()
        for (keys, effect), rect in zip(controls, rows(room, len(controls), 5), strict=True):
            cap = cut(rect, "left", 280, 16)
            ui.box(cap, ui.theme.well, 10)
            ui.text(keys, cap.inflate(-12, 0), 16)
            ui.text(effect, rect, 16, align=LEFT)
