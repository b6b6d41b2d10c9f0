"""A deck as a PDF to print on both sides. ReportLab is slow to import, so import this only to export."""

from itertools import product

from reportlab.pdfgen.canvas import Canvas

from game.core.printing import pen
from game.core.printing.paper import PAPERS, Letters
from game.dots.deck import Deck
from game.dots.faces import CORNER_RADIUS, Face
from game.dots.workshop import leaflet, marks
from game.dots.workshop.editing import START, sides
from game.dots.workshop.kit import KitTexts
from game.dots.workshop.sheets import CELL, GAP, Slot, lay_out

# In millimetres.
_HAIRLINE = 0.15
_CUT_MARK = (0.8, 3.2)  # from the card's corner
_FOOT = 7.5
_TEXT_SIZE = 2.6


def _face(pdf: Canvas, face: Face, centre: complex, label: str, *, outlined: bool) -> None:
    width, height = face.width * CELL, face.height * CELL
    corner = centre - complex(width, height) / 2
    pdf.setLineWidth(_HAIRLINE)
    if outlined:
        pdf.setStrokeGray(0.6)
        pdf.roundRect(corner.real, corner.imag, width, height, CORNER_RADIUS * CELL)
    pdf.setStrokeGray(0)
    near, far = _CUT_MARK
    for across, down in product((-1, 1), repeat=2):
        x, y = centre.real + across * width / 2, centre.imag + down * height / 2
        pdf.line(x + across * near, y, x + across * far, y)
        pdf.line(x, y + down * near, x, y + down * far)
    pen.line(pdf, label, complex(centre.real, corner.imag - GAP / 4), width - 2, _TEXT_SIZE)
    marks.of_face(pdf, face, corner, CELL, aimed=True)


def _cards(pdf: Canvas, slots: list[Slot], side: int, paper: str, start: str) -> None:
    for slot in slots:
        label = start if slot.number == START else str(slot.number)
        # Cards are cut from the front. An outline on the back would show any slip of the printer.
        outlined = not side or not slot.card.can_be_cut
        _face(pdf, sides(slot.card)[side], slot.place(side, paper), label, outlined=outlined)


def _foot(pdf: Canvas, paper: str, words: KitTexts, sheet: str) -> None:
    """Write the deck's name, which sheet this is, and how to print it."""
    width, height = PAPERS[paper]
    name = [*words.name, Letters(" · ")] if words.name else []
    parts = [*name, Letters(f"{sheet} · {words.advice}")]
    pen.mixed_line(pdf, parts, complex(width / 2, height - _FOOT), width - 20, _TEXT_SIZE)


def to_pdf(deck: Deck, paper: str, words: KitTexts) -> bytes:
    """Return the kit for one of `PAPERS`: the leaflet, then each page of fronts followed by their backs."""
    height = PAPERS[paper][1]
    pdf = pen.document(PAPERS[paper], words.title)
    pdf.setSubject(words.advice)
    pdf.setViewerPreference("PrintScaling", "None")
    pdf.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    leaflet.draw(pdf, paper, words.leaflet)
    sheets = lay_out(deck, paper)
    for number, slots in enumerate(sheets, 1):
        for side, template in enumerate((words.front, words.back)):
            with pen.page(pdf, height):
                _cards(pdf, slots, side, paper, words.start)
                _foot(pdf, paper, words, template.format(sheet=number, sheets=len(sheets)))
    return pen.finish(pdf)
