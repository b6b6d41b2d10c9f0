"""Elevens in the window."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from pygame import FRect

from game.core.rules import Options, Setup
from game.elevens.cards import Card, Move, leading_to
from game.elevens.rules import State, legal_moves
from game.scenes.elevens import art
from game.scenes.elevens.lesson import PAGES, STAGES
from game.scenes.elevens.names import sorted_hand
from game.scenes.presentation import (
    LeftoverCard,
    Page,
    PickWording,
    Presentation,
    PuzzleRule,
    SetupForm,
    Topic,
)
from game.ui.avatars import draw_avatar
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import centre, cut

if TYPE_CHECKING:
    from game.match.coach import Moment
    from game.scenes.elevens.board import ElevensBoard
    from game.scenes.elevens.cards import ElevensCards, ElevensContext

_NAMED_FROM = 76  # the height from which a level's picture has its robot's name


def _blocking(state: State) -> set[Card]:
    """Return the cards that may be laid now, and behind which another player's card is waiting."""
    others = (card for seat, hand in enumerate(state.hands) if seat != state.to_act for card in hand)
    awaited = {leading_to(state.rows, card)[0] for card in others}
    return {move.card for move in legal_moves(state) if move.card in awaited}


class Elevens(Presentation[State, Move]):
    scored_by_deal = True
    junior = MappingProxyType({"deals": 1})

    def name(self) -> str:
        return _("Elevens")

    def motto(self) -> str:
        return _("Build the rows outward from the 11s.")

    def draw_tile(self, ui: Gui, at: complex) -> None:
        for colour, numbers, y in (("R", range(9, 13), -33), ("Y", range(10, 14), 35)):
            for number in numbers:
                ui.art(at + (number - 11) * 49 + y * 1j, art.card, colour, number, ui.px(64), False)

    def draw_emblem(self, ui: Gui, at: complex, height: float) -> None:
        ui.art(at, art.card, "R", 11, ui.px(height * 1.1), False)

    def cards(self) -> "ElevensCards":
        from game.scenes.elevens.cards import ElevensCards

        return ElevensCards()

    def board(self, context: "ElevensContext") -> "ElevensBoard":
        from game.scenes.elevens.board import ElevensBoard

        return ElevensBoard(context)

    def preload(self) -> None:
        from game.scenes.elevens import board, rule_pages  # noqa: F401
        from game.scenes.elevens.house import choices  # noqa: F401

    def topics(self, setup: Setup | None) -> Sequence[Topic]:
        from game.scenes.elevens.rule_pages import topics

        return topics(setup)

    def draw_cards(self, ui: Gui, room: FRect, form: SetupForm) -> None:
        from game.scenes.elevens.house.choices import draw_games

        draw_games(ui, room, form)

    def draw_choices(self, ui: Gui, room: FRect, form: SetupForm) -> None:
        from game.scenes.elevens.house.choices import draw_choices

        draw_choices(ui, room, form)

    def lesson(self) -> Sequence[Page]:
        return PAGES

    def stage_pages(self, name: str) -> Sequence[Page]:
        return next(pages for pages in STAGES if pages[0].name == name)

    def puzzle_goal(self) -> str:
        return _("Lay your last cards before the robot does. You see all its cards!")

    def draw_level(self, ui: Gui, room: FRect, level: int) -> None:
        """The robot that defends, with its name if there is room, and a card with the level's number."""
        from game.elevens.puzzles.generator import defender

        robot, room = defender(level), room.copy()
        if room.h > _NAMED_FROM:
            ui.text(robot.name, cut(room, "bottom", 22, 0), 16, ui.theme.accent, title=True)
        size = min(room.h, room.w / 1.5)
        ui.art(centre(room) + size * 0.46, art.card, "GGYYR"[level - 1], level, ui.px(size * 0.8), False)
        draw_avatar(ui, robot.id, centre(room) - size * 0.25, size)

    def puzzle_rules(
        self, state: State, solution: Sequence[Move], avatars: Sequence[str]
    ) -> list[PuzzleRule]:
        from game.scenes.elevens.rule_pages import puzzle_rules

        return puzzle_rules(state, avatars)

    def taught(self, state: State, script: Sequence[Move], ply: int) -> list[Move]:
        """The cards of one turn may come in any order."""
        if not script[ply].card:
            return [script[ply]]
        start = next((i + 1 for i in range(ply, -1, -1) if not script[i].card), 0)
        stop = next((i for i in range(ply, len(script)) if not script[i].card), len(script))
        return [move for move in script[start:stop] if move in legal_moves(state)]

    def as_taught(self, move: Move, taught: Move) -> Move | None:
        return move if (move.kind, move.card) == (taught.kind, taught.card) else None

    def left_over(self, deal: Sequence[State], seat: int) -> list[LeftoverCard]:
        blocking = {card for state in deal if state.to_act == seat for card in _blocking(state)}
        return [
            LeftoverCard(art.look(*card, fanned=True), art.ASPECT, card.number, card in blocking)
            for card in sorted_hand(deal[-1].hands[seat])
        ]

    def variant_title(self, variant: Options) -> str:
        from game.scenes.elevens.house.options import game_title, rules_on

        title = game_title(variant.get("short", False))
        return _("{game} with house rules").format(game=title) if rules_on(variant) else title

    def variant_details(self, variant: Options) -> str:
        from game.scenes.elevens.house.options import rules_on

        return "  ·  ".join(rule.title for rule in rules_on(variant))

    def draw_variant(self, ui: Gui, room: FRect, variant: Options) -> None:
        from game.scenes.elevens.house.options import draw_small, rules_on

        draw_small(ui, room, rules_on(variant))

    def remark(self, moment: "Moment[Move]", pick: PickWording) -> Sequence[str]:
        from game.scenes.elevens.coaching import remark

        return remark(moment, pick)

    def habit(self, kind: str) -> str:
        from game.scenes.elevens.coaching import habit

        return habit(kind) or super().habit(kind)


PRESENTATION = Elevens()
