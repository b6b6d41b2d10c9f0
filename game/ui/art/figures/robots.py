"""The robots' avatars, weakest first."""

from game.ui.art.figures.expression import Figure, Mood, brows, cheeks, eyes, eyes_and_brows, mouth
from game.ui.art.paper import (
    CORAL,
    CREAM,
    GOLD,
    NAVY,
    OLD_GOLD,
    SNOW,
    dots,
    flat,
    line,
    mirrored,
    oval,
    placed,
    punched,
    raised,
    raised_line,
    rounded_box,
    star,
    symmetric,
    with_mirror,
)

_STEEL, _IRON = "#cfd8e0", "#7e8ba0"
_GRIN = raised("M1,20.6q-0.6,8 4,7q4,-1 2.6,-9Z", "#f2798a") + line("M-9,17Q1,25 11,15.6", "#2f4a3e", 2.2)


def _screen_expression(mood: Mood, x: float, y: float, light: str, size: float = 4.2) -> str:
    """Return eyes and a mouth in the colour `light`, for a robot whose head has a screen."""
    lips = flat("M-7,0H7C7,10 -7,10 -7,0Z", light) if mood is Mood.PLEASED else mouth(mood, 0, ink=light)
    eyebrows = brows(mood, x, y - size - 3.6, light) if mood in (Mood.THINKING, Mood.DISMAYED) else ""
    return eyes(mood, x, y, size=size, ink=light, white=None) + eyebrows + placed(lips, 0, y + 8, scale=0.9)


def _pip(mood: Mood) -> str:
    """A small ball with a propeller, who waves."""
    blades = with_mirror(raised("M0,0C6,-6 17,-6 17,-1C17,4 6,4 0,0Z", CORAL)) + flat(oval(0, 0, 3), GOLD)
    low = line("M20,18L29,23", _IRON, 3.4) + raised(oval(30, 24, 4.8), CORAL)
    high = line("M20,14Q31,12 33,1", _IRON, 3.4) + raised(oval(33.5, -1, 4.8), CORAL)
    arms = {Mood.PLEASED: with_mirror(high), Mood.CALM: high + mirrored(low)}.get(mood, with_mirror(low))
    return (
        line("M0,-12V-28", _IRON, 2.8)
        + placed(blades, 0, -29, turn=-8)
        + arms
        + with_mirror(raised(rounded_box(10, 33, 13, 9, 4.4), CORAL))
        + raised(oval(0, 7, 26, 25), SNOW, lift=2.6)
        + raised(symmetric("0,-19 6,-19 11,-17.4 15,-14 10,-13 5,-12.6 0,-12.6"), GOLD)
        + punched(rounded_box(0, 8, 42, 29, 14.4), "#2f5a78", depth=1)
        + cheeks(14.6, 13, "#f79aa6", 3)
        + _screen_expression(mood, 8.8, 5.6, "#d6f6ff", 4)
        + punched(dots([-5 + 27j, 27.6j, 5 + 27j], 1.1), _IRON, depth=0.3)
    )


def _momo(mood: Mood) -> str:
    """A plump television with round ears."""
    ear = raised_line("M12,-18L21,-31", _IRON, 2.6) + raised(
        oval(22, -32, 6.4), CREAM, holes=oval(22, -32, 2.6)
    )
    return (
        with_mirror(ear + raised(rounded_box(34, 6, 12, 19, 5), "#c94f72"))
        + raised(rounded_box(0, 5, 66, 50, 19), "#f2799a", lift=2.6)
        + punched(rounded_box(0, 5.5, 52, 36, 13), CREAM, depth=1.4)
        + cheeks(19, 12, "#f79aa6", 4)
        + eyes_and_brows(mood, 12, 3, "#c94f72")
        + mouth(mood, 12.5, scale=0.95)
    )


def _zig(mood: Mood) -> str:
    """A wedge with a lightning bolt, and odd eyes."""
    head = symmetric("0,-21 12,-21 24,-21 31,-21 37,-21 38,-17 36,-12 31,2 24,16 18,27 16,31 10,31 0,31")
    grin = _GRIN if mood is Mood.CALM else mouth(mood, 16.5)
    return (
        raised("M-3,-19L1,-29L-8,-30L5,-47L4,-36L13,-35L4,-19Z", GOLD)
        + with_mirror(raised(rounded_box(29, 7, 14, 8, 3), _STEEL))
        + raised(head, "#a6d45c", lift=2.6)
        + with_mirror(punched(oval(31, -15.5, 1.7), "#4f7d3a"))
        + raised(oval(-13, -1, 12) + oval(13, -1, 9.6) + rounded_box(0, -1, 10, 5, 1), "#3f6252")
        + flat(oval(-13, -1, 9.4) + oval(13, -1, 7.2), SNOW)
        + eyes(mood, 13, -1, size=4.4, white=None)
        + brows(mood, 13, -15.6, "#2f4a3e", width=2.4)
        + grin
    )


def _lumi(mood: Mood) -> str:
    """A light bulb."""
    bulb = symmetric("0,-35 17,-35 29,-23 29,-7 29,8 17,13 15,24 10,24 5,24 0,24")
    glass = "#f3e2ab" if mood is Mood.DISMAYED else "#ffe98f"
    rays = (
        ""
        if mood is Mood.DISMAYED
        else with_mirror(line("M33,-4h5M30,-22l4.6,-2.6M18,-35l3,-4.4", "#fff4c2", 2.6))
    )
    return (
        flat(oval(0, -6, 34), "#fff4c233")
        + rays
        + raised(bulb, glass, lift=2.6)
        + line("M-22,-15Q-19,-25 -10,-28.6", SNOW, 3)
        + line("M-5,-23q2.5,-7 5,0q2.5,-7 5,0", OLD_GOLD, 1.6)
        + raised(rounded_box(0, 31, 27, 7, 3.4), "#aab6c6")
        + raised(rounded_box(0, 24.5, 34, 7.4, 3.6), _STEEL)
        + cheeks(18, 4, "#f58a6e88")
        + eyes_and_brows(mood, 11.5, -5, "#b9782a")
        + mouth(mood, 6.5)
    )


def _otto(mood: Mood) -> str:
    """A square professor in a bowler hat."""
    moustache = symmetric("0,11 6,7 10,14 19,10 18,19 6,19 0,14.6")
    return (
        with_mirror(
            raised(rounded_box(32, 5, 9, 10, 2), _IRON) + raised(rounded_box(29, 5, 6, 20, 2), OLD_GOLD)
        )
        + raised(rounded_box(0, 5, 56, 51, 7), "#b7cbd9", lift=2.6)
        + with_mirror(punched(dots([23 + 25j, 23 + 18j], 1.5), "#5c7189"))
        + raised(symmetric("0,-42 12,-42 18,-35 18,-22 12,-22 6,-22 0,-22"), "#3d3a52")
        + flat(rounded_box(0, -26, 35.6, 5, 0), CORAL)
        + raised(rounded_box(0, -21.5, 52, 5.4, 2.7), "#3d3a52")
        + raised(oval(-12, -1, 9.8) + oval(12, -1, 9.8) + rounded_box(0, -2, 8, 2.4, 0), OLD_GOLD)
        + flat(oval(-12, -1, 7.6) + oval(12, -1, 7.6), SNOW)
        + eyes(mood, 12, -1, size=4, white=None)
        + brows(mood, 12, -13, "#3d3a52", width=2.6)
        + mouth(mood, 20, scale=0.9)
        + raised(moustache, "#4d5670", lift=0.9)
    )


def _vega(mood: Mood) -> str:
    """A queen of the night sky."""
    crown = symmetric("0,-39 3,-33 6,-29 9,-27 14,-29 20,-33 24,-38 25,-30 24,-22 22,-14 14,-18 8,-19 0,-19")
    fin = raised(
        "M24,16C38,12 43,-4 42,-20C36,-12 30,-9 24,-8Z", "#c9bdf2", holes=dots([35 - 5j, 33 + 2j], 1.5)
    )
    return (
        with_mirror(fin)
        + raised(symmetric("0,-26 19,-26 29,-15 29,1 29,19 13,32 0,32"), "#f4f1fb", lift=2.6)
        + punched(symmetric("0,-9 8,-14 23,-14 23,1 23,15 11,25 0,25"), "#2a2a5c", depth=1.1)
        + _screen_expression(mood, 10.6, 2.6, "#8ff0ea")
        + with_mirror(line("M14.6,0l3,-2", "#8ff0ea", 1.4) if mood is Mood.CALM else "")
        + raised(crown, GOLD, holes=dots([-16 - 23j, 16 - 23j], 1.9))
        + flat(oval(0, -26, 3, 3.8), "#e2588a")
        + raised(star(0, -41, 6.6), "#8ff0ea", lift=0.8)
    )


_ROYAL_COLLAR = raised("M-27,29Q0,22 27,29Q18,40 0,37Q-18,40 -27,29Z", GOLD) + flat(
    oval(0, 36.5, 3.2), "#e2588a"
)
_BOW_TIE = with_mirror(raised("M0,36L11,31.5Q13,36 11,40.5Z", CORAL)) + flat(oval(0, 36, 2.8), "#c9574a")

ROBOT_FIGURES = {
    "pip": Figure(colour="#7cc9ea", clothes="", head=_pip),
    "momo": Figure(
        colour="#f8cdb8",
        clothes="#c94f72",
        head=_momo,
        collar=punched(dots([-7 + 36j, 36j, 7 + 36j], 1.8), CREAM),
    ),
    "zig": Figure(
        colour="#b97fc0",
        clothes="#3f6252",
        head=_zig,
        collar=line("M-15,37l5,-3l5,4l5,-4l5,4l5,-4l5,3", GOLD, 1.8),
    ),
    "lumi": Figure(colour="#2b8a94", clothes=NAVY, head=_lumi),
    "otto": Figure(colour="#a8825a", clothes="#3d3a52", head=_otto, collar=_BOW_TIE),
    "vega": Figure(colour="#46508f", clothes="#a83f73", head=_vega, collar=_ROYAL_COLLAR),
}
