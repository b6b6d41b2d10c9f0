"""The balance report: model players try a deck many times, off the drawing thread."""

import math
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.core.cancelling import checkpoint
from game.core.errors import Malformed
from game.core.rng import Rng
from game.dots.deck import Deck
from game.dots.rules import HAND_SIZE, SEATS
from game.dots.workshop import balance
from game.match.jobs import Job
from game.scenes.app import App, Screen, sentence
from game.scenes.dots.workshop.report import draw_report
from game.scenes.screens.page import page
from game.ui.canvas import LEFT, centre, cut
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.widgets import button, choice, progress_bar, stepper

GAMES = 1000
ENOUGH = 30  # games before anything is said about them

_REFRESH = 0.1  # seconds between two looks at the games so far


class Trial(NamedTuple):
    model: str
    seats: int
    expert: bool


class Run:
    """The games of one trial. They are seeded, so the same deck always gets the same report."""

    def __init__(self, deck: Deck, trial: Trial) -> None:
        self.results: list[balance.Result] = []
        self.job = Job(partial(self._play, deck, trial))

    def _play(self, deck: Deck, trial: Trial) -> None:
        for seed in range(GAMES):
            checkpoint()
            self.results.append(balance.play(deck, trial.model, trial.seats, seed, expert=trial.expert))


class BalanceScreen(Screen):
    game = "dots"

    def __init__(self, app: App, deck: Deck, source: str) -> None:
        super().__init__(app)
        self.deck = deck
        self.trial = Trial(balance.AUDIENCE.get(source, "casual"), SEATS[0], False)
        self.reports: dict[Trial, balance.Report] = {}
        self.run: Run | None = None
        self._played = 0
        self._looked = -math.inf

    def _refusal(self) -> str:
        try:
            self.deck.deal([HAND_SIZE] * self.trial.seats, Rng(0, "balance"))
        except Malformed as error:
            return sentence(error)
        return ""

    def _start(self) -> None:
        self.reports.pop(self.trial, None)
        self.run, self._played = Run(self.deck, self.trial), 0
        self.app.spend_click()

    def _look(self, run: Run) -> None:
        results = run.results[:]
        self._played, self._looked = len(results), self.app.now
        if len(results) >= ENOUGH:
            self.reports[self.trial] = balance.summarise(results)

    def _stop(self) -> None:
        if self.run:
            self.run.job.cancel()
            self._look(self.run)
            self.run = None
            self.app.spend_click()

    def _set(self, key: str, value: Any) -> None:
        if (trial := self.trial._replace(**{key: value})) != self.trial:
            self._stop()
            self.trial = trial

    def leave(self) -> None:
        self._stop()

    def update(self) -> bool:
        run = self.run
        if not run or not (run.job.done or self.app.now >= self._looked + _REFRESH):
            return False
        if run.job.done:
            self.run = None
            run.job.result()
        self._look(run)
        return True

    def _draw_choices(self, ui: Gui, room: FRect) -> None:
        trial, soft = self.trial, ui.theme.soft
        model, seats = cut(room, "left", room.w * 0.44, 24), cut(room, "left", 130, 24)
        for words, rect in ((_("Who plays"), model), (_("Players"), seats), (_("Start card"), room)):
            ui.text(words, cut(rect, "top", 19, 3), 14, soft)
        models = {"young": _("Young"), "casual": _("Casual"), "sharp": _("Sharp")}
        choice(ui, "model", model, models, trial.model, partial(self._set, "model"))
        stepper(ui, "seats", seats, trial.seats, SEATS, partial(self._set, "seats"))
        sides = {False: _("Classic side"), True: _("Expert side")}
        choice(ui, "expert", room, sides, trial.expert, partial(self._set, "expert"))

    def _draw_invitation(self, ui: Gui, room: FRect, refusal: str) -> None:
        theme, middle = ui.theme, centre(room)
        if refusal:
            first, second = refusal, _("Add cards, or choose fewer players.")
        else:
            first = _("Is this deck fair, and how long does it take?\nRobots play {count} games to find out.")
            first = first.format(count=GAMES)
            second = {
                "young": _("Young players overlook most of the places where a card fits."),
                "casual": _("Casual players notice about one in three of the places where a card fits."),
                "sharp": _("Sharp players notice every place where a card fits."),
            }[self.trial.model]
        ui.icon("chart", middle - 80j, 72, theme.edge)
        line = FRect(middle.real - 340, middle.imag - 30, 680, 60)
        ui.text(first, line, 19, theme.bad if refusal else theme.ink)
        ui.text(second, line.move(0, 60), 17, theme.soft)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Balance report"), (1100, 700))
        self._draw_choices(ui, cut(room, "top", 62, 12))
        row, report, refusal = cut(room, "bottom", 46, 10), self.reports.get(self.trial), self._refusal()
        place = cut(row, "right", 240, 16)
        if self.run:
            button(ui, "stop", place, _("Stop"), self._stop, icon="close", main=True)
            words = _("Game {number} of {count}").format(number=self._played, count=GAMES)
            ui.text(words, cut(row, "left", 200), 15, ui.theme.soft, LEFT)
            progress_bar(ui, row.inflate(0, -26), self._played / GAMES)
        elif report and report.games == GAMES:
            button(ui, "done", place, _("Back to the cards"), self.escape, main=True)
        else:
            button(
                ui, "run", place, _("Run the test"), self._start, icon="play", main=True, enabled=not refusal
            )
        if not report:
            self._draw_invitation(ui, room, refusal)
            return
        draw_report(ui, room, report, judged=not self.run)
        if not self.run:
            words = ngettext(
                "This is from {count} game between robots. People will differ a little.",
                "This is from {count} games between robots. People will differ a little.",
                report.games,
            )
            ui.text(words, row, 14, ui.theme.soft, LEFT)
