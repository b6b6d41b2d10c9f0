"""The interface's icons, as SVG paths on a 24 by 24 grid."""

from pygame import Surface

from game.ui.painting import paint


def _circle(x: float, y: float, radius: float) -> str:
    return (
        f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"
    )


_PATHS = {
    "back": "M19 12H5M11 6l-6 6 6 6",
    "bulb": "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4",
    "chair": "M7.5 13V4h9v9M5 13h14v3H5zM7 16v5M17 16v5",
    "calendar": "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M8 14h.3M12 14h.3M16 14h.3M8 17h.3",
    "chart": "M5.5 20v-7M12 20V4.5M18.5 20V9",
    "close": "M6.5 6.5l11 11M17.5 6.5l-11 11",
    "copy": "M9 8h10v13H9zM5 16V3.5h10",
    "crown": "M4.5 18.5L3 7.5l5.3 4.2L12 5l3.7 6.7L21 7.5l-1.5 11z",
    "down": "M6 9l6 6 6-6",
    "drive": "M7 10h10v11H7zM9 10V3.5h6V10M11 6.5h2",
    "eye": "M2.5 12c4.5-8.3 14.5-8.3 19 0c-4.5 8.3-14.5 8.3-19 0z" + _circle(12, 12, 2.4),
    "file": "M6 3h8l4.5 4.5V21H6zM13.5 3.5V8H18",
    "first": "M6.5 6v12M17 6l-6 6 6 6",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "folder": "M3 5.5h6.5L12 8.5h9V19H3z",
    "gear": _circle(12, 12, 6.3)
    + _circle(12, 12, 1.6)
    + "M12 2.8v2.5M12 18.7v2.5M2.8 12h2.5M18.7 12h2.5"
    + "M5.5 5.5l1.8 1.8M16.7 16.7l1.8 1.8M5.5 18.5l1.8-1.8M16.7 7.3l1.8-1.8",
    "hand": "M8 14V5.5M11.7 11V3.5M15.4 11V4.5M19 7.5V15c0 4-2.7 6-6 6c-4.5 0-6-3-9-8.5L8 15",
    "home": "M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10",
    "last": "M17.5 6v12M7 6l6 6-6 6",
    "learn": "M2 9.5L12 5l10 4.5L12 14zM6.5 12v4.5c3 2.6 8 2.6 11 0V12",
    "left": "M15 6l-6 6 6 6",
    "list": "M9.5 6.5H20M9.5 12H20M9.5 17.5H20M4.5 6.5h.3M4.5 12h.3M4.5 17.5h.3",
    "loud": "M3 9.5h3.5L11 5.5v13l-4.5-4H3zM14.5 9q2 3 0 6M17.5 6q4.5 6 0 12",
    "lock": "M5.5 11h13v9.5h-13zM8 11V8a4 4 0 0 1 8 0v3M12 15v1.5",
    "map": "M3 6.5l6-2.5 6 2.5 6-2.5v13.5l-6 2.5-6-2.5-6 2.5zM9 4v13.5M15 6.5V20",
    "menu": "M4.5 6.5h15M4.5 12h15M4.5 17.5h15",
    "minus": "M6 12h12",
    "more": _circle(5, 12, 1) + _circle(12, 12, 1) + _circle(19, 12, 1),
    "music": "M9 17V5.5L19 3.5V15" + _circle(6.5, 17.5, 2.5) + _circle(16.5, 15.5, 2.5),
    "pause": "M8.5 5.5v13M15.5 5.5v13",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "person": _circle(12, 8, 3.8) + "M4.5 20.5c1-7 14-7 15 0",
    "play": "M7.5 4.8v14.4L19 12z",
    "plus": "M6 12h12M12 6v12",
    "printer": "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
    "puzzle": "M4 8h4.5c-2-5.7 6-5.7 4 0H17v4.5c5.7-2 5.7 6 0 4V21H4z",
    "question": "M7.8 8.5c0-6 8.7-5.7 8.7-.3c0 3.3-4.5 3.3-4.5 7M12 19.8v.3",
    "quiet": "M6 9.5h3.5L14 5.5v13l-4.5-4H6z",
    "redo": "M15.5 4.5L20 9l-4.5 4.5M19.5 9H9.5a5.2 5.2 0 0 0 0 10.4H14",
    "right": "M9 6l6 6-6 6",
    "robot": "M4.5 8.5h15V20h-15zM12 8.5V4M9 13v1.5M15 13v1.5M11 3.5h2",
    "save": "M12 4v11M7.5 10.5L12 15l4.5-4.5M4.5 16v4h15v-4",
    "speech": "M4 5h16v11h-9l-4.5 4v-4H4z",
    "star": "M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.9l6-.8z",
    "sun": _circle(12, 12, 3.8)
    + "M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2"
    + "M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
    "tick": "M5 12.5l4.8 5L19 7",
    "trash": "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13.5h9l1-13.5",
    "turn": "M19 13a7 7 0 1 1-2.2-6L19.5 9.5M19.5 4.5v5h-5",
    "undo": "M8.5 4.5L4 9l4.5 4.5M4.5 9h10a5.2 5.2 0 0 1 0 10.4H10",
    "up": "M6 15l6-6 6 6",
}


def icon(name: str, size: int, colour: str, angle: int = 0) -> Surface:
    """Return a square icon, `size` pixels wide, turned clockwise by `angle` degrees."""
    style = f'fill="none" {paint.colour("stroke", colour)} stroke-linecap="round" stroke-linejoin="round"'
    transform = f"scale({size / 24}) rotate({angle} 12 12)"
    return paint.svg(
        size, size, f'<path transform="{transform}" stroke-width="2.4" {style} d="{_PATHS[name]}"/>'
    )
