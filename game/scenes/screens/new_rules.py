"""The rules that are new to a person, each shown once, in a picture, before the puzzle that needs it."""

from collections.abc import Sequence

from game.match.match import AnyMatch
from game.scenes.app import App, Screen
from game.scenes.people import avatars_of
from game.scenes.presentation import PuzzleRule, presentation_for
from game.storage.json_file import Change
from game.storage.progress import SHOWN_RULES, Progress
from game.ui.art import props
from game.ui.canvas import LEFT
from game.ui.controls import Action, Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, cut
from game.ui.widgets import Button, panel


class NewRules(Screen):
    overlay = True

    def __init__(self, app: App, progress: Progress, rules: Sequence[PuzzleRule], then: Action) -> None:
        super().__init__(app)
        self._progress = progress
        self._then = then
        self._show(rules)

    def _show(self, rules: Sequence[PuzzleRule]) -> None:
        self.rule, *self._later = rules
        self._progress.file.change(Change(SHOWN_RULES, [self.rule.id], "include"))
        self.app.ignore_double_click()

    def _go_on(self) -> None:
        if self._later:
            self._show(self._later)
        else:
            self.app.pop()
            self._then()

    def draw(self, ui: Gui) -> None:
        picture, title, words = self.rule.topic
        room = panel(ui, around(centre(ui.rect), 880, 400))
        area = cut(room, "left", 430, 24).inflate(0, -8).move(0, 4)
        ui.box(area, ui.theme.table, 16)
        picture(ui, area.inflate(-40, -40))
        head = cut(room, "top", 48, 0).move(0, 4)
        ui.art(centre(cut(head, "left", 40, 6)), props.star, ui.px(40))
        ui.text(_("Something new!"), head, 18, ui.theme.accent, LEFT)
        ui.text(title, cut(room, "top", 52, 4), 32, align=LEFT, title=True)
        label = _("Next") if self._later else _("To the puzzle")
        Button("go", label, self._go_on, icon="play", main=True).draw(ui, cut(room, "bottom", 56), size=20)
        ui.text(words, room, 22, align=LEFT, top=True)
        ui.heading = f"{_('Something new!')} {title}. {words}"


def after_new_rules(app: App, match: AnyMatch, solution: Sequence[str], then: Action) -> None:
    """Show the current person what is new to them in a puzzle that is about to start, and then call `then`.

    `solution` has the moves that win it. Without any, as for a game or a resumed puzzle, nothing is shown.
    """
    person = app.profiles.current.id
    progress, stars = app.profiles.progress(person), app.profiles.journey(person).stars
    moves, faces = list(map(match.rules.read_move, solution)), avatars_of(app, match.players)
    needed = presentation_for(match.game).puzzle_rules(match.state, moves, faces) if moves else ()
    shown = progress.texts(SHOWN_RULES)
    if new := [rule for rule in needed if rule.id not in shown and not stars.get(rule.stage)]:
        app.push(NewRules(app, progress, new, then))
    else:
        then()
