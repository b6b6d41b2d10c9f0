"""What to do now, and the buttons for it."""

from pygame import FRect

from game.scenes.table.board import AnyBoard
from game.scenes.table.prompt import prompt
from game.ui.art import signs
from game.ui.controls import Action, Control, Gui
from game.ui.i18n import _
from game.ui.rects import centre, columns, cut
from game.ui.widgets import Button

_MIN_SENTENCE_SIZE = 13  # a sentence that is too long for one line of this size takes the greeting's line


def tools(board: AnyBoard, show_log: Action) -> list[Button]:
    """The small buttons. A lesson has none."""
    context, view = board.context, board.view
    if view.lesson:
        return []
    return [
        Button("undo", _("Undo"), context.undo, icon="undo", enabled=view.can_undo),
        Button("redo", _("Redo"), context.redo, icon="redo", enabled=view.can_redo),
        Button("log", _("Moves so far"), show_log, icon="list"),
        Button(
            "help",
            _("Helping hand: mark the cards that fit"),
            context.commands.toggle_helping_hand,
            icon="hand",
            enabled=view.can_hold_cards,
            chosen=view.seats[view.near_seat].player.helped,
        ),
        *board.tools(),
    ]


def _buttons(board: AnyBoard) -> list[Button]:
    view, commands = board.view, board.context.commands
    if view.ended:
        return [Button("results", _("Go on"), commands.show_end, icon="play", main=True)]
    buttons = [Button("hint", _("Hint"), board.ask_hint, icon="bulb"), *board.buttons()]
    return buttons if view.my_move else [button._replace(enabled=False) for button in buttons]


def _draw_prompt(ui: Gui, board: AnyBoard, say_again: Action) -> None:
    theme, rect, current = ui.theme, board.context.layout.prompt, prompt(board)
    ui.box(rect, theme.paper if current.mine else theme.tray, 14, border=theme.outline, shadow=4)
    room = rect.inflate(-20, -4)
    if board.context.app.speaks:
        label = f"{current.greeting} {current.spoken}".strip() or current.sentence
        ui.add(Control("prompt", label, rect, say_again))
        ui.art(centre(cut(room, "left", 30, 4)), signs.read_aloud, ui.px(38))
    size = 21 if room.h > 70 else 18
    if (
        current.greeting
        and ui.measure(current.sentence, FRect(0, 0, 900, 24), _MIN_SENTENCE_SIZE)[0] <= room.w
    ):
        room.inflate_ip(0, -max(0, room.h - 62))
        ui.text(current.greeting, cut(room, "top", 24, 0).move(0, 2), 18, theme.accent)
        size = 16
    ui.text(current.sentence, room, size, theme.ink if current.mine else theme.light)


def draw_bar(ui: Gui, board: AnyBoard, show_log: Action, say_again: Action) -> None:
    view, layout = board.view, board.context.layout
    for tool, rect in zip(tools(board, show_log), layout.tools, strict=False):
        if tool.id == "undo" and tool.enabled and view.dead_end:
            ui.box(rect.inflate(8, 8), ui.theme.glow, 16)
        tool.draw_icon(ui, rect)
    buttons = _buttons(board)
    for button, rect in zip(buttons, columns(layout.buttons, len(buttons), 6), strict=True):
        if view.hint and view.hint.move.kind == button.id:
            ui.box(rect.inflate(10, 10), ui.theme.glow, 17)
        button.draw(ui, rect)
    _draw_prompt(ui, board, say_again)
