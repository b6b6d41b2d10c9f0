"""The table's voice. It speaks to the whole room, so it tells no hidden card unless a lone player asks."""

from typing import Generic

from game.core.rules import Event, M, S
from game.scenes.table import narration
from game.scenes.table.board import Board, C
from game.scenes.table.director import Cue
from game.scenes.table.prompt import Prompt, prompt
from game.ui.commands import Command
from game.ui.i18n import _, ngettext


class Announcer(Generic[S, M, C]):
    def __init__(self, board: Board[S, M, C]) -> None:
        self._board, self._stage, self._app = board, board.stage, board.stage.app
        self._news: list[str] = []
        self._routine: set[str] = set()  # those that have been said at this table
        self._prompt: Prompt | None = None
        self._greeted = self._remark = ""
        self._refusal: object = None
        self._told = False  # news was the last thing said, and the next prompt waits for its end

    @property
    def _by_ear(self) -> bool:
        return self._app.voice.screen_reader

    def hear(self, event: Event | Cue) -> None:
        """A screen reader's user hears every move, and a child what changes the game."""
        if event is Cue.LAST_CARD:
            self._news.append(_("Last card!"))
        elif isinstance(event, Event) and (self._by_ear or self._board.banner(event)):
            self._news.append(
                narration.event_words(self._board, event._replace(card=None) if event.secret else event)
            )

    @property
    def _alone(self) -> bool:
        return not self._stage.director.curtained

    def _fresh(self, now: Prompt) -> list[str]:
        """What a new prompt adds to what the room has heard."""
        several = len(self._stage.match.humans) > 1
        greeting = now.greeting * (now.greeting != self._greeted and (several or self._by_ear))
        self._greeted = now.greeting
        stale = now.routine and now.spoken in self._routine and not self._by_ear
        self._routine.add(now.spoken)
        return [greeting, "" if stale else now.spoken]

    def speak(self) -> None:
        """Say what has come up since the last frame."""
        stage, news, self._news = self._stage, self._news, []
        if not self._app.speaks:
            return
        words, remark = [], stage.director.spoken()
        now = None if stage.director.spectating else prompt(self._board)
        if now and now != self._prompt:
            words = self._fresh(now)
        if remark != self._remark:
            words.insert(0, remark)
        if (refusal := stage.refusal) and refusal is not self._refusal:
            words = [refusal.words if self._by_ear and self._alone else refusal.aloud or refusal.words]
            self._told = False
        self._prompt, self._remark, self._refusal = now, remark, refusal
        if text := " ".join(filter(None, news + words)):
            self._app.say(
                text, interrupt=not self._told or bool(news and stage.match.step.seat in stage.match.humans)
            )
            self._told = any(news) and not any(words)

    def say_again(self) -> None:
        now = prompt(self._board)
        again = "" if self._stage.director.spectating else f"{now.greeting} {now.spoken}"
        self._app.say(f"{self._stage.director.spoken()} {again}".strip() or narration.last_move(self._board))

    def _table(self) -> str:
        match, face_up = self._stage.match, self._stage.director.face_up
        counts = (ngettext("{count} card", "{count} cards", len(hand)) for hand in match.state.hands)
        seats = (
            f"{match.players[seat].name}: {self._board.cards.names(seat) if face_up else count}."
            for seat, count in enumerate(counts)
        )
        pile = _("Pile: {count}").format(count=len(match.state.pile))
        return " ".join((self._board.table_aloud(), *seats, pile)).strip()

    def say_hand(self) -> None:
        cards, viewer = self._board.cards, self._stage.director.viewer
        if self._alone and viewer is not None:
            self._app.say(cards.aloud(cards.of(viewer)))
        else:
            self._app.say(_("The others would hear your cards."))

    def handle(self, command: Command | None) -> bool:
        if command is Command.SAY_AGAIN:
            self.say_again()
        elif command is Command.SAY_TABLE:
            self._app.say(self._table())
        elif command is Command.SAY_HAND:
            self.say_hand()
        else:
            return False
        return True
