"""What to do now, in one short sentence."""

from typing import NamedTuple

from game.core.rules import M, S
from game.scenes.table.board import Board, C
from game.ui.i18n import _


class Prompt(NamedTuple):
    sentence: str
    greeting: str = ""
    mine: bool = False  # it is for the person at the screen
    aloud: str | None = None  # what to say instead, if the sentence tells of hidden cards
    routine: bool = False  # it comes up turn after turn

    @property
    def spoken(self) -> str:
        return self.sentence if self.aloud is None else self.aloud


def prompt(board: Board[S, M, C]) -> Prompt:
    match, director = board.stage.match, board.stage.director
    if (hint := director.hint) and hint.job:
        return Prompt(_("Looking for a good move…"), mine=True, aloud="")
    if director.dead_end:
        return Prompt(_("From here the puzzle cannot be solved. Undo a move."), mine=True)
    if words := director.instruction(board.halfway()):
        return Prompt(words, mine=True)
    if hint and not hint.unasked and hint.move:
        secret = board.secretive and director.curtained
        return Prompt(board.hint_words(hint.move, hint.step), mine=True, aloud="" if secret else None)
    if (seat := director.in_the_light) is None:
        if len(match.players) == 1 or (match.over and match.deals > 1):  # the count will tell
            return Prompt(_("Solved!") if len(match.players) == 1 else _("The deal is over."), aloud="")
        words = _("{name} wins!") if match.over else _("{name} wins this deal!")
        return Prompt(
            words.format(name=", ".join(match.players[s].name for s in match.victors)), mine=True, aloud=""
        )
    name = match.players[seat].name
    greeting = _("Your turn, {name}!").format(name=name) if len(match.humans) > 1 else _("Your turn!")
    if director.greeted:
        return Prompt(board.status(), greeting * (len(match.players) > 1), True, board.status_aloud(), True)
    if seat == director.awaited:
        return Prompt(_("The others look away!"), greeting, True, routine=True)
    return Prompt(_("{name} is playing…").format(name=name), aloud="")
