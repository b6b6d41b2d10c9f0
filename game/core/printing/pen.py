"""Draws text and pictures on a PDF. Lengths are in millimetres, and y runs down.

ReportLab is slow to import, so import this only to print.
"""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.core.assets import ASSETS
from game.core.palette import INK
from game.core.printing.paper import BODY, Letters, Picture

_LEADING = 1.3  # the distance between lines, as a multiple of the text's size
_SHRINK = 0.97  # the factor by which text that does not fit is made smaller at each try


@cache
def _font(name: str) -> str:
    data = (ASSETS / "fonts" / f"{name}.ttf").read_bytes()
    pdfmetrics.registerFont(TTFont(name, io.BytesIO(data)))
    return name


def document(size: tuple[float, float], title: str) -> Canvas:
    """Start a PDF whose pages have that width and height. `finish` ends it."""
    pdf = Canvas(io.BytesIO(), (size[0] * mm, size[1] * mm), pageCompression=1)
    pdf.setTitle(title)
    pdf.setAuthor("")
    pdf.setSubject("")
    pdf.setCreator("Dots & Elevens")
    return pdf


def finish(pdf: Canvas) -> bytes:
    return bytes(pdf.getpdfdata())  # type: ignore[no-untyped-call]


@contextmanager
def page(pdf: Canvas, height: float) -> Iterator[None]:
    pdf.transform(mm, 0, 0, -mm, 0, height * mm)
    yield
    pdf.showPage()


def image(pdf: Canvas, png: bytes, corner: complex, size: complex) -> None:
    """Draw a picture from its top left corner."""
    pdf.saveState()
    pdf.transform(1, 0, 0, -1, corner.real, corner.imag + size.imag)
    pdf.drawImage(ImageReader(io.BytesIO(png)), 0, 0, size.real, size.imag, mask="auto")
    pdf.restoreState()


def _width(words: str, size: float, font: str = BODY) -> float:
    return float(pdfmetrics.stringWidth(words, _font(font), size))


def line(
    pdf: Canvas,
    words: str,
    at: complex,
    room: float,
    size: float,
    *,
    font: str = BODY,
    colour: str = INK,
    centred: bool = True,
) -> None:
    """Draw one line, made smaller if it is wider than the room. `at` is on its baseline."""
    pdf.saveState()
    pdf.transform(1, 0, 0, -1, at.real, at.imag)
    pdf.setFillColor(HexColor(colour))
    pdf.setFont(_font(font), size * room / max(room, _width(words, size, font)))
    (pdf.drawCentredString if centred else pdf.drawString)(0, 0, words)
    pdf.restoreState()


def mixed_line(
    pdf: Canvas, parts: Sequence[Letters | Picture], at: complex, room: float, size: float, colour: str = INK
) -> None:
    """Like `line`, for one of several fonts and pictures. It is centred."""
    widths = [part.width if isinstance(part, Picture) else _width(part.text, 1, part.font) for part in parts]
    size = min(size, room / sum(widths))
    at -= sum(widths) * size / 2
    for part, width in zip(parts, widths, strict=True):
        if isinstance(part, Picture):
            top = at + (part.depth - part.height) * size * 1j
            image(pdf, part.png, top, complex(width, part.height) * size)
        else:
            line(pdf, part.text, at, room, size, font=part.font, colour=colour, centred=False)
        at += width * size


def _wrapped(words: str, width: float, size: float) -> list[str]:
    """Wrap at plain spaces only. ReportLab's wrapping would break at the no-break spaces of French."""
    lines: list[str] = []
    for word in words.split(" "):
        if lines and _width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def paragraph(pdf: Canvas, words: str, corner: complex, room: complex, size: float) -> None:
    """Draw lines from the top left of a box, made smaller until they fit it."""
    while len(lines := _wrapped(words, room.real, size)) * size * _LEADING > room.imag:
        size *= _SHRINK
    for number, text in enumerate(lines):
        line(pdf, text, corner + (1 + number * _LEADING) * size * 1j, room.real, size, centred=False)
