"""The balance report: model players try a deck many times, off the drawing thread."""

import itertools
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.core.cancelling import checkpoint
from game.core.cards import deal_out
from game.core.errors import Malformed
from game.core.robots import ROBOTS
from game.dots.deck import Deck
from game.dots.rules import HAND_SIZE, SEATS
from game.dots.workshop import balance, editing
from game.match.jobs import Job
from game.scenes.app import App, sentence
from game.scenes.dots.workshop.guide import Guided
from game.scenes.dots.workshop.pictures import mat, robot, thumbnail
from game.scenes.dots.workshop.report import copies, draw_finding, draw_report, is_unsure, summary
from game.scenes.screens.page import page
from game.ui.art.portraits import Mood
from game.ui.canvas import LEFT, around, centre, cut
from game.ui.controls import Control, Gui
from game.ui.i18n import _, ngettext
from game.ui.widgets import button, choice, progress_bar, stepper

GAMES = 1000
ENOUGH = 30  # games before anything is said about them

_MOST_RUNS = 5
_REFRESH = 0.1  # seconds between two looks at the games so far


class Trial(NamedTuple):
    model: str
    seats: int
    expert: bool


class Run:
    """The games of one trial. They are seeded, so the same deck always gets the same report."""

    def __init__(self, deck: Deck, trial: Trial, earlier: Sequence[balance.Result]) -> None:
        """It goes on from the `earlier` games, to the next multiple of `GAMES`."""
        self.results = list(earlier)
        self.goal = (len(earlier) // GAMES + 1) * GAMES
        self.job = Job(partial(self._play, deck, trial))

    def _play(self, deck: Deck, trial: Trial) -> None:
        for seed in range(len(self.results), self.goal):
            checkpoint()
            self.results.append(balance.play(deck, trial.model, trial.seats, seed, expert=trial.expert))


class BalanceScreen(Guided):
    def __init__(self, app: App, deck: Deck, source: str, select: Callable[[int], object]) -> None:
        """Unfinished cards sit out. `select` shows a card in the workshop, by its number."""
        super().__init__(app)
        self.deck, self.duplicates, self.select = editing.playable(deck), editing.duplicates(deck), select
        self.stranded = editing.stranded(deck)
        self.results: dict[Trial, list[balance.Result]] = {}
        self.trial = Trial(balance.AUDIENCE.get(source, "casual"), SEATS[0], False)
        self.reports: dict[Trial, balance.Report] = {}
        self.run: Run | None = None
        self._looked = -math.inf

    def _refusal(self) -> str:
        try:
            deal_out(self.deck.cards, [HAND_SIZE] * self.trial.seats)
        except Malformed as error:
            return sentence(error)
        return ""

    def _start(self) -> None:
        self.run = Run(self.deck, self.trial, self.results.get(self.trial, ()))
        self.app.ignore_double_click()

    def _look(self, run: Run) -> None:
        results = self.results[self.trial] = run.results[:]
        self._looked = self.app.now
        if len(results) >= ENOUGH:
            self.reports[self.trial] = balance.summarise(results)

    def _stop(self) -> None:
        if self.run:
            self.run.job.cancel()
            self._look(self.run)
            self.run = None
            self.app.ignore_double_click()

    def _show_copy(self) -> None:
        self.app.pop()
        self.select(self.duplicates[0][1])

    def _set(self, key: str, value: Any) -> None:
        if (trial := self.trial._replace(**{key: value})) != self.trial:
            self._stop()
            self.trial = trial

    def leave(self) -> None:
        self._stop()

    @property
    def has_work_pending(self) -> bool:
        return self.run is not None

    def spoken(self) -> str:
        report = self.reports.get(self.trial)
        if self.run:
            return _("The robots are playing…")
        return (
            summary(report, self.duplicates, self.stranded) if report else self._refusal() or super().spoken()
        )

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

    def _draw_robots(self, ui: Gui, room: FRect, mood: Mood) -> None:
        """As many as will play, each behind a card of the deck."""
        size, seats = min(room.h * 0.5, 120), self.trial.seats
        table = around(centre(room) + room.h * 0.22j, min(room.w, seats * size * 1.3 + 160), room.h * 0.56)
        mat(ui, table)
        for seat, card in zip(range(seats), itertools.cycle(self.deck.cards), strict=False):
            x = table.centerx + (seat - (seats - 1) / 2) * size * 1.3
            robot(ui, ROBOTS[seat].id, mood, complex(x, table.y - size * 0.32), size)
            cell = min(table.h * 0.62 / card.up.height, size / card.up.width)
            thumbnail(ui, card.up, complex(x, table.centery + size * 0.09), cell)

    def _draw_invitation(self, ui: Gui, room: FRect, refusal: str) -> None:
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
        if self.duplicates:
            row = around(centre(cut(room, "bottom", 56)), 680, 56)
            ui.box(row, ui.theme.well, 14, border=ui.theme.outline)
            row.inflate_ip(-24, -8)
            draw_finding(ui, "finding:copies", row, copies(self.duplicates), self._show_copy)
        words = cut(room, "bottom", 92, 10).inflate(-160, 0)
        ui.add(Control("invitation", f"{first} {second}", words.copy()))
        ui.text(second, cut(words, "bottom", 30, 0), 17, ui.theme.soft)
        ui.text(first, words, 20, ui.theme.bad if refusal else ui.theme.ink)
        self._draw_robots(ui, room, Mood.DISMAYED if refusal else Mood.THINKING if self.run else Mood.CALM)

    def _draw_actions(self, ui: Gui, row: FRect, report: balance.Report | None, refusal: str) -> None:
        place = cut(row, "right", 230, 10)
        if self.run:
            played = len(self.results.get(self.trial, ()))
            button(ui, "stop", place, _("Stop"), self._stop, icon="close", main=True)
            words = _("Game {number} of {count}").format(number=played, count=self.run.goal)
            ui.text(words, cut(row, "left", 200), 15, ui.theme.soft, LEFT)
            progress_bar(ui, row.inflate(0, -26), played / self.run.goal)
        elif not report:
            label = _("Run the test")
            button(ui, "run", place, label, self._start, icon="play", main=True, enabled=not refusal)
        else:
            button(ui, "done", place, _("Back to the cards"), self.escape, main=True)
            if report.games < GAMES or (is_unsure(report) and report.games < _MOST_RUNS * GAMES):
                button(ui, "run", cut(row, "right", 230), _("Play more games"), self._start, icon="play")
            words = ngettext(
                "This is from {count} game between robots. People will differ a little.",
                "This is from {count} games between robots. People will differ a little.",
                report.games,
            )
            ui.text(words, row, 14, ui.theme.soft, LEFT)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Balance report"), (1100, 700))
        self._draw_choices(ui, cut(room, "top", 62, 12))
        row, report, refusal = cut(room, "bottom", 46, 10), self.reports.get(self.trial), self._refusal()
        if report:
            draw_report(
                ui, room, report, self.duplicates, self.stranded, self._show_copy, judged=not self.run
            )
        else:
            self._draw_invitation(ui, room, refusal)
        self._draw_actions(ui, row, report, refusal)
