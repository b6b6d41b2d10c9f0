"""Scenery for landscapes and card backs. Each function returns pieces between -50 and 50.

Whatever stands on the ground has its base at y = 50.
"""

from game.core.palette import mix
from game.ui.art.paper import (
    BARK,
    CORAL,
    CREAM,
    GOLD,
    NAVY,
    OLD_GOLD,
    PEN,
    SHADE,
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
    raised_line,
    rounded_box,
    scallop,
    sparkle,
    star,
    symmetric,
    with_mirror,
)


def tree(leaves: str, fruit: str) -> str:
    places = [-17 - 22j, 2 - 33j, 18 - 19j, -21 - 2j, 20 + 1j, -3 - 17j]
    trunk = flat("M-6,50Q-3,36 -1.5,-5Q0,-8 1.5,-5Q3,36 6,50Z", "#6b4430") + line(
        "M0,14L-11,3M0,8L9,-3", "#6b4430", 3
    )
    return (
        raised(scallop(0, -12, 32, 11, bulge=0.62), leaves, lift=1.8)
        + trunk
        + punched(dots(places, 3.1), fruit)
    )


def fir(colour: str) -> str:
    pieces = flat(rounded_box(0, 42, 8, 16, 0), "#4a2e26")
    for tier, (top, width, bottom) in enumerate(((-8, 31, 34), (-28, 25, 10), (-49, 17, -16))):
        outline = f"M0,{top}Q{width * 0.4},{bottom - 14} {width},{bottom}Q0,{bottom + 9} {-width},{bottom}"
        outline += f"Q{-width * 0.4},{bottom - 14} 0,{top}Z"
        holes = dots([complex(width * side, bottom - 1 - abs(side) * 3) for side in (-0.46, 0, 0.46)], 1.7)
        pieces += raised(outline, mix(colour, CREAM, 0.07 * tier), lift=1.8) + flat(
            holes, mix(colour, CREAM, 0.55)
        )
    return pieces


def cloud(colour: str) -> str:
    outline = "M-35,20A13,13 0 0 1 -34,-6A17,17 0 0 1 -6,-14A19,19 0 0 1 29,-8A14.3,14.3 0 0 1 34,20Z"
    return raised(outline, colour, holes=dots([complex(x, 12) for x in range(-30, 31, 12)], 2.2), lift=1.9)


def sun() -> str:
    expression = with_mirror(line("M6,-2q4.5,4.6 9,0", "#a5622a", 2) + flat(oval(16, 7, 4.4, 3.2), "#f2956a"))
    rays = raised(
        star(0, 0, 50, tips=14, waist=0.74, blunt=0.3),
        "#f2a93b",
        holes=dots(circle_points(14, 38), 2),
        lift=1.6,
    )
    return rays + raised(oval(0, 0, 30), "#ffdc73") + expression + line("M-6,9Q0,15 6,9", "#a5622a", 2)


def moon() -> str:
    holes = oval(-28, -12, 3.4) + oval(-19, -26, 2.2) + oval(8, 32, 3) + oval(20, 30, 1.8)
    expression = line("M-24,6q4,5 9,1M-13,21q6,4 10,-1", "#a5723a", 2) + flat(
        oval(-23, 17, 4.6, 3.4), "#f7b98a"
    )
    return (
        raised("M4,-42A42,42 0 1 0 39,17A34.6,34.6 0 0 1 4,-42Z", "#ffe9a8", holes=holes, lift=1.9)
        + expression
    )


def twinkle(colour: str) -> str:
    return flat(sparkle(0, 0, 50), colour)


def small_star(colour: str) -> str:
    return raised(star(0, 0, 50), colour, holes=oval(0, 0, 8), lift=1.9)


def flower(petals: str, stem: str = "#5fa35a") -> str:
    leaves = with_mirror(flat("M0,44Q4,22 24,20Q22,42 0,44Z", stem))
    return (
        line("M0,50V-10", stem, 5)
        + leaves
        + raised(scallop(0, -20, 19, 6, bulge=0.5), petals, lift=1.9)
        + punched(oval(0, -20, 8), OLD_GOLD, depth=1.6)
    )


def sprig(colour: str) -> str:
    leaves = "".join(
        placed(flat("M0,0Q2,-19 24,-22Q22,-2 0,0Z", colour), 0, y, scale=k)
        for y, k in ((38, 1.25), (12, 1.05), (-12, 0.85))
    )
    return (
        line("M0,50V-24", colour, 3)
        + with_mirror(leaves)
        + flat("M0,-20Q-13,-34 0,-49Q13,-34 0,-20Z", colour)
    )


def oak_leaf(colour: str) -> str:
    blade = symmetric("0,-49 12,-49 13,-36 10,-29 28,-38 30,-16 15,-8 38,-16 36,12 15,14 28,18 16,34 0,34")
    return placed(
        line("M0,30V50", colour, 4) + flat(blade, colour, holes=dots([-26j, -10j, 6j, 21j], 3.4)), turn=10
    )


def mushroom() -> str:
    cap = raised(symmetric("0,-34 26,-34 44,-12 44,4 44,12 20,13 0,13"), "#e0604e", lift=4)
    spots = oval(-22, -6, 7) + oval(2, -19, 7.6) + oval(24, -4, 6) + oval(0, 3, 4)
    return flat("M-10,0H10Q12,30 16,50H-16Q-12,30 -10,0Z", CREAM) + cap + punched(spots, CREAM, depth=1.4)


def house(wall: str, roof: str) -> str:
    return (
        flat(rounded_box(19, -22, 10, 24, 1), mix(roof, SHADE, 0.25))
        + flat("M-30,50V-2L0,-30L30,-2V50Z", wall)
        + raised("M-41,2L0,-40L41,2L34,8L0,-25L-34,8Z", roof, lift=3)
        + punched(oval(0, -4, 6) + rounded_box(14, 21, 13, 14, 2), "#ffd977", depth=1.4)
        + flat("M-21,50V23a8,8 0 0 1 16,0V50Z", roof)
    )


def windmill() -> str:
    sail = raised("M-1,0V-36H12V-8H1.4V0Z", SNOW, holes=dots([6 - 14j, 6 - 22j, 6 - 30j], 2))
    return (
        flat("M-17,50L-10,-12H10L17,50Z", "#f0d3a4")
        + raised("M-13,-10Q0,-36 13,-10Z", CORAL)
        + flat("M-5,50V33a5,5 0 0 1 10,0V50Z", BARK)
        + "".join(placed(sail, 0, -12, turn=turn) for turn in (28, 118, 208, 298))
        + raised(oval(0, -12, 3.4), BARK)
    )


def boat() -> str:
    return (
        line("M0,-44V30", BARK, 2.6)
        + flat("M1,-48L17,-43L1,-38Z", GOLD)
        + raised("M4,-35Q34,-12 37,20H4Z", SNOW, holes=dots([12 + 12j, 20 + 12j, 28 + 12j], 2), lift=1.8)
        + raised("M-4,-26Q-14,2 -33,20H-4Z", GOLD, lift=1.8)
        + raised("M-42,25H44Q38,49 20,49H-22Q-37,48 -42,25Z", CORAL)
        + punched(dots([-16 + 33j, 33j, 16 + 33j], 2.8), CREAM)
    )


def lighthouse() -> str:
    bands = "M-10.3,-8H10.3L11.5,3H-11.5ZM-12.7,14H12.7L13.9,25H-13.9Z"
    return (
        with_mirror(line("M15,-28h12M14,-34l10,-5M14,-22l10,4", "#ffdc73", 2))
        + flat("M-16,44L-9,-20H9L16,44Z", SNOW)
        + flat(bands, CORAL)
        + flat(rounded_box(0, -27, 14, 13, 1), "#ffdc73")
        + raised("M-11,-33Q0,-50 11,-33Z", CORAL)
        + raised(rounded_box(0, -20, 26, 4, 2), NAVY)
        + punched(oval(0, -13, 2) + oval(0, 8.6, 2.4), NAVY)
        + raised("M-36,50Q-32,34 -17,36Q-4,28 10,35Q30,30 36,50Z", "#56628a")
    )


def whale() -> str:
    body = "M-46,26C-46,-8 -4,-12 12,14C18,24 28,20 29,8Q18,4 19,-8"
    body += "Q29,-8 33,0Q38,-8 48,-7Q48,5 38,9C40,34 22,48 -10,48C-32,48 -46,42 -46,26Z"
    spout = line("M-20,-6Q-20,-26 -32,-22M-20,-6Q-19,-32 -7,-26", "#c4ecff", 3) + flat(
        dots([-37 - 16j, -3 - 19j, -21 - 33j], 2.4), "#c4ecff"
    )
    return (
        spout
        + raised(body, "#8fa8e0")
        + flat("M-45,33Q-14,42 14,44Q4,48 -10,48Q-40,48 -45,33Z", CREAM)
        + flat(oval(-24, 17, 2.8, 3.2), PEN)
        + flat(oval(-17, 24, 4, 2.8), "#f4a3ac")
        + line("M-41,24Q-34,30 -27,26", PEN, 1.8)
        + punched(dots([-8 + 6j, 13j, -8 + 14j], 1.8), "#6a82c0")
    )


def fish(colour: str) -> str:
    body = "M-46,0C-30,-30 10,-28 24,-5L45,-20Q38,0 45,20L24,5C10,28 -30,30 -46,0Z"
    return raised(body, colour, holes=oval(-27, -4, 4.4) + dots([-6 - 8j, -6 + 8j, 6 + 0j], 3), lift=1.9)


def balloon() -> str:
    def panel(share: float) -> str:
        top, wide, waist, neck = (x * share for x in (20, 33, 15, 9))
        return symmetric(
            f"0,-48 {top},-48 {wide},-34 {wide},-17 {wide},2 {waist},12 {neck},24 2,24 1,24 0,24"
        )

    return (
        with_mirror(line("M8,22L6,38", CREAM, 1.2))
        + raised(panel(1), CORAL, lift=1.8)
        + flat(panel(0.66), CREAM)
        + flat(panel(0.28), TEAL)
        + punched(dots([-27 - 17j, -15 - 15j, -14j, 15 - 15j, 27 - 17j], 2.1), GOLD)
        + raised(rounded_box(0, 41, 17, 12, 3), "#c98d52")
    )


def rocket() -> str:
    flame = raised(symmetric("0,20 14,22 13,38 0,50"), "#f29a4a") + flat(
        symmetric("0,20 8,22 7,32 0,40"), "#ffe9a8"
    )
    return (
        flame
        + with_mirror(raised("M14,-2Q30,8 28,32Q20,22 10,21Z", CORAL))
        + raised(symmetric("0,-49 22,-30 22,2 12,24 8,24 4,24 0,24"), SNOW, lift=1.8)
        + flat("M0,-49Q9,-41 13.4,-28Q0,-24 -13.4,-28Q-9,-41 0,-49Z", CORAL)
        + flat(oval(0, -9, 10), GOLD)
        + punched(oval(0, -8.6, 6.6) + dots([-6 + 15j, 15j, 6 + 15j], 1.6), TEAL)
    )


def rainbow() -> str:
    bands = ((42, CORAL), (33, GOLD), (24, "#8fd0a0"), (15, "#8fb8f0"))
    arches = "".join(
        raised_line(f"M{-r},24V6a{r},{r} 0 0 1 {2 * r},0V24", colour, 9.4) for r, colour in bands
    )
    return (
        arches
        + punched(dots(circle_points(18, 42, centre=6j, start=180)[:10], 1.8), CREAM)
        + with_mirror(placed(cloud(SNOW), 27, 26, scale=0.48))
    )


def castle() -> str:
    tower = (
        flat(rounded_box(29, 23, 20, 54, 0), "#f3dcc8")
        + raised("M15,-2L29,-30L43,-2Z", CORAL, lift=1.8)
        + punched(rounded_box(29, 13, 6, 11, 3), NAVY)
    )
    keep = (
        flat(rounded_box(0, 14, 26, 60, 0), CREAM)
        + flat("M0,-50L13,-46L0,-42Z", GOLD)
        + line("M0,-49V-36", GOLD, 1.4)
    )
    keep += raised("M-17,-13L0,-41L17,-13Z", TEAL, lift=1.8) + punched(oval(0, -1, 4.4), NAVY)
    wall = raised("M-21,50V14h8v6h9v-6h8v6h9v-6h8V50Z", "#e3c2b0") + punched(
        "M-8,50V37a8,8 0 0 1 16,0V50Z", BARK
    )
    return keep + wall + with_mirror(tower)


def butterfly() -> str:
    low = raised(
        "M2,2C30,-2 46,16 36,32C26,46 6,34 2,2Z", CORAL, holes=oval(25, 22, 6) + oval(14, 12, 2.6), lift=1.8
    )
    high = raised(
        "M2,2C6,-34 40,-48 48,-28C53,-10 34,6 2,2Z",
        GOLD,
        holes=oval(32, -21, 7.4) + oval(18, -9, 3.4),
        lift=1.8,
    )
    feeler = line("M1,-18Q3,-32 10,-36", CREAM, 1.8) + flat(oval(10, -36, 2.6), CREAM)
    return with_mirror(low + high + feeler) + raised(rounded_box(0, 6, 9, 42, 4.5) + oval(0, -17, 6.4), CREAM)
