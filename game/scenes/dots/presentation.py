"""Dots in the window."""

from collections.abc import Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from pygame import FRect

from game.core.rules import Setup
from game.dots.faces import parse_face
from game.dots.moves import Move
from game.match.jobs import Job
from game.scenes.app import App, Screen
from game.scenes.dots import art, lesson
from game.scenes.presentation import MenuEntry, Page, PickWording, Presentation, PuzzleRule, SetupForm, Topic
from game.ui.art import signs
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import centre

if TYPE_CHECKING:
    from game.dots.rules import State
    from game.match.coach import Moment
    from game.scenes.dots.board import DotsBoard
    from game.scenes.dots.cards import DotsCards, DotsContext

_FAN = (("RyG/BRY/GFb/YGB", -92, -13), ("GBr/YRG/gYB/RGY", 92, 13), ("bYR/GRB/YGy/RBG", 0, 0))


def _workshop(app: App) -> None:
    def make() -> Screen:
        from game.scenes.dots.workshop.screen import Workshop

        return Workshop(app)

    app.navigation.wait(Job(make), lambda made: app.push(made.result()))


class Dots(Presentation["State", Move]):
    junior = MappingProxyType({"deck": "junior"})

    def name(self) -> str:
        return _("Dots")

    def motto(self) -> str:
        return _("Lay the holes over dots of their colour.")

    def draw_tile(self, ui: Gui, at: complex) -> None:
        for face, x, angle in _FAN:
            ui.art(at + x + abs(x) * 0.08j, art.card, parse_face(face), ui.scale * 29, angle, art.TOP)

    def draw_emblem(self, ui: Gui, at: complex, height: float) -> None:
        ui.art(at, art.card, parse_face("RY/GB"), ui.scale * height * 0.44, 10, art.TOP)

    def cards(self) -> "DotsCards":
        from game.scenes.dots.cards import DotsCards

        return DotsCards()

    def board(self, context: "DotsContext") -> "DotsBoard":
        from game.scenes.dots.board import DotsBoard

        return DotsBoard(context)

    def preload(self) -> None:
        from game.scenes.dots import board, choices, rule_pages  # noqa: F401
        from game.scenes.modes.script import lesson_record

        choices.preload()
        for page in (*lesson.FIRST, *lesson.FURTHER):  # the rule pages show them
            lesson_record(page.name)

    def menu_entries(self) -> Sequence[MenuEntry]:
        return (MenuEntry("workshop", signs.workshop, _("Deck workshop"), _workshop),)

    def topics(self, setup: Setup | None) -> Sequence[Topic]:
        from game.scenes.dots.rule_pages import topics

        return topics()

    def draw_cards(self, ui: Gui, room: FRect, form: SetupForm) -> None:
        from game.scenes.dots.choices import draw_decks

        draw_decks(ui, room, form)

    def draw_choices(self, ui: Gui, room: FRect, form: SetupForm) -> None:
        from game.scenes.dots.choices import draw_choices

        draw_choices(ui, room, form)

    def take_file(self, form: SetupForm, path: Path) -> bool:
        from game.scenes.dots.choices import take_file

        return take_file(form, path)

    def lesson(self) -> Sequence[Page]:
        return lesson.FIRST

    def further_lesson(self) -> Sequence[Page]:
        return lesson.FURTHER

    def stage_pages(self, name: str) -> Sequence[Page]:
        return next(pages for pages in lesson.STAGES if pages[0].name == name)

    def puzzle_goal(self) -> str:
        return _("Lay all your cards. The order and the places matter!")

    def draw_level(self, ui: Gui, room: FRect, level: int) -> None:
        step = min(room.w / 3.2, room.h / 2.2)
        for letter, at in art.level_dots(level):
            ui.art(centre(room) + at * step, art.mark, letter, ui.px(step * 1.2))

    def puzzle_rules(
        self, state: "State", solution: Sequence[Move], avatars: Sequence[str]
    ) -> Sequence[PuzzleRule]:
        from game.scenes.dots.rule_pages import puzzle_rules

        return puzzle_rules(state, solution)

    def as_taught(self, move: Move, taught: Move) -> Move | None:
        """Each card of a lesson fits in one place, and the next moves count on its exact pose."""
        return taught if (move.kind, move.card) == (taught.kind, taught.card) else None

    def remark(self, moment: "Moment[Move]", pick: PickWording) -> Sequence[str]:
        from game.scenes.dots.coaching import remark

        return remark(moment, pick)

    def habit(self, kind: str) -> str:
        from game.scenes.dots.coaching import habit

        return habit(kind) or super().habit(kind)

    def best_title(self) -> str:
        return _("Quickest win")

    def best_words(self, score: float) -> str:
        return ngettext("{count} turn", "{count} turns", round(score))


PRESENTATION = Dots()
