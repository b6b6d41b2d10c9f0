"""The rules of Elevens in pictures."""

from functools import partial

from pygame import FRect

from game.scenes.elevens import art
from game.scenes.presentation import Topic
from game.scenes.screens.rulebook import crown
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import around, centre
from game.ui.sprites import Place, draw_card


def _cards(lines: str, ui: Gui, rect: FRect) -> None:
    """Rows of Elevens cards, such as "R10 R11/? . Y11", where ? is a back and . a gap."""
    grid = [line.split() for line in lines.split("/")]
    pitch_x, pitch_y = 0.76, 1.08  # in card heights
    height = min(84, rect.w / max(map(len, grid)) / pitch_x, rect.h / len(grid) / pitch_y)
    for y, names in enumerate(grid):
        for x, name in enumerate(names):
            at = complex((x - (len(names) - 1) / 2) * pitch_x, (y - (len(grid) - 1) / 2) * pitch_y) * height
            if name == ".":
                ui.box(around(centre(rect) + at, height * 0.68, height), None, 6, border=ui.theme.light)
            else:
                look = art.back(ui.theme.back) if name == "?" else art.look(name[0], int(name[1:]))
                draw_card(ui, look, Place(centre(rect) + at, height))


def topics() -> list[Topic]:
    return [
        Topic(
            partial(_cards, ". R11 ."),
            _("Open with an 11"),
            _(
                "The red 11 opens the deal, or else the yellow, the green or the blue. That is a whole "
                "turn. Play goes to the right."
            ),
        ),
        Topic(
            partial(_cards, "R9 R10 R11 R12 ./. Y10 Y11 Y12 Y13"),
            _("Build the rows"),
            _(
                "Each colour grows from its 11, down to 1 and up to 20, with no gaps. Lay one card, or as "
                "many as fit."
            ),
        ),
        Topic(
            partial(_cards, "? ? R13"),
            _("If nothing fits, draw"),
            _(
                "Only a player who cannot lay may draw: until a card fits, three at most. You may lay that "
                "one card at once."
            ),
        ),
        Topic(
            partial(_cards, "G10 G11 . ./G12"),
            _("Block the others"),
            _("One card a turn is enough. While you keep a card, nobody can lay the ones behind it."),
        ),
        Topic(
            partial(_cards, "B3 Y18 G20"),
            _("Count the points"),
            _(
                "The first player with no cards wins the deal. The others add up their cards: these three "
                "make 41 points."
            ),
        ),
        Topic(
            crown,
            _("The end"),
            _("After the agreed number of deals, the lowest total wins the match."),
        ),
    ]
