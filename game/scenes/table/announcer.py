"""The table's voice. It speaks to the whole room, so it tells no hidden card unless a lone player asks."""

from collections.abc import Callable

from game.core.rules import Event, EventKind
from game.scenes.badges import new_badge_words
from game.scenes.table.board import AnyBoard
from game.scenes.table.context import Refusal
from game.scenes.table.narration import sum_up
from game.scenes.table.prompt import Prompt, prompt
from game.scenes.table.view import Award, Cue, Happening, Remark
from game.ui.commands import Command
from game.ui.i18n import _, ngettext

_TURN_ENDS = (EventKind.END, EventKind.PASS, EventKind.WIN, EventKind.DEAL)


class Announcer:
    def __init__(self, board: AnyBoard, caption: Callable[[], str]) -> None:
        """`caption` gives what the mode has to say now."""
        self._board = board
        self._context = board.context
        self._app = board.context.app
        self._caption = caption
        self._news: list[str] = []  # still to be said
        self._asides: list[str] = []  # remarks and badges, to be said after the news
        self._turn: list[Event] = []  # still to be summed up
        self._news_came_last = False  # so the next prompt waits for its end
        # What has been said already.
        self._sentences_said: set[str] = set()
        self._last_prompt: tuple[str, str] | None = None  # its greeting and its spoken words
        self._last_greeting = ""
        self._last_caption = ""
        self._last_refusal: Refusal | None = None

    @property
    def _screen_reader(self) -> bool:
        return self._app.voice.screen_reader

    def hear(self, event: Happening) -> None:
        """A screen reader's user is told every turn, and anybody else what changes the game."""
        if event is Cue.UNDO:
            self._turn = []
        elif event is Cue.LAST_CARD:
            self._sum_up_turn()
            self._news.append(_("Last card!"))
        elif isinstance(event, Remark):
            name = self._context.view.name(event.seat)
            self._asides.append(_("{name} says: {words}").format(name=name, words=_(event.words)))
        elif isinstance(event, Award):
            self._asides.append(f"{new_badge_words([event.badge])}.")
        elif isinstance(event, Event) and (self._screen_reader or self._board.banner(event)):
            self._turn.append(event)
            if event.kind in _TURN_ENDS or not self._context.cards.long_turns:
                self._sum_up_turn()

    def _sum_up_turn(self) -> None:
        turn, self._turn = self._turn, []
        if sum(event.kind is EventKind.LAY for event in turn) > 1:  # a listener needs each card's name
            self._news += (sum_up(self._board, [event]) for event in turn)
        elif turn:
            self._news.append(sum_up(self._board, turn))

    def _prompt_sentences(self, new: Prompt) -> list[str]:
        """What a new prompt adds to what the room has heard."""
        greets = len(self._context.view.people) > 1 or self._screen_reader
        greeting = new.greeting if greets and new.greeting != self._last_greeting else ""
        well_known = new.routine and new.spoken in self._sentences_said and not self._screen_reader
        self._last_greeting = new.greeting
        self._sentences_said.add(new.spoken)
        return [greeting, "" if well_known else new.spoken]

    def _refusal_words(self, refusal: Refusal) -> str:
        private = self._screen_reader and not self._context.view.curtained
        return refusal.words if private else refusal.aloud or refusal.words

    def speak(self) -> None:
        """Say what has come up since the last frame."""
        view = self._context.view
        if view.my_move or view.awaited is not None or view.ended:  # nothing more comes until a click
            self._sum_up_turn()
        news, self._news, self._asides = self._news + self._asides, [], []
        if not self._app.speaks:
            return
        refusal, caption = self._context.refusal, self._caption()
        current = None if view.spectating else prompt(self._board)
        sentences = [caption] if caption != self._last_caption else []
        heard = (current.greeting, current.spoken) if current else None  # what is only shown may be secret
        if current and heard != self._last_prompt:
            sentences += self._prompt_sentences(current)
        if refusal and not refusal.silent and refusal is not self._last_refusal:
            sentences = [self._refusal_words(refusal)]
            self._news_came_last = False
        self._last_prompt = heard
        self._last_caption = caption
        self._last_refusal = refusal
        if text := " ".join(filter(None, news + sentences)):
            own_news = bool(news) and view.last_mover in view.people
            self._app.say(text, interrupt=own_news or not self._news_came_last)
            self._news_came_last = any(news) and not any(sentences)

    def say_again(self) -> None:
        view, current = self._context.view, prompt(self._board)
        again = "" if view.spectating else f"{current.greeting} {current.spoken}"
        self._app.say(f"{self._caption()} {again}".strip() or sum_up(self._board, view.last_move))

    def _say_table(self) -> None:
        view = self._context.view
        sentences = [self._board.table_aloud()]
        for seat in view.seats:
            count = ngettext("{count} card", "{count} cards", len(seat.cards))
            holds = self._context.cards.labels(seat.cards) if view.all_face_up else count
            sentences.append(f"{seat.player.name}: {holds}.")
        sentences.append(_("Pile: {count}").format(count=view.pile_size))
        self._app.say(" ".join(sentences).strip())

    def _say_hand(self) -> None:
        view = self._context.view
        if view.curtained:
            self._app.say(_("The others would hear your cards."))
        else:
            self._app.say(self._context.cards.hand_aloud(view))

    def handle(self, command: Command | None) -> bool:
        """Answer a key that asks for speech. True if it was one."""
        if command is Command.SAY_AGAIN:
            self.say_again()
        elif command is Command.SAY_TABLE:
            self._say_table()
        elif command is Command.SAY_HAND:
            self._say_hand()
        else:
            return False
        return True
