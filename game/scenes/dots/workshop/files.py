"""The ways into and out of the workshop: new decks, files and the game's set-up. None loses work unasked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.reading import Json, field, system_cause
from game.dots.deck import SHIPPED, SUFFIXES, Deck, load_deck
from game.dots.rules import HAND_SIZE
from game.dots.workshop import editing
from game.match.jobs import Task
from game.scenes.app import App, Screen, sentence
from game.scenes.dots.deck_files import deck_files, deck_name, open_deck
from game.scenes.dots.workshop.draft import Draft
from game.scenes.dots.workshop.pictures import pencil, thumbnail
from game.scenes.dots.workshop.shelf import shelve, stamp
from game.scenes.dots.workshop.words import FEWEST_CARDS, draft_name, fault, unfinished_words
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.file_picker import FileScreen
from game.scenes.screens.setup import SetupScreen
from game.scenes.screens.waiting import Waiting
from game.storage.json_file import Change
from game.ui.canvas import around, centre, columns, cut
from game.ui.controls import Action, Control, Gui
from game.ui.i18n import _, ngettext
from game.ui.widgets import button, keycap, panel

_STAMP = "deck-stamp"  # a key of the settings


def _read_stamp(raw: Json, key: str) -> str:
    return field(raw, key, str)


class NewDeck(Screen):
    overlay = True

    def __init__(self, app: App, begin: Callable[[Deck, str], object]) -> None:
        super().__init__(app)
        self.begin = begin
        self.decks = {"": editing.empty_deck(), **{name: load_deck(name) for name in SHIPPED}}

    def _choose(self, name: str) -> None:
        self.app.pop()
        self.begin(self.decks[name], name)

    def draw(self, ui: Gui) -> None:
        room = panel(ui, around(centre(ui.rect), 860, 380))
        ui.text(_("What shall the new deck begin from?"), cut(room, "top", 50), 26, title=True)
        cancel = cut(room, "bottom", 48, 14).inflate(-600, 0)
        for (name, deck), rect in zip(self.decks.items(), columns(room, len(self.decks), 10), strict=True):
            label = _("A copy of {deck}").format(deck=deck_name(name)) if name else _("Blank cards")
            control = Control(
                f"from:{name or 'empty'}", label, rect, partial(self._choose, name), main=not name
            )
            face, ink = keycap(ui, control)
            ui.text(label, cut(face, "bottom", 62, 0).inflate(-16, -12), 17, ink)
            for index, turn in ((1, -1), (2, 1), (0, 0)) if name else ((0, 0),):
                at = centre(face) + 8j + turn * 28 + abs(turn) * 4j
                thumbnail(ui, deck.cards[index].up, at, 30, 10 * turn)
            if not name:
                pencil(ui, centre(face) - 10 + 30j, 100)
        button(ui, "cancel", cancel, _("Cancel"), self.escape)


class DeckFiles:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.draft = app, draft
        self._stamp = app.settings.file.get(_STAMP, _read_stamp, "")

    def _own(self, path: Path, deck: Deck) -> None:
        """From now on Play may replace that file, for as long as it holds just that deck."""
        self._stamp = stamp(path, editing.to_text(deck).encode())
        self.app.settings.file.change(Change(_STAMP, self._stamp))

    def _saved(self, path: Path, deck: Deck) -> None:
        self.draft.saved_as(path, deck)
        self._own(path, deck)

    def new(self) -> None:
        self.app.push(NewDeck(self.app, self._replace))

    def open(self) -> None:
        self.app.push(FileScreen(self.app, _("Open a deck"), deck_files(self.app), self.load))

    def load(self, path: Path) -> None:
        open_deck(self.app, path, editing.from_text, lambda deck: self._replace(deck, str(path)))

    def _replace(self, deck: Deck, source: str) -> None:
        def begin() -> None:
            self.draft.begin(deck, source)
            if Path(source).parent == self.app.disk.folders.decks:
                self._own(Path(source), deck)

        if not self.draft.unsaved:
            begin()
            return

        def after_saving() -> None:
            if self.draft.source != source:  # or else the file to open is the one that was just written
                begin()

        words = _("Your changes to {name} are not saved in a file.").format(name=draft_name(self.draft))
        answers = [
            (_("Discard them"), begin),
            (_("Cancel"), None),
            (_("Save first…"), partial(self.save, after_saving)),
        ]
        self.app.push(Dialog(self.app, _("Replace this deck?"), words, answers))

    def _any_finished(self) -> bool:
        if found := bool(editing.playable(self.draft.deck).cards):
            return found
        self.draft.select(1)
        words = _("A deck needs at least one card with a hole. Your draft stays here in the meantime.")
        self.app.tell(_("No card is finished yet"), words)
        return False

    def save(self, then: Action | None = None) -> None:
        deck = self.draft.deck

        def saved(path: Path) -> None:
            self._saved(path, deck)
            if then:
                then()
                return
            lines = [str(path)]
            if numbers := editing.unfinished(self.draft.deck):
                lines += [
                    unfinished_words(numbers),
                    _("The file keeps such cards, but games leave them out."),
                ]
            self.app.tell(_("The deck is saved"), "\n".join(lines))

        if self._any_finished():
            file = Path(self.draft.source) if self.draft.source not in ("", *SHIPPED) else None
            screen = FileScreen(
                self.app,
                _("Save the deck"),
                deck_files(self.app),
                saved,
                name=file.name.removesuffix(SUFFIXES[0]) if file else _("My deck"),
                content=lambda: editing.to_text(deck).encode(),
                folder=file.parent if file else None,
            )
            self.app.push(screen)

    def _start_ready(self) -> bool:
        if trouble := fault(editing.START, editing.card_at(self.draft.deck, editing.START)):
            self.draft.select(editing.START)
            self.app.tell(_("The start card is not ready"), trouble)
        return not trouble

    def when_playable(self, then: Action) -> None:
        """Go on if the deck can be played, and ask first if that means leaving cards out."""
        draft = self.draft
        if not self._start_ready() or not self._any_finished():
            return
        if numbers := editing.unfinished(draft.deck):
            show: Action = partial(draft.select, numbers[0])
            answers = [(_("Show me"), show), (_("Go on without"), then)]
            self.app.push(
                Dialog(self.app, _("Some cards are unfinished"), unfinished_words(numbers), answers)
            )
        else:
            then()

    def play(self) -> None:
        """The size comes first: no other question is worth an answer for a deck that cannot be dealt."""
        deck = self.draft.deck
        count = len(editing.playable(deck).cards)
        if count >= FEWEST_CARDS:
            self.when_playable(self._play_from_file)
            return
        lines = [
            ngettext(
                "Two players need {needed} finished cards. Make {count} more.",
                "Two players need {needed} finished cards. Make {count} more.",
                FEWEST_CARDS - count,
            ).format(needed=FEWEST_CARDS)
        ]
        if numbers := editing.unfinished(deck):
            lines.append(unfinished_words(numbers))
        self.app.tell(_("The deck is too small to play"), "\n".join(lines))

    def _play_from_file(self) -> None:
        """A game takes its deck from a file. A deck is asked for its name once, when it has none."""
        deck, source, disk = self.draft.deck, self.draft.source, self.app.disk
        if source in SHIPPED and load_deck(source) == editing.playable(deck):
            self._set_up()
        elif source in ("", *SHIPPED):
            self.save(self._set_up)
        else:
            task = disk.queue.ask(partial(shelve, disk, deck, Path(source), self._stamp))
            self.app.push(Waiting(self.app, task, partial(self._shelved, deck), cancellable=False))

    def _shelved(self, deck: Deck, task: Task[Path | None]) -> None:
        before = Path(self.draft.source)
        try:
            path = task.result()
        except OSError as error:
            self.app.tell(_("The file cannot be saved"), sentence(system_cause(error)))
            return
        if path:
            self._saved(path, deck)
        words = _("Your deck is now in {path}. The file {name} was not touched.")
        self._set_up(words.format(path=path, name=before.name) if path and path != before else "")

    def _set_up(self, news: str = "") -> None:
        """`news` is about where the deck was saved."""
        screen = SetupScreen(self.app, "dots")
        screen.choose("deck", self.draft.source)
        count = len(editing.playable(self.draft.deck).cards)
        self.app.push(screen)
        if sum(player.hand_size(HAND_SIZE) for player in screen.plan.players) > count:
            words = _("{count} cards are enough for {players} players. Take a seat away, or make more cards.")
            title = _("Too many players for this deck")
            self.app.tell(title, words.format(count=count, players=count // HAND_SIZE))
        if news:
            self.app.tell(_("The deck is saved"), news)
