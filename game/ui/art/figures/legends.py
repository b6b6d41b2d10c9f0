"""The faces that are earned."""

from game.ui.art.figures.expression import Figure, Mood, brows, cheeks, eyes, gaze, mouth
from game.ui.art.figures.people import BROWN, FAIR, TAN, skull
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
    cut,
    dots,
    flat,
    folded,
    line,
    oval,
    punched,
    put,
    scallop,
    slab,
    star,
    strip,
    twice,
)


def _pirate(mood: Mood) -> str:
    hat = folded("0,-42 14,-42 18,-29 28,-27 34,-26 38,-28 41,-29 40,-12 22,-13 0,-17")
    plait = cut(oval(27, 13, 5.4, 6) + oval(28.5, 22, 4.8, 5.6) + oval(29, 30, 3.6, 4.4), "#6a3524")
    return (
        twice(plait)
        + skull(TAN)
        + cut("M-27,-3Q-28,-24 0,-24Q28,-24 27,-3Q0,-18 -27,-3Z", "#d8504e")
        + cut(hat, "#33304a", lift=2)
        + twice(line("M0,-19.6C20,-16.6 34,-15.6 38.4,-25", GOLD, 1.7))
        + line("M0,-34V-24M-3.4,-31.6h6.8M-6,-27Q0,-19.6 6,-27" + oval(0, -36, 1.7), CREAM, 1.6)
        + line(oval(-27, 13.5, 3.4), GOLD, 1.7)
        + gaze(mood, 11, 4, "#4a2418")
        + mouth(mood, 17.4)
    )


def _octopus(mood: Mood) -> str:
    arms = strip("M20,12C30,26 43,20 40,9C39,5 34,6 35,9", "#de6484", 7) + strip(
        "M13,18C16,36 30,38 32,29", "#e9708e", 7.6
    )
    arms += strip("M4,20C3,34 8,42 14,40", "#f07f9a", 7.4) + flat(
        dots([29 + 20j, 36 + 19j, 18.5 + 31j, 25 + 34j, 6 + 34j], 1.4), CREAM
    )
    hat = cut("M-13,0L-16,-8Q0,-15 16,-8L13,0Z", SNOW) + cut(slab(0, 0, 28, 4.6, 2.2), NAVY)
    return (
        twice(arms)
        + cut(folded("0,-32 20,-32 31,-18 30,-1 29,16 18,25 0,25"), "#f78fa7", lift=2.4)
        + punched(oval(20, -16, 2.8) + oval(13, -23, 2) + oval(24.5, -9, 1.5), "#de6484")
        + put(hat, -9, -30, 1, -16)
        + cheeks(20, 10, "#e2507099")
        + gaze(mood, 12.5, 1, "#a03c5c", 4.3)
        + mouth(mood, 11.5)
    )


def _astronaut(mood: Mood) -> str:
    child = skull(BROWN) + cut("M-27,2C-32,-34 32,-34 27,2Q22,-12 8,-15Q-12,-6 -27,-6Z", "#2f2430")
    child += gaze(mood, 11, 4, "#2f2430", 4.4) + mouth(mood, 17, 1.1)
    return (
        line("M-31,-6L-35,-29", "#cfd8e0", 2)
        + cut(oval(-35, -30, 3.4), CORAL)
        + twice(cut(slab(33, 1, 12, 20, 5), CORAL))
        + flat(oval(0, 0, 30), "#a9dcef")
        + put(child, 0, 1, 0.78)
        + cut(oval(0, -1, 34), SNOW, oval(0, 1, 27, 25), lift=2.4)
        + line(oval(0, 1, 27, 25), GOLD, 1.8)
        + line("M-22,-6Q-19,-16 -10,-19.6", "#ffffffaa", 2.2)
        + flat(star(0, -29.6, 4.4), CORAL)
    )


def _wizard(mood: Mood) -> str:
    beard = folded("0,12 10,11 20,16 26,2 33,22 18,30 14,37 9,38 4,42 0,47")
    hat = "M-21,-16Q-14,-36 0,-45Q14,-50 27,-37Q17,-40 13,-35Q17,-26 21,-16Z"
    return (
        skull(FAIR)
        + cut(beard, "#e9e7f2", lift=2)
        + mouth(mood, 20.6, 0.9)
        + cut(folded("0,12 6,9 12,14 18,15 13,21 4,20 0,16"), SNOW)
        + flat(oval(0, 10.4, 4, 3.2), "#eba08a")
        + cut(hat, "#4a4aa0")
        + flat(star(1, -31, 6.4) + dots([-10 - 24j, 11 - 24j, 7 - 41j], 1.4), GOLD)
        + cut(folded("0,-22 16,-22 32,-19 38,-11 26,-10 14,-14 0,-14"), "#5c5cbb", lift=2)
        + eyes(mood, 11, 3, 3.5)
        + brows(mood, 11, -5.4, "#a9a3bd", 3)
    )


def _unicorn(mood: Mood) -> str:
    mane = cut(scallop(-23, 16, 11, 7), SKY) + cut(scallop(23, 16, 11, 7), GOLD)
    mane += cut(scallop(-24, -2, 12, 7), LILAC) + cut(scallop(24, -2, 12, 7), "#f58fb4")
    ear = cut("M11,-20Q14,-34 26,-37Q30,-24 22,-12Z", SNOW) + flat(
        "M16,-20Q18,-28 24,-31Q25,-24 21,-17Z", ROSE
    )
    return (
        mane
        + twice(ear)
        + cut(folded("0,-24 16,-24 25,-14 24.5,2 24,14 18,31 0,31"), SNOW, lift=2.4)
        + cut(oval(0, 22, 17.5, 12), "#fbd0d6")
        + flat(dots([-6.5 + 16.6j, 6.5 + 16.6j], 1.4), "#c97f92")
        + cut("M4,-25C-10,-32 -26,-22 -24,-7C-18,-14 -4,-10 4,-25Z", "#f58fb4")
        + cut("M-2,-25C8,-30 21,-24 21,-12C14,-15 4,-12 -2,-25Z", LILAC)
        + cut("M-6,-20L-1,-46Q0,-48 1,-46L6,-20Q0,-16 -6,-20Z", GOLD)
        + line("M-4.4,-24L4,-28M-3,-32L2.6,-35", OLD_GOLD, 1.4)
        + gaze(mood, 12.4, 2.4, "#a58bb8")
        + mouth(mood, 22, 0.95, "#8a4a60")
    )


def _dragon(mood: Mood) -> str:
    horn = cut("M11,-20Q15,-36 28,-43Q25,-30 25,-14Z", "#f3dcae") + line(
        "M17,-30l7,3M21,-36l4,2", "#c9a066", 1.3
    )
    frill = cut("M24,-12L43,-16Q37,-8 43,-1Q35,1 37,11L24,10Z", "#f29a4a")
    fangs = "" if mood is not Mood.CALM else twice(flat("M4.6,22.4l2.8,4l1.8,-5.6Z", SNOW))
    smile = (
        line("M-12,19Q0,27 12,19", "#23503f", 2) if mood is Mood.CALM else mouth(mood, 19.4, 1.1, "#23503f")
    )
    return (
        twice(horn + frill)
        + cut("M-8,-22Q-5,-32 0,-37Q5,-32 8,-22Z", "#f29a4a")
        + cut(folded("0,-25 18,-25 28,-14 29,3 30,20 17,29 0,29"), "#4fae7f", lift=2.6)
        + punched(dots([-18j, -5 - 14.4j, 5 - 14.4j], 1.8), "#35865f")
        + cut(oval(0, 19, 22, 13.4), "#a6dc9a", lift=1.6)
        + twice(flat(oval(7.4, 12.6, 2, 1.5), "#2f7555"))
        + gaze(mood, 14, -2.4, "#23503f", 4.1)
        + fangs
        + smile
    )


LEGENDS = {
    "pirate": Figure("#6fc0cc", CREAM, _pirate, line("M-24,34H24M-16,40H16", "#d8504e", 3)),
    "octopus": Figure("#2f7396", "", _octopus),
    "astronaut": Figure("#2f3966", "#dfe4ee", _astronaut, flat(slab(0, 34, 34, 7, 3), TEAL)),
    "wizard": Figure("#7fb0a6", "#4a4aa0", _wizard),
    "unicorn": Figure("#8c7fd0", "#efe6f2", _unicorn),
    "dragon": Figure("#8f4560", "#3f9a6e", _dragon),
}
