"""What to do now, and the buttons for it."""

from functools import partial

from game.core.rules import M, S
from game.scenes.table.board import BarButton, Board, C, Tool
from game.scenes.table.stage import Stage
from game.ui.canvas import columns, cut
from game.ui.controls import Action, Gui
from game.ui.i18n import _
from game.ui.widgets import button, icon_button


def rewind(stage: Stage[S, M], go: Action) -> None:
    stage.clear()
    go()


def toggle_help(stage: Stage[S, M], seat: int) -> None:
    stage.match.set_helped(seat, not stage.match.players[seat].helped)
    stage.director.save()


def _prompt(board: Board[S, M, C]) -> tuple[str, str]:
    """A greeting, which may be empty, and one sentence."""
    match, director = board.stage.match, board.stage.director
    if (hint := director.hint) and hint.job:
        return "", _("Looking for a good move…")
    if words := director.instruction(board.halfway()):
        return "", words
    if hint and not hint.unasked:
        if hint.move:
            return "", board.hint_words(hint.move, hint.step)
        return "", _("From here the puzzle cannot be solved. Undo a move.")
    if (seat := director.in_the_light) is None:
        return "", _("The game is over.") if match.over else _("The deal is over.")
    name = match.players[seat].name
    greeting = _("Your turn, {name}!").format(name=name) if len(match.humans) > 1 else _("Your turn!")
    if director.greeted:
        return greeting * (len(match.players) > 1), board.status()
    if seat == director.awaited:
        return greeting, _("The others look away!")
    return "", _("{name} is playing…").format(name=name)


def tools(board: Board[S, M, C], show_log: Action) -> list[Tool]:
    stage, director, match = board.stage, board.stage.director, board.stage.match
    seat, tip = director.nearest, _("Helping hand: mark the cards that fit")
    return [
        Tool("undo", "undo", _("Undo"), partial(rewind, stage, director.undo), match.can_undo),
        Tool("redo", "redo", _("Redo"), partial(rewind, stage, director.redo), match.can_redo),
        Tool("log", "list", _("Moves so far"), show_log),
        Tool(
            "help", "hand", tip, partial(toggle_help, stage, seat), stage.can_act, match.players[seat].helped
        ),
        *board.tools(),
    ]


def draw_bar(ui: Gui, board: Board[S, M, C], small: list[Tool]) -> None:
    director, layout, theme = board.stage.director, board.stage.layout, ui.theme
    for (name, icon, label, action, enabled, chosen), rect in zip(small, layout.tools, strict=False):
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
    greeting, sentence = _prompt(board)
    mine = bool(greeting or director.greeted or director.instruction(False))
    ui.box(layout.prompt, theme.paper if mine else theme.tray, 14, border=theme.outline)
    room = layout.prompt.inflate(-20, -6)
    if greeting:
        ui.text(greeting, cut(room, "top", 24, 0), 18, theme.accent)
    ui.text(sentence, room, 16 if greeting else 17, theme.ink if mine else theme.light)
