"""The workshop's New, Open, Save and Play commands. Each asks before it discards unsaved work."""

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
from game.scenes.dots.workshop.deck_saving import checksum, save_deck
from game.scenes.dots.workshop.draft import Draft
from game.scenes.dots.workshop.pictures import pencil, thumbnail
from game.scenes.dots.workshop.words import (
    MIN_CARDS,
    draft_name,
    problem_with,
    too_few_words,
    unfinished_words,
)
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.file_picker import FileScreen
from game.scenes.screens.setup import SetupScreen
from game.scenes.screens.waiting import Waiting
from game.storage.json_file import Change
from game.ui.controls import Action, Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button, button_body, panel

_CHECKSUM_KEY = "deck-stamp"  # in the settings: the checksum of the one file that Play may overwrite


def _read_checksum(raw: Json, key: str) -> str:
    return field(raw, key, str)


class NewDeck(Screen):
    """A dialog that starts a deck from blank cards or from a shipped deck."""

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
        ui.text(_("How do you want to start?"), cut(room, "top", 50), 26, title=True)
        cancel = cut(room, "bottom", 48, 14).inflate(-600, 0)
        for (name, deck), rect in zip(self.decks.items(), columns(room, len(self.decks), 10), strict=True):
            label = _("A copy of {deck}").format(deck=deck_name(name)) if name else _("Blank cards")
            control = Control(
                ItemId("from", name or "empty"), label, rect, partial(self._choose, name), main=not name
            )
            area, ink = button_body(ui, control)
            ui.text(label, cut(area, "bottom", 62, 0).inflate(-16, -12), 17, ink)
            fan = ((1, -1), (2, 1), (0, 0)) if name else ((0, 0),)  # which card, and which way it leans
            for index, turn in fan:
                at = centre(area) + 8j + turn * 28 + abs(turn) * 4j
                thumbnail(ui, deck.cards[index].up, at, 30, 10 * turn)
            if not name:
                pencil(ui, centre(area) - 10 + 30j, 100)
        Button("cancel", _("Cancel"), self.escape).draw(ui, cancel)


class DeckFiles:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app = app
        self.draft = draft
        self._checksum = app.settings.file.get(_CHECKSUM_KEY, _read_checksum, "")

    def _allow_overwrite(self, path: Path, deck: Deck) -> None:
        """Let Play overwrite that file, for as long as it holds exactly that deck."""
        self._checksum = checksum(path, editing.to_text(deck).encode())
        self.app.settings.file.change(Change(_CHECKSUM_KEY, self._checksum))

    def _saved(self, path: Path, deck: Deck) -> None:
        self.draft.saved_as(path, deck)
        self._allow_overwrite(path, deck)

    def new(self) -> None:
        self.app.push(NewDeck(self.app, self._replace))

    def open(self) -> None:
        self.app.push(FileScreen(self.app, _("Open a deck"), deck_files(self.app), self.load))

    def load(self, path: Path) -> None:
        open_deck(self.app, path, editing.from_text, lambda deck: self._replace(deck, str(path)))

    def _replace(self, deck: Deck, source: str) -> None:
        """Make `deck` the draft, after asking about any unsaved changes."""

        def begin() -> None:
            self.draft.begin(deck, source)
            if Path(source).parent == self.app.disk.folders.decks:
                self._allow_overwrite(Path(source), deck)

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

    def _check_any_finished(self) -> bool:
        """Return whether any card is finished, and tell the player if none is."""
        if editing.playable(self.draft.deck).cards:
            return True
        self.draft.select(1)
        words = _("A deck needs at least one card with a hole. Your draft stays here in the meantime.")
        self.app.tell(_("No card is finished yet"), words)
        return False

    def save(self, then: Action | None = None) -> None:
        """Ask for a file name and save the deck. Then call `then`, or else confirm the save."""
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

        if self._check_any_finished():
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

    def _check_start_card(self) -> bool:
        """Return whether the start card is ready, and tell the player if it is not."""
        if problem := problem_with(editing.START, editing.card_at(self.draft.deck, editing.START)):
            self.draft.select(editing.START)
            self.app.tell(_("The start card is not ready"), problem)
        return not problem

    def when_playable(self, then: Action) -> None:
        """Call `then` if the deck can be played. Ask first if that leaves unfinished cards out."""
        draft = self.draft
        if not self._check_start_card() or not self._check_any_finished():
            return
        if numbers := editing.unfinished(draft.deck):
            show: Action = partial(draft.select, numbers[0])
            answers = [(_("Show me"), show), (_("Go on without them"), then)]
            self.app.push(
                Dialog(self.app, _("Some cards are unfinished"), unfinished_words(numbers), answers)
            )
        else:
            then()

    def play(self) -> None:
        """Open the set-up with this deck. A deck too small to deal is refused before any question."""
        deck = self.draft.deck
        count = len(editing.playable(deck).cards)
        if count >= MIN_CARDS:
            self.when_playable(self._play_from_file)
            return
        lines = [too_few_words(count)]
        if numbers := editing.unfinished(deck):
            lines.append(unfinished_words(numbers))
        self.app.tell(_("The deck is too small to play"), "\n".join(lines))

    def _play_from_file(self) -> None:
        """Save the deck if needed, since a game reads it from a file. Ask for a name only if it has none."""
        deck = self.draft.deck
        source = self.draft.source
        disk = self.app.disk
        if source in SHIPPED and load_deck(source) == editing.playable(deck):
            self._set_up()
        elif source in ("", *SHIPPED):
            self.save(self._set_up)
        else:
            task = disk.queue.submit_task(partial(save_deck, disk, deck, Path(source), self._checksum))
            self.app.push(Waiting(self.app, task, partial(self._after_autosave, deck), cancellable=False))

    def _after_autosave(self, deck: Deck, task: Task[Path | None]) -> None:
        before = Path(self.draft.source)
        try:
            path = task.result()
        except OSError as error:
            self.app.tell(_("The file cannot be saved"), sentence(system_cause(error)))
            return
        if path:
            self._saved(path, deck)
        words = _("Your deck is now in {path}. The file {name} was not touched.")
        moved = path is not None and path != before
        self._set_up(words.format(path=path, name=before.name) if moved else "")

    def _set_up(self, saved_message: str = "") -> None:
        """Open the set-up, and show `saved_message` over it if there is one."""
        screen = SetupScreen(self.app, "dots")
        screen.choose("deck", self.draft.source)
        count = len(editing.playable(self.draft.deck).cards)
        self.app.push(screen)
        if sum(player.hand_size(HAND_SIZE) for player in screen.setup_draft.players) > count:
            words = _(
                "{count} cards are only enough for {players} players. Take a seat away, or make more cards."
            )
            title = _("Too many players for this deck")
            self.app.tell(title, words.format(count=count, players=count // HAND_SIZE))
        if saved_message:
            self.app.tell(_("The deck is saved"), saved_message)
