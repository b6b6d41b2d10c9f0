"""The animal avatars."""

from game.ui.art.figures.expression import Figure, Mood, brows, cheeks, eyes, eyes_and_brows, mouth
from game.ui.art.paper import (
    CORAL,
    CREAM,
    GOLD,
    NAVY,
    OLD_GOLD,
    PEN,
    ROSE,
    SNOW,
    TEAL,
    circle_points,
    dots,
    flat,
    line,
    oval,
    placed,
    punched,
    raised,
    scallop,
    symmetric,
    with_mirror,
)

_ROUND_HEAD = symmetric("0,-25 18,-25 31,-13 32,5 33,22 18,31 0,31")


def _nose(y: float, scale: float = 1, colour: str = PEN) -> str:
    return placed(
        flat(symmetric("0,-2.8 3,-2.8 4.6,-2.2 4.4,-0.6 4,1.4 1.6,3 0,3"), colour), 0, y, scale=scale
    )


def _fox(mood: Mood) -> str:
    ear = raised("M6,-21Q16,-39 31,-44Q37,-26 29,-6Z", "#d8672c") + flat(
        "M14,-20Q19,-30 28,-35Q31,-24 26,-12Z", CREAM
    )
    ear += flat("M21,-39Q26,-42.6 31,-44Q32.8,-38.6 33.3,-33Q28,-39 21,-39Z", "#5b3226")
    head = symmetric("0,-24 20,-24 28,-12 32,-1 34,4 37,8 40,10 30,23 14,31 0,31")
    mask = symmetric("0,13 6,12 6,4 17,4 26,4 33,9 40,10 30,23 14,31 0,31")
    return (
        with_mirror(ear)
        + raised(head, "#ee8a3c", lift=2.6)
        + flat(mask, CREAM)
        + cheeks(22, 13)
        + eyes_and_brows(mood, 13.5, -1.5, "#8a3d1c")
        + mouth(mood, 18.5, scale=0.95, muzzle=True)
        + _nose(13.5)
    )


def _owl(mood: Mood) -> str:
    head = symmetric("0,-26 10,-26 18,-27 33,-37 35,-28 33,-22 31,-18 42,8 30,32 0,32")
    discs = scallop(-15, -1, 15, 12, bulge=0.62) + scallop(15, -1, 15, 12, bulge=0.62)
    open_beak = flat(oval(0, 17, 4.6, 6), "#5b2430") if mood is Mood.PLEASED else ""
    return (
        raised(head, "#a9744a", lift=2.6)
        + raised(discs, "#ecd0a2")
        + raised(oval(-15, 0, 10.4) + oval(15, 0, 10.4), SNOW, lift=0.8)
        + raised(symmetric("0,-26 4,-26 9,-26 13,-26.6 7,-22 3,-17 0,-10"), "#7c4f33")
        + eyes(mood, 15, 0, size=5.8, white=None)
        + brows(mood, 15, -12.5, "#5d3a26", width=2.6)
        + open_beak
        + raised(symmetric("0,6 3,6 5.4,8 5.4,10 4,14 2,17 0,19"), "#f2a93b")
        + with_mirror(line("M7,23q3,4.4 6,0M16,20q3,4.4 6,0", "#ecd0a2", 1.7))
    )


def _cat(mood: Mood) -> str:
    ear = raised("M7,-22Q17,-36 29,-40Q34,-26 30,-6Z", "#77808f") + flat(
        "M15,-21Q20,-29 26.5,-32Q29,-23 27,-13Z", ROSE
    )
    stripes = "M0,-22v8M-7,-21.4l1,5M7,-21.4l-1,5"
    return (
        with_mirror(ear)
        + raised(symmetric("0,-24 19,-24 33,-12 34,7 34,22 18,30 0,30"), "#98a1b0", lift=2.6)
        + line(stripes, "#69717f", 3)
        + flat(symmetric("0,1 4,1 4,8 10,10 21,15 16,30 0,30"), SNOW)
        + cheeks(22, 11, "#f79aa6aa")
        + eyes_and_brows(mood, 14, 1, "#4b515e", size=4.2)
        + mouth(mood, 16, muzzle=True)
        + _nose(11.5, scale=0.8, colour="#e5717f")
        + with_mirror(line("M25,15l15,-2M24,19l14,3", SNOW, 1.2))
    )


def _bear(mood: Mood) -> str:
    return (
        with_mirror(raised(oval(23, -22, 11.5), "#91603a") + punched(oval(23.5, -22, 6), "#e2b585"))
        + raised(_ROUND_HEAD, "#ab7445", lift=2.6)
        + raised(oval(0, 16, 14.5, 12), "#f3d7ac")
        + cheeks(22, 11)
        + eyes_and_brows(mood, 14, -1, "#5d3a26")
        + mouth(mood, 17, muzzle=True)
        + _nose(10.8, scale=1.25)
    )


def _rabbit(mood: Mood) -> str:
    ear = raised(symmetric("0,-29 8,-28 11,-12 5,4 3,5 2,5 0,5"), "#f4e9df") + flat(
        oval(0, -12, 3.7, 11.5), ROSE
    )
    teeth = flat("M-2.6,20.6h2.3v2.6h-2.3ZM0.3,20.6h2.3v2.6h-2.3Z", SNOW) if mood is Mood.PLEASED else ""
    return (
        with_mirror(placed(ear, 11, -16, turn=48 if mood is Mood.DISMAYED else 14))
        + raised(symmetric("0,-19 17,-19 26,-7 29,9 32,25 16,32 0,32"), SNOW, lift=2.6)
        + cheeks(19.5, 15, "#f79aa6aa")
        + eyes_and_brows(mood, 12.5, 5, "#a88f88")
        + mouth(mood, 19.6, scale=0.95, muzzle=True)
        + teeth
        + _nose(15, scale=0.8, colour="#e5717f")
    )


def _panda(mood: Mood) -> str:
    dark = "#3b3542"
    pleased = mood is Mood.PLEASED
    whites = "" if pleased else with_mirror(flat(oval(13.2, 1.2, 5.1, 5.6), SNOW))
    return (
        with_mirror(raised(oval(24, -21, 11), dark))
        + raised(_ROUND_HEAD, SNOW, lift=2.6)
        + with_mirror(placed(flat(oval(0, 0, 8.2, 10.4), dark), 14.5, 2.6, turn=-28))
        + whites
        + eyes(mood, 12.8, 1.4, size=4.1, ink=SNOW if pleased else PEN, white=None)
        + brows(mood, 13, -12, dark)
        + cheeks(23, 16.5, "#f79aa6aa")
        + mouth(mood, 18.5, muzzle=True)
        + _nose(13, scale=1.1)
    )


def _frog(mood: Mood) -> str:
    head = oval(0, 8, 36, 23) + oval(-17, -16, 13.5) + oval(17, -16, 13.5)
    return (
        raised(head, "#79b851", lift=2.6)
        + flat(symmetric("0,17 14,17 26,15 35.6,11 33,23 19,31 0,31"), "#d3e79a")
        + raised(oval(-17, -15, 9) + oval(17, -15, 9), SNOW, lift=0.8)
        + eyes(mood, 17, -14.6, size=5, white=None)
        + brows(mood, 17, -25, "#356b33", width=2.2)
        + cheeks(25, 7, "#f58a8ecc", 5)
        + flat(dots([-3.4 + 0j, 3.4 + 0j], 1.1), "#356b33")
        + (line("M-16,8Q0,21 16,8", PEN, 2.3) if mood is Mood.CALM else mouth(mood, 8, scale=1.55))
    )


def _penguin(mood: Mood) -> str:
    mask = symmetric("0,-5 4,-19 25,-19 26.5,5 27,22 14,29 0,29")
    open_beak = 5.5 if mood is Mood.PLEASED else 0
    return (
        line("M0,-28q-1,-7 -7,-8M1,-28q1,-7 6,-10", "#35415f", 3)
        + raised(symmetric("0,-30 20,-30 32,-15 32.5,5 33,22 19,31 0,31"), "#35415f", lift=2.6)
        + raised(mask, SNOW)
        + cheeks(18.5, 13, "#f79aa6aa")
        + eyes_and_brows(mood, 12.5, 2, "#35415f")
        + flat(oval(0, 14 + open_beak / 2, 5.8, 4.4 + open_beak / 2), "#dc7f2a")
        + flat(oval(0, 13.5 + open_beak / 2, 4, 0.4 + open_beak * 0.8), "#5b2430")
        + raised(symmetric("0,7 4,7 7,9 8.4,12 6,14 3,16 0,16"), "#f7a93b", lift=0.8)
    )


def _lion(mood: Mood) -> str:
    return (
        raised(
            scallop(0, -1, 35, 13), "#c4642f", holes=dots(circle_points(13, 35, centre=-1j), 1.7), lift=2.6
        )
        + with_mirror(raised(oval(19, -19, 7.6), "#f0b24f") + flat(oval(19.4, -19.4, 3.8), "#b9602f"))
        + raised(symmetric("0,-23 16,-23 26,-12 26.5,4 27,20 14,28 0,28"), "#f8c867", lift=2)
        + flat(oval(-5.6, 15, 8, 7) + oval(5.6, 15, 8, 7) + oval(0, 20, 7, 6), CREAM)
        + cheeks(19, 8, size=3.8)
        + eyes_and_brows(mood, 11.5, -2, "#9a5426", size=3.7)
        + mouth(mood, 15, scale=0.95, muzzle=True)
        + _nose(9.4, scale=1.15, colour="#6b382a")
    )


def _dog(mood: Mood) -> str:
    ear = raised("M16,-26C32,-31 42,-12 41,6C40,19 28,18 26.5,6C25,-6 24,-16 16,-26Z", "#7d4d33", lift=2)
    return (
        raised(symmetric("0,-27 18,-27 27,-16 28.5,4 30,22 17,31 0,31"), "#e6b57a", lift=2.6)
        + flat(symmetric("0,-27 6,-27 2,-6 8,4 24,14 18,31 0,31"), SNOW)
        + flat(oval(14.6, -2, 8.4, 9.4), "#c98d52")
        + with_mirror(ear)
        + eyes_and_brows(mood, 13.4, -1.5, "#5d3a26")
        + mouth(mood, 17.5, scale=1.1, muzzle=True)
        + _nose(10.6, scale=1.4)
    )


_BOW_TIE = with_mirror(raised("M0,36L11,31Q13,36 11,41Z", CORAL)) + flat(oval(0, 36, 2.8), "#c9574a")

ANIMALS = {
    "fox": Figure(colour="#3f8f96", clothes="#2c5566", head=_fox),
    "owl": Figure(colour="#55659c", clothes="#7c4f33", head=_owl),
    "cat": Figure(
        colour="#f2a9b8",
        clothes="#77808f",
        head=_cat,
        collar=line("M-17,30Q0,39 17,30", TEAL, 4) + raised(oval(0, 36.5, 3.6), GOLD),
    ),
    "bear": Figure(colour="#9fd0e6", clothes="#cf5a4e", head=_bear),
    "rabbit": Figure(colour="#b39ddb", clothes="#5fa9a4", head=_rabbit),
    "panda": Figure(colour="#b5cf6b", clothes="#3b3542", head=_panda),
    "frog": Figure(colour="#f6bf9c", clothes="#5a9a45", head=_frog, collar=_BOW_TIE),
    "penguin": Figure(
        colour="#86d5dd", clothes="#35415f", head=_penguin, collar=line("M-20,28Q0,41 20,28", CORAL, 7)
    ),
    "lion": Figure(colour="#93588a", clothes=OLD_GOLD, head=_lion),
    "dog": Figure(
        colour="#9fb0ee",
        clothes="#cf9a5e",
        head=_dog,
        collar=line("M-17,30Q0,39 17,30", NAVY, 4) + raised(oval(0, 37, 3.4), GOLD),
    ),
}
