"""What to do now, and the buttons for it."""

from functools import partial

from pygame import FRect

from game.core.rules import M, S
from game.scenes.people import keep_helped
from game.scenes.table.board import BarButton, Board, C, Tool
from game.scenes.table.prompt import prompt
from game.scenes.table.stage import Stage
from game.ui.art import signs
from game.ui.canvas import centre, columns, cut
from game.ui.controls import Action, Control, Gui
from game.ui.i18n import _
from game.ui.widgets import button, icon_button


def rewind(stage: Stage[S, M], go: Action) -> None:
    stage.clear()
    go()


def toggle_help(stage: Stage[S, M], seat: int) -> None:
    stage.match.set_helped(seat, not stage.match.players[seat].helped)
    stage.director.save()
    keep_helped(stage.app, stage.match.game, stage.match.players[seat])


def tools(board: Board[S, M, C], show_log: Action) -> list[Tool]:
    stage, director, match = board.stage, board.stage.director, board.stage.match
    seat, tip = director.nearest, _("Helping hand: mark the cards that fit")
    if director.teaching:
        return []
    return [
        Tool("undo", "undo", _("Undo"), partial(rewind, stage, director.undo), match.can_undo),
        Tool("redo", "redo", _("Redo"), partial(rewind, stage, director.redo), match.can_redo),
        Tool("log", "list", _("Moves so far"), show_log),
        Tool(
            "help", "hand", tip, partial(toggle_help, stage, seat), stage.can_act, match.players[seat].helped
        ),
        *board.tools(),
    ]


def draw_bar(ui: Gui, board: Board[S, M, C], small: list[Tool], say_again: Action) -> None:
    director, layout, theme = board.stage.director, board.stage.layout, ui.theme
    for (name, icon, label, action, enabled, chosen), rect in zip(small, layout.tools, strict=False):
        if name == "undo" and enabled and director.dead_end:
            ui.box(rect.inflate(8, 8), theme.glow, 16)
        icon_button(ui, name, rect, icon, label, action, enabled=enabled, chosen=chosen)
    hint, ended = director.hint, director.ended
    buttons = [BarButton("hint", _("Hint"), director.ask_hint, icon="bulb"), *board.buttons()]
    if ended:
        buttons = [BarButton("results", _("Go on"), director.show_end, True, icon="play")]
    for (name, label, action, main, enabled, icon), rect in zip(
        buttons, columns(layout.actions, len(buttons), 6), strict=True
    ):
        if hint and hint.move and hint.move.kind == name:
            ui.box(rect.inflate(10, 10), theme.glow, 17)
        button(
            ui,
            name,
            rect,
            label,
            action,
            icon=icon,
            main=main,
            enabled=enabled and (ended or director.my_move),
        )
    sentence, greeting, mine, *_rest = now = prompt(board)
    ui.box(layout.prompt, theme.paper if mine else theme.tray, 14, border=theme.outline, shadow=4)
    room = layout.prompt.inflate(-20, -4)
    if board.stage.app.speaks:
        ui.add(Control("prompt", f"{greeting} {now.spoken}".strip() or sentence, layout.prompt, say_again))
        ui.art(centre(cut(room, "left", 30, 4)), signs.read_aloud, ui.px(38))
    if greeting and ui.measure(sentence, FRect(0, 0, 900, 24), 13)[0] > room.w:  # it needs both lines
        greeting = ""
    if greeting:
        room.inflate_ip(0, -max(0, room.h - 62))
        ui.text(greeting, cut(room, "top", 24, 0).move(0, 2), 18, theme.accent)
    ui.text(sentence, room, 16 if greeting else 21 if room.h > 70 else 18, theme.ink if mine else theme.light)
