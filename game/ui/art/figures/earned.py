"""The avatars that the journey's stars unlock."""

from game.ui.art.figures.expression import Figure, Mood, brows, cheeks, eyes, eyes_and_brows, mouth
from game.ui.art.figures.people import BROWN, FAIR, TAN, bare_head
from game.ui.art.paper import (
    CORAL,
    CREAM,
    GOLD,
    LILAC,
    NAVY,
    OLD_GOLD,
    ROSE,
    SKY,
    SNOW,
    TEAL,
    dots,
    flat,
    line,
    oval,
    placed,
    punched,
    raised,
    raised_line,
    rounded_box,
    scallop,
    star,
    symmetric,
    with_mirror,
)


def _pirate(mood: Mood) -> str:
    hat = symmetric("0,-42 14,-42 18,-29 28,-27 34,-26 38,-28 41,-29 40,-12 22,-13 0,-17")
    plait = raised(oval(27, 13, 5.4, 6) + oval(28.5, 22, 4.8, 5.6) + oval(29, 30, 3.6, 4.4), "#6a3524")
    return (
        with_mirror(plait)
        + bare_head(TAN)
        + raised("M-27,-3Q-28,-24 0,-24Q28,-24 27,-3Q0,-18 -27,-3Z", "#d8504e")
        + raised(hat, "#33304a", lift=2)
        + with_mirror(line("M0,-19.6C20,-16.6 34,-15.6 38.4,-25", GOLD, 1.7))
        + line("M0,-34V-24M-3.4,-31.6h6.8M-6,-27Q0,-19.6 6,-27" + oval(0, -36, 1.7), CREAM, 1.6)
        + line(oval(-27, 13.5, 3.4), GOLD, 1.7)
        + eyes_and_brows(mood, 11, 4, "#4a2418")
        + mouth(mood, 17.4)
    )


def _octopus(mood: Mood) -> str:
    arms = raised_line("M20,12C30,26 43,20 40,9C39,5 34,6 35,9", "#de6484", 7) + raised_line(
        "M13,18C16,36 30,38 32,29", "#e9708e", 7.6
    )
    arms += raised_line("M4,20C3,34 8,42 14,40", "#f07f9a", 7.4) + flat(
        dots([29 + 20j, 36 + 19j, 18.5 + 31j, 25 + 34j, 6 + 34j], 1.4), CREAM
    )
    hat = raised("M-13,0L-16,-8Q0,-15 16,-8L13,0Z", SNOW) + raised(rounded_box(0, 0, 28, 4.6, 2.2), NAVY)
    return (
        with_mirror(arms)
        + raised(symmetric("0,-32 20,-32 31,-18 30,-1 29,16 18,25 0,25"), "#f78fa7", lift=2.4)
        + punched(oval(20, -16, 2.8) + oval(13, -23, 2) + oval(24.5, -9, 1.5), "#de6484")
        + placed(hat, -9, -30, turn=-16)
        + cheeks(20, 10, "#e2507099")
        + eyes_and_brows(mood, 12.5, 1, "#a03c5c", size=4.3)
        + mouth(mood, 11.5)
    )


def _astronaut(mood: Mood) -> str:
    child = bare_head(BROWN) + raised("M-27,2C-32,-34 32,-34 27,2Q22,-12 8,-15Q-12,-6 -27,-6Z", "#2f2430")
    child += eyes_and_brows(mood, 11, 4, "#2f2430", size=4.4) + mouth(mood, 17, scale=1.1)
    return (
        line("M-31,-6L-35,-29", "#cfd8e0", 2)
        + raised(oval(-35, -30, 3.4), CORAL)
        + with_mirror(raised(rounded_box(33, 1, 12, 20, 5), CORAL))
        + flat(oval(0, 0, 30), "#a9dcef")
        + placed(child, 0, 1, scale=0.78)
        + raised(oval(0, -1, 34), SNOW, holes=oval(0, 1, 27, 25), lift=2.4)
        + line(oval(0, 1, 27, 25), GOLD, 1.8)
        + line("M-22,-6Q-19,-16 -10,-19.6", "#ffffffaa", 2.2)
        + flat(star(0, -29.6, 4.4), CORAL)
    )


def _wizard(mood: Mood) -> str:
    beard = symmetric("0,12 10,11 20,16 26,2 33,22 18,30 14,37 9,38 4,42 0,47")
    hat = "M-21,-16Q-14,-36 0,-45Q14,-50 27,-37Q17,-40 13,-35Q17,-26 21,-16Z"
    return (
        bare_head(FAIR)
        + raised(beard, "#e9e7f2", lift=2)
        + mouth(mood, 20.6, scale=0.9)
        + raised(symmetric("0,12 6,9 12,14 18,15 13,21 4,20 0,16"), SNOW)
        + flat(oval(0, 10.4, 4, 3.2), "#eba08a")
        + raised(hat, "#4a4aa0")
        + flat(star(1, -31, 6.4) + dots([-10 - 24j, 11 - 24j, 7 - 41j], 1.4), GOLD)
        + raised(symmetric("0,-22 16,-22 32,-19 38,-11 26,-10 14,-14 0,-14"), "#5c5cbb", lift=2)
        + eyes(mood, 11, 3, size=3.5)
        + brows(mood, 11, -5.4, "#a9a3bd", width=3)
    )


def _unicorn(mood: Mood) -> str:
    mane = raised(scallop(-23, 16, 11, 7), SKY) + raised(scallop(23, 16, 11, 7), GOLD)
    mane += raised(scallop(-24, -2, 12, 7), LILAC) + raised(scallop(24, -2, 12, 7), "#f58fb4")
    ear = raised("M11,-20Q14,-34 26,-37Q30,-24 22,-12Z", SNOW) + flat(
        "M16,-20Q18,-28 24,-31Q25,-24 21,-17Z", ROSE
    )
    return (
        mane
        + with_mirror(ear)
        + raised(symmetric("0,-24 16,-24 25,-14 24.5,2 24,14 18,31 0,31"), SNOW, lift=2.4)
        + raised(oval(0, 22, 17.5, 12), "#fbd0d6")
        + flat(dots([-6.5 + 16.6j, 6.5 + 16.6j], 1.4), "#c97f92")
        + raised("M4,-25C-10,-32 -26,-22 -24,-7C-18,-14 -4,-10 4,-25Z", "#f58fb4")
        + raised("M-2,-25C8,-30 21,-24 21,-12C14,-15 4,-12 -2,-25Z", LILAC)
        + raised("M-6,-20L-1,-46Q0,-48 1,-46L6,-20Q0,-16 -6,-20Z", GOLD)
        + line("M-4.4,-24L4,-28M-3,-32L2.6,-35", OLD_GOLD, 1.4)
        + eyes_and_brows(mood, 12.4, 2.4, "#a58bb8")
        + mouth(mood, 22, scale=0.95, ink="#8a4a60")
    )


def _dragon(mood: Mood) -> str:
    horn = raised("M11,-20Q15,-36 28,-43Q25,-30 25,-14Z", "#f3dcae") + line(
        "M17,-30l7,3M21,-36l4,2", "#c9a066", 1.3
    )
    frill = raised("M24,-12L43,-16Q37,-8 43,-1Q35,1 37,11L24,10Z", "#f29a4a")
    fangs = with_mirror(flat("M4.6,22.4l2.8,4l1.8,-5.6Z", SNOW)) if mood is Mood.CALM else ""
    smile = (
        line("M-12,19Q0,27 12,19", "#23503f", 2)
        if mood is Mood.CALM
        else mouth(mood, 19.4, scale=1.1, ink="#23503f")
    )
    return (
        with_mirror(horn + frill)
        + raised("M-8,-22Q-5,-32 0,-37Q5,-32 8,-22Z", "#f29a4a")
        + raised(symmetric("0,-25 18,-25 28,-14 29,3 30,20 17,29 0,29"), "#4fae7f", lift=2.6)
        + punched(dots([-18j, -5 - 14.4j, 5 - 14.4j], 1.8), "#35865f")
        + raised(oval(0, 19, 22, 13.4), "#a6dc9a", lift=1.6)
        + with_mirror(flat(oval(7.4, 12.6, 2, 1.5), "#2f7555"))
        + eyes_and_brows(mood, 14, -2.4, "#23503f", size=4.1)
        + fangs
        + smile
    )


EARNED_FIGURES = {
    "pirate": Figure(
        colour="#6fc0cc", clothes=CREAM, head=_pirate, collar=line("M-24,34H24M-16,40H16", "#d8504e", 3)
    ),
    "octopus": Figure(colour="#2f7396", clothes="", head=_octopus),
    "astronaut": Figure(
        colour="#2f3966", clothes="#dfe4ee", head=_astronaut, collar=flat(rounded_box(0, 34, 34, 7, 3), TEAL)
    ),
    "wizard": Figure(colour="#7fb0a6", clothes="#4a4aa0", head=_wizard),
    "unicorn": Figure(colour="#8c7fd0", clothes="#efe6f2", head=_unicorn),
    "dragon": Figure(colour="#8f4560", clothes="#3f9a6e", head=_dragon),
}
