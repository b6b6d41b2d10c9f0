"""The coach's tour of a game: where it stops, and what it says there."""

import re
from typing import Generic, NamedTuple

from pygame import FRect

from game.core.rules import M, MoveKind, S
from game.match.coach import Moment, Review
from game.scenes.presentation import Presentation
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import centre

_COACH_AVATAR = "owl"


class Stop(NamedTuple, Generic[M]):
    cursor: int  # before the move, but after a card that is praised
    moment: Moment[M]
    words: str


def stops(presentation: Presentation[S, M], review: Review[M]) -> list[Stop[M]]:
    """Return the deciding mistake, then the others, then the praise.

    No sentence comes twice, even with other numbers.
    """
    said: set[str] = set()

    def pick(*wordings: str) -> str:
        for words in wordings:
            if (plain := re.sub(r"\d+", "", words)) not in said:
                said.add(plain)
                return words
        return ""

    def stop_at(moment: Moment[M]) -> Stop[M]:
        praises_a_card = not moment.better and moment.played[0].kind == MoveKind.LAY
        cursor = moment.cursor + 1 if praises_a_card else moment.cursor
        sentences = presentation.remark(moment, pick)
        if moment == review.deciding and len(review.moments) > 1:
            sentences = [_("This turn mattered most."), *sentences]
        return Stop(cursor, moment, " ".join(filter(None, sentences)))

    mistakes = sorted(review.moments, key=lambda moment: moment != review.deciding)
    return [stop_at(moment) for moment in (*mistakes, review.praise) if moment]


def draw_coach(ui: Gui, rect: FRect, mood: Mood) -> None:
    """Draw the coach's avatar, with a badge that tells it from a player who has the same one."""
    side = min(rect.size)
    draw_avatar(ui, _COACH_AVATAR, centre(rect), side, mood)
    badge = centre(rect) + side * (-0.33 + 0.33j)
    ui.disc(badge, side * 0.17, ui.theme.accent, ui.theme.white, 1.5)
    ui.icon("learn", badge, side * 0.24, ui.theme.on_accent)
