"""The rules of Dots in pictures."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.dots.faces import CHALLENGE, CROSS, FLIP, angle_between
from game.dots.geometry.heap import Table
from game.dots.moves import Move
from game.dots.rules import State
from game.scenes.dots import art
from game.scenes.dots.heap.camera import bounds
from game.scenes.modes.script import lesson_record
from game.scenes.presentation import PuzzleRule, Topic
from game.scenes.screens.rulebook import crown
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.painting.cache import cached
from game.ui.rects import around, centre, columns, cut


def _heap(lesson: str, ui: Gui, rect: FRect) -> tuple[complex, float]:
    """Draw a lesson's end with its last card see-through. Return the table's origin and cell size."""
    table: Table = lesson_record(lesson).state.table
    box = bounds((card.face, card.pose) for card in table.cards)
    cell = min(rect.w / box.w, rect.h / box.h)
    top = table.cards[-1]
    for card in table.cards:
        style, framing = (art.CARRIED, None) if card is top else (art.TOP, card.framing)
        at = centre(rect) + (card.centre - centre(box)) * cell
        ui.art(at, art.card, card.face, cell * ui.scale, card.pose.angle, style, framing)
    for hole in top.face.holes:
        ui.disc(
            centre(rect) + (top.pose.place(hole.at) - centre(box)) * cell, cell * 0.6, None, ui.theme.glow, 3
        )
    return centre(rect) - centre(box) * cell, cell


def _hand(lesson: str, ui: Gui, rect: FRect) -> None:
    """The two sides of a card."""
    card = lesson_record(lesson).steps[0].state.hands[0][0]
    for face, side in ((card.up, -1), (card.down, 1)):
        ui.art(centre(rect) + side * 58, art.card, face, ui.px(128) / face.height, side * 5, art.HAND)


def _mark(letter: str, ui: Gui, rect: FRect) -> None:
    ui.disc(centre(rect), 68, ui.theme.white)
    ui.art(centre(rect), art.mark, letter, ui.px(164))


def _pinned(lesson: str, ui: Gui, rect: FRect) -> None:
    """Draw as `_heap` does, with a pin in the first hole and the two gestures numbered."""
    top = lesson_record(lesson).state.table.cards[-1]
    middle, cell = _heap(lesson, ui, rect)
    for number, hole in enumerate(top.face.holes, 1):
        at = middle + top.pose.place(hole.at) * cell
        if number == 1:
            ui.put(cached(art.pin, ui.px(cell), ui.theme.glow, ui.theme.ink), at)
        at -= (0.6 + 0.5j) * cell
        ui.disc(at, 11, ui.theme.glow, ui.theme.ink, 2)
        ui.text(str(number), around(at, 22, 22), 16, ui.theme.ink, title=True)


def topics() -> list[Topic]:
    return [
        Topic(
            partial(_heap, "dots-lay"),
            _("Holes on dots"),
            _(
                "On your turn, lay one card so that each of its holes lies over a dot of the same colour. "
                "The first player with no cards left wins."
            ),
        ),
        Topic(
            partial(_pinned, "dots-slant"),
            _("Pin, then swing"),
            _(
                "Drag a hole onto a dot: it stays pinned. Click a second dot, and the card swings round. Any "
                "angle will do, over one card or several."
            ),
        ),
        Topic(
            partial(_hand, "dots-flip"),
            _("Two sides, and the pile"),
            _(
                "Each player starts with six cards, and chooses their side. Instead of laying, you may draw"
                " one card, which ends your turn."
            ),
        ),
        Topic(
            partial(_mark, "F"), _("Flip"), _("When this is laid, every player turns over all their cards.")
        ),
        Topic(
            partial(_mark, "S"),
            _("Swap"),
            _("Every player chooses a card, and passes it to the player on the left."),
        ),
        Topic(
            partial(_mark, "+"),
            _("+1 challenge"),
            _(
                "The next player must lay a card that covers the +1, or draw. The challenge goes round "
                "until somebody covers it."
            ),
        ),
        Topic(
            partial(_heap, "dots-cross"),
            _("Crosses"),
            _(
                "The expert side of the start card has crosses. They must stay visible: only a hole, of any"
                " colour, may lie over one."
            ),
        ),
        Topic(
            partial(_heap, "dots-two-cards"),
            _("Covered dots"),
            _(
                "A laid card hides the dots under it, and a dot that is partly covered turns grey. A filled "
                "hole counts as a new dot."
            ),
        ),
        Topic(
            crown,
            _("The end"),
            _(
                "Lay your last card, and you win at once. If the pile runs out, everybody has one more "
                "turn, and whoever has the fewest cards wins."
            ),
        ),
    ]


def _framing(ui: Gui, rect: FRect) -> None:
    room = rect.copy()
    _mark(CROSS, ui, cut(room, "left", 140, 12))
    _heap("dots-cross", ui, room)


def _before_and_after(ui: Gui, rect: FRect) -> tuple[FRect, FRect]:
    """Draw an arrow, and return the rooms on its two sides."""
    before, after = columns(rect, 2, 44)
    ui.icon("back", centre(rect), 40, ui.theme.glow, 180)
    return before, after


def _turning_over(ui: Gui, rect: FRect) -> None:
    room, card = rect.copy(), lesson_record("dots-flip").steps[0].state.hands[0][1]
    _mark(FLIP, ui, cut(room, "top", 140, 12))
    for face, side in zip((card.up, card.down), _before_and_after(ui, room.inflate(-60, 0)), strict=True):
        ui.art(centre(side), art.card, face, ui.px(side.h) / face.height, 0, art.HAND)


def _covering(ui: Gui, rect: FRect) -> None:
    """Draw a +1 on the table, and then the same table with a card over it."""
    *_earlier, before, after = (step.state.table for step in lesson_record("dots-challenge").steps)
    box = bounds((card.face, card.pose) for card in after.cards)
    for table, side in zip((before, after), _before_and_after(ui, rect), strict=True):
        cell = min(side.w / box.w, side.h / box.h)
        origin = centre(side) - centre(box) * cell
        for card in table.cards:
            at = origin + card.centre * cell
            ui.art(at, art.card, card.face, cell * ui.scale, card.pose.angle, art.TOP, card.framing)
        ui.disc(origin + before.challenge.at * cell, cell * 0.62, None, ui.theme.challenge, 4)


def _slants(move: Move) -> bool:
    return move.pose is not None and abs(angle_between(0, 4 * move.pose.angle)) > 4


def puzzle_rules(state: State, solution: Sequence[Move]) -> list[PuzzleRule]:
    """Return the rules of the marks that can come into play, and of a slant if the solution has one."""
    marks = {mark for card in state.hands[0] for mark in card.up.text}
    if FLIP in marks:
        marks |= {mark for card in state.hands[0] for mark in card.down.text}
    needed = {
        "dots-slant": any(map(_slants, solution)),
        "dots-flip": FLIP in marks,
        "dots-cross": CROSS in marks or bool(state.table.crosses),
        "dots-challenge": CHALLENGE in marks,
    }
    pictures = {
        "dots-slant": Topic(
            partial(_pinned, "dots-slant"),
            _("At a slant"),
            _("A card may lie at any angle. Pin one hole on a dot, and then click a second dot."),
        ),
        "dots-flip": Topic(
            _turning_over,
            _("Flip"),
            _("When you lay a card with this sign, all your other cards turn over."),
        ),
        "dots-cross": Topic(
            _framing,
            _("Crosses"),
            _("A cross must stay visible. Only a hole, of any colour, may lie over one."),
        ),
        "dots-challenge": Topic(
            _covering,
            _("+1 challenge"),
            _("When you lay a card with a +1, your next card must cover the +1."),
        ),
    }
    return [PuzzleRule(name, f"learn-{name}", topic) for name, topic in pictures.items() if needed[name]]
