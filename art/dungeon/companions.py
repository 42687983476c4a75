"""Mercenaries and animals. They share one ground, so that they read as the heroes' own."""

from art.dungeon import anatomy as a
from art.dungeon.giants import TAME
from art.likeness import Sitter
from art.likeness.faces import Face

GROUND = "#6c6458", "peaks"
MERCENARIES = {
    "sellsword": Sitter(
        *GROUND,
        Face("#c89068", "#584028", "#302018", 32, 3, 0, 6.5, 2, bushy=6),
        """
        metal #c0c8d0 M-100 40L-100 -96L-91 -118L-82 -96L-82 40Z
        metal8 #8c7048 M-114 42L-68 42
        cloth| #6c4828 M0 60L30 40Q104 52 118 150L0 150Z
        neck
        cloth12 #a83028 M-56 60L50 150
        head
        hair| #302018 M0 22Q22 20 33 -4Q36 34 0 50Z
        metal| #a0a8b0 M0 -102Q38 -98 44 -64L68 -46L0 -52Z
        """,
    ),
    "lookout": Sitter(
        *GROUND,
        Face("#a87450", "#3c2818", "#201814", 24, 1, 1, 7.5, 0, "#984c44"),
        """
        flat1.4 #f8f0e4 M92 -110L92 150
        cloth7 #a87840 M92 -110Q140 10 96 140
        hair| #201814 M0 -84Q50 -84 50 -20Q54 20 44 44L0 30Z
        cloth| #586038 M0 70L26 46Q92 60 104 150L0 150Z
        neck
        head
        cloth #a83028 M10 -80Q50 -128 78 -112Q58 -84 26 -70Z
        cloth| #6c7440 M0 -100Q36 -94 42 -66L58 -50L0 -56Z
        """,
    ),
    "sawbones": Sitter(
        *GROUND,
        Face("#e4b898", "#586878", "#c8c4bc", 27, 1, 1, 6, 0, aged=True, bushy=6),
        """
        cloth7 #6c4c30 M96 150L96 -100
        hair| #c8c4bc M0 -40L40 -56Q58 -30 46 4L0 0Z
        cloth| #484050 M0 60L28 42Q96 56 108 150L0 150Z
        neck
        cloth| #e4dcc8 M0 84L44 72L54 150L0 150Z
        head
        metal|2 #c8a050 O 16 -27 12
        cloth| #38303c M0 -94Q40 -90 42 -54L0 -62Z
        """,
    ),
}
BEASTS = {
    "hired_ogre": a.brute("cloth", "#c09868", "#603818") + "\n" + a.cap("#8c8884"),
    "wolf": a.hound("#947048", "#e4d4b4", "#ffd860"),
    "werewolf": a.shoulders("fur", "#383038", 128) + "\n" + a.hound("#484048", "#787078", "#ff4030"),
    "owl": """
        fur #846440 O 0 70 74 90
        fur #dcc8a0 O 0 90 42 66
        fur| #6c4c30 M16 -70L62 -104L56 -44Z
        fur #94744c O 0 -24 66 58
        cloth| #ecdcb8 O 27 -24 29 31
        metal| #f0a820 O 26 -27 15
        flat| #140c10 O 26 -27 8
        flat| #ffffff O 29 -31 2.4
        cloth| #5c4028 M0 -34L20 -56L58 -56L16 -66L0 -56Z
        metal #484040 M-8 -14L8 -14L0 14Z
        """,
    "fen_cat": """
        fur #887850 O 0 100 76 80
        fur| #887850 M14 -62L56 -108L60 -30Z
        cloth| #d8a898 M28 -60L51 -88L52 -46Z
        fur #a09060 O 0 -18 62 54
        flat|4 #40341c M0 -68L0 -48M14 -66L11 -50M58 -20L44 -16M56 -4L44 -6
        cloth| #ece0c4 O 13 12 17 14
        metal| #b8e040 M10 -22Q22 -42 40 -32Q32 -14 10 -22Z
        flat| #140c10 O 25 -28 2.6 8
        cloth #b06060 M-8 -4L8 -4L0 7Z
        flat|1.2 #f8f4e8 M18 10L70 2M18 15L68 20
        """,
    "war_boar": """
        fur #4c3c34 O 0 70 112 110
        hair #282020 M-18 -70L-10 -108L0 -92L10 -112L18 -70Z
        fur| #5c4840 M24 -64L76 -90L60 -30Z
        fur| #705850 M0 -80Q58 -76 60 -14Q52 36 0 54Z
        flat| #140c10 O 26 -28 7 5
        glow| #ff9040 O 26 -28 2.6
        cloth #c08878 O 0 16 27 21
        flat| #301418 O 10 16 5 8
        cloth| #f4ecd4 M26 40Q66 30 62 -14Q50 16 26 24Z
        """,
    "horse": """
        hair #2c2018 M0 -90Q70 -70 84 150L0 150Z
        cloth #7c4c2c M-34 -20L38 -40Q70 50 66 150L-52 150Z
        cloth| #8c5834 M14 -70Q22 -108 36 -112Q46 -86 36 -56Z
        cloth| #a0683c M0 -82Q42 -80 40 -30Q28 20 26 54Q22 78 0 80Z
        cloth #f0e8d8 M0 -56L9 -36L5 44L-5 44L-9 -36Z
        cloth #584038 O 0 60 25 20
        flat| #140c10 O 12 58 4 7
        flat| #140c10 O 31 -34 6 8
        flat| #ffffff O 32 -37 1.8
        cloth|5 #382418 M0 28L28 28L40 -22
        hair #2c2018 M-18 -78Q0 -98 18 -78L6 -46L0 -60L-8 -48Z
        """,
}
BEASTS |= {name: "\n".join(parts) for name, parts in TAME.items()}
