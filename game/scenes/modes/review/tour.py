"""The coach's tour of a game: where it stops, and what it says there."""

import re
from typing import Generic, NamedTuple

from pygame import FRect

from game.core.rules import M, MoveKind, S
from game.match.coach import Moment, Review
from game.scenes.presentation import Presentation
from game.ui.art.portraits import Mood, portrait
from game.ui.controls import Gui
from game.ui.rects import centre

_FACE = "owl"


class Stop(NamedTuple, Generic[M]):
    cursor: int  # before the move, but after a card that is praised
    moment: Moment[M]
    words: str


def stops(presentation: Presentation[S, M], review: Review[M]) -> list[Stop[M]]:
    """The mistakes and then the praise, in words. No sentence comes twice, whatever its numbers."""
    said: set[str] = set()

    def say(*wordings: str) -> str:
        for words in wordings:
            if (plain := re.sub(r"\d+", "", words)) not in said:
                said.add(plain)
                return words
        return ""

    return [
        Stop(
            m.cursor + (not m.better and m.played[0].kind == MoveKind.LAY),
            m,
            " ".join(filter(None, presentation.remark(m, say))),
        )
        for m in (*review.moments, review.praise)
        if m
    ]


def draw_coach(ui: Gui, rect: FRect, mood: Mood) -> None:
    """Its face, with a badge that tells it from a player who has the same."""
    side = min(rect.size)
    ui.art(centre(rect), portrait, _FACE, mood, ui.px(side))
    badge = centre(rect) + side * (-0.33 + 0.33j)
    ui.disc(badge, side * 0.17, ui.theme.accent, ui.theme.white, 1.5)
    ui.icon("learn", badge, side * 0.24, ui.theme.on_accent)
