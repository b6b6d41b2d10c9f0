"""The end of a stage: its stars and why, a prize if one has opened, and the way on."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.journey.sentences import PLACE_NAMES, SENTENCES
from game.journey.stages import Kind, Stage, stages, stages_of
from game.journey.stars import FACE, MOST, PRIZES, Help, Prize
from game.scenes.app import Screen
from game.scenes.journey.prizes import can_use, draw_prize, in_use, prize_name, use
from game.scenes.journey.trip import Attempt
from game.scenes.modes.replay import show_replay
from game.scenes.modes.tables import close_tables
from game.scenes.table.session.session import AnySession
from game.ui.art import props
from game.ui.art.portraits import Mood, portrait
from game.ui.canvas import LEFT
from game.ui.celebration import draw_confetti, draw_hero
from game.ui.commands import Command
from game.ui.controls import Action, Gui
from game.ui.i18n import _, ngettext
from game.ui.input import Input
from game.ui.painting.cache import PICTURES
from game.ui.rects import around, centre, columns, cut
from game.ui.sprites import transformed
from game.ui.widgets import Button, panel, progress_bar

_EACH_STAR = 0.4  # seconds


class Ending(Screen):
    overlay = True

    def __init__(
        self, session: AnySession, attempt: Attempt, play: Callable[[Stage], None], *, won: bool
    ) -> None:
        super().__init__(session.app)
        self.session, self.attempt, self.won, self._play = session, attempt, won, play
        self.trip, self._stage = attempt.trip, attempt.stage
        self._since, self._lit = self.app.now, 0  # the stars that have come up

    def prepare(self, ui: Gui) -> None:
        lit = math.ceil(ui.progress(self._since, _EACH_STAR * MOST) * MOST)
        if self.won and (lit := min(lit, self.attempt.help.stars)) > self._lit:
            self._lit = lit
            self.app.speaker.play("covered")

    def _to_map(self) -> None:
        close_tables(self.app)

    def _undo(self) -> None:
        """A puzzle goes back to the last moment at which it could be won."""
        session, match = self.session, self.session.match
        self.app.pop()
        session.undo()
        while session.all_face_up and match.can_undo and match.rules.hopeless(match.state):
            session.undo()

    def handle(self, event: Input) -> bool:
        if undo := event.command is Command.UNDO and not self.won and self.session.match.can_undo:
            self._undo()
        return undo

    def _headline(self) -> str:
        host = self._stage.host.name
        if not self.won:
            return _("{name} wins this time.").format(name=host)
        finals = [one for one in stages_of(stages()[-1].place) if one.kind is Kind.GAME]
        if self._stage in finals and all(self.trip.stars.get(one.id) for one in finals):
            return _("You are the champion!")
        if self._stage.kind is Kind.GAME:
            return _("You beat {name}!").format(name=host)
        return _("Solved!") if self._stage.kind is Kind.PUZZLE else _("Well done!")

    def _reasons(self) -> list[str]:
        """What each star is for, or why it is missing."""
        if self._stage.kind is Kind.LESSON:
            return [_("You looked"), _("You tried"), _("You did it")]
        helped = self.attempt.help
        shown = _("You saw the answer earlier") if self.attempt.shown_before else _("You saw the answer")
        return [
            _("You did it"),
            shown if helped is Help.WHOLE_HINT else _("Without the answer"),
            _("Try it with no help") if helped else _("All by yourself"),
        ]

    def _draw_stars(self, ui: Gui, room: FRect) -> str:
        reasons = self._reasons()
        for star, (reason, cell) in enumerate(zip(reasons, columns(room, MOST, 8), strict=True)):
            earned = star < self.attempt.help.stars
            at = centre(cut(cell, "top", cell.h - 62, 2)) - 6j * (star == 1)
            ui.art(at, props.empty_star, ui.px(84))
            grown = ui.progress(self._since + star * _EACH_STAR * ui.speed, _EACH_STAR)
            if earned and grown and (picture := PICTURES.request(props.star, ui.px(104))):
                ui.put(
                    transformed(picture.surface, 1.0, round((1 - grown) ** 2 * -70)),
                    at - 30j * (1 - grown) ** 2,
                    round(255 * min(1, 3 * grown)),
                )
            ui.text(reason, cell, 17 if earned else 15, ui.theme.ink if earned else ui.theme.soft, top=True)
        count = ngettext("{count} star", "{count} stars", self.attempt.help.stars)
        return ". ".join([count, *reasons]) + "."

    def _draw_opened(self, ui: Gui, room: FRect, prize: Prize) -> str:
        words = _("A new face: {name}!") if prize.kind == FACE else _("A new card back: {name}!")
        words = words.format(name=prize_name(prize))
        ui.box(room, ui.theme.glow, 16)
        room = room.inflate(-24, -16)
        if can_use(self.app, prize):
            used = in_use(self.app, prize)
            take = partial(use, self.app, prize)
            Button("use", _("Use it"), take, icon="tick" * used, chosen=used).draw(
                ui, cut(room, "right", 150)
            )
        ui.text(words, room, 22, align=LEFT, title=True)
        return words

    def _draw_next_prize(self, ui: Gui, room: FRect) -> None:
        total = self.trip.total
        ui.box(room, ui.theme.well, 16)
        room = room.inflate(-24, -12)
        if not (prize := next((prize for prize in PRIZES if prize.stars > total), None)):
            ui.text(ngettext("You have {count} star.", "You have {count} stars.", total), room, 18)
            return
        draw_prize(ui, prize, centre(cut(room, "right", room.h, 12)), room.h + 4)
        words = ngettext(
            "{count} more star to the next prize", "{count} more stars to the next prize", prize.stars - total
        )
        ui.text(words, cut(room, "top", 28, 4), 16, ui.theme.soft, LEFT)
        last = max((one.stars for one in PRIZES if one.stars <= total), default=0)
        progress_bar(ui, cut(room, "top", 14), (total - last) / (prize.stars - last))

    def _draw_comfort(self, ui: Gui, room: FRect) -> str:
        if self._stage.kind is Kind.GAME:
            kind, advice = _("Well played!"), _("With new cards, it may be your turn to win.")
        else:
            kind, advice = _("Good try! There is a way to win."), _(SENTENCES[self._stage.id])
        ui.text(kind, cut(room, "top", 36, 14), 22, ui.theme.accent, LEFT)
        ui.box(room, ui.theme.well, 16)
        room = room.inflate(-32, -16)
        ui.icon("bulb", centre(cut(room, "left", 44, 12)), 40, ui.theme.accent)
        ui.text(advice, room, 21, align=LEFT)
        return f"{kind} {advice}"

    def _draw_picture(self, ui: Gui, room: FRect) -> None:
        at, size, prize = centre(room) + 12j, min(room.size) - 8, self.attempt.prize
        ui.box(room, ui.theme.table, 16)
        if not self.won:
            ui.art(centre(room), portrait, self._stage.host.id, Mood.CALM, ui.px(size * 0.8))
            return
        ui.art(complex(room.centerx, room.y + 26), props.bunting, ui.px(room.w - 8), ui.px(50))
        if prize:
            ui.art(at, props.sunburst, ui.px(size))
            draw_prize(ui, prize, at, size * 0.64)
        else:
            draw_hero(ui, at, self._stage.host.id, size)

    def _choices(self) -> list[tuple[str, str, str, Action]]:
        """The last is the main one."""
        stage, following = self._stage, self.trip.after(self._stage)
        again = ("again", "turn", _("Play again") if self.won else _("Try again"), partial(self._play, stage))
        found: list[tuple[str, str, str, Action]] = [("map", "map", _("Map"), self._to_map)]
        if stage.kind is Kind.GAME:
            replay = partial(show_replay, self.app, self.session.match)
            found.append(("replay", "learn", _("Replay and coach"), replay))
        if not self.won:
            if following:
                found.append(("skip", "last", _("Skip this stage"), partial(self._play, following)))
            if stage.kind is Kind.PUZZLE:
                found.append(("undo", "undo", _("Go back a little"), self._undo))
            return [*found, again]
        if not following:
            return [*found[1:], again, found[0]]
        if following.place != stage.place:
            return [*found[1:], again, ("next", "play", _(PLACE_NAMES[following.place]), self._to_map)]
        return [*found, again, ("next", "play", _("Next stage"), partial(self._play, following))]

    def draw(self, ui: Gui) -> None:
        room = panel(ui, around(centre(ui.rect), 880, 440 if self.won else 340))
        row, choices = cut(room, "bottom", 56, 14), self._choices()
        self._draw_picture(ui, cut(room, "left", 250, 20).inflate(0, -4).move(0, 2))
        head, words = cut(room, "top", 62, 0), [self._headline()]
        look = FRect(cut(head, "right", 46).move(0, 4).topleft, (46, 44))
        Button("back", _("Look at the table"), self.app.pop, icon="eye").draw_icon(ui, look)
        ui.text(words[0], head, 36, align=LEFT, title=True)
        if self.won:
            foot = cut(room, "bottom", 70, 4)
            words.append(self._draw_stars(ui, room))
            if self.attempt.prize:
                words.append(self._draw_opened(ui, foot, self.attempt.prize))
            else:
                self._draw_next_prize(ui, foot)
        else:
            words.append(self._draw_comfort(ui, room))
        ui.heading = " ".join(words)
        main = cut(row, "right", 270, 10)
        for (name, icon, label, action), cell in zip(
            choices, [*columns(row, len(choices) - 1, 10), main], strict=True
        ):
            Button(name, label, action, icon=icon, main=cell is main).draw(
                ui, cell, size=20 if cell is main else 17
            )
        if self.won and (self.attempt.prize or self._stage.kind is Kind.GAME):
            draw_confetti(ui, self._since)
