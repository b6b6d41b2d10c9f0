"""Pictures for menu choices. Each function returns a square of `size` pixels that suits any background."""

from pygame import Surface

from game.ui.art import scenery
from game.ui.art.figures.animals import ANIMALS
from game.ui.art.figures.expression import Mood
from game.ui.art.paper import (
    BARK,
    CORAL,
    CREAM,
    GOLD,
    LILAC,
    NAVY,
    OLD_GOLD,
    PEN,
    ROSE,
    SHADE,
    SNOW,
    TEAL,
    WOOD,
    dots,
    flat,
    line,
    mirrored,
    oval,
    placed,
    punched,
    raised,
    raised_line,
    render_square,
    rounded_box,
    sparkle,
    star,
    with_mirror,
)
from game.ui.art.props import trophy_pieces

_PARCHMENT, _FOLD = "#f7e0b0", "#e8c88c"


def _parrot(speaking: bool) -> str:
    crest = "".join(
        placed(raised("M0,0C-9,-8 -7,-20 0,-25C6,-18 7,-8 0,0Z", colour), -14, -20, scale=scale, turn=turn)
        for colour, scale, turn in ((GOLD, 0.85, -62), ("#f29a4a", 1, -30), (GOLD, 0.95, 2))
    )
    body = raised("M-30,26L-47,44L-18,40Z", "#3f7fc0") + raised(
        "M-13,-27C4,-27 12,-16 11,-2C16,22 8,42 -12,42C-32,42 -40,26 -37,2C-37,-16 -28,-27 -13,-27Z",
        CORAL,
        lift=2.6,
    )
    body += flat("M10,10C14,28 4,42 -12,42C-14,26 -4,12 10,10Z", "#ffd98f") + line(
        "M-4,42v4h4M-15,43v3h4", OLD_GOLD, 3.2
    )
    wing = raised("M-30,8C-14,2 -6,14 -12,26C-18,36 -32,38 -41,36C-38,28 -40,14 -30,8Z", TEAL) + punched(
        dots([-20 + 16j, -25 + 23j, -31 + 29j], 2), CREAM
    )
    head = flat(oval(-5, -9, 11, 11.6), SNOW) + flat(oval(-12, 1, 4.4, 3.2), ROSE)
    if speaking:
        head += (
            flat(oval(-4, -10, 4, 4.6), PEN)
            + flat(oval(-2.8, -11.8, 1.4), SNOW)
            + flat("M6,-8L18,-6L15,6L6,4Z", "#5b2430")
        )
        beak = raised("M5,0Q12,6 20,4Q15,14 5,8Z", OLD_GOLD) + raised(
            "M5,-17C18,-23 28,-14 24,-1Q17,-8 5,-5Z", GOLD
        )
    else:
        head += line("M-10,-10q4.6,5 9.6,0", PEN, 2.4)
        beak = raised("M5,-3H16Q14,7 5,6Z", OLD_GOLD) + raised("M5,-14C18,-17 26,-6 19,7Q15,-1 5,-1Z", GOLD)
    return crest + body + wing + head + beak


def read_aloud(size: int) -> Surface:
    """A parrot who speaks."""
    waves = raised_line("M30,-9Q35,0 30,9M37,-17Q46,0 37,17M42,-26Q54,0 42,26", "#3fb0aa", 3.8)
    return render_square(size, placed(_parrot(True) + waves, -1, 0, scale=0.97))


def quiet(size: int) -> Surface:
    """The same parrot, asleep."""
    snores = raised_line("M21,-27h8l-8,9h8", LILAC, 3) + raised_line("M33,-43h12l-12,13h12", LILAC, 3.8)
    return render_square(size, placed(_parrot(False) + snores, -1, 0, scale=0.97))


def learn(size: int) -> Surface:
    """An owl behind an open book."""
    cover = raised("M0,18Q20,8 45,12V42Q20,38 0,47Z", TEAL, lift=2)
    page = raised("M0,15Q18,2 40,6V36Q18,32 0,42Z", SNOW) + line(
        "M8,19Q20,13 32,14M8,27Q20,21 32,22", "#c9b79a", 2.2
    )
    owl = placed(ANIMALS["owl"].head(Mood.CALM), 0, -15, scale=0.88)
    return render_square(
        size,
        owl
        + with_mirror(cover)
        + with_mirror(page)
        + line("M0,16V41", "#dccdb4", 1.4)
        + raised("M21,33l8,-0.6v15l-4,-3.6l-4,4Z", CORAL),
    )


def journey(size: int) -> Surface:
    """A folded map, with a trail to a flag."""
    sheet = raised("M-46,-28L-16,-36L15,-28L46,-36V32L15,40L-16,32L-46,40Z", _PARCHMENT, lift=2.8)
    sheet += flat("M-16,-36L15,-28V40L-16,32Z", _FOLD) + flat(
        "M46,12Q26,10 22,24Q18,30 15,31V40L46,32Z", "#6cc0cc"
    )
    trees = placed(scenery.fir("#3f8560"), -33, -12, scale=0.3) + placed(
        scenery.fir("#5fa463"), -20, -18, scale=0.24
    )
    trail = punched(
        dots([-25 + 25j, -16 + 23j, -8 + 19j, -4 + 11j, -2 + 2.6j, 5 - 3j, 14 - 3j], 2.5), "#a5522f"
    )
    flag = (
        flat(oval(25, -4, 7, 3.4), BARK)
        + raised_line("M25,-5V-44", BARK, 3)
        + raised("M26,-46L48,-37L26,-27Z", CORAL)
    )
    return render_square(
        size, sheet + trees + trail + raised(oval(-35, 25, 5.6), TEAL, holes=oval(-35, 25, 2.2)) + flag
    )


def puzzles(size: int) -> Surface:
    """Three jigsaw pieces that fit, and the fourth on its way."""
    corner = "M-31,-36H0v13a7,7 0 1 1 0,10v13h-13a7,7 0 1 0 -10,0h-13V-31q0,-5 5,-5Z"
    pieces = "".join(placed(flat(corner, SHADE + "30"), -4, 7, turn=turn) for turn in (0, 180, 270))
    for colour, turn in ((TEAL, 0), (LILAC, 180), (CORAL, 270)):
        pieces += placed(flat(corner, colour) + flat(oval(-24, -24, 3.8), CREAM), -4, 5, turn=turn)
    loose = placed(flat(corner, SHADE + "30"), 3, -1, turn=100) + placed(
        flat(corner, GOLD, holes=oval(-24, -24, 3.8)), 3, -5, turn=100
    )
    return render_square(size, pieces + loose)


def workshop(size: int) -> Surface:
    """A card in the making, with scissors and a pencil."""
    card = raised(rounded_box(0, 0, 50, 70, 7), WOOD, lift=2.6) + flat(rounded_box(0, 0, 45, 65, 5), SNOW)
    card += (
        flat(oval(-10, -19, 8), CORAL)
        + flat(oval(10, 0, 8), TEAL)
        + punched(oval(-10, -19, 4), BARK)
        + line(oval(-10, 18, 6.6), "#c9b79a", 1.8)
    )
    half = raised("M-3.6,4Q-6,-20 0,-40Q5,-18 3.6,6Z", "#a9b7c6") + raised_line(
        "M0,5V14" + oval(4, 23, 8, 9.4), CORAL, 5
    )
    scissors = with_mirror(placed(half, turn=-20)) + flat(oval(0, 0, 2.4), NAVY)
    pencil = (
        raised(rounded_box(0, 0, 11, 50, 0), GOLD)
        + flat(rounded_box(2.8, 0, 5.4, 50, 0), "#f2ae3c")
        + flat("M-5.5,25H5.5L0,39Z", _PARCHMENT)
    )
    pencil += flat("M-2.2,33.4H2.2L0,39Z", PEN) + raised("M-5.5,-25v-4a5.5,5.5 0 0 1 11,0v4Z", ROSE)
    return render_square(
        size,
        placed(card, -17, -6, turn=-10)
        + placed(pencil, 24, -15, scale=0.9, turn=32)
        + placed(scissors, 20, 20, scale=0.8, turn=-48),
    )


def scores(size: int) -> Surface:
    """A podium, with the trophy on top."""
    steps = (
        raised(rounded_box(-30, 31, 32, 28, 3), TEAL, lift=2)
        + raised(rounded_box(30, 35, 32, 20, 3), LILAC, lift=2)
        + raised(rounded_box(0, 26, 34, 38, 3), CORAL, lift=2)
    )
    holes = punched(
        oval(0, 24, 4.6)
        + dots([-36 + 31j, -26 + 31j], 3.4)
        + dots([23.6 + 35j, 31.6 + 35j, 39.6 + 35j], 2.6),
        CREAM,
    )
    return render_square(
        size,
        steps
        + holes
        + placed(trophy_pieces(), 0, -19.6, scale=0.62)
        + raised(sparkle(-35, -8, 9) + sparkle(36, 3, 7), "#f2b23c"),
    )


def open_game(size: int) -> Surface:
    """A folder with cards in it."""

    def card(colour: str) -> str:
        return (
            raised(rounded_box(0, 0, 34, 48, 5), SNOW)
            + flat(rounded_box(0, 0, 28, 42, 3), colour)
            + punched(oval(0, -8, 5.4), CREAM)
        )

    back = raised("M-44,34V-22q0,-5 5,-5h20l7,7h48q5,0 5,5V34Z", OLD_GOLD, lift=2)
    front = raised("M-42,41q-4,0 -4,-4L-40,2q1,-4 5,-4H44q5,0 4,5L42,37q-1,4 -5,4Z", GOLD, lift=2.6)
    holes = punched(dots([complex(x, 31) for x in range(-32, 33, 12)], 2.6), "#b9782a")
    return render_square(
        size,
        back + placed(card(TEAL), -11, -13, turn=-13) + placed(card(CORAL), 17, -17, turn=12) + front + holes,
    )


def _stick_and_computer(to_the_stick: bool) -> str:
    """A laptop and a USB stick, with a star on an arrow between them."""
    laptop = (
        raised(rounded_box(-25, 20, 40, 30, 4), NAVY, lift=2)
        + flat(rounded_box(-25, 19.6, 33, 22, 2), SNOW)
        + raised(rounded_box(-25, 37, 48, 7, 3), LILAC, lift=2)
        + flat(dots([-33 + 19.6j], 3.2), CORAL)
        + flat(dots([-25 + 19.6j], 3.2), GOLD)
        + flat(dots([-17 + 19.6j], 3.2), TEAL)
    )
    stick = (
        raised(rounded_box(31, 9, 14, 14, 2), LILAC, lift=2)
        + flat(rounded_box(28, 7, 3, 4, 1) + rounded_box(34, 7, 3, 4, 1), NAVY)
        + raised(rounded_box(31, 27, 22, 28, 6), CORAL, lift=2)
        + punched(oval(31, 34, 3), CREAM)
    )
    arrow = raised_line("M-27,-4C-22,-32 22,-32 27,-6M17,-11L27,-4L33,-15", TEAL, 5)
    carried = raised(star(0, -26, 16), GOLD, lift=2)
    return laptop + stick + placed((arrow if to_the_stick else mirrored(arrow)) + carried, 2)


def back_up(size: int) -> Surface:
    return render_square(size, _stick_and_computer(to_the_stick=True))


def restore(size: int) -> Surface:
    return render_square(size, _stick_and_computer(to_the_stick=False))
