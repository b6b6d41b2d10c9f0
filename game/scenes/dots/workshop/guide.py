"""The guide that the workshop's "?" opens: two tabs of pictures, and one of keys."""

from functools import partial

from pygame import FRect

from game.dots.deck import load_deck
from game.dots.faces import ACTIONS, BLANK, COLOURS, CROSS, LETTERS, parse_face
from game.scenes.app import App, Screen
from game.scenes.dots.workshop.pictures import brush, fold, mat, pencil, scissors, sketch, thumbnail
from game.scenes.dots.workshop.words import MIN_CARDS
from game.scenes.presentation import Topic
from game.scenes.screens.page import page
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.commands import on_mac
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.rects import around, centre, columns, cut, rows
from game.ui.widgets import Button, choice

PAINTING = "painting"
DECK = "deck"
KEYS = "keys"
TABS = (PAINTING, DECK, KEYS)


def _origin_and_step(rect: FRect) -> tuple[complex, float]:
    """Return the centre of a picture and its unit of length. A picture is 10 steps wide and 8 high."""
    return centre(rect), min(rect.w / 10, rect.h / 8)


def _ring(ui: Gui, at: complex, radius: float) -> None:
    ui.disc(at, radius, None, ui.theme.challenge, 4)


def _painting(ui: Gui, rect: FRect) -> None:
    at, step = _origin_and_step(rect)
    for row, letter in enumerate("RYB", -1):
        place = at + complex(-3.7, 2.3 * row) * step
        ui.box(around(place, 2 * step, 2 * step), ui.theme.paper if row else ui.theme.glow, 10)
        brush(ui, letter, place, 1.7 * step)
    ui.icon("right", at - 1.6 * step, 1.4 * step, ui.theme.light)
    sketch(ui, parse_face("RGB/Y../.../..."), at + 2.1 * step, 1.7 * step)
    pencil(ui, at + (2.1 - 0.85j) * step, 3.6 * step)


def _mirror(ui: Gui, rect: FRect) -> None:
    at, step = _origin_and_step(rect)
    fold(ui, at, 7.5 * step)
    for text, side in (("rYG/BGY/GBR/YRB", -1), ("BRr/YBR/RGY/GYB", 1)):
        sketch(ui, parse_face(text), at + side * 2.75 * step, 1.45 * step)
        _ring(ui, at + complex(side * 4.2, -1.5 * 1.45) * step, 0.95 * step)


def _erasing(ui: Gui, rect: FRect) -> None:
    at, step = _origin_and_step(rect)
    for text, side in (("YGB/RyG/BRY/GBR", -1), ("YGB/R.G/BRY/GBR", 1)):
        sketch(ui, parse_face(text), at + side * 2.9 * step, 1.35 * step)
    ui.icon("right", at, 1.4 * step, ui.theme.light)
    _ring(ui, at + (2.9 - 0.675j) * step, 0.85 * step)
    brush(ui, BLANK, at - (1.4 + 2j) * step, 3 * step)


def _deck(ui: Gui, rect: FRect) -> None:
    at, step = _origin_and_step(rect)
    deck = load_deck("family")
    thumbnail(ui, deck.classic, at - 3.3 * step, step)
    ui.icon("plus", at - 1.05 * step, step, ui.theme.light)
    for card, turn in zip(deck.cards, (-1, 0, 1), strict=False):
        thumbnail(ui, card.up, at + (2.4 + 0.8 * turn + 0.15j * abs(turn)) * step, step, 9 * turn)
    count_at = at + (3.9 + 2.2j) * step
    ui.disc(count_at, 1.1 * step, ui.theme.glow)
    ui.text(str(MIN_CARDS), around(count_at, 2 * step, 1.8 * step), 1.2 * step, title=True)


def _testing(ui: Gui, rect: FRect) -> None:
    at, step = _origin_and_step(rect)
    for avatar, side, wins in (("pip", -1, 52), ("lumi", 1, 48)):
        height = wins / 16
        draw_avatar(ui, avatar, at + complex(side * 2.2, 1.8 - height) * step, 3.8 * step, Mood.PLEASED)
        bar = around(at + complex(side * 2.2, 3.8 - height / 2) * step, 3.2 * step, height * step)
        ui.box(bar, ui.theme.glow, 8, shadow=4)
        ui.text(_("{percent}%").format(percent=wins), bar, step, title=True)


def _printing(ui: Gui, rect: FRect) -> None:
    at, step = _origin_and_step(rect)
    ui.box(around(at - 1.7 * step, 5.6 * step, 7.6 * step), ui.theme.white, 3, shadow=6)
    for index, card in enumerate(load_deck("family").cards[:4]):
        place = at + complex(-3 + 2.6 * (index % 2), -1.7 + 3.4 * (index // 2)) * step
        thumbnail(ui, card.up, place, 0.72 * step)
    scissors(ui, at + 3.2 * step, 5 * step)


def topics(tab: str) -> tuple[Topic, ...]:
    """Return the illustrated topics of the PAINTING or the DECK tab."""
    if tab == PAINTING:
        return (
            Topic(
                _painting,
                _("Paint a card"),
                _("Choose a mark. Then click on the card, or drag over it. Paint both faces."),
            ),
            Topic(
                _mirror,
                _("Punch holes"),
                _("Every card needs a hole. It goes right through: left on the front, right on the back."),
            ),
            Topic(
                _erasing,
                _("Rub it out"),
                _("The eraser clears a cell, and closes a hole. The arrow at the top undoes any slip."),
            ),
        )
    return (
        Topic(
            _deck,
            _("Make a deck"),
            _("You need the start card and {count} cards, or more. Then press Play.").format(count=MIN_CARDS),
        ),
        Topic(
            _testing,
            _("Let robots try it"),
            _("Press Balance. Robots play with your deck, and tell you if it is fair."),
        ),
        Topic(
            _printing,
            _("Make it real"),
            _("Print your cards and the rules. Cut the cards out, and punch the holes."),
        ),
    )


def _keys() -> list[tuple[str, str]]:
    main = "Cmd" if on_mac() else _("Ctrl")
    return [
        (" ".join(COLOURS), _("Paint a dot, and go to the next cell. With Shift, a hole")),
        (" ".join(CROSS + ACTIONS + BLANK), _("Cross  ·  flip  ·  swap  ·  +1  ·  blank cell")),
        (_("Tab, arrows, Space"), _("Move about, and paint the chosen mark")),
        (_("Fn+Delete") if on_mac() else _("Delete key"), _("Clear this cell, or close this hole")),
        (_("Enter"), _("Next card, or a new one after the last")),
        (f"{main}+N  ·  {main}+D", _("Add a card  ·  duplicate this one")),
        (f"{main}+O  ·  {main}+S  ·  {main}+P", _("Open  ·  save  ·  print")),
        (_("Cmd+Z, Shift+Cmd+Z") if on_mac() else _("Ctrl+Z, Ctrl+Y"), _("Undo, redo")),
    ]


class Guide(Screen):
    game = "dots"

    def __init__(self, app: App, tab: str) -> None:
        super().__init__(app)
        self.tab = tab

    def explain(self) -> None:
        """Do nothing, since the guide is already open."""

    def _show(self, tab: str) -> None:
        self.tab = tab

    def spoken(self) -> str:
        if self.tab == KEYS:
            return " ".join(f"{keys}: {effect}." for keys, effect in _keys())
        return " ".join(f"{topic.title}. {topic.words}" for topic in topics(self.tab))

    def _draw_topics(self, ui: Gui, room: FRect) -> None:
        found = topics(self.tab)
        for index, rect in enumerate(columns(room, len(found), 16)):
            paint, title, words = found[index]
            ui.add(Control(ItemId("topic", index), f"{title}. {words}", rect.copy(), radius=16))
            picture = cut(rect, "top", rect.h - 142, 6)
            mat(ui, picture)
            paint(ui, picture.inflate(-28, -24))
            ui.text(title, cut(rect, "top", 36, 2), 23, title=True)
            ui.text(words, rect.inflate(-12, 0), 18, ui.theme.soft, top=True)

    def _draw_keys(self, ui: Gui, room: FRect) -> None:
        lines = _keys()
        for index, rect in enumerate(rows(room, len(lines), 6)):
            keys, effect = lines[index]
            ui.add(Control(ItemId("key", index), f"{keys}: {effect}", rect.copy()))
            cap = cut(rect, "left", 380, 18)
            ui.box(cap, ui.theme.well, 10, border=ui.theme.outline)
            ui.text(effect, rect, 18, align=LEFT)
            if not LETTERS.issuperset(letters := keys.split()):
                ui.text(keys, cap.inflate(-12, 0), 18)
                continue
            for letter, cell in zip(letters, columns(cap.inflate(-20, 0), len(letters), 8), strict=True):
                cell = around(centre(cell), 52, cell.h)
                brush(ui, letter, centre(cut(cell, "right", 32, 0)), 32)
                ui.text(letter, cell, 18)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("How the workshop works"), rules=False)
        names = {PAINTING: _("Painting"), DECK: _("Your deck"), KEYS: _("Keyboard")}
        choice(ui, "tab", cut(room, "top", 42, 12).inflate(-200, 0), names, self.tab, self._show)
        bottom_row = cut(room, "bottom", 46, 10)
        if self.tab == KEYS:
            self._draw_keys(ui, room)
            label = _("Back to the cards")
            action = self.escape
        else:
            self._draw_topics(ui, room)
            label = _("Next")
            action = partial(self._show, TABS[TABS.index(self.tab) + 1])
        rules = partial(self.app.navigation.rules, self.game)
        Button("game", _("How to play Dots"), rules, icon="learn").draw(ui, cut(bottom_row, "left", 250))
        Button("next", label, action, main=True).draw(ui, cut(bottom_row, "right", 250))


class GuidedScreen(Screen):
    """A screen whose "?" opens the workshop's guide."""

    game = "dots"
    tab = DECK  # the tab at which the guide opens

    @property
    def help_label(self) -> str:
        return _("How the workshop works")

    def explain(self) -> None:
        self.app.push(Guide(self.app, self.tab))
