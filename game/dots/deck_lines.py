"""One line of a deck file, as people and spreadsheets write it: its cells, and whether it is a card."""

import csv
import re

from game.dots.faces import LETTERS

SEPARATORS = "|¦｜,;:\t"

_MAX_CELLS = 100
_QUOTES = "\"'‘’“”„«»"
_SPACE = re.compile(r"[\s\ufeff\u200b]+")
_INVISIBLE = re.compile(r"[\ufeff\u200b]")
# Word processors turn three blank cells into one ellipsis. The other marks have no second meaning.
_RESPELT = str.maketrans({"…": "...", "x": "X", "×": "X", "f": "F", "s": "S"})
_MARKS = LETTERS | set(map(chr, _RESPELT))
_LIST_NUMBER = re.compile(r"^\s*(\d+)[.)]? +(?=[^\s/]+/)")
_TWO_FACES = re.compile(r"(?i:(start)\s+)?([^\s/]+(?:/[^\s/]+)+)\s+([^\s/]+(?:/[^\s/]+)+)")
_WORD = re.compile(r"[^\W\d_]+")
_FRONT = "front|top|up|classic|recto|avant|classique|vorderseite|vorne?|klassisch"
_BACK = "back|bottom|down|expert|verso|arrière|dos|rückseite|hinten|experte"
_HEADING_WORD = re.compile(
    f"{_FRONT}|{_BACK}|(?:face|side|card|note|comment)s?|number|no|nr|id|name|kind|type"
    "|cartes?|numéro|nom|seite|karten?|nummer",
    re.IGNORECASE,
)


def split_lines(text: str) -> list[str]:
    """Split at any line ending. Several carriage returns before a line feed count as one ending."""
    return [line for part in text.split("\n") for line in part.rstrip("\r").split("\r")]


def squeezed(text: str) -> str:
    """Return the text without whitespace, and with each ellipsis as three dots."""
    return _SPACE.sub("", text).replace("…", "...")


def visible(text: str) -> str:
    """Return the text without zero-width characters, and with each ellipsis as three dots."""
    return _INVISIBLE.sub("", text).replace("…", "...")


def respelt(cell: str) -> str:
    """Return a cell with each accepted spelling of a mark replaced by the standard one."""
    return squeezed(cell).translate(_RESPELT)


def as_typed(line: str, limit: int = 200) -> str:
    """Return a printable line for a message, cut at `limit`, which fits the largest card."""
    line = line.strip()
    shown = "".join(letter if letter.isprintable() else " " for letter in line[:limit])
    return shown if len(line) <= limit else shown + "..."


def _unquoted(cell: str) -> str:
    """Return a cell without its quotes, or the = and ' that mark it as text in a spreadsheet."""
    return cell.strip().removeprefix("=").strip(_QUOTES).strip()


def split_cells(line: str, separators: str = SEPARATORS) -> list[str]:
    """Return a line's non-empty cells. No face has a separator in it, so a line may mix them."""
    line = _LIST_NUMBER.sub(r"\1,", _INVISIBLE.sub("", line))
    separator = re.compile(f"[{re.escape(separators)}]")
    first = separator.search(re.sub('"[^"]*"', "", line))
    try:
        row = next(csv.reader([line], delimiter=first[0] if first else ",", skipinitialspace=True), [])
    except csv.Error:  # a cell far longer than any card
        return [line]
    row = [cell for cell in row if cell.strip()]
    if len(row) > _MAX_CELLS:
        return [line]
    cells: list[str] = []
    for cell in row:
        is_note = len(row) > 2 and not could_be_card([cell])
        cells += filter(None, map(_unquoted, [cell] if is_note else separator.split(cell, _MAX_CELLS)))
    if len(cells) == 1 or (len(cells) == 2 and "/" not in cells[0]):
        spaced = _TWO_FACES.fullmatch(cells[-1])
        cells[-1:] = filter(None, spaced.groups()) if spaced else cells[-1:]
    return cells


def _marks_and_others(text: str) -> tuple[int, int]:
    letters = re.sub(r"[\s/]", "", text)
    marks = sum(letter in _MARKS for letter in letters)
    return marks, len(letters) - marks


def has_rows(text: str) -> bool:
    """Return whether some word is rows joined by slashes, and no date or pair of words."""
    for word in re.split(r'[\s,;:|"]+', re.sub(r" ?[/\\] ?", "/", text)):
        rows = word.split("/")
        if len(rows) > 1 and _WORD.search(word) and not any(map(_HEADING_WORD.fullmatch, rows)):
            marks, others = _marks_and_others(word)
            if marks >= others or len(set(map(len, rows))) == 1:
                return True
    return False


def _is_prose(cell: str) -> bool:
    """Return whether a cell is written as a name is. "Bob" and "Poppy" are all marks, by chance."""
    words = cell.replace("'", "").replace("’", "").split()
    shaped = all(word.isalpha() and (word.istitle() or word.islower()) for word in words)
    return shaped and cell[0].isupper() and any(len(w) > 2 and set(w[1:]) & set("aeiou") for w in words)


def could_be_card(cells: list[str], *, has_bar: bool = False) -> bool:
    """Return whether these cells may be a card with a typo. In doubt they are, so that none is lost."""
    text = " ".join(cells)
    if any(map(has_rows, cells)):
        return True
    words = _WORD.findall(text)
    if any(map(_HEADING_WORD.fullmatch, words)):
        return False
    marks, others = _marks_and_others(text)
    if len(cells) == 1 and not has_bar:
        return marks > 0 and others <= max(1, marks // 3) and not _is_prose(text)
    return marks >= others or (has_bar and all(len(word) < 4 for word in words))


def is_heading(cells: list[str]) -> bool:
    """Return whether the cells only name columns or a section, as "Front, Back" and "Cards" do."""
    words = [word for word in _WORD.findall(" ".join(cells)) if word not in ("A", "B")]
    return bool(words) and all(map(_HEADING_WORD.fullmatch, words))


def names_back_first(cells: list[str]) -> bool | None:
    """Return whether a header has the column of backs before that of fronts. None unless it names both."""
    front, back = (
        next((place for place, cell in enumerate(cells) if re.search(rf"(?i)\b(?:{side})\b", cell)), None)
        for side in (_FRONT, _BACK)
    )
    return None if front is None or back is None else back < front


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"\d+(?:\.0*|\))?", cell))


def face_cells(cells: list[str]) -> list[str]:
    """Return the cells without those that number or describe the card."""
    cells = [cell for cell in cells if not is_number(cell)]
    if len(cells) <= 2:
        return cells
    return [cell for cell in cells if len(cell) < 3 or could_be_card([cell])]
