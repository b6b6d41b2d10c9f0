"""What to do now, in one short sentence."""

from typing import NamedTuple

from game.scenes.table.board import AnyBoard
from game.scenes.table.view import AnyView
from game.scenes.words import who_wins
from game.ui.i18n import _
from game.ui.phrases import listed


class Prompt(NamedTuple):
    sentence: str
    greeting: str = ""
    mine: bool = False  # it is for the person at the screen
    aloud: str | None = None  # what to say instead, if the sentence tells of hidden cards or is no news
    routine: bool = False  # it comes up turn after turn

    @property
    def spoken(self) -> str:
        return self.sentence if self.aloud is None else self.aloud


def _at_the_end(view: AnyView) -> Prompt:
    if len(view.seats) == 1:
        return Prompt(_("Solved!"), aloud="")
    if view.over and view.deals > 1:  # the score sheet will tell who has won
        return Prompt(_("The deal is over."), aloud="")
    names = list(map(view.name, view.latest_winners))
    words = who_wins(names) if view.over else _("{name} wins this deal!").format(name=listed(names))
    return Prompt(words, mine=True, aloud="")


def _in_turn(board: AnyBoard, seat: int) -> Prompt:
    view = board.view
    name = view.name(seat)
    greeting = _("Your turn, {name}!").format(name=name) if len(view.people) > 1 else _("Your turn!")
    if view.my_turn_shown:
        greeting = greeting if len(view.seats) > 1 else ""
        return Prompt(board.status(), greeting, mine=True, aloud=board.status_aloud(), routine=True)
    if view.automatic:
        return Prompt(board.automatic_words(view.automatic).format(name=name), routine=True)
    if seat == view.awaited:
        return Prompt(_("Everybody else, look away!"), greeting, mine=True, routine=True)
    return Prompt(_("{name} is playing…").format(name=name), aloud="")


def prompt(board: AnyBoard) -> Prompt:
    view = board.view
    if view.seeking_hint:
        return Prompt(_("Looking for a good move…"), mine=True, aloud="")
    if view.dead_end:
        words = board.dead_end_words(view.dead_end) if view.dead_end.why else ""
        return Prompt(words or _("From here the puzzle cannot be solved. Undo a move."), mine=True)
    if view.reason:
        return Prompt(board.reason_words(view.reason), mine=True)
    if lesson := view.lesson:
        return Prompt(board.lesson_words(lesson), mine=True)
    if view.hint and not view.hint.unasked:
        words = board.hint_words(view.hint.move, view.hint.step)
        if view.curtained:  # a hint tells of hidden cards
            return Prompt(words, mine=True, aloud=board.status_aloud(), routine=True)
        return Prompt(words, mine=True)
    return _at_the_end(view) if view.turn_shown is None else _in_turn(board, view.turn_shown)
