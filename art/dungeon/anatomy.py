"""The heads and harness that creatures are put together from, in the strokes of `art.dungeon.strokes`.

A head has its eyes near y = -28, like a sitter's in `art.likeness`.
"""

from art.palette import lit

IVORY, GULLET = "#f0e6c8", "#300c14"


def glare(colour: str, x: float = 19, y: float = -27, r: float = 5) -> str:
    return f"glow {colour} O {-x} {y} {r}\nglow {colour} O {x} {y} {r}\n"


def shoulders(brush: str, colour: str, breadth: int = 112) -> str:
    return f"{brush}| {colour} M0 10L34 14Q{breadth - 10} 36 {breadth} 150L0 150Z\n"


def pauldrons(colour: str, spiked: bool = False) -> str:
    spikes = f"cloth| {IVORY} M66 40L84 -6L88 46Z\n" if spiked else ""
    return f"{spikes}metal| {colour} M44 40Q104 22 122 90Q84 76 56 88Z\n"


def cap(colour: str) -> str:
    return f"""
        metal| {colour} M0 -98Q42 -94 45 -50L0 -52Z
        metal| {lit(colour, -0.3)} M0 -60L46 -58L47 -47L0 -46Z
    """


def horns(colour: str = IVORY) -> str:
    return f"cloth| {colour} M30 -76Q62 -74 60 -114Q92 -66 42 -50Z\n"


def crown(colour: str) -> str:
    return f"metal| {colour} M0 -110L12 -80L26 -104L32 -78L48 -98L42 -54L0 -58Z\n"


def hood(colour: str) -> str:
    """Behind the head."""
    return f"""
        cloth| {colour} M0 -116Q26 -100 48 -80Q72 -30 62 22Q50 52 0 66Z
        flat| #140c10 M0 -84Q44 -70 48 -10Q44 34 0 48Z
    """


def cowl(colour: str) -> str:
    """Over the brow."""
    return f"cloth| {colour} M0 -116Q28 -100 49 -80Q70 -36 60 16Q50 -48 0 -58Z\n"


def _scowl(skin: str, eyes: str) -> str:
    return f"""
        flat| #1c1010 M5 -29L33 -41L31 -21L12 -17Z
        flat| {eyes} M10 -26L29 -33L27 -23L15 -20Z
        flat| #1c1010 O 20 -26 2.4 4
        cloth| {lit(skin, -0.14)} M0 -36L35 -51L39 -39L3 -26Z
    """


def orc(skin: str) -> str:
    return f"""
        cloth| {skin} M34 -40L74 -60Q66 -20 38 -6Z
        cloth| {skin} M0 -80Q38 -80 40 -36Q54 -4 46 18Q32 44 0 44Z
        {_scowl(skin, "#ffc830")}
        cloth| {lit(skin, 0.08)} M0 -24L7 -22Q20 -6 12 -1L0 1Z
        flat| #1c1010 O 7 -4 3.4 2.2
        flat| {GULLET} M0 9Q18 5 33 13L30 24L0 24Z
        flat| {IVORY} M2 21L6 12L10 21Z
        cloth| {IVORY} M17 24Q19 4 31 -8Q35 10 30 24Z
        cloth| {skin} M0 20Q20 22 37 16Q32 34 0 34Z
    """


def goblin(skin: str) -> str:
    return f"""
        cloth| {skin} M30 -44L94 -62Q78 -8 32 -4Z
        flat| #90403880 M42 -36L80 -50Q68 -20 42 -14Z
        cloth| {skin} M0 -74Q42 -74 42 -26Q38 12 0 36Z
        {_scowl(skin, "#ff6030")}
        flat| {GULLET} M0 8Q16 8 29 -4Q22 22 0 24Z
        flat| {IVORY} M1 8L5 17L9 8L14 14L17 5L22 9L25 -1L12 6Z
        cloth| {lit(skin, 0.1)} M0 -28L5 -26Q14 -6 0 8Z
    """


def skull(bone: str, eyes: str) -> str:
    return f"""
        cloth13 {bone} M0 20L0 60
        cloth| {bone} M0 14L26 2L28 24Q18 42 0 42Z
        flat| #1c1010 M0 8L23 4L22 22L0 26Z
        cloth| {bone} M0 -80Q44 -80 42 -32Q46 -10 28 -4L23 14L0 17Z
        flat|1.6 #2a1c12 M0 5L0 17M8 5L8 16M16 4L16 15M4 26L4 33M12 25L12 32M19 23L19 29
        flat| #140c10 M6 -32Q22 -44 34 -36Q36 -14 18 -15Q6 -18 6 -32Z
        flat| #140c10 M0 -18L7 -3L0 -5Z
        flat1.4 #2a1c12 M10 -79L15 -66L9 -58L14 -50
        {glare(eyes, 20, -28, 3.6)}
    """


def ribs(bone: str) -> str:
    return f"""
        flat| #181014 M0 46L70 54L76 150L0 150Z
        cloth|9 {bone} M4 56L72 48L92 130M4 76Q40 70 56 86M4 98Q40 92 54 110M0 56L0 140
    """


def frog(skin: str, belly: str = "#e0d898") -> str:
    return f"""
        cloth| {skin} M0 -58Q50 -58 64 -8Q70 40 0 48Z
        cloth| {belly} M0 10Q36 10 62 -2Q62 42 0 48Z
        flat|4 {GULLET} M0 10Q36 10 61 -3
        flat| {IVORY} M14 10L18 20L23 9ZM38 6L42 15L46 4Z
        cloth| {skin} O 33 -50 22
        metal| #f0c030 O 33 -49 15
        flat| #140c10 O 33 -48 10 4
        cloth| {lit(skin, -0.15)} M13 -50Q20 -78 50 -66L54 -58Z
        flat| #1c1010 O 8 -18 2.6
        flat| {lit(skin, -0.4)} O 42 -16 5
        flat| {lit(skin, -0.4)} O 28 -8 3
    """


def hound(coat: str, muzzle: str, eyes: str) -> str:
    return f"""
        fur| {lit(coat, -0.25)} M0 -50L56 -40Q92 30 84 150L0 150Z
        cloth| {coat} M16 -64L54 -110Q66 -66 48 -36Z
        flat| #301820 M30 -64L51 -92Q55 -68 46 -52Z
        fur| {coat} M0 -74Q40 -74 50 -36L68 0L44 10L28 36L0 44Z
        flat| {GULLET} M0 4L23 2L17 42L0 48Z
        flat| #c04850 O 0 32 8 11
        cloth| {muzzle} M0 -40Q12 -36 14 -18Q30 0 22 14L0 18Z
        flat| {IVORY} M11 15L16 34L21 13ZM1 17L4 24L8 16ZM8 46L12 34L15 44Z
        cloth #201820 O 0 1 11 8
        flat| #140c10 M9 -28L38 -44L32 -24L18 -21Z
        flat| {eyes} M15 -27L33 -37L29 -26L20 -24Z
    """


def spider(hide: str, mark: str, eyes: str) -> str:
    return f"""
        cloth|9 {lit(hide, -0.1)} M24 -20L62 -84L92 -60M30 -8L80 -44L108 6M30 4L82 4L98 66M24 14L60 40L62 100
        cloth {hide} O 0 -58 46 48
        flat| {mark} M0 -98L16 -84L5 -70L20 -54L0 -44Z
        fur {lit(hide, 0.1)} O 0 -6 40 34
        cloth| {IVORY} M6 26Q26 24 22 40Q18 56 6 62Q12 44 6 26Z
        cloth| {lit(hide, -0.2)} O 13 22 11 13
        {glare(eyes, 11, -8, 6.5)}{glare(eyes, 27, -14, 3.5)}{glare(eyes, 14, -25, 3)}
    """


def brute(brush: str, hide: str, eyes: str) -> str:
    """A small skull on a great jaw, sunk between its shoulders."""
    return f"""
        {brush}| {lit(hide, -0.18)} M0 -50Q70 -70 112 -10Q136 60 130 150L0 150Z
        {brush}| {lit(hide, -0.08)} M0 40L74 30Q84 104 6 100L0 94Z
        {brush}| {lit(hide, -0.05)} M62 -30Q116 -50 130 20Q134 62 96 62Q60 40 62 -30Z
        {brush}| {hide} M0 -78Q34 -78 40 -42Q62 -10 58 22Q44 54 0 54Z
        flat| #140c10 M6 -38L32 -44L30 -26L10 -25Z
        {glare(eyes, 19, -33, 3.8)}
        cloth| {lit(hide, -0.12)} M0 -46L36 -56L40 -43L0 -36Z
        flat| {GULLET} M0 6Q26 0 44 10Q36 36 0 36Z
        cloth| {IVORY} M26 30L36 -6L42 22ZM6 36L11 18L18 34Z
    """


def rat(x: int, y: int, coat: str) -> str:
    return f"""
        cloth #c88c88 O {x - 24} {y - 24} 14
        cloth #c88c88 O {x + 24} {y - 24} 14
        fur {coat} M{x - 28} {y - 8}C{x - 24} {y - 36} {x + 24} {y - 36} {x + 28} {y - 8}L{x} {y + 34}Z
        cloth {IVORY} R {x - 4} {y + 28} 8 12 2
        cloth #e09898 O {x} {y + 26} 6 5
        flat1 #f0e8d8 M{x - 30} {y + 18}L{x - 6} {y + 23}M{x + 30} {y + 18}L{x + 6} {y + 23}
        glow #ff3020 O {x - 11} {y} 3
        glow #ff3020 O {x + 11} {y} 3
    """


def mask(colour: str, eyes: str) -> str:
    return f"""
        metal| {colour} M0 -72Q38 -72 38 -30Q36 14 0 38Z
        flat| #140c10 M6 -28L31 -38L27 -21L12 -19Z
        flat|2.6 #140c10 M0 6L0 22M8 5L8 18M16 3L16 12
        flat1.6 {lit(colour, -0.6)} M0 -60L0 -6
        {glare(eyes, 19, -26, 3)}
    """


def devil(skin: str) -> str:
    return f"""
        cloth| {skin} M32 -38L66 -48Q58 -14 34 -8Z
        cloth| {skin} M0 -76Q40 -76 40 -30Q42 10 14 36L0 52Z
        {_scowl(skin, "#fff060")}
        flat| {GULLET} M0 4Q18 4 31 -6Q24 26 0 28Z
        flat| #ff9020 O 0 19 10 6
        flat| {IVORY} M1 4L5 12L9 4L16 19L21 1L26 5L28 -4L12 2Z
        flat| #1c1010 M2 -12L8 -8L2 -5Z
    """


def wings(colour: str) -> str:
    return f"""
        cloth| {colour} M20 10L70 -92L134 -50Q112 -34 124 4Q98 -4 92 34Q66 18 44 56Z
        flat|2.4 {lit(colour, -0.6)} M70 -90L122 2M70 -90L91 30M70 -90L46 50
    """
