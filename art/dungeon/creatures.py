"""The creatures. Each has a ground in its faction's colour, and the pictogram of how it fights."""

from dataclasses import dataclass

from art.dungeon import anatomy as a
from art.dungeon.giants import STRAYS

FACTIONS = {
    "ashfang": ("#98784c", "peaks"),
    "barrow": ("#54508c", "moon"),
    "mire": ("#347c70", "forest"),
    "cinder": ("#e08428", "flames"),
}
BONE, OLD_BONE, WITCHLIGHT, FLAME = "#e4dcc0", "#b8b498", "#60f0d0", "#ffa020"


@dataclass(frozen=True)
class Beast:
    faction: str
    badge: str
    strokes: str


def _faction(faction: str, **members: tuple[str, ...]) -> dict[str, Beast]:
    return {name: Beast(faction, badge, "\n".join(parts)) for name, (badge, *parts) in members.items()}


_SPEAR = "cloth7 #946438 M-72 150L-72 -50\nmetal #c0c8d0 M-72 -104L-60 -60L-72 -44L-84 -60Z"
_BOW = "flat1.5 #f8f0e4 M66 -96L66 110\ncloth7 #a87840 M66 -96Q112 6 66 110"
_SWORD = "metal #c0c8d0 M-82 40L-82 -78L-73 -100L-64 -78L-64 40Z\nmetal8 #8c7048 M-94 42L-52 42"


def _reptile(hide: str, eyes: str) -> str:
    return f"""
        cloth {hide} M-34 0L34 0Q60 80 84 150L-70 150Q-30 80 -34 0Z
        cloth #e0d098 M-14 40L16 40Q24 100 36 150L-22 150Z
        cloth| {hide} M0 -78Q50 -76 54 -30Q46 10 22 44L0 50Z
        flat| #300c14 M0 14L34 0Q22 40 0 42Z
        flat| #f0e6c8 M14 8L19 32L25 4Z
        flat| #140c10 O 8 -4 2.4 4
        metal| {eyes} M16 -34Q30 -54 46 -46Q40 -26 16 -34Z
        flat| #140c10 O 32 -40 2.4 8
        """


def _staff(light: str) -> str:
    return f"cloth7 #6c4c30 M72 150Q80 40 70 -44\nglow {light} O 70 -58 12"


_ASHFANG = _faction(
    "ashfang",
    orc_raider=("broadsword", _SWORD, a.shoulders("cloth", "#6c4828"), a.orc("#74984c"),
        "hair #241c18 M-12 -60L-18 -92L0 -112L18 -92L12 -60L0 -52Z"),
    orc_spearman=("spear", _SPEAR, a.shoulders("mail", "#908880"), a.orc("#88984c"), a.cap("#8c8884"),
        "metal #8c8884 M-6 -96L0 -120L6 -96Z"),
    orc_archer=("bow", _BOW, a.shoulders("cloth", "#504830"), a.hood("#5c4c2c"), a.orc("#648c58"),
        a.cowl("#6c5834")),
    ash_wolf=("fangs", a.hound("#8c8c94", "#c8c4c0", "#ffc830")),
    goblin_cutpurse=("pouch", a.shoulders("cloth", "#403c38", 80), a.goblin("#a0b048"),
        "cloth #a83028 M-42 -46Q-40 -84 0 -82Q40 -84 42 -46Q0 -60 -42 -46Z", "metal3 #e8c268 O 62 -14 8"),
    orc_ravager=("great-axe", "prop great-axe -62 -50 110 steel -60", a.shoulders("cloth", "#587840", 124),
        "fur| #a83018 M0 -104Q56 -100 62 -20L40 0L0 -40Z", a.orc("#5c8044"),
        "flat|5 #f0e8e0d0 M12 -74L14 -52M26 -68L27 -56M32 -14L42 -8"),
    goblin_hexer=("crystal-wand", _staff("#a0f040"), a.shoulders("fur", "#584068", 84),
        "cloth| #c04838 M6 -66L14 -118L28 -64Z\ncloth| #38a0a0 M22 -60L50 -104L42 -52Z", a.goblin("#80a868"),
        "prop desert-skull 0 -66 44 bone"),
    cave_troll=("fist", a.brute("stone", "#8494a0", "#ffd040"), "cloth| #8494a0 M42 -44L72 -50L52 -14Z",
        "cloth #98a0a8 M-8 -38L8 -38Q26 2 0 6Q-26 2 -8 -38Z", "fur #3c4430 M-22 -72L0 -96L22 -72L0 -64Z"),
    wyvern=("spiked-tentacle", a.wings("#6c4830"), a.horns(), _reptile("#a06838", "#ffe040")),
    orc_captain=("broadsword", _SWORD, a.shoulders("mail", "#a0a0a8"), a.pauldrons("#98989c"),
        "hair #c02820 M-10 -90Q-22 -128 10 -124Q50 -118 54 -76Q30 -100 10 -88Z", a.orc("#6c9050"),
        a.cap("#a8acb4"), "flat3 #181010 M-40 -46L42 -14\ncloth #241c1c O -20 -28 12 10"),
    orc_warlord=("great-sword", a.shoulders("fur", "#382c28", 128), a.pauldrons("#585058", True),
        a.orc("#4c7444"), a.horns(), a.cap("#585058"), "prop skull 0 -70 30 gold",
        "metal3 #e8c268 O 0 3 7"),
)  # fmt: skip
_BARROW = _faction(
    "barrow",
    shambler=("bird-claw", a.shoulders("cloth", "#585444", 96),
        """
        cloth #90a488 M-38 -40C-44 -92 44 -90 38 -36Q40 4 22 40Q0 50 -18 36Q-40 0 -38 -40Z
        cloth #d8d0b0 M6 -76Q34 -72 36 -46L20 -50L16 -62Z
        hair #38342c M2 -80Q-48 -90 -46 -8L-36 -40L-26 -44L-20 -60Z
        flat| #30283c O 17 -28 12 11
        cloth #f0f0d0 O -17 -27 8
        glow #60f0d0 O 17 -28 2.6
        flat| #30283c M1 -14L7 -4L1 -4Z
        flat #300c14 M-16 8L18 4L14 32L-8 30Z
        flat #e0d8a8 M-12 8L-4 7L-6 16L-11 15ZM4 6L12 5L11 14L5 13ZM0 30L6 31L5 23L1 23Z
        flat1.6 #402030 M-32 -12L-20 4M-32 -4L-24 -9M-27 3L-20 -3
        """),
    skeleton_spearman=("spear", _SPEAR, a.ribs(BONE), a.skull(BONE, WITCHLIGHT),
        "metal| #946c48 M0 -96Q36 -94 42 -62L62 -48L0 -52Z"),
    skeleton_archer=("bow", _BOW, a.ribs(BONE), a.hood("#40584c"), a.skull(BONE, WITCHLIGHT),
        a.cowl("#4c6858")),
    embalmed=("bird-claw", a.shoulders("cloth", "#b09c70", 100),
        """
        cloth| #403024 M0 -80Q42 -80 40 -30Q38 30 0 40Z
        cloth15 #c8b484 M-22 28L24 22
        cloth15 #d8c498 M-30 4L28 16
        cloth15 #c8b484 M-33 -4L34 -10
        cloth15 #d8c498 M-34 -48L35 -42
        cloth15 #c8b484 M-30 -56L28 -66
        cloth14 #d8c498 M-18 -74L34 -54
        cloth11 #d8c498 M38 -44Q62 -20 54 20
        flat|1.5 #584428 M0 60L70 70M0 84L84 96
        """, a.glare("#ffc040", 16, -27, 4)),
    crypt_bat=("batwings", a.wings("#6c4c60"), "cloth| #7c5c58 M10 -50L44 -104Q56 -56 36 -28Z",
        """
        fur #5c4448 O 0 -14 40 44
        cloth| #c08888 M0 -26L11 -6L0 -2Z
        flat| #300c14 M0 6L20 2Q14 24 0 24Z
        flat| #f0e6c8 M8 5L12 22L17 3Z
        """, a.glare("#ff4030", 18, -26, 4.5)),
    barrow_guard=("broadsword", _SWORD, a.shoulders("mail", "#789088"), a.pauldrons("#588878"),
        a.skull(OLD_BONE, WITCHLIGHT),
        "metal| #588878 M0 -102Q46 -96 48 -40L46 16L32 0L36 -42L5 -44L4 -16L0 -12Z",
        "metal #c0a050 R -5 -112 10 62 4"),
    bonecaller=("crystal-wand", _staff(WITCHLIGHT), a.shoulders("cloth", "#302040", 100), a.hood("#402858"),
        a.skull(BONE, "#d070ff"), a.cowl("#503070"),
        "cloth|6 #e4dcc0 M34 -84Q56 -92 56 -120M48 -94L72 -98", "prop fang-necklace 0 66 56 bone"),
    bone_colossus=("fist", a.brute("stone", "#c8c0a0", WITCHLIGHT), "flat| #140c10 M0 -24L9 -4L0 -7Z",
        a.horns(OLD_BONE), "prop skull -78 -8 40 bone -20\nprop skull 78 -8 40 bone 20",
        "prop skull -62 52 36 bone 10\nprop broken-skull 62 52 36 bone -10",
        "flat| #f0e6c8 M1 5L6 17L11 4L17 14L22 3Z"),
    wraith=("ghost", "haze #90f0e0c0 O 0 0 96", a.shoulders("cloth", "#78a8b0", 88), a.hood("#88b8c0"),
        "flat #080c14 O 0 -22 36 50", a.glare(WITCHLIGHT, 15, -27, 5), a.cowl("#a0ccd0")),
    barrow_wight=("broadsword", "haze #90e0ffa0 O 0 -24 74", _SWORD, a.shoulders("mail", "#8098b0"),
        "hair| #e0ecf4 M0 -88Q54 -88 54 -20Q70 30 56 76L0 40Z", a.skull("#a0bcd0", "#f0ffff"),
        "metal| #c8d0e0 M0 -74L10 -62L43 -62L43 -52L0 -50Z"),
    hollow_king=("great-sword", "cloth| #581838 M0 20L76 -50L70 30Q120 60 124 150L0 150Z",
        "fur| #d8d4cc M0 60L40 26Q100 30 116 90L0 100Z", a.skull(OLD_BONE, "#ff4060"),
        "hair| #c8ccd0 M0 36L26 22Q26 70 0 100Z", a.crown("#e0b848"), "prop gem 0 -70 16 ruby"),
)  # fmt: skip
_MIRE = _faction(
    "mire",
    bogling=("mace", "prop club -70 -40 84 wood -50", a.shoulders("cloth", "#5c7c34", 90), a.frog("#78a840")),
    bogling_harpooner=("spear", _SPEAR, a.shoulders("cloth", "#386878", 90),
        "cloth| #e07838 M0 -108L10 -80L20 -96L22 -56L0 -50Z", a.frog("#4890a8", "#d0e0c8")),
    bogling_slinger=("sling", a.shoulders("cloth", "#8c6428", 90), a.frog("#c89c38", "#f0e0b0"),
        "cloth #488c38 M-62 -68Q0 -116 62 -68L8 -74L0 -84L-8 -72Z\ncloth4 #488c38 M0 -92Q0 -106 12 -108"),
    fen_spider=("fangs", a.spider("#6c6c38", "#e0d060", "#c0ff40")),
    marsh_rats=("fangs", a.rat(-38, -46, "#786858"), a.rat(38, -42, "#5c5458"), a.rat(0, 8, "#94785c")),
    mire_lurker=("tentacle",
        """
        cloth|15 #7c5890 M40 40Q96 20 76 -30Q62 -66 84 -84
        cloth #8c64a0 O 0 -28 52 58
        cloth|15 #9c74ac M34 14Q62 50 44 90M12 22Q24 60 10 100
        flat| #e8c8d8 O 50 50 3.5
        flat| #e8c8d8 O 18 58 3.5
        metal #f0e070 O 0 -32 27 21
        flat #140c10 O 0 -32 6 18
        cloth #7c5890 M-32 -38Q0 -72 32 -38Q0 -52 -32 -38Z
        flat| #583868 O 28 -64 5
        """),
    fen_hag=("crystal-wand", _staff("#80c8ff"), a.shoulders("cloth", "#3c4838", 96),
        "hair| #a8b8a8 M0 -92Q56 -92 58 -20Q72 40 56 96L0 50Z",
        """
        cloth| #90a878 M0 -72Q38 -72 36 -26Q32 10 10 42L0 46Z
        flat| #283020 O 17 -29 11 8
        flat|1.5 #405030 M8 -50L24 -46M12 -6Q26 0 22 16M10 -17L27 -18
        flat #300c14 M-18 10Q0 18 18 8Q4 32 -18 10Z
        flat #e0d8a8 M-8 13L-2 14L-5 22Z
        cloth #98b080 M-4 -32L4 -32Q18 -2 2 12Q-12 -4 -4 -32Z
        hair| #c0ccbc M0 -86Q48 -86 42 -6Q32 -54 0 -62Z
        prop leaf -30 -74 34 jade -30
        """, a.glare("#ffe860", 17, -29, 3.4)),
    moss_hulk=("fist", "cloth|9 #6c5030 M26 -64Q44 -84 40 -114M40 -86L66 -98",
        a.brute("wood", "#7c6440", "#d0ff60"), "fur| #5c9434 M0 -92Q40 -92 46 -54L0 -60Z",
        "fur| #4c8430 M54 -52Q110 -50 124 20Q86 10 62 -10Z\nfur| #5c9434 M0 40L44 32Q34 80 0 96Z",
        "prop super-mushroom -74 -46 34 ruby -20"),
    fen_serpent=("fangs", "cloth| #487830 M0 -84Q96 -70 88 0Q76 60 0 110Z", _reptile("#68a040", "#ff9030"),
        "flat3 #d03040 M0 30L0 62L-7 74M0 62L7 74"),
    bogling_chief=("trident", "prop trident -70 -44 96 gold -45", a.shoulders("fur", "#a89050", 124),
        "cloth| #f0e8d0 M0 -118L12 -84L26 -110L30 -60L0 -50Z", a.frog("#b84838", "#f0d098"),
        "prop scallop 0 -68 30 gold\nprop fang-necklace 0 66 64 bone"),
    brood_mother=("fangs", "prop egg -66 56 34 bone\nprop egg 66 56 34 bone",
        a.spider("#403048", "#f03830", "#ff4050"),
        "cloth| #f0e6c8 M26 -88L48 -114L40 -76ZM40 -66L66 -78L45 -52Z"),
)  # fmt: skip
_CINDER = _faction(
    "cinder",
    cultist=("scimitar", a.shoulders("cloth", "#8c2020", 100), a.hood("#801c1c"), a.mask("#d8ccc0", FLAME),
        a.cowl("#a02824"), "prop small-fire 0 -82 24 gold"),
    temple_guard=("spear", _SPEAR, a.shoulders("mail", "#c8a058"), a.pauldrons("#b88838"),
        "metal| #a87428 M0 -112L14 -84L38 -100L38 -70L64 -68L48 -44L62 -22L40 -10L0 -20Z",
        a.mask("#e0b048", FLAME)),
    cult_arbalist=("crossbow", a.shoulders("cloth", "#403438", 100), a.hood("#383034"),
        a.mask("#c89c78", FLAME),
        "cloth| #a02824 M0 -12L40 -16Q36 26 0 56Z", "metal| #686068 M0 -98Q36 -94 42 -62L68 -46L0 -50Z"),
    ember_hound=("fangs", "prop fire 0 -56 140 fire", a.hound("#443034", "#6c4038", "#ffe040"),
        "flat|2.4 #ff8020 M6 -68L12 -54L6 -44M42 -14L32 -6L38 4"),
    imp=("bird-claw", a.wings("#7c2020"), a.shoulders("cloth", "#c84828", 56), a.goblin("#e86030"),
        "cloth| #40282c M12 -68Q26 -80 24 -102Q44 -80 32 -58Z"),
    zealot=("morning-star", "prop morning-star -66 -40 92 steel -70", a.shoulders("cloth", "#c08c68", 116),
        "cloth8 #686068 M-60 46L50 130M60 46L-50 130",
        """
        cloth| #d0a078 O 38 -22 7 12
        cloth| #d0a078 M0 -80Q40 -80 38 -30Q38 22 0 40Z
        flat| #281818 M0 -38L36 -44L34 -18L22 0L16 -16L0 -20Z
        flat| #fff8e8 M9 -27L29 -34L25 -23L14 -22Z
        flat| #c02010 O 19 -27 3
        flat| #704028 M0 -8L8 -5L0 -1Z
        cloth #501018 O 0 18 14 13
        flat #f0e6c8 R -9 7 18 5 2
        prop small-fire 0 -60 30 ruby
        """),
    pyromancer=("crystal-wand", _staff(FLAME), a.shoulders("cloth", "#c86818", 100),
        "cloth| #701818 M0 50L70 -30Q70 50 20 90L0 110Z", "prop fire 0 -66 108 fire",
        a.mask("#584050", "#fff080"),
        "prop gem 0 -54 16 gold"),
    slag_brute=("horns", a.brute("stone", "#4c4448", FLAME), a.horns("#787074"), "glow #ff6010 O 0 20 16 8",
        "flat|3 #ff8020 M4 -76L12 -64L6 -54M46 -18L34 -12L38 -2M66 -40L80 -16L72 6L92 30M20 52L34 74L26 96"),
    basilisk=("bleeding-eye", "cloth| #c82820 M0 -124L14 -90L36 -112L40 -74L72 -80L52 -40L0 -40Z",
        _reptile("#58545c", "#f0ff80"), "haze| #f0ff8090 O 32 -40 20"),
    ash_knight=("broadsword", "prop fire 0 -92 70 fire", _SWORD, a.shoulders("metal", "#484450"),
        a.pauldrons("#484450", True),
        """
        metal| #585460 M0 -90L40 -76L44 14L0 44Z
        glow #ff7018 M-34 -36L34 -36L32 -27L4 -24L3 16L-3 16L-4 -24L-32 -27Z
        metal|5 #c89040 M0 -88L0 -46M0 -46L41 -46
        flat|2.4 #140c10 M16 -6L16 10M26 -8L26 6
        """),
    furnace_fiend=("bird-claw", a.wings("#481418"), "prop fire 0 -78 84 fire",
        a.shoulders("cloth", "#8c2018", 124),
        a.devil("#c03420"), "cloth| #302428 M16 -70Q56 -70 52 -118Q98 -64 36 -46Z", "glow #ffa020 O 0 84 14"),
)  # fmt: skip
CREATURES = _ASHFANG | _BARROW | _MIRE | _CINDER
CREATURES |= {
    name: Beast(faction, badge, "\n".join(parts)) for name, (faction, badge, *parts) in STRAYS.items()
}
