"""The interface's colours, as #rrggbb or #rrggbbaa."""

from typing import NamedTuple

from game.core.palette import INK, WHITE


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
)
