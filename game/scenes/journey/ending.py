"""The end of a stage: its stars and their reasons, any new prize, and what to do next."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.journey.sentences import SENTENCES
from game.journey.stages import Kind, Stage, finals, stages_of
from game.journey.stars import AVATAR, MAX_STARS, PRIZES, Help, Prize
from game.scenes.app import Screen
from game.scenes.badges import draw_new_badges
from game.scenes.journey.party import Party
from game.scenes.journey.prizes import can_use, draw_prize, in_use, prize_name, use
from game.scenes.journey.state import Attempt
from game.scenes.modes.replay import show_replay
from game.scenes.modes.tables import close_tables
from game.scenes.people import avatar_of
from game.scenes.table.session.session import AnySession
from game.ui.art import props
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.celebration import draw_confetti, draw_winner
from game.ui.commands import Command
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.input import Input
from game.ui.painting.cache import PICTURES
from game.ui.rects import around, centre, columns, cut
from game.ui.sprites import transformed
from game.ui.widgets import Button, panel, progress_bar

_SECONDS_PER_STAR = 0.4


class Ending(Screen):
    overlay = True

    def __init__(
        self, session: AnySession, attempt: Attempt, play: Callable[[Stage], None], *, won: bool
    ) -> None:
        super().__init__(session.app)
        self.session, self.attempt = session, attempt
        self.won = won
        self._play = play
        self.journey, self._stage = attempt.journey, attempt.stage
        self._since = self.app.now
        self._stars_shown = 0

    def prepare(self, ui: Gui) -> None:
        due = math.ceil(ui.progress(self._since, _SECONDS_PER_STAR * MAX_STARS) * MAX_STARS)
        shown = min(due, self.attempt.help.stars)
        if self.won and shown > self._stars_shown:
            self._stars_shown = shown
            self.app.speaker.play("covered")

    def _to_map(self) -> None:
        close_tables(self.app)

    def _to_party(self) -> None:
        close_tables(self.app)
        self.app.push(Party(self.journey, self._stage.place))

    @property
    def _ends_the_journey(self) -> bool:
        return self._stage in finals() and self.journey.is_champion

    def _undo(self) -> None:
        self.app.pop()
        if self.session.all_face_up:
            self.session.go_back()
        else:
            self.session.undo()

    def handle(self, event: Input) -> bool:
        if undo := event.command is Command.UNDO and not self.won and self.session.match.can_undo:
            self._undo()
        return undo

    def _headline(self) -> str:
        host = self._stage.host.name
        if not self.won:
            return _("{name} wins this time.").format(name=host)
        if self._ends_the_journey:
            return _("You are the champion!")
        if self._stage.kind is Kind.GAME:
            shared = len(self.session.match.state.winners) > 1
            return (_("You and {name} both win!") if shared else _("You beat {name}!")).format(name=host)
        return _("Solved!") if self._stage.kind is Kind.PUZZLE else _("Well done!")

    def _reasons(self) -> list[str]:
        """What each star is for, or why it is missing."""
        if self._stage.kind is Kind.LESSON:
            return [_("You looked"), _("You tried"), _("You did it")]
        helped = self.attempt.help
        earlier = helped is self.attempt.earlier_help
        shown = _("You saw the answer earlier") if earlier else _("You saw the answer")
        had_help = _("You had help earlier") if earlier else _("You had some help")
        return [
            _("You did it"),
            shown if helped is Help.WHOLE_HINT else _("Without the answer"),
            had_help if helped else _("All by yourself"),
        ]

    def _missing_stars_words(self) -> str:
        """Say that a better result is kept, or how to win the missing stars. Empty if none is missing."""
        earned, best = self.attempt.help.stars, self.journey.stars.get(self._stage.id, 0)
        if best > earned:
            return _("You keep the {count} stars that you won before.").format(count=best)
        if earned == MAX_STARS:
            return ""
        if self._stage.kind is Kind.GAME:
            return _("For three stars, win with no help.")
        return _("For three stars, win another stage, and then come back.")

    def _draw_stars(self, ui: Gui, room: FRect) -> str:
        """Draw the stars with their reasons, and return the text to read aloud."""
        reasons = self._reasons()
        for star, (reason, cell) in enumerate(zip(reasons, columns(room, MAX_STARS, 8), strict=True)):
            earned = star < self.attempt.help.stars
            at = centre(cut(cell, "top", cell.h - 62, 2)) - (6j if star == 1 else 0)
            ui.art(at, props.empty_star, ui.px(84))
            grown = ui.progress(self._since + star * _SECONDS_PER_STAR * ui.speed, _SECONDS_PER_STAR)
            if earned and grown and (picture := PICTURES.request(props.star, ui.px(104))):
                ui.put(
                    transformed(picture.surface, 1.0, round((1 - grown) ** 2 * -70)),
                    at - 30j * (1 - grown) ** 2,
                    round(255 * min(1, 3 * grown)),
                )
            ui.text(reason, cell, 17 if earned else 15, ui.theme.ink if earned else ui.theme.soft, top=True)
        count = ngettext("{count} star", "{count} stars", self.attempt.help.stars)
        return ". ".join([count, *reasons]) + "."

    def _draw_new_prize(self, ui: Gui, room: FRect, prize: Prize) -> str:
        words = (
            _("A new face: {name}!")
            if prize.kind == AVATAR
            else _("Your own card back, mat and flag: {name}!")
        )
        words = words.format(name=prize_name(prize))
        ui.box(room, ui.theme.glow, 16)
        room = room.inflate(-24, -16)
        if can_use(self.app, prize):
            used = in_use(self.app, prize)
            take = Button(
                "use", _("Use it"), partial(use, self.app, prize), icon="tick" if used else "", chosen=used
            )
            take.draw(ui, cut(room, "right", 150))
        ui.text(words, room, 22, align=LEFT, title=True)
        return words

    def _draw_next_prize(self, ui: Gui, room: FRect) -> None:
        total = self.journey.total_stars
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

    def _draw_consolation(self, ui: Gui, room: FRect) -> str:
        if self._stage.kind is Kind.GAME:
            praise = _("Well played!")
            advice = _("With new cards, it may be your turn to win.")
        else:
            praise = _("Good try! There is a way to win.")
            advice = _(SENTENCES[self._stage.id])
        ui.text(praise, cut(room, "top", 36, 14), 22, ui.theme.accent, LEFT)
        ui.box(room, ui.theme.well, 16)
        room = room.inflate(-32, -16)
        ui.icon("bulb", centre(cut(room, "left", 44, 12)), 40, ui.theme.accent)
        ui.text(advice, room, 21, align=LEFT)
        return f"{praise} {advice}"

    def _draw_picture(self, ui: Gui, room: FRect) -> None:
        if self.won and (earned := self.session.happenings.awards.badges):
            draw_new_badges(ui, cut(room, "bottom", 124, 6), earned)
        at, size = centre(room) + 12j, min(room.w - 8, room.h - 28)
        prize = self.attempt.prize
        ui.box(room, ui.theme.table, 16)
        if not self.won:
            draw_avatar(ui, self._stage.host.id, centre(room), size * 0.8)
            return
        ui.art(complex(room.centerx, room.y + 26), props.bunting, ui.px(room.w - 8), ui.px(50))
        if prize:
            ui.art(at, props.sunburst, ui.px(size))
            draw_prize(ui, prize, at, size * 0.64)
        else:
            draw_winner(ui, at, avatar_of(self.app, self.session.match.players[0]), size)

    def _buttons(self) -> list[Button]:
        """Return the buttons from left to right. The last is the main one."""
        stage, following = self._stage, self.journey.after(self._stage)
        to_map = Button("map", _("Map"), self._to_map, icon="map")
        label = _("Play again") if self.won else _("Try again")
        again = Button("again", label, partial(self._play, stage), icon="turn")
        extras = []
        if stage.kind is Kind.GAME:
            replay = partial(show_replay, self.app, self.session.match)
            extras.append(Button("replay", _("Replay and coach"), replay, icon="learn"))
        if not self.won:
            if following:
                extras.append(
                    Button("skip", _("Skip this stage"), partial(self._play, following), icon="last")
                )
            if stage.kind is Kind.PUZZLE:
                extras.append(Button("undo", _("Go back a little"), self._undo, icon="undo"))
            return [to_map, *extras, again]
        if not following or stage is stages_of(stage.place)[-1] or self._ends_the_journey:
            return [*extras, again, Button("next", _("To the party!"), self._to_party, icon="crown")]
        next_stage = Button("next", _("Next stage"), partial(self._play, following), icon="play")
        return [to_map, *extras, again, next_stage]

    def draw(self, ui: Gui) -> None:
        missing = self._missing_stars_words() if self.won else ""
        room = panel(ui, around(centre(ui.rect), 880, (476 if missing else 440) if self.won else 340))
        row = cut(room, "bottom", 56, 14)
        self._draw_picture(ui, cut(room, "left", 250, 20).inflate(0, -4).move(0, 2))
        head = cut(room, "top", 62, 0)
        words = [self._headline()]
        look = FRect(cut(head, "right", 46).move(0, 4).topleft, (46, 44))
        Button("back", _("Look at the table"), self.app.pop, icon="eye").draw_icon(ui, look)
        ui.text(words[0], head, 36, align=LEFT, title=True)
        if self.won:
            foot = cut(room, "bottom", 70, 4)
            if missing:
                ui.text(missing, cut(room, "bottom", 34, 2), 17, ui.theme.accent)
            words.append(f"{self._draw_stars(ui, room)} {missing}".strip())
            if self.attempt.prize:
                words.append(self._draw_new_prize(ui, foot, self.attempt.prize))
            else:
                self._draw_next_prize(ui, foot)
        else:
            words.append(self._draw_consolation(ui, room))
        ui.heading = " ".join(words)
        *others, main = self._buttons()
        main_cell = cut(row, "right", 270, 10)
        for button, cell in zip(others, columns(row, len(others), 10), strict=True):
            button.draw(ui, cell)
        main._replace(main=True).draw(ui, main_cell, size=20)
        if self.won and (self.attempt.prize or self._stage.kind is Kind.GAME):
            draw_confetti(ui, self._since)
