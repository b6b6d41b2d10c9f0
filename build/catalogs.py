"""Bring the translations up to date with the source, and compile them: `uv run build/catalogs.py`.

New messages appear in each messages.po with an empty translation. Fill those in, and run this again.
"""

import io
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "assets" / "locale"


def template() -> Catalog:
    """Return a catalogue of every message in the source."""
    catalog = Catalog()
    found = extract_from_dir(ROOT / "game", keywords={"_": None, "N_": None, "ngettext": (1, 2)})
    for name, _line, message, _comments, _context in found:
        catalog.add(message, locations=[(Path(name).as_posix(), 0)])
    return catalog


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def compiled(catalog: Catalog) -> bytes:
    """Return the content of the .mo file."""
    output = io.BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def _is_translated(message: Message) -> bool:
    if not message.string:
        return False
    return all(message.string) if message.pluralizable else True


def main() -> None:
    source = template()
    for path in sorted(LOCALE.glob("*/LC_MESSAGES/messages.po")):
        catalog = read(path)
        catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalog, width=110, ignore_obsolete=True, sort_by_file=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(path)))
        missing = [message for message in catalog if not _is_translated(message)]
        print(f"{catalog.locale}: {len(catalog)} messages, {len(missing)} to translate")


if __name__ == "__main__":
    main()
