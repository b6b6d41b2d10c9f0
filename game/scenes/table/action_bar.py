"""The bar above the hand: what to do now, and the buttons for it."""

from functools import partial

from game.core.rules import M, S
from game.scenes.table.board import BarButton, Board, C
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


def _sentence(board: Board[S, M, C]) -> str:
    match = board.stage.match
    director, acting = board.stage.director, match.state.to_act
    if (hint := director.hint) and hint.job:
        return _("Looking for a good move…")
    if words := director.instruction():
        return words
    if hint and not hint.unasked:
        return (
            board.hint_words(hint.move, hint.step)
            if hint.move
            else _("From here the puzzle cannot be solved. Undo a move.")
        )
    if acting is None:
        return _("The game is over.") if match.over else _("The deal is over.")
    name = match.players[acting].name
    if director.awaited is not None:
        return _("Pass the mouse to {name}. The others look away!").format(name=name)
    if not director.my_move:
        return _("{name} is playing…").format(name=name)
    if len(match.humans) > 1:
        return _("{name}: {sentence}").format(name=name, sentence=board.status())
    return board.status()


def draw_bar(ui: Gui, board: Board[S, M, C], show_log: Action) -> None:
    stage = board.stage
    director, match, bar = stage.director, stage.match, stage.layout.bar.copy()
    undo, redo, log = columns(cut(bar, "left", 140), 3, 4)
    icon_button(
        ui, "undo", undo, "undo", _("Undo"), partial(rewind, stage, director.undo), enabled=match.can_undo
    )
    icon_button(
        ui, "redo", redo, "redo", _("Redo"), partial(rewind, stage, director.redo), enabled=match.can_redo
    )
    icon_button(ui, "log", log, "list", _("Moves so far"), show_log)
    ended = director.ended
    buttons = [BarButton("results", _("Go on"), director.show_end, True)] if ended else board.buttons()
    for name, label, action, main, enabled in reversed(buttons):
        rect = cut(bar, "right", 112, 6)
        if director.hint and director.hint.move and director.hint.move.kind == name:
            ui.box(rect.inflate(10, 10), ui.theme.glow, 17)
        button(ui, name, rect, label, action, main=main, enabled=enabled and (ended or director.my_move))
    button(
        ui,
        "hint",
        cut(bar, "right", 104, 6),
        _("Hint"),
        director.ask_hint,
        icon="bulb",
        enabled=director.my_move,
    )
    if (seat := director.viewer) is not None and seat in match.humans:
        toggle, tip = partial(toggle_help, stage, seat), _("Helping hand: mark the cards that fit")
        icon_button(
            ui, "help", cut(bar, "right", 44, 6), "hand", tip, toggle, chosen=match.players[seat].helped
        )
    board.draw_tools(ui, bar)
    mine = director.my_move or director.awaited is not None
    ui.box(bar, ui.theme.paper if mine else ui.theme.tray, 14, border=ui.theme.outline)
    ui.text(_sentence(board), bar.inflate(-20, -4), 16, ui.theme.ink if mine else ui.theme.light)
