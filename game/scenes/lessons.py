"""Learning by playing: each page is a small prepared deal whose record is its script."""

from functools import cache
from typing import Any, NamedTuple

from pygame import FRect

from game.core.assets import ASSETS
from game.core.errors import N_
from game.match import record
from game.match.match import Match
from game.scenes.app import App
from game.scenes.dialog import Dialog
from game.scenes.director import WHOLE, Director, Hint
from game.scenes.setup import SetupScreen
from game.scenes.words import default_names
from game.ui.canvas import LEFT, centre, cut
from game.ui.gui import Gui
from game.ui.i18n import _
from game.ui.widgets import icon_button


class Page(NamedTuple):
    name: str  # of its record, in assets/lessons
    words: dict[int, str]  # by the move from which they are said. The page opens at the first
    shown: int = 2  # the hint step that comes unasked


PAGES = {
    "dots": (
        Page(
            "dots-lay",
            {0: N_("Drag your card onto the table. Each hole must lie over a dot of its own colour.")},
            WHOLE,
        ),
        Page(
            "dots-turn",
            {0: N_("Cards can turn. Roll the wheel as you carry one, or drop it and drag its handle.")},
            WHOLE,
        ),
        Page("dots-slant", {0: N_("Any angle will do. This card only fits on a slant.")}, WHOLE),
        Page(
            "dots-two-cards", {1: N_("A card may lie on several cards. A filled hole counts as a dot too.")}
        ),
        Page(
            "dots-draw",
            {
                2: N_("Nothing fits? Click the pile to draw a card. That ends your turn."),
                4: N_("The card that you drew fits. The first player with no cards left wins."),
            },
        ),
        Page(
            "dots-cross",
            {0: N_("A cross must stay visible. Keep clear of it, or put a hole of any colour over it.")},
        ),
        Page(
            "dots-flip",
            {
                0: N_("This card shows Flip. Lay it, and everybody turns their cards over."),
                1: N_("Your last card has turned over, and now it fits."),
            },
        ),
        Page(
            "dots-swap",
            {
                2: N_("This card shows Swap. Lay it, and everybody passes a card to the left."),
                3: N_("Drag the card that you do not want out of your hand."),
                5: N_("You got a better card in return. Lay it on your turn."),
            },
        ),
        Page(
            "dots-challenge",
            {2: N_("A +1 is a challenge: the next card must fit, and cover the +1 as well.")},
        ),
    ),
    "elevens": (
        Page(
            "elevens-rows",
            {
                0: N_("Each row starts with its 11. Drag the red 11 onto the table."),
                2: N_("A row grows down to 1 and up to 20. Lay all that fits: the first with no cards wins."),
            },
        ),
        Page(
            "elevens-draw",
            {
                4: N_("Nothing fits? Draw until a card fits, three cards at most."),
                6: N_("This one fits, so you may lay it at once."),
            },
        ),
        Page(
            "elevens-block",
            {
                6: N_("You need not lay everything. Lay the yellow 11, and keep the red 12."),
                7: N_("Click Done. While you keep the red 12, nobody can lay a higher red card."),
                8: N_(
                    "The robot is blocked, and must draw. Cards left in a hand count as points: fewest wins."
                ),
            },
        ),
    ),
}


@cache
def script(name: str) -> Match:
    """A page's deal, played to its end. It is shared: do not change it."""
    return record.load(ASSETS / "lessons" / f"{name}.json")


class LessonDirector(Director):
    caption_height = 60
    closes_itself = False

    def __init__(self, app: App, game: str, number: int) -> None:
        self.number, self.page = number, PAGES[game][number]
        whole, first = script(self.page.name), min(self.page.words)
        self.moves = [step.move for step in whole.steps[1:]]
        players = default_names(whole.players, keep=False)
        super().__init__(
            app, Match(game, players, whole.options, steps=whole.steps[first : first + 1], cursor=0)
        )

    @property
    def ended(self) -> bool:
        return self.match.step.ply >= len(self.moves)

    def _wanted(self) -> list[Any]:
        """The script's next move. In Elevens, the cards of one turn may come in any order."""
        ply, moves = self.match.step.ply, self.moves
        if self.match.game == "dots" or moves[ply].kind != "lay":
            return [moves[ply]]
        start = next((i + 1 for i in range(ply, -1, -1) if moves[i].kind != "lay"), 0)
        stop = next((i for i in range(ply, len(moves)) if moves[i].kind != "lay"), len(moves))
        legal = self.match.rules.legal_moves(self.match.state)
        return [move for move in moves[start:stop] if move in legal]

    def thinker(self, level: str) -> Any:
        move = self._wanted()[0]
        return lambda: move

    def objection(self, move: Any) -> str:
        if any((move.kind, move.card) == (wanted.kind, wanted.card) for wanted in self._wanted()):
            return ""
        return _("In this lesson, try what the light bulb shows.")

    def play(self, move: Any) -> None:
        # Each Dots card of a lesson fits in one place, and the next moves count on its exact pose.
        super().play(self._wanted()[0] if self.match.game == "dots" else move)

    def moved(self) -> None:
        if self.my_move:
            self.hint = Hint(None, self._wanted()[0], self.page.shown, since=self.app.now + 0.8, unasked=True)

    def instruction(self) -> str:
        return _("Well done!") if self.ended else ""

    def conclude(self) -> None:
        app, game = self.app, self.match.game
        if self.number + 1 < len(PAGES[game]):
            app.show_table(LessonDirector(app, game, self.number + 1))
            return

        def play() -> None:
            app.to_menu()
            app.push(SetupScreen(app, game))

        answers = [(_("Main menu"), app.to_menu), (_("Play"), play)]
        app.push(
            Dialog(
                app, _("You are ready!"), _("In a game, the Hint button is always there to help."), answers
            )
        )

    def draw_caption(self, ui: Gui, rect: FRect) -> None:
        ui.box(rect, ui.theme.paper, 14, border=ui.theme.outline, shadow=6)
        room = rect.inflate(-16, -8)
        badge = cut(room, "left", 50)
        ui.disc(centre(badge), 24, ui.theme.accent)
        ui.text(f"{self.number + 1}/{len(PAGES[self.match.game])}", badge, 16, ui.theme.on_accent, title=True)
        icon_button(
            ui, "skip", cut(room, "right", 44).inflate(0, -8), "last", _("Skip this step"), self.conclude
        )
        said = max(ply for ply in self.page.words if ply <= self.match.step.ply)
        ui.text(_(self.page.words[said]), room, 18, align=LEFT)


def start_lesson(app: App, game: str) -> None:
    app.change("lessons_offered", tuple(sorted({*app.settings.now.lessons_offered, game})))
    app.show_table(LessonDirector(app, game, 0))
