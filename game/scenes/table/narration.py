"""What has happened, in words. Nothing secret is told: the events come as a bystander sees them."""

from game.core.rules import Event, EventKind, M, S
from game.match.match import Step
from game.scenes.table.board import Board, C
from game.ui.i18n import _


def _usual(kind: EventKind) -> str:
    return {
        EventKind.DEAL: _("The cards are dealt. {name} starts."),
        EventKind.LAY: _("{name} lays a card."),
        EventKind.DRAW: _("{name} draws a card."),
        EventKind.PASS: _("{name} passes."),
        EventKind.WIN: _("{name} wins."),
    }.get(kind, "")


def event_words(board: Board[S, M, C], event: Event) -> str:
    """Empty for the end of a turn."""
    words = board.event_words(event) or _usual(event.kind)
    return words.format(name=board.stage.match.players[event.seat].name)


def step_words(board: Board[S, M, C], step: Step[S, M]) -> str:
    return " ".join(filter(None, (event_words(board, event) for event in board.stage.match.seen(step, None))))


def last_move(board: Board[S, M, C]) -> str:
    match = board.stage.match
    return next(filter(None, (step_words(board, match.steps[i]) for i in range(match.cursor, -1, -1))), "")
