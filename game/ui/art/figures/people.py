"""The human avatars, and the guest's."""

from game.core.palette import mix
from game.ui.art.figures.expression import Figure, Mood, brows, cheeks, eyes, eyes_and_brows, mouth
from game.ui.art.paper import (
    CORAL,
    CREAM,
    GOLD,
    NAVY,
    SNOW,
    TEAL,
    dots,
    flat,
    line,
    oval,
    punched,
    raised,
    scallop,
    symmetric,
    with_mirror,
)

FAIR, PEACH, TAN, BROWN, DEEP = "#fbd9bd", "#f4c6a0", "#dda373", "#b97c50", "#a06a45"  # skin colours


def bare_head(skin: str) -> str:
    """Return a head with ears, cheeks and a nose, but no hair, eyes or mouth."""
    darker = mix(skin, "#8a3420", 0.28)
    return (
        with_mirror(raised(oval(26, 6, 5.4), skin) + flat(oval(27.4, 6, 2.2), darker))
        + raised(symmetric("0,-26 17,-26 26,-14 26,3 26,20 15,30 0,30"), skin, lift=2.4)
        + cheeks(17, 13, "#ee5f5f55")
        + flat(oval(0, 10.5, 3.1, 2.3), darker)
    )


def _glasses(colour: str) -> str:
    return with_mirror(line(oval(11, 3.4, 8.2) + "M19.4,2L25.5,0", colour, 1.7)) + line(
        "M-2.8,2.4q2.8,-2 5.6,0", colour, 1.7
    )


def _girl(mood: Mood) -> str:
    hair = "#3a2430"
    return (
        with_mirror(raised(scallop(26, -25, 11.6, 9), hair))
        + bare_head(DEEP)
        + raised(symmetric("0,-29 19,-29 29,-16 26.5,2 22,-10 10,-11 0,-18"), hair)
        + with_mirror(line("M16.5,-25Q22,-22.5 24.6,-16.5", GOLD, 3.8))
        + eyes_and_brows(mood, 11, 3.6, hair)
        + mouth(mood, 17)
    )


def _boy(mood: Mood) -> str:
    hair = "M-26,4C-34,-12 -28,-25 -18,-29L-21,-35Q-12,-35 -7,-32L-5,-40Q3,-38 7,-33"
    hair += "L14,-37L16,-30C30,-26 32,-10 26,4"
    hair += "Q24,-6 19,-13Q14,-9 6,-10L8,-15Q-2,-8 -12,-10L-10,-15Q-22,-10 -26,4Z"
    freckles = with_mirror(flat(dots([14 + 12j, 18 + 10.6j, 18 + 14.4j], 0.8), "#b9683a"))
    return (
        bare_head(FAIR)
        + raised(hair, "#d46f32")
        + freckles
        + eyes_and_brows(mood, 11, 3.6, "#a04e22")
        + mouth(mood, 17)
    )


def _woman(mood: Mood) -> str:
    hair = "#2f2a3f"
    fringe = "M-27,8C-33,-18 -18,-30 0,-30C20,-30 32,-16 27,8Q24,-10 10,-18Q-2,-7 -22,-6Q-25,0 -27,8Z"
    return (
        raised(symmetric("0,-33 26,-33 35,-14 35,6 35,16 39,22 35,27 28,33 14,28 0,28"), hair, lift=2)
        + bare_head(PEACH)
        + raised(fringe, hair)
        + with_mirror(line(oval(27, 15, 3), GOLD, 1.6))
        + raised(scallop(22, -20, 4.6, 5), CREAM)
        + flat(oval(22, -20, 2.2), GOLD)
        + eyes_and_brows(mood, 11, 3.6, hair, size=3.6)
        + mouth(mood, 17, ink="#b23c4c")
    )


def _man(mood: Mood) -> str:
    hair = "#4a2e26"
    beard = symmetric("0,13 9,12 12,17 18,14 23,11 24,5 26.4,1 29,24 16,35 0,35")
    top = "M-26,2C-32,-14 -27,-26 -17,-28C-10,-38 14,-38 21,-27C30,-23 30,-10 26,2"
    top += "Q22,-6 21,-15Q2,-10 -19,-17Q-22,-6 -26,2Z"
    return (
        bare_head(TAN)
        + raised(beard, hair)
        + raised(top, hair)
        + flat(oval(0, 21, 9.6, 6.2), TAN)
        + eyes(mood, 11, 2, size=3.6)
        + brows(mood, 11, -6, hair, width=2.7)
        + mouth(mood, 18.4, scale=0.88)
    )


def _grandma(mood: Mood) -> str:
    hair = "#ece9f2"
    return (
        raised(oval(0, -33, 12, 10), "#d3cfe0")
        + line("M-6,-36q6,-5 12,0", "#aca6c2", 1.3)
        + bare_head(FAIR)
        + raised(symmetric("0,-29 14,-31 24,-25 26,-17 33,-13 32,-2 26,3 22,-8 8,-9 0,-19"), hair)
        + with_mirror(
            line("M5,-24Q13,-15 24,-12", "#c3bed4", 1.3) + raised(oval(27, 12.5, 2.4), SNOW, lift=0.7)
        )
        + eyes(mood, 11, 3.6, size=3.4)
        + _glasses("#b5476b")
        + brows(mood, 11, -7.6, "#8f879f")
        + mouth(mood, 18, scale=0.95, ink="#a03c4c")
    )


def _grandpa(mood: Mood) -> str:
    moustache = symmetric("0,12 5,9.6 11,12 15,17 10,20 3,19 0,15.6")
    return (
        with_mirror(raised(scallop(24, -8, 7.4, 7), "#eeeae6"))
        + bare_head(BROWN)
        + raised(symmetric("0,-34 16,-34 30,-28 28,-16 18,-18 8,-19 0,-19"), "#5d6b7e")
        + raised(symmetric("0,-23 12,-23 22,-21 26,-14 16,-13 8,-14 0,-14"), "#47536a")
        + flat(oval(0, -34, 3, 2), "#47536a")
        + eyes(mood, 11, 3.4, size=3.4)
        + _glasses("#3d3340")
        + brows(mood, 11, -7.4, SNOW, width=3)
        + mouth(mood, 20.4, scale=0.85)
        + raised(moustache, SNOW, lift=0.8)
        + flat(oval(0, 10.4, 3.8, 2.9), "#9c5f3c")
    )


def _guest(mood: Mood) -> str:
    return (
        raised(oval(0, 0, 28.5), CREAM, lift=2.6)
        + cheeks(18, 9)
        + eyes_and_brows(mood, 11, -1, "#9a8570")
        + mouth(mood, 11, scale=1.15)
    )


def _collar(colour: str) -> str:
    return with_mirror(raised("M0,31Q4,41 12,38Q17,35 15,27Z", colour))


PEOPLE = {
    "girl": Figure(colour="#f3dd9a", clothes=CORAL, head=_girl, collar=_collar(SNOW)),
    "boy": Figure(colour="#5f9bb5", clothes=NAVY, head=_boy, collar=line("M-13,29Q0,40 13,29", CREAM, 3.4)),
    "woman": Figure(colour="#dd8094", clothes=TEAL, head=_woman, collar=flat(oval(0, 29, 10, 8), "#e0ab85")),
    "man": Figure(colour="#a9cdb4", clothes="#c0614a", head=_man),
    "grandma": Figure(
        colour="#c48fc4",
        clothes="#5b7fa8",
        head=_grandma,
        collar=raised(dots([-12 + 31j, -6.4 + 34j, 35j, 6.4 + 34j, 12 + 31j], 2.8), SNOW),
    ),
    "grandpa": Figure(colour="#7f9a5a", clothes="#a9553f", head=_grandpa, collar=_collar(CREAM)),
}
GUEST_FIGURE = Figure(colour="#8f8d94", clothes="#555f70", head=_guest, collar=punched(oval(0, 36, 2), CREAM))
