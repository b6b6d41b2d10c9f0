"""Opening a deck file, for a game or for the workshop."""

from collections.abc import Callable
from pathlib import Path

from game.core.errors import Malformed
from game.core.reading import read_text
from game.dots.deck import SUFFIXES, Deck, deck_warnings
from game.scenes.app import App, sentence
from game.scenes.screens.file_picker import FileKind
from game.ui.i18n import _

_MAX_WARNINGS = 3


def deck_name(deck: str) -> str:
    return {"junior": _("Junior"), "family": _("Family"), "master": _("Master")}.get(deck) or Path(deck).stem


def deck_files(app: App) -> FileKind:
    return FileKind("decks", SUFFIXES, app.disk.folders.decks)


def open_deck(app: App, path: Path, parse: Callable[[str], Deck], then: Callable[[Deck], object]) -> None:
    """Read a deck in a job, hand it to `then`, and show the warnings about its lines."""

    def read() -> tuple[Deck, tuple[Malformed, ...]]:
        text = read_text(path)
        return parse(text), deck_warnings(text)

    def opened(found: tuple[Deck, tuple[Malformed, ...]]) -> None:
        deck, warnings = found
        then(deck)
        lines = [sentence(warning) for warning in warnings[:_MAX_WARNINGS]]
        if len(warnings) > _MAX_WARNINGS:
            lines.append(_("Other lines like these: {count}.").format(count=len(warnings) - _MAX_WARNINGS))
        if lines:
            app.tell(_("Check these cards"), "\n".join(lines))

    app.load(path, read, opened)
