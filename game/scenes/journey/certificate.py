"""The certificate for a place or for the whole journey: its words, its preview and its PDF."""

import datetime
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.palette import INK
from game.core.printing.paper import PAPERS
from game.core.robots import BY_ID
from game.journey.sentences import PLACE_NAMES
from game.journey.stages import finals, stages, stages_of
from game.scenes.app import Screen
from game.scenes.journey.state import JourneyState
from game.scenes.screens.page import page
from game.scenes.screens.printing import chosen_paper, draw_papers, draw_save_button, save_pdf
from game.scenes.words import profile_name
from game.ui.art.gathering import CERTIFICATE, HEADING, Gathering, certificate
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.painting import text
from game.ui.phrases import long_date
from game.ui.rects import around, centre, cut

_PIXELS_PER_MM = 10  # of the printed picture: 254 dots an inch
_LETTER_PIXELS_PER_MM = 16  # of letters that are printed as a picture
_BASELINE = 0.36  # below the middle of a line, as a share of its size
_WIDE, _NARROW = 226, 150  # the room for a line, above the seals and between them


class Line(NamedTuple):
    """Centred words on the certificate. Lengths are in millimetres."""

    words: str
    y: float  # of its middle
    size: float
    room: float
    colour: str = INK
    font: str = text.TITLE


def lines_for(journey: JourneyState, gathering: Gathering, name: str) -> list[Line]:
    """A win whose day was never stored is dated today."""
    place, progress = gathering.place, journey.progress
    if gathering.champion:
        deed, played, games = _("is the champion of the whole journey!"), list(stages()), finals()
    else:
        deed, played = _("has finished {place}!").format(place=_(PLACE_NAMES[place])), stages_of(place)
        games = played[-1:]
    day = max(progress.first_win(game.id) or datetime.date.today() for game in games)
    signed = [BY_ID[host].name for host in gathering.hosts[: None if gathering.champion else 1]]
    return [
        Line(_("Certificate"), 108, 9, _WIDE),
        Line(name, 124, 19, _WIDE, HEADING),
        Line(deed, 142, 8, _NARROW),
        Line(ngettext("{count} star", "{count} stars", journey.stars_in(played)), 155, 10, _NARROW, HEADING),
        Line(long_date(day), 166.5, 5.4, _NARROW, font=text.BODY),
        Line("  ·  ".join((*signed, "Dots & Elevens")), 174, 4.6, _NARROW, font=text.BODY),
    ]


def to_pdf(gathering: Gathering, lines: list[Line], title: str, paper: str) -> bytes:
    """Return one page of one of `PAPERS`, lying on its side. It is slow: use a job."""
    from game.core.printing import pen
    from game.ui.painting.printed import printed, to_png

    height, width = PAPERS[paper]
    pdf, corner = pen.document((width, height), title), (complex(width, height) - CERTIFICATE) / 2
    with pen.page(pdf, height):
        picture = certificate(gathering, round(CERTIFICATE.real * _PIXELS_PER_MM))
        pen.image(pdf, to_png(picture), corner, CERTIFICATE)
        for line in lines:
            parts = printed(line.words, round(line.size * _LETTER_PIXELS_PER_MM), line.font, line.colour)
            at = complex(width / 2, corner.imag + line.y + line.size * _BASELINE)
            pen.mixed_line(pdf, parts, at, line.room, line.size, line.colour)
    return pen.finish(pdf)


class CertificateScreen(Screen):
    def __init__(self, journey: JourneyState, gathering: Gathering) -> None:
        super().__init__(journey.app)
        self._gathering = gathering
        name = profile_name(self.app.profiles.current)
        self._lines = lines_for(journey, gathering, name)
        occasion = _("The journey") if gathering.champion else _(PLACE_NAMES[gathering.place])
        self._title = f"{name} - {occasion}"

    def _save(self) -> None:
        content = partial(to_pdf, self._gathering, self._lines, self._title, chosen_paper(self.app))
        save_pdf(self.app, self._title, content)

    def _draw_preview(self, ui: Gui, room: FRect) -> None:
        scale = min(room.w / CERTIFICATE.real, room.h / CERTIFICATE.imag)
        sheet = around(centre(room), CERTIFICATE.real * scale, CERTIFICATE.imag * scale)
        ui.box(sheet.inflate(16, 16), ui.theme.white, 3, border=ui.theme.outline, shadow=6)
        ui.art(centre(sheet), certificate, self._gathering, ui.px(sheet.w))
        for line in self._lines:
            size, is_title = line.size * scale, line.font == text.TITLE
            box = around(complex(sheet.centerx, sheet.y + line.y * scale), line.room * scale, size * 1.25)
            natural = ui.measure(line.words, FRect(0, 0, 100 * box.w, box.h), size, title=is_title)[0]
            ui.text(line.words, box, size * min(1, box.w / natural), line.colour, title=is_title)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Your certificate"), (900, 700), rules=False)
        row = cut(room, "bottom", 48, 8)
        self._draw_preview(ui, room.inflate(-20, -20))
        ui.heading += ". " + " ".join(line.words for line in self._lines[1:3]) + f" {self._lines[3].words}."
        draw_papers(ui, self.app, cut(row, "left", 420))
        draw_save_button(ui, cut(row, "right", 330), self._save)
