"""The interface's colours, as #rrggbb or #rrggbbaa."""

from typing import NamedTuple

from game.core.palette import INK, WHITE

# For what is painted once for every theme: shadows, and the light and shade of the wood.
SHADOW, DUSK, WOOD_DARK, WOOD_PALE = "#1c0900", "#2a0e00", "#3a1706", "#ffc58a"


class Theme(NamedTuple):
    wood: str
    grain: bool
    tray: str  # a dark area on the table
    light: str  # text on the table or on a tray
    paper: str
    well: str  # a sunken area on paper
    ink: str
    soft: str  # secondary text on paper
    button: str
    edge: str  # a button's lip, and lines on paper
    accent: str  # the main button and whatever is chosen
    on_accent: str
    glow: str  # whose turn it is, the last move, hints
    good: str
    bad: str
    focus: str
    outline: str | None  # round every panel and button
    white: str = WHITE  # rims, knobs, text fields, and words on a badge
    black: str = "#000000"
    dim: str = "#1c0a02a8"  # over the scene below a dialog
    shade: str = "#2a1208"  # behind a bright line, so that it shows on white cards
    focus_shade: str = "#10222e"
    title_shade: str = WOOD_DARK
    felt: str = "#1d6a62"  # this and the next lie behind a game's pictures
    leather: str = "#5a2f1c"
    lane: str = "#42220f"  # a row of Elevens, and the numbers of its empty places
    lane_number: str = "#d2b79a"
    popup: str = "#33200f"
    curtain: str = "#7a1f2b"
    curtain_fold: str = "#8c2a37"
    stack: str = "#4a382c"  # the cards under the top of the pile
    stack_edge: str = "#e9dcc8"
    right: str = "#27d974"  # these three are bright enough to be lines on the cards
    wrong: str = "#ff3b47"
    challenge: str = "#ff8a00"
    fits: str = "#5fe39a"  # the helping hand


WARM = Theme(
    wood="#a3623a",
    grain=True,
    tray="#2a1208a8",
    light="#fff6e6",
    paper="#fff8ec",
    well="#f4e5cc",
    ink=INK,
    soft="#715340",
    button="#ffe6bd",
    edge="#d5ab74",
    accent="#14776b",
    on_accent=WHITE,
    glow="#ffd45a",
    good="#128a48",
    bad="#c2202c",
    focus="#35c8ff",
    outline=None,
)

CONTRAST = Theme(
    wood="#0c0c0c",
    grain=False,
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
    lane_number="#d0d0d0",
)
