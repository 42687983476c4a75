"""Furniture and special elements from above, in strokes.

A square is 100 across here. Each thing is centred on the origin, with its length from left to right.
"""

from art.dungeon.strokes import paint
from art.pen import Pen

_BOOKS = "".join(
    f"cloth {colour} R {-80 + 13.4 * i} {-20 + i * 7 % 9} 12 {42 - i * 7 % 9} 2\n"
    f"flat1.5 #e8c268 M{-77 + 13.4 * i} 12L{-71 + 13.4 * i} 12\n"
    for i, colour in enumerate(
        ["#9c3028", "#2c6478", "#b88c38", "#44682c", "#643c80"] * 2 + ["#9c3028", "#c8b890"]
    )
)
_BOARD = """
    shadow #0c0810d0 R -88 -36 176 72 5
    wood {colour} R -88 -36 176 72 5
"""
_CHEST = """
    shadow #0c0810e0 R -38 -28 76 56 6
    wood #a05828 R -38 -28 76 56 6
"""


_HATCH = """
    shadow #0c0810d0 R -40 -40 80 80 4
    stone #8c8884 R -41 -41 82 82 4
    flat #140c10 R -32 -32 64 64 2
"""


def _barrel(x: int, y: int) -> str:
    return f"""
        shadow #0c0810d0 O {x} {y} 23
        metal #686068 O {x} {y} 23
        wood #b47c44 O {x} {y} 18.5
        flat #382010 O {x + 6} {y - 4} 3
    """


def _crate(x: int, y: int, side: int) -> str:
    return f"""
        shadow #0c0810d0 R {x} {y} {side} {side}
        wood #a87c48 R {x} {y} {side} {side} 2
        cloth7 #c89c60 M{x + 5} {y + 5}L{x + side - 5} {y + side - 5}
        cloth7 #c89c60 R {x + 3} {y + 3} {side - 6} {side - 6}
    """


def _candle(x: int, y: int) -> str:
    return f"metal #e8c268 O {x} {y} 8\nflat #f8f0d8 O {x} {y} 5\nglow #ffb040 O {x} {y} 2.5\n"


def _toadstool(x: int, y: int, r: int) -> str:
    spots = "".join(
        f"flat #f8f0ff O {x + a * r} {y + b * r} {r / 7}\n"
        for a, b in ((-0.4, -0.3), (0.3, -0.4), (0.1, 0.4))
    )
    return f"cloth #a050c8 O {x} {y} {r}\n{spots}"


def _bedroll(x: int, y: int, length: int, colour: str) -> str:
    return f"""
        shadow #0c0810a0 R {x} {y} {length} 32 9
        cloth {colour} R {x} {y} {length} 32 9
        cloth #f4ecd8 R {x + 4} {y + 4} 18 24 7
        flat2 #20100870 M{x + 30} {y + 2}L{x + 30} {y + 30}
    """


def _campfire(x: int, y: int, r: int) -> str:
    ring = ((1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7))
    stones = "".join(f"stone #9c948c O {x + a * r:.1f} {y + b * r:.1f} {r * 0.32:.1f}\n" for a, b in ring)
    return f"""
        haze #ff902870 O {x} {y} {r * 1.4:.1f}
        water #281c18 O {x} {y} {r}
        {stones}
        prop fire {x} {y - 2} {r * 1.7:.1f} fire
    """


FURNITURE = {
    "chest": _CHEST
    + """
        metal| #e8c268 R 19 -30 10 60 2
        flat2 #40200c M-37 12L37 12
        metal #e8c268 R -9 8 18 24 4
        flat #241408 O 0 19 3.4
    """,
    "table": _BOARD.format(colour="#a87040")
    + """
        metal #b8bcc0 O -48 4 17
        prop chicken-leg -48 4 24 leather
        cloth #8c5c34 O -14 -16 9
        flat #e8b848 O -14 -16 5.5
        metal #b8bcc0 O 54 -6 15
        prop plain-dagger 26 14 30 steel 30
    """
    + _candle(8, -8),
    "barrels": _barrel(-21, -19) + _barrel(23, -11) + _barrel(-5, 23),
    "crates": _crate(-43, -43, 54) + _crate(-6, -4, 47),
    "bed": _BOARD.format(colour="#7c5030")
    + """
        cloth #d8ccac R -80 -30 160 60 7
        cloth #f4ecd8 R -76 -22 34 44 12
        cloth #84382c M-30 -33L80 -32L82 32L-34 34Q-24 0 -30 -33Z
        cloth #a85840 M-32 -33L-14 -33Q-8 0 -18 34L-36 34Q-26 0 -32 -33Z
        flat2 #50201880 M10 -24Q20 -6 12 10M44 -6Q52 10 46 26
    """,
    "wardrobe": """
        shadow #0c0810f0 R -42 -36 84 72
        cloth #5c3820 R -43 -38 86 74 3
        wood| #94602c R 2 -30 35 60 2
        flat|1.6 #40240c R 9 -22 21 44 8
        metal| #e8c268 O 7 4 3.6
        cloth #7c4c24 M-46 -30L-46 -40Q0 -52 46 -40L46 -30Q0 -40 -46 -30Z
    """,
    "bookcase": _BOARD.format(colour="#6c4424") + "flat #1c100c R -82 -26 164 50\n" + _BOOKS,
    "weapon_rack": """
        shadow #0c0810a0 R -84 -28 168 56
        wood #845830 R -86 -26 172 13 2
        wood #845830 R -86 14 172 13 2
        wood| #6c4424 R 76 -36 14 72 2
        prop spear -54 0 60 steel -45
        prop broadsword -18 0 54 steel -45
        prop great-axe 16 0 54 steel -45
        prop round-shield 54 0 42 wood
    """,
    "alchemy_table": _BOARD.format(colour="#74583c")
    + """
        haze #80e04070 O -44 2 28
        prop round-bottom-flask -52 0 44 venom
        prop bubbling-potion -10 -4 40 ruby
        prop corked-tube 22 8 30 ice
        prop mortar 58 0 36 stone
    """,
    "sorcery_table": _BOARD.format(colour="#54382c")
    + """
        cloth #503080 R -66 -39 132 78 2
        flat1.6 #e8c268 R -60 -33 120 66
        prop open-book -28 2 50 bone -8
        haze #b080ffa0 O 32 0 26
        metal #a890f0 O 32 0 18
    """
    + _candle(77, -22)
    + _candle(-77, 22),
    "hearth": """
        shadow #0c0810f0 R -90 -42 180 84 6
        stone #8c8078 R -90 -42 180 84 6
        flat1.6 #2a1c12 M-60 -42L-60 -26M-20 -42L-20 -26M20 -42L20 -26M60 -42L60 -26M-90 0L-66 0M66 0L90 0
        water #281c18 R -66 -26 132 62 10
        haze #ff6018e0 O 0 6 44 22
        cloth11 #5c3418 M-36 22L32 0M-32 0L38 22
        prop fire 0 0 50 fire
    """,
    "tomb": """
        shadow #0c0810e0 R -90 -40 180 80
        stone #7c8480 R -90 -40 180 80 4
        stone #a8b0a8 M-82 -22L-48 -33L82 -24L82 24L-48 33L-82 22Z
        stone #c4c8bc M-44 -20Q-20 -22 70 -11L70 11Q-20 22 -44 20Z
        stone #c4c8bc O -56 0 14
        cloth5 #e0e0d4 M-30 0L56 0M-16 -11L-16 11
    """,
    "throne": """
        shadow #0c0810f0 R -38 -38 76 78 6
        metal #d8a840 M-38 -14L-42 -44L-20 -34L0 -50L20 -34L42 -44L38 -14Z
        cloth #a02428 R -27 -20 54 58 8
        cloth #c03838 R -25 -28 50 18 8
        metal| #d8a840 R 26 -20 14 60 6
        metal| #e8c268 O 33 36 9
        prop diamond 0 -38 13 ruby
    """,
    "fountain": """
        shadow #0c0810e0 O 0 0 86
        stone #b4ac9c M-36 -88L36 -88L88 -36L88 36L36 88L-36 88L-88 36L-88 -36Z
        water #30a0b4 O 0 0 70
        flat1.8 #e0ffff80 O 0 0 42
        flat1.2 #e0ffff58 O 0 0 55
        stone #c8c0b0 O 0 0 28
        water #58c8d8 O 0 0 20
        flat|3 #f0ffffc0 M0 0Q24 -20 34 -32M0 0Q30 4 46 2M0 0Q18 24 30 36
        glow #b0f0ff O 0 0 6
    """,
    "altar": """
        shadow #0c0810e0 R -88 -38 176 76
        stone #a09888 R -88 -38 176 76 4
        stone #d0c8b4 R -78 -29 156 58 3
        cloth #8c2430 M-30 -40L30 -40L30 38L0 48L-30 38Z
        prop goblet 0 0 44 gold
    """
    + _candle(-56, 0)
    + _candle(56, 0),
    "statue": """
        shadow #0c0810f0 R -40 -40 80 80
        stone #74787c R -41 -41 82 82 4
        stone #909498 O 0 0 35
        prop statue 0 -3 74 stone
        glow #ff5060 O 0 -2 3.5
    """,
    "well": """
        shadow #0c0810e0 O 0 0 42
        stone #a09484 O 0 0 43
        flat|1.6 #2a1c12 M0 -43L0 43M0 0L30 -30M0 0L30 30
        water #143848 O 0 0 29
        wood #946030 R -48 -6 96 12 3
        cloth #d8bc80 R -12 -9 24 18 4
        flat1.2 #60401c M-6 -9L-6 9M0 -9L0 9M6 -9L6 9
    """,
    "rune_circle": """
        haze #40c8e060 O 0 0 74
        flat3.5 #a8f0ffd0 O 0 0 88
        flat1.5 #a8f0ffd0 O 0 0 68
        prop pentangle 0 0 122 glow
        flat|2.4 #d0f8ff M0 -84L0 -72L6 -78M36 -74L32 -62L42 -66M62 -52L54 -44M58 -48L68 -44
        flat|2.4 #d0f8ff M72 -12L84 -16L78 -6
        flat|2.4 #d0f8ff M70 24L82 28L72 34M52 52L60 62M62 52L50 62M22 70L26 82L32 70
    """,
    "mushrooms": "haze #c070ff68 O 0 0 36\n"
    + "".join(
        _toadstool(*one) for one in ((-18, -14, 20), (20, -20, 12), (18, 16, 17), (-16, 24, 11), (-36, 12, 6))
    ),
    "mirror": """
        shadow #0c0810e0 O 0 0 30 42
        wood #6c4424 R -36 30 72 13 4
        metal #d8a840 O 0 -3 31 43
        metal #88b8d8 O 0 -3 23 35
        flat3 #ffffffa0 M-12 0L8 -24M-8 12L14 -14
        prop gem 0 -43 14 amethyst
    """,
    "snake_nest": """
        fur #a08040 O 0 0 40 37
        water #403018 O 0 0 28 25
        cloth #f0e8d0 O 12 12 7 9
        cloth #f0e8d0 O -2 17 8 6
        prop viper -10 -6 52 venom -20
        prop snake 20 -14 34 jade 20
    """,
    "foul_vent": """
        metal #585450 O 0 0 36
        water #243c0c O 0 0 29
        cloth|5 #a8a49c M0 -28L0 28M14 -24L14 24
        haze #a0d83070 O -26 -24 16
        haze #c0e84860 O 28 18 14
        prop bubbles 6 -10 40 haze
    """,
    "bone_pile": """
        haze #100808c0 O 0 4 36
        prop crossed-bones -14 12 50 bone 30
        prop crossed-bones 20 14 42 bone 80
        prop short-sword 6 -16 54 iron 20
        prop skull -18 -16 30 bone -20
        prop broken-skull 10 2 34 bone 15
    """,
    "prisoner": """
        fur #b89848 O 0 8 40 34
        cloth|4 #787880 M26 10L42 -20L40 -40
        cloth #a09078 M-30 36Q-34 -2 0 -4Q34 -2 30 36Z
        cloth| #d8a880 O 26 12 7
        hair #5c4430 O 0 -16 20 22
        cloth #d8a880 O 0 -12 14 17
        hair #5c4430 M-13 -6Q0 0 13 -6Q10 16 0 18Q-10 16 -13 -6Z
        flat| #241408 O 6 -15 2.2
    """,
    "witch": """
        shadow #0c0810d0 O 0 8 36
        cloth #443060 M-38 40Q-36 -6 0 -8Q36 -6 38 40Z
        hair #c8c8c8 O 0 2 22 24
        cloth #b0b880 O 0 0 14 17
        flat| #241408 O 6 -2 2.2
        cloth #302444 O 0 -15 34 9
        cloth #443060 M-17 -17L6 -50L17 -17Z
        metal #383840 O 22 28 17
        glow #80e040 O 22 28 9
    """,
    "cell": _HATCH
    + """
        haze #ffd75e70 O 0 0 22
        cloth #d8a880 O 0 2 13 16
        cloth|5 #a8a49c M8 -32L8 32M24 -32L24 32
        cloth5 #a8a49c M-32 -20L32 -20M-32 22L32 22
        prop padlock 26 28 30 gold
    """,
    "resting_point": _bedroll(-43, 13, 86, "#2c6478") + _campfire(0, -19, 20),
    "recovery_point": """
        shadow #0c0810a0 R -92 -92 184 184 10
        cloth #74583c R -92 -92 184 184 10
        flat2 #e8c268 R -86 -86 172 172 7
    """
    + _bedroll(-80, -80, 100, "#84382c")
    + _bedroll(-20, 48, 100, "#2c6478")
    + _barrel(56, -56)
    + """
        metal #b8bcc0 O -56 58 19
        prop chicken-leg -56 58 27 leather
        prop salve-pot -62 0 34 bone
        prop goblet 62 6 30 gold
    """
    + _campfire(0, 0, 29),
}
USED = {
    "chest": _CHEST
    + """
        water #382010 R -31 -18 62 40 3
        wood #7c4420 R -40 -42 80 20 5
        metal| #e8c268 R 19 -44 10 24 2
        metal #e8c268 O 14 12 4
    """,
    "cell": _HATCH + "cloth|4 #946030 M12 -30L12 30\ncloth4 #946030 M-12 -16L12 -16M-12 0L12 0M-12 16L12 16",
    "prisoner": "fur #b89848 O 0 8 40 34\ncloth|4 #787880 M16 16L42 -20L40 -40\nmetal|3 #9898a0 O 14 20 7",
}


def furnishing(pen: Pen, kind: str, used: bool, upright: bool) -> None:
    """What has been searched bears a tick, unless it shows that by itself."""
    with pen.at(turn=90 * upright):
        paint(pen, USED.get(kind, FURNITURE[kind]) if used else FURNITURE[kind], "#40a0c0")
    if used and kind not in USED:
        paint(pen, "cloth #30282c O 0 0 15\nflat4 #f0e0b8 M-7 0L-2 6L8 -6")
