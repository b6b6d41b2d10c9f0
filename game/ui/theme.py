"""The interface's colours, as #rrggbb or #rrggbbaa."""

from typing import NamedTuple

from game.core.palette import INK, WHITE, mix

SHADOW = "#1c0900"  # the same in every theme
_NEAR_BLACK = "#1a1518"


class Theme(NamedTuple):
    place: str  # the key in `TABLE_COLOURS`, which chooses the backdrop; empty for a plain one
    back: str  # the design on the backs of cards
    table: str
    lane: str  # a place on the table where cards go
    tray: str  # a dark area on the table
    light: str  # text on the table or on a tray
    paper: str  # panels and pages
    well: str  # a sunken area on paper
    ink: str  # text on paper
    soft: str  # secondary text on paper
    button: str
    edge: str  # a button's lower edge, and lines on paper
    accent: str  # the main button and whatever is chosen
    on_accent: str
    glow: str  # whose turn it is, and hints
    good: str
    bad: str
    focus: str
    outline: str | None  # round every panel and button
    white: str = WHITE  # rims, knobs, text fields, and words on a badge
    black: str = "#000000"
    dim: str = "#120c18a8"  # over the scene below a dialog
    shade: str = "#2a1208"  # behind a bright line, so that it shows on white cards
    focus_shade: str = "#10222e"
    recent: str = "#9fdcff"  # what is new since the viewer's last turn
    stack_edge: str = "#e9dcc8"
    right: str = "#27d974"  # these three are bright enough to be lines on the cards
    wrong: str = "#ff3b47"
    challenge: str = "#ff8a00"
    fits: str = "#5fe39a"  # the helping hand's mark on a card that fits


class TableColours(NamedTuple):
    base: str
    tray: str  # darker than the base
    lane: str  # a little lighter: a place where cards go
    accent: str  # main buttons, under white text


TABLE_COLOURS = {
    "meadow": TableColours("#2f5f4a", "#204536", "#3d7059", "#b83d6b"),
    "sea": TableColours("#22526f", "#173b52", "#306585", "#bd5216"),
    "dusk": TableColours("#473968", "#32274d", "#594a7e", "#0e7d7a"),
    "forest": TableColours("#5e3f33", "#432b23", "#735041", "#14776b"),
    # Only the journey has these.
    "snow": TableColours("#3d5686", "#2c3f66", "#4b6598", "#b8433a"),
    "castle": TableColours("#2c5a5a", "#1f4242", "#396b69", "#9a3f82"),
    "moon": TableColours("#423f70", "#2e2c52", "#524f85", "#b04a24"),
}


def on_table(place: str) -> Theme:
    """Return the theme for a key of `TABLE_COLOURS`."""
    base, tray, lane, accent = TABLE_COLOURS[place]
    return Theme(
        place=place,
        back=place,
        table=base,
        lane=lane,
        tray=mix(tray, _NEAR_BLACK, 0.45),  # it shows through holes, and must not look like a dot
        light="#fff6e6",
        paper="#fff8ec",
        well="#f4e5cc",
        ink=INK,
        soft="#715340",
        button="#ffe6bd",
        edge="#d5ab74",
        accent=accent,
        on_accent=WHITE,
        glow="#ffd45a",
        good="#128a48",
        bad="#c2202c",
        focus="#35c8ff",
        outline=None,
    )


CONTRAST = Theme(
    place="",
    back="contrast",
    table="#0c0c0c",
    tray="#2b2b2b",
    light=WHITE,
    paper=WHITE,
    well="#e8e8e8",
    ink="#000000",
    soft="#222222",
    button=WHITE,
    edge="#666666",
    accent="#0030a8",
    on_accent=WHITE,
    glow="#ffe600",
    good="#006b2d",
    bad="#a80012",
    focus="#00e5ff",
    outline="#7d7d7d",
    lane="#262626",
)
