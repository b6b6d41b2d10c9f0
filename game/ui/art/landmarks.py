"""Scenery for the journey's maps. Each function returns pieces between -50 and 50, standing on y = 50."""

from game.core.palette import mix
from game.ui.art.paper import (
    BARK,
    CORAL,
    CREAM,
    GOLD,
    NAVY,
    PEN,
    ROSE,
    SHADE,
    SNOW,
    TEAL,
    WOOD,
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

_SAND = "#f6dfa8"


def sheep() -> str:
    return (
        line("M-18,26V47M-6,28V48M10,28V48M21,26V47", PEN, 5)
        + raised(scallop(-9, 10, 22, 9) + scallop(12, 10, 22, 9), SNOW, lift=2.4)
        + punched(dots([-2 + 14j, 10 + 4j, 18 + 17j], 2.6), "#e6dccb")
        + raised(oval(-32, 4, 11, 14) + oval(-43, -3, 6, 3.6) + oval(-21, -3, 6, 3.6), "#5a4450")
        + flat(scallop(-32, -9, 6.5, 6), SNOW)
        + flat(dots([-36 + 3j, -28 + 3j], 1.9), SNOW)
    )


def fence() -> str:
    posts = "".join(f"M{x - 5},48V20L{x},12L{x + 5},20V48Z" for x in (-36, -12, 12, 36))
    return raised_line("M-47,27H47M-47,40H47", WOOD, 5) + raised(posts, CREAM, lift=2)


def pond() -> str:
    duck = raised("M-16,22Q-16,10 -6,14L8,15L17,10Q18,28 0,28Q-14,28 -16,22Z" + oval(-10, 8, 7), "#ffdc73")
    return (
        flat(oval(0, 27, 49, 22), "#cfe6a0")
        + punched(oval(0, 28, 44, 18), "#6cc0cc", depth=2)
        + line("M-30,33q5,3 10,0M14,36q5,3 10,0", "#c9eeea", 2)
        + flat("M-16,6L-24,9L-16,12Z", CORAL)
        + duck
        + flat(oval(-12, 7, 1.3), PEN)
        + line("M34,22V0M39,24L42,6", "#3f8552", 2)
        + line("M34,2V-6M42,7L43,1", BARK, 4.4)
    )


def bush(leaves: str, berries: str) -> str:
    outline = "M-36,48A17,17 0 0 1 -27,16A24,24 0 0 1 17,9A21,21 0 0 1 37,48Z"
    return raised(outline, leaves, lift=2.4) + punched(
        dots([-22 + 33j, -6 + 17j, 4 + 35j, 22 + 27j], 3.8), berries
    )


def island() -> str:
    frond = "M0,0Q14,-20 36,-4Q16,-6 0,0Z"
    palm = "".join(
        placed(raised(frond, leaves), turn=turn) for turn, leaves in ((-34, "#5fb36a"), (16, "#3f9560"))
    )
    return (
        flat(oval(0, 41, 49, 8), "#bfe9ec")
        + raised("M-42,42Q-20,18 4,22Q28,20 42,42Q0,50 -42,42Z", _SAND, lift=2)
        + raised_line("M-2,30Q8,6 2,-20", BARK, 6)
        + placed(with_mirror(palm) + raised(dots([-4 + 4j, 4 + 4j], 4), "#6b4430"), 2, -21)
        + flat(star(22, 35, 7), CORAL)
        + punched(dots([-24 + 37j, -16 + 33j, -14 + 40j], 1.6), "#d9b672")
    )


def hedgehog() -> str:
    return (
        line("M-14,42V48M18,42V48", PEN, 6)
        + raised("M-46,32Q-30,26 -22,12L0,44H-22Q-38,42 -46,32Z", "#f3d5ae")
        + raised(
            "M-18,44L-27,14L-18,14L-17,0L-7,5L0,-7L8,3L20,-4L22,8L36,6L33,18L46,22L37,30L44,44Z", "#7a4a36"
        )
        + punched(dots([-4 + 18j, 12 + 15j, 6 + 31j, 24 + 28j], 2.8), "#d9a066")
        + flat(oval(-45, 31, 4) + oval(-30, 29, 2.4), PEN)
    )


def tent(cloth: str) -> str:
    return (
        line("M0,-46V-24", BARK, 2.4)
        + flat("M1,-48L18,-42L1,-36Z", GOLD)
        + flat("M-32,8H32L38,49H-38Z", CREAM)
        + with_mirror(flat("M12,8H22L26,49H14Z", cloth))
        + flat("M0,14Q4,38 12,49H-12Q-4,38 0,14Z", NAVY)
        + raised(
            "M0,-28Q14,-2 40,8q-8,12 -16,0q-8,12 -16,0q-8,12 -16,0q-8,12 -16,0q-8,12 -16,0Q-14,-2 0,-28Z",
            cloth,
            lift=2.6,
        )
        + punched(dots([complex(x, 5) for x in (-16, 0, 16)], 2.2), CREAM)
    )


def lantern() -> str:
    return (
        flat(oval(0, -22, 24), "#ffdc7338")
        + raised_line("M0,48V-8M-8,48H8", NAVY, 5)
        + raised("M-8,-8L-12,-32H12L8,-8Z", "#ffdc73")
        + raised("M-16,-31L0,-46L16,-31Z", NAVY)
    )


def mountain(rock: str) -> str:
    return (
        raised("M-50,50L-4,-38Q0,-44 4,-38L50,50Z", rock, lift=1.8)
        + flat("M2,-40L50,50H14Q2,10 2,-40Z", mix(rock, SHADE, 0.14))
        + raised("M-4,-38Q0,-44 4,-38L22,-4L12,-9L5,2L-4,-9L-12,-1L-20,-7Z", SNOW)
    )


def snowman() -> str:
    return (
        with_mirror(line("M14,2L36,-10M30,-7L31,-16", BARK, 2.6))
        + raised(oval(0, 25, 25, 23), SNOW, lift=2.6)
        + raised(oval(0, -11, 17), SNOW, lift=2)
        + raised_line("M-13,2Q0,9 13,2M8,6L12,20", CORAL, 6)
        + raised(rounded_box(0, -25, 34, 5, 2) + rounded_box(0, -36, 21, 20, 3), NAVY)
        + flat(dots([-6 - 14j, 6 - 14j], 2), PEN)
        + flat("M0,-11L15,-7L0,-5Z", "#f29a4a")
        + punched(dots([-2 + 18j, -2 + 28j, -2 + 38j], 2.4), TEAL)
    )


def igloo() -> str:
    joints = "M-40,30H40M-33,12H33M-20,48V30M20,48V30M-10,30V12M26,30V12M-28,30V16M6,12V-2M-16,12V2"
    return (
        raised("M-44,48C-44,-20 44,-20 44,48Z", SNOW, lift=2.4)
        + line(joints, "#b5d2ea", 1.8)
        + raised("M-18,49V36a18,18 0 0 1 36,0V49Z", "#dcecf8", lift=1.6)
        + punched("M-10,49V37a10,10 0 0 1 20,0V49Z", "#ffd977", depth=1.6)
    )


def crater(ground: str) -> str:
    return raised(oval(0, 28, 46, 19), mix(ground, SNOW, 0.22), lift=2.4) + punched(
        oval(0, 28, 34, 11), mix(ground, SHADE, 0.2), depth=3
    )


def planet(colour: str) -> str:
    ball = raised(oval(0, 0, 28), colour, lift=2) + punched(
        dots([-11 - 11j, 5 - 17j, 13 - 5j], 3.6), mix(colour, SHADE, 0.2)
    )
    return placed(
        line("M-45,0A45,11 0 0 1 45,0", CREAM, 5) + ball + raised_line("M-45,0A45,11 0 0 0 45,0", CREAM, 5),
        turn=-18,
    )


def crystals(colour: str) -> str:
    shard = raised("M-9,0L-12,-38L0,-54L12,-38L9,0Z", colour, lift=2) + flat(
        "M0,-54L12,-38L9,0H0Z", mix(colour, SNOW, 0.4)
    )
    return (
        placed(shard, -12, 46, scale=0.75, turn=-28)
        + placed(shard, 12, 46, scale=0.85, turn=24)
        + placed(shard, 0, 48, scale=1.2)
    )


def saucer() -> str:
    visitor = (
        flat(oval(0, -4, 11, 10), "#8fd08a")
        + flat(dots([-4 - 6j, 4 - 6j], 1.9), PEN)
        + line("M-3,0q3,2 6,0", PEN, 1.4)
    )
    return (
        with_mirror(line("M18,22L28,46M22,47H34", CREAM, 3))
        + flat(symmetric("0,-26 16,-26 23,-12 23,8 16,8 8,8 0,8"), "#cfeefa")
        + visitor
        + raised(oval(0, 16, 46, 13), ROSE, lift=2.6)
        + punched(dots([complex(x, 19 - x * x / 260) for x in range(-32, 33, 16)], 3), "#fff0b0")
    )
