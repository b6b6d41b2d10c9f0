"""What to do now, and the buttons for it."""

from pygame import FRect

from game.core.rules import MoveKind
from game.scenes.table.board import AnyBoard
from game.scenes.table.prompt import prompt
from game.ui.art import signs
from game.ui.controls import Action, Control, Gui
from game.ui.i18n import _
from game.ui.rects import centre, columns, cut
from game.ui.widgets import Button

_GREETING = 24  # the height of its line
_SMALL_GREETING = 13  # a greeting that is too wide at this size is left out
_READABLE = 16  # the greeting gives up its line rather than make the sentence smaller than this
_ICONS: dict[str, str] = {MoveKind.DRAW: "copy", MoveKind.END: "tick"}
_WIDE_BUTTON = 150  # a button this wide has its icon beside its word


def _buttons(board: AnyBoard) -> list[Button]:
    view, commands = board.view, board.context.commands
    if view.ended:
        return [Button("results", _("Go on"), commands.show_end, icon="play", main=True)]
    if view.dead_end and view.dead_end.cursor is not None:
        return [Button("go-back", _("Go back"), board.context.go_back, icon="undo", main=True)]
    buttons = [Button("hint", _("Hint"), board.ask_hint, icon="bulb")]
    buttons += [button._replace(icon=button.icon or _ICONS.get(button.id, "")) for button in board.buttons()]
    return buttons if view.my_move else [button._replace(enabled=False) for button in buttons]


def _enter_presses(ui: Gui, board: AnyBoard, button: Button, neighbours: list[Button]) -> bool:
    """Whether Enter would press a main button: a held card, a whole hint and the focus all come first."""
    hint = board.view.hint
    if board.context.grip:
        return False
    if hint and hint.whole and not hint.unasked:
        return bool(hint.move.kind == button.id)
    others = {*ui.controls, *(other.id for other in neighbours if other.enabled), "prompt"} - {button.id}
    return not (ui.keyboard and ui.focus in others)


def _draw_prompt(ui: Gui, board: AnyBoard, say_again: Action) -> None:
    theme, rect, current = ui.theme, board.context.layout.prompt, prompt(board)
    ui.box(rect, theme.paper if current.mine else theme.tray, 14, border=theme.outline, shadow=4)
    room = rect.inflate(-20, -4)
    if board.context.app.speaks:
        label = f"{current.greeting} {current.spoken}".strip() or current.sentence
        ui.add(Control("prompt", label, rect, say_again))
        ui.art(centre(cut(room, "left", 30, 4)), signs.read_aloud, ui.px(38))
    ui.keep_clear(rect)
    if current.greeting and ui.measure(current.greeting, ui.rect, _SMALL_GREETING)[0] <= room.w:
        height = ui.measure(current.sentence, FRect(0, 0, room.w, ui.rect.h), _READABLE)[1]
        if height <= room.h - _GREETING + 2:
            room.inflate_ip(0, -max(0, room.h - _GREETING - height - 16))
            ui.text(current.greeting, cut(room, "top", _GREETING, 0).move(0, 2), 18, theme.accent)
    ui.text(current.sentence, room, 19 if rect.h > 70 else 18, theme.ink if current.mine else theme.light)


def draw_bar(ui: Gui, board: AnyBoard, say_again: Action) -> None:
    view, offered = board.view, _buttons(board)
    buttons = [each._replace(main=each.main and _enter_presses(ui, board, each, offered)) for each in offered]
    for button, rect in zip(buttons, columns(board.context.layout.buttons, len(buttons), 5), strict=True):
        if view.hint and view.hint.move.kind == button.id:
            ui.box(rect.inflate(10, 10), ui.theme.glow, 17)
        if rect.w >= _WIDE_BUTTON:
            button.draw(ui, rect)
        else:
            button.draw_tile(ui, rect)
    _draw_prompt(ui, board, say_again)
