"""The ways into and out of the workshop: new decks, files and the game's set-up. None loses work unasked."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.errors import Malformed
from game.dots.deck import SHIPPED, SUFFIXES, Deck, load_deck
from game.dots.workshop import editing
from game.scenes.app import App, Screen
from game.scenes.dots.deck_files import deck_files, deck_name, open_deck
from game.scenes.dots.workshop.card_list import thumbnail
from game.scenes.dots.workshop.draft import Draft
from game.scenes.dots.workshop.words import draft_name, fault, unfinished_words
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.file_picker import FileScreen
from game.scenes.screens.setup import SetupScreen
from game.ui.canvas import around, centre, columns, cut
from game.ui.controls import Action, Control, Gui
from game.ui.i18n import _
from game.ui.widgets import button, keycap, panel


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
        room = panel(ui, around(centre(ui.rect), 720, 370))
        ui.text(_("What shall the new deck begin from?"), cut(room, "top", 50), 24)
        cancel = cut(room, "bottom", 48, 14).inflate(-460, 0)
        for (name, deck), rect in zip(self.decks.items(), columns(room, len(self.decks), 10), strict=True):
            label = _("A copy of {deck}").format(deck=deck_name(name)) if name else _("Blank cards")
            control = Control(
                f"from:{name or 'empty'}", label, rect, partial(self._choose, name), main=not name
            )
            face, ink = keycap(ui, control)
            ui.text(label, cut(face, "bottom", 62, 0).inflate(-16, -12), 17, ink)
            thumbnail(ui, deck.cards[0].up, centre(face) + 6j, 31)
        button(ui, "cancel", cancel, _("Cancel"), self.escape)


class DeckFiles:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.draft = app, draft

    def new(self) -> None:
        self.app.push(NewDeck(self.app, self._replace))

    def open(self) -> None:
        self.app.push(FileScreen(self.app, _("Open a deck"), deck_files(self.app), self.load))

    def load(self, path: Path) -> None:
        open_deck(self.app, path, editing.from_text, lambda deck: self._replace(deck, str(path)))

    def _replace(self, deck: Deck, source: str) -> None:
        begin = partial(self.draft.begin, deck, source)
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
            self.draft.saved_as(path, deck)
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

    def when_playable(self, then: Action) -> None:
        """Go on if the deck can be played, and ask first if that means leaving cards out."""
        draft = self.draft
        if trouble := fault(editing.START, editing.card_at(draft.deck, editing.START)):
            draft.select(editing.START)
            self.app.tell(_("The start card is not ready"), trouble)
        elif not self._any_finished():
            return
        elif numbers := editing.unfinished(draft.deck):
            show: Action = partial(draft.select, numbers[0])
            answers = [(_("Show me"), show), (_("Go on without"), then)]
            self.app.push(
                Dialog(self.app, _("Some cards are unfinished"), unfinished_words(numbers), answers)
            )
        else:
            then()

    def play(self) -> None:
        """A game takes its deck from a file, so the draft is saved first unless its source still holds it."""
        with contextlib.suppress(Malformed):
            if self.draft.source and load_deck(self.draft.source) == editing.playable(self.draft.deck):
                self._set_up()
                return
        self.save(self._set_up)

    def _set_up(self) -> None:
        screen = SetupScreen(self.app, "dots")
        screen.choose("deck", self.draft.source)
        self.app.push(screen)
