"""The balance screen, where robots play a deck many times in a background job."""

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
from game.dots.workshop import balance, editing, remedies
from game.match.jobs import Job
from game.scenes.app import App, sentence
from game.scenes.dots.workshop.guide import GuidedScreen
from game.scenes.dots.workshop.pictures import mat, thumbnail
from game.scenes.dots.workshop.report import (
    Finding,
    draw_finding,
    draw_report,
    duplicates_finding,
    findings,
    is_unsure,
    stranded_findings,
    summary,
)
from game.scenes.dots.workshop.words import MIN_CARDS, too_few_words
from game.scenes.screens.page import page
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, cut
from game.ui.widgets import Button, choice, progress_bar, stepper

GAMES = 1000  # in one run
_MIN_GAMES_FOR_REPORT = 30
_MAX_RUNS = 5
_REFRESH_SECONDS = 0.1  # between updates of the report during a run


class RunSettings(NamedTuple):
    model: str  # how well the robots play
    seats: int
    expert: bool  # the start card's side


class Run:
    """A job that plays games. They are seeded, so the same deck always gets the same report."""

    def __init__(self, deck: Deck, settings: RunSettings, earlier: Sequence[balance.Result]) -> None:
        """Start playing, from the end of the `earlier` games to the next multiple of `GAMES`."""
        self.results = list(earlier)
        self.goal = (len(earlier) // GAMES + 1) * GAMES
        self.job = Job(partial(self._play, deck, settings))

    def _play(self, deck: Deck, settings: RunSettings) -> None:
        for seed in range(len(self.results), self.goal):
            checkpoint()
            self.results.append(
                balance.play(deck, settings.model, settings.seats, seed, expert=settings.expert)
            )


class BalanceScreen(GuidedScreen):
    def __init__(self, app: App, deck: Deck, source: str, select: Callable[[int], object]) -> None:
        """Test the finished cards of `deck`. `select` shows a card in the workshop, given its number."""
        super().__init__(app)
        self.deck = editing.playable(deck)
        self.duplicates = editing.duplicates(deck)
        self.select = select
        self.stranded = editing.stranded(deck)
        self._traits = {expert: remedies.traits(self.deck, expert=expert) for expert in (False, True)}
        self.results: dict[RunSettings, list[balance.Result]] = {}
        self.settings = RunSettings(
            model=balance.AUDIENCE.get(source, "casual"), seats=SEATS[0], expert=False
        )
        self.reports: dict[RunSettings, balance.Report] = {}
        self.run: Run | None = None
        self._refreshed_at = -math.inf

    def _deal_error(self) -> str:
        """Return why the deck cannot be dealt to that many players, or "" if it can."""
        try:
            deal_out(self.deck.cards, [HAND_SIZE] * self.settings.seats)
        except Malformed as error:
            return sentence(error)
        return ""

    def _deal_advice(self) -> str:
        """Return what to do about a deck that is too small for that many players."""
        if len(self.deck.cards) < MIN_CARDS:
            return too_few_words(len(self.deck.cards))
        return _("Add cards, or choose fewer players.")

    def _findings(self, report: balance.Report) -> list[Finding]:
        return [
            *findings(report, self._traits[self.settings.expert]),
            *stranded_findings(self.stranded),
            duplicates_finding(self.duplicates),
        ]

    def _start(self) -> None:
        self.run = Run(self.deck, self.settings, self.results.get(self.settings, ()))
        self.app.ignore_double_click()

    def _refresh(self, run: Run) -> None:
        results = self.results[self.settings] = run.results[:]
        self._refreshed_at = self.app.now
        if len(results) >= _MIN_GAMES_FOR_REPORT:
            self.reports[self.settings] = balance.summarise(results)

    def _stop(self) -> None:
        if self.run:
            self.run.job.cancel()
            self._refresh(self.run)
            self.run = None
            self.app.ignore_double_click()

    def _show_duplicate(self) -> None:
        self.app.pop()
        self.select(self.duplicates[0][1])

    def _set(self, key: str, value: Any) -> None:
        if (settings := self.settings._replace(**{key: value})) != self.settings:
            self._stop()
            self.settings = settings

    def leave(self) -> None:
        self._stop()

    @property
    def has_work_pending(self) -> bool:
        return self.run is not None

    def spoken(self) -> str:
        report = self.reports.get(self.settings)
        if self.run:
            return _("The robots are playing…")
        if report:
            return summary(self._findings(report))
        error = self._deal_error()
        return f"{error} {self._deal_advice()}" if error else super().spoken()

    def update(self) -> bool:
        run = self.run
        if not run or not (run.job.done or self.app.now >= self._refreshed_at + _REFRESH_SECONDS):
            return False
        if run.job.done:
            self.run = None
            run.job.result()
        self._refresh(run)
        return True

    def _draw_choices(self, ui: Gui, room: FRect) -> None:
        settings = self.settings
        model = cut(room, "left", room.w * 0.44, 24)
        seats = cut(room, "left", 130, 24)
        for words, rect in ((_("Who plays"), model), (_("Players"), seats), (_("Start card"), room)):
            ui.text(words, cut(rect, "top", 19, 3), 14, ui.theme.soft)
        models = {"young": _("Young"), "casual": _("Casual"), "sharp": _("Sharp")}
        choice(ui, "model", model, models, settings.model, partial(self._set, "model"))
        stepper(ui, "seats", seats, value=settings.seats, allowed=SEATS, change=partial(self._set, "seats"))
        sides = {False: _("Classic side"), True: _("Expert side")}
        choice(ui, "expert", room, sides, settings.expert, partial(self._set, "expert"))

    def _draw_robots(self, ui: Gui, room: FRect, mood: Mood) -> None:
        """Draw one robot for each seat, behind a card of the deck."""
        size = min(room.h * 0.5, 120)
        seats = self.settings.seats
        table = around(centre(room) + room.h * 0.22j, min(room.w, seats * size * 1.3 + 160), room.h * 0.56)
        mat(ui, table)
        for seat, card in zip(range(seats), itertools.cycle(self.deck.cards), strict=False):
            x = table.centerx + (seat - (seats - 1) / 2) * size * 1.3
            draw_avatar(ui, ROBOTS[seat].id, complex(x, table.y - size * 0.32), size, mood)
            cell = min(table.h * 0.62 / card.up.height, size / card.up.width)
            thumbnail(ui, card.up, complex(x, table.centery + size * 0.09), cell)

    def _draw_introduction(self, ui: Gui, room: FRect, error: str) -> None:
        if error:
            first = error
            second = self._deal_advice()
        else:
            first = _("Is this deck fair, and how long does it take?\nRobots play {count} games to find out.")
            first = first.format(count=GAMES)
            second = {
                "young": _("Young players overlook most of the places where a card fits."),
                "casual": _("Casual players notice about one in three of the places where a card fits."),
                "sharp": _("Sharp players notice every place where a card fits."),
            }[self.settings.model]
        if self.duplicates:
            row = around(centre(cut(room, "bottom", 56)), 680, 56)
            ui.box(row, ui.theme.well, 14, border=ui.theme.outline)
            row.inflate_ip(-24, -8)
            draw_finding(ui, "finding:copies", row, duplicates_finding(self.duplicates), self._show_duplicate)
        words = cut(room, "bottom", 92, 10).inflate(-160, 0)
        ui.add(Control("invitation", f"{first} {second}", words.copy()))
        ui.text(second, cut(words, "bottom", 30, 0), 17, ui.theme.soft)
        ui.text(first, words, 20, ui.theme.bad if error else ui.theme.ink)
        mood = Mood.THINKING if self.run else Mood.CALM
        self._draw_robots(ui, room, Mood.DISMAYED if error else mood)

    def _draw_actions(self, ui: Gui, row: FRect, report: balance.Report | None, error: str) -> None:
        place = cut(row, "right", 230, 10)
        if self.run:
            played = len(self.results.get(self.settings, ()))
            Button("stop", _("Stop"), self._stop, icon="close", main=True).draw(ui, place)
            words = _("Game {number} of {count}").format(number=played, count=self.run.goal)
            ui.text(words, cut(row, "left", 200), 15, ui.theme.soft, LEFT)
            progress_bar(ui, row.inflate(0, -26), played / self.run.goal)
        elif not report:
            label = _("Run the test")
            Button("run", label, self._start, icon="play", main=True, enabled=not error).draw(ui, place)
        else:
            Button("done", _("Back to the cards"), self.escape, main=True).draw(ui, place)
            if report.games < GAMES or (is_unsure(report) and report.games < _MAX_RUNS * GAMES):
                Button("run", _("Play more games"), self._start, icon="play").draw(ui, cut(row, "right", 230))
            words = ngettext(
                "This is from {count} game between robots. People will differ a little.",
                "This is from {count} games between robots. People will differ a little.",
                report.games,
            )
            ui.text(words, row, 14, ui.theme.soft, LEFT)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Balance report"), (1100, 700))
        self._draw_choices(ui, cut(room, "top", 62, 12))
        row = cut(room, "bottom", 46, 10)
        report = self.reports.get(self.settings)
        error = self._deal_error()
        if report:
            found = [] if self.run else self._findings(report)
            draw_report(ui, room, report, found, self._show_duplicate if self.duplicates else None)
        else:
            self._draw_introduction(ui, room, error)
        self._draw_actions(ui, row, report, error)
