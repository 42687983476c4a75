"""The likenesses of heroes that players make, put together from parts in the strokes of `art.likeness`."""

from dataclasses import replace
from functools import lru_cache

from art.likeness import Sitter
from art.likeness.faces import Face
from art.palette import lit, mix

PREFIX = "own:"
COLOURS = ("#3460a8", "#a02c28", "#3c7c38", "#7c3c98", "#b8801c", "#247c7c")
HAIRS = ("#6c4020", "#241c20", "#e0c070", "#c85820", "#d8d8dc", "#5c4c8c")
_FOLK = ("#e8b088", "#f4d4b4", "#cc9470", "#a86c48", "#7c4c34", "#583828")
_GREEN = ("#8ca464", "#a8b468", "#6c8c58", "#7c9488", "#a08c5c", "#808488")
SKINS = {
    "orc": _GREEN,
    "goblin": (_GREEN[1], _GREEN[0], *_GREEN[2:]),
    "lizardfolk": ("#58985c", "#3c8c88", "#a89848", "#b06040", "#5874a0", "#686c64"),
    "ogre": ("#c8a078", "#d8b898", "#a89880", "#9c9c6c", "#98a0a8", "#886850"),
}
"""Any other race has the skins of `skins_of`."""
_EYES = ("#4c6c94", "#3c8c58", "#6c4820", "#c88420", "#58a8c0", "#6c6c74")
_BUILDS = {
    "elf": (-6, -1),
    "dwarf": (5, 3),
    "halfling": (3, -1),
    "orc": (8, 3),
    "goblin": (-7, 7),
    "ogre": (11, 6),
}
"""What a race adds to the jaw and to the nose."""
_EARS = {
    "elf": "cloth| {skin} M34 -32L68 -62Q60 -20 36 -8Z",
    "halfling": "cloth| {skin} M34 -32L56 -44Q56 -12 36 -6Z",
    "orc": "cloth| {skin} M34 -36L66 -54Q60 -16 36 -6Z",
    "goblin": "cloth| {skin} M32 -42L100 -58Q84 -8 34 -2Z\nflat| #80303050 M42 -32L84 -48Q70 -18 42 -12Z",
    "ogre": "cloth| {skin} O 45 -22 9 14",
}
_MARKS = {
    "halfling": "flat| #a0583080 O 20 -12 1.4\nflat| #a0583080 O 26 -8 1.2\nflat| #a0583080 O 15 -7 1.1",
    "orc": "cloth| #f8f0d8 M10 17Q12 4 19 -3Q23 8 19 17Z",
    "goblin": "cloth| #f8f0d8 M5 13L8 23L11 12Z",
    "ogre": "cloth| #f0e4c0 M11 20L12 6L19 8L19 19Z\ncloth| #e8dcb8 M20 -70Q36 -84 34 -104Q52 -80 34 -56Z",
}
_REPTILE = """
cloth| {skin} M0 80L0 0L26 0Q26 48 44 60Z
cloth| {pale} M0 92L0 20L14 20Q14 56 22 70Z
cloth| {skin} M0 -78Q34 -78 44 -44Q52 -22 38 2Q30 34 0 38Z
cloth| {pale} M0 14Q24 14 37 -2Q30 34 0 38Z
cloth| {light} M0 -52Q12 -48 14 -24Q26 -6 22 6Q12 14 0 14Z
flat|2 #201810 M0 15Q26 15 39 -4
cloth| #f8f0d8 M13 14L16 22L19 12Z
flat| #201810 O 8 -1 2 3.4
cloth| #f0c830 O 29 -35 9 8
flat| #140c10 O 29 -35 2 7
cloth|5 {dark} M16 -38Q26 -50 42 -42
flat|1.4 {dark} M4 -64Q9 -58 14 -64M16 -60Q21 -54 26 -60M28 -18Q33 -12 38 -18
"""
_CRESTS = (
    "cloth {hair} M-12 -72L-8 -104L0 -92L0 -120L8 -96L12 -72Z",
    "cloth| {hair} M30 -60L70 -78L62 -52L84 -38L62 -22L74 4L36 -4Z",
    "cloth| #e8dcb8 M14 -74Q44 -84 52 -120Q64 -76 36 -54Z",
    "cloth| {hair} M0 -70L0 -122L14 -86L34 -110L32 -74L58 -84L42 -48Z",
)
_FEATURES = (
    "",
    "",
    "hair| {hair} M0 20Q26 14 37 -14Q44 24 24 44Q12 54 0 54Z\nmouth\nhair| {hair} M0 3Q16 0 22 14Q12 8 0 9Z",
    "flat|4 {ground}d0 M12 -14L30 -10M14 -7L29 -2\nflat2 #f0d8c0 M22 -52L14 -36",
    "hair| {hair} M0 14Q26 10 38 -14Q54 40 30 76Q18 98 0 112Z\nmouth\nhair| {hair} M0 3Q18 -2 28 12Q34 26 "
    "30 40Q18 14 0 11Z",
    "metal|2.6 #e8c268 O 41 0 7",
)
_STYLES = (
    ("", "hair {hair} M6 -90Q-46 -94 -41 -26Q-34 -54 -14 -58Q14 -50 30 -60Q38 -46 41 -26Q50 -88 6 -90Z"),
    (
        "hair| {under} M0 -86Q50 -86 48 -20Q58 40 52 90L0 70Z",
        "hair| {hair} M0 -86Q44 -88 42 -34Q38 -14 37 -10Q34 -50 0 -66Z",
    ),
    (
        "hair| {under} M0 -76L44 -66Q56 -20 46 20L0 30Z",
        "hair| {hair} M38 -30Q58 -10 52 14Q66 32 56 52Q68 72 54 94L40 94Q30 72 38 52Q30 32 38 14Z\n"
        "metal|8 #e8c268 M39 54L56 54M40 90L55 90\nhair| {hair} M0 -88Q46 -88 42 -24Q30 -54 0 -62Z",
    ),
    (
        "hair {hair} M-10 -84Q-16 -128 16 -126Q52 -116 50 -70Q34 -104 12 -82Z",
        "hair {hair} M-14 -82Q0 -94 14 -82L9 -58L0 -52L-9 -58Z",
    ),
    ("", "fur| {hair} M0 -96Q36 -102 44 -74Q56 -56 42 -34Q34 -58 18 -52Q8 -62 0 -54Z"),
)
"""Behind the head and in front of it. One more style is the profession's headgear."""
_HELM = (
    "mail| #b0bcc8 M0 -92Q52 -90 52 -24Q54 20 44 50L0 60Z",
    "metal| #b8c4d0 M0 -104Q40 -96 46 -50L0 -54Z\nmetal| #e8c268 M0 -62L47 -58L48 -46L0 -49Z",
)
_HORNS = (
    "",
    "cloth| #f0e4c4 M38 -76Q66 -76 68 -112Q88 -66 46 -54Z\nmetal| #9ca4ac M0 -98Q42 -94 46 -54L0 -58Z\n"
    "metal| #c88838 M0 -66L47 -62L47 -50L0 -54Z",
)
_HOOD = (
    "cloth| {shade} M0 -110Q52 -96 58 -24Q64 30 40 62L0 70Z",
    "cloth| {ground} M0 -112Q54 -96 56 -20Q50 10 42 22Q46 -50 0 -66Z",
)
_HAT = (
    "hair| {under} M0 -76L44 -66Q54 -20 46 20L0 20Z",
    "cloth {ground} M-40 -64Q-24 -110 22 -138Q18 -104 40 -64Z\ncloth {shade} O 0 -62 72 12\n"
    "metal6 #e8c268 M-34 -76Q0 -68 34 -76",
)
_ANTLERS = (
    _STYLES[1][0],
    _STYLES[1][1] + "\ncloth|6 #c8a468 M22 -72Q44 -88 46 -122M38 -88L62 -98M44 -104L30 -118",
)
_ROBE = "cloth| {ground} M0 84Q16 76 24 50Q44 60 70 66Q100 76 108 150L0 150Z"
_JERKIN = "cloth| #7c5834 M0 84Q16 76 24 50Q40 62 66 68Q92 76 100 150L0 150Z"
_CAPE = "cloth| {ground} M0 80Q24 68 32 42Q56 56 78 66Q98 84 102 124Q50 124 0 92Z"
_MAIL = "mail| #b0bcc8 M0 60L30 42Q112 62 120 150L0 150Z"
_GARBS = {
    "knight": (
        "hall",
        _HELM,
        "metal #c8d0d8 M-104 40L-104 -104L-94 -128L-84 -104L-84 40Z\nmetal9 #e8c268 M-120 42L-68 42\n"
        "cloth10 #6c4424 M-94 52L-94 90",
        _MAIL,
        "cloth| {ground} M0 74Q28 70 40 48L64 60Q58 110 70 150L0 150Z\nprop kite-shield 0 108 40 gold\n"
        "metal| #b0bcc8 M56 56Q110 46 124 104Q90 88 64 102Z",
    ),
    "warrior": (
        "hills",
        _HELM,
        "cloth9 #6c4424 M96 150L96 -70\nmetal #c0c8d0 M100 -66L124 -84Q146 -44 124 -6L100 -26L84 -30L84 -62Z",
        _MAIL,
        "cloth| {ground} M0 86Q24 76 30 44L58 54L50 150L0 150Z\ncloth12 #5c3820 M-56 62L40 150\n"
        "metal #b08848 M-54 48Q-104 42 -118 96Q-86 82 -62 94Z",
    ),
    "barbarian": (
        "peaks",
        _HORNS,
        "cloth9 #6c4424 M-60 150L-104 -90\n"
        "metal #b8c0c8 M-100 -82L-78 -112Q-46 -74 -66 -34L-94 -54L-120 -22Q-152 -58 -130 -98Z",
        "cloth| {skin} M0 40L30 38Q110 50 122 150L0 150Z",
        "fur| #5c4838 M34 44Q96 26 124 92Q84 108 52 90Z\ncloth14 {ground} M-48 84L40 150\n"
        "prop fang-necklace 0 84 54 bone",
    ),
    "ranger": (
        "forest",
        _HOOD,
        "flat1.4 #f8f0e4 M94 -124L94 150\ncloth7 #c09050 M94 -124Q98 -102 112 -76Q136 0 116 90L98 140\n"
        "cloth3 #c8a870 M-60 60L-92 -30M-52 56L-76 -38\n"
        "cloth #f0ece0 M-92 -26L-106 -54L-92 -62L-84 -34ZM-76 -32L-86 -64L-72 -68L-68 -38Z",
        _JERKIN,
        _CAPE + "\nprop leaf 0 88 24 gold",
    ),
    "rogue": (
        "moon",
        _HOOD,
        "prop plain-dagger -92 40 76 steel -60\nprop lockpicks 96 40 60 gold 15",
        "cloth| #484438 M0 70L28 44Q84 56 94 150L0 150Z",
        "cloth {ground} M-36 36Q0 60 36 36L40 56L10 84L26 124L0 112L-8 82L-40 58Z",
    ),
    "scout": (
        "cave",
        _HOOD,
        "cloth8 #6c4424 M-98 150L-98 -20\nglow #ffa030 O -98 -44 13\nprop fire -98 -50 44 fire",
        _JERKIN,
        _CAPE + "\nprop rope-coil 62 104 54 bone\nprop compass-rose 0 90 26 gold",
    ),
    "rune_master": (
        "circle",
        _HORNS,
        "prop rune-tablet -96 10 62 stone -10\nprop sparkle -104 -36 26 glow",
        "cloth| {ground} M0 60L30 40Q108 50 120 150L0 150Z",
        "metal| #b08848 M54 48Q104 42 118 96Q86 82 62 94Z\nmetal|5 #e8c268 M0 106L30 52",
    ),
    "mage": (
        "stars",
        _HAT,
        "cloth8 #6c4424 M-98 150Q-106 40 -98 -30\nglow #90c8ff O -98 -46 16\nprop sparkle -98 -46 44 glow",
        _ROBE,
        "cloth| {shade} M0 112L26 50L62 22Q62 78 14 122L12 150L0 150Z\nprop gem 0 112 22 ruby",
    ),
    "animist": (
        "rays",
        _ANTLERS,
        "cloth6 #b89058 M98 150L98 -70\nmetal #e8d890 M98 -124L109 -84L98 -66L87 -84Z",
        _ROBE.replace("{ground}", "#e8e0c8"),
        "cloth| {ground} M22 50L50 58L40 150L14 150Z\nprop sun 0 100 30 gold",
    ),
}
"""A scene, headgear, what it carries, and its dress under and over the neck."""


def kind_of(race: str, profession: str, look: tuple[int, ...]) -> str:
    """The name by which the painters know it. `look` numbers its face, skin, hair, style and colour."""
    return f"{PREFIX}{race}:{profession}:{''.join(map(str, look))}"


def skins_of(race: str) -> tuple[str, ...]:
    return SKINS.get(race, _FOLK)


@lru_cache(maxsize=128)
def sitter_of(kind: str) -> Sitter:
    race, profession, look = kind.removeprefix(PREFIX).split(":")
    face, tone, dye, style, colour = map(int, look)
    skin, hair, ground = skins_of(race)[tone], HAIRS[dye], COLOURS[colour]
    scene, headgear, carried, dress, trim = _GARBS.get(profession, _GARBS["warrior"])
    behind, before = (*_STYLES, headgear)[style]
    if race == "lizardfolk":
        crest = (*_CRESTS, "", "")[style]
        marks = f"flat|4 {{hair}} M{8 + 3 * face} -70L{10 + 3 * face} -52" * bool(face)
        hat = (behind, before) if style == len(_STYLES) else ("", "")
        parts = [carried, hat[0], dress, "neck", trim, crest, _REPTILE, marks, hat[1]]
    else:
        ears, marks = _EARS.get(race, ""), _MARKS.get(race, "")
        parts = [carried, behind, dress, "neck", trim, ears, "head", _FEATURES[face], before, marks]
    strokes = "\n".join(filter(None, map(str.strip, parts))).format(
        skin=skin,
        pale=mix(skin, "#f0e8b8", 0.55),
        light=lit(skin, 0.15),
        dark=lit(skin, -0.45),
        hair=hair,
        under=lit(hair, -0.15),
        ground=ground,
        shade=lit(ground, -0.35),
    )
    return Sitter(ground, scene, _face(race, face, skin, hair), strokes)


def _face(race: str, number: int, skin: str, hair: str) -> Face:
    """The odd numbers have full lips, and the last two are old."""
    jaw, nose = _BUILDS.get(race, (0, 0))
    frown, smile = ((1, 2), (0, 4), (3, 0), (4, -1), (2, 0), (0, 3))[number]
    face = Face(skin, _EYES[number], lit(hair, -0.3), 29 + jaw, frown, smile, 7, 1 + nose, aged=number > 3)
    if number % 2:
        return replace(face, jaw=24 + jaw, lids=8.3, nose=nose - 1, lips=mix(skin, "#a83040", 0.55))
    return replace(face, bushy=4.5 + number)
