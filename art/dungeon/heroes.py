"""The eight heroes, in the strokes of `art.likeness`. A hero's ground is also its colour."""

from art.likeness import Sitter
from art.likeness.faces import Face

HEROES = {
    "brannoch": Sitter(
        "#3460a8",
        "hall",
        Face("#dca47c", "#4c6c94", "#8c8480", 30, 2, 0, 6.5, 1, aged=True, bushy=6),
        """
        metal #c8d0d8 M-104 40L-104 -104L-94 -128L-84 -104L-84 40Z
        metal9 #e8c268 M-120 42L-68 42
        cloth10 #6c4424 M-94 52L-94 90
        mail| #b0bcc8 M0 -92Q52 -90 52 -24Q54 20 44 44Q112 62 120 150L0 150Z
        cloth| #2c54a0 M0 74Q28 70 44 50L64 60Q58 110 70 150L0 150Z
        prop tower 0 108 40 gold
        metal| #b0bcc8 M56 56Q110 46 124 104Q90 88 64 102Z
        head
        hair| #b0aaa4 M0 0Q16 -4 24 8Q28 18 26 26Q18 10 0 8Z
        metal| #b8c4d0 M0 -104Q40 -96 46 -50L0 -54Z
        metal| #e8c268 M0 -62L47 -58L48 -46L0 -49Z
        metal #e8c268 M-4 -104L4 -104L4 -60L-4 -60Z
        """,
    ),
    "hild": Sitter(
        "#b8601c",
        "cave",
        Face("#eab088", "#3c7c5c", "#a84818", 32, 2.5, 2, 7, 1, "#b85850"),
        """
        cloth9 #6c4424 M96 150L96 -70
        metal #c0c8d0 M100 -66L124 -84Q146 -44 124 -6L100 -26L84 -30L84 -62Z
        hair| #c85820 M0 -76L44 -66Q56 -20 46 20L0 30Z
        cloth| #845430 M0 70L30 40Q104 52 118 150L0 150Z
        neck
        fur| #b09c80 M0 84Q24 72 32 40Q84 40 104 84Q60 84 0 108Z
        head
        hair| #d86428 M36 -30Q58 -10 52 14Q66 32 56 52Q68 72 54 94L40 94Q30 72 38 52Q28 32 36 14Z
        metal|8 #e8c268 M39 54L56 54M40 90L55 90
        hair| #d86428 M0 -66L42 -60Q44 -34 36 -22Q28 -46 0 -52Z
        cloth| #f0e4c4 M38 -76Q66 -76 68 -112Q88 -66 46 -54Z
        metal| #9ca4ac M0 -98Q42 -94 46 -54L0 -58Z
        metal| #c88838 M0 -66L47 -62L47 -50L0 -54Z
        """,
    ),
    "torvek": Sitter(
        "#a02c28",
        "peaks",
        Face("#8ca464", "#d89020", "#20201c", 37, 5, -1, 6, 3, bushy=7),
        """
        cloth9 #6c4424 M-60 150L-104 -90
        metal #b8c0c8 M-100 -82L-78 -112Q-46 -74 -66 -34L-94 -54L-120 -22Q-152 -58 -130 -98Z
        hair #24201c M-10 -84Q-16 -128 16 -126Q52 -116 50 -70Q34 -104 12 -82Z
        cloth| #7c9458 M0 30L34 30Q110 50 122 150L0 150Z
        neck
        fur| #5c4838 M34 44Q96 26 124 92Q84 108 52 90Z
        cloth12 #5c3820 M-48 84L40 150
        prop fang-necklace 0 84 54 bone
        cloth| #8ca464 M34 -36L66 -54Q60 -16 36 -6Z
        head
        hair #24201c M-14 -82Q0 -94 14 -82L9 -58L0 -52L-9 -58Z
        flat|4 #a82020c0 M12 -14L30 -10M14 -7L29 -2
        flat2 #e0d0b0 M22 -52L14 -34
        cloth| #f8f0d8 M10 17Q12 4 19 -3Q23 8 19 17Z
        metal3 #e8c268 O -46 -8 6
        """,
    ),
    "sylwen": Sitter(
        "#3c7c38",
        "forest",
        Face("#f0cca8", "#3c8c58", "#a88038", 21, 1, 2, 8, -1, "#c06860"),
        """
        flat1.4 #f8f0e4 M94 -124L94 150
        cloth7 #c09050 M94 -124Q98 -102 112 -76Q136 0 116 90L98 140
        cloth3 #c8a870 M-60 60L-92 -30M-52 56L-76 -38
        cloth #f0ece0 M-92 -26L-106 -54L-92 -62L-84 -34ZM-76 -32L-86 -64L-72 -68L-68 -38Z
        hair| #e0c070 M0 -86Q50 -86 48 -20Q58 40 52 90L0 70Z
        cloth| #7c5834 M0 84Q16 76 24 50Q40 62 66 68Q92 76 98 150L0 150Z
        neck
        cloth| #38682c M0 80Q24 68 32 42Q56 56 78 66Q98 84 102 124Q50 124 0 92Z
        prop leaf 0 88 24 gold
        cloth| #f0cca8 M34 -32L68 -62Q60 -20 36 -8Z
        head
        hair| #ecd080 M0 -86Q44 -88 42 -34Q38 -14 37 -10Q34 -50 0 -66Z
        metal|3 #c8d8c0 M0 -50Q16 -60 33 -56
        prop emerald 0 -52 11 jade
        """,
    ),
    "pim": Sitter(
        "#b89420",
        "moon",
        Face("#e8b088", "#6c4820", "#5c3418", 31, -2, 6, 9, -1),
        """
        prop plain-dagger -88 50 76 steel -60
        prop lockpicks 92 50 60 gold 15
        cloth| #484438 M0 70L28 44Q80 56 90 150L0 150Z
        neck
        cloth #c8a028 M-36 36Q0 60 36 36L40 56L10 84L26 124L0 112L-8 82L-40 58Z
        cloth| #e8b088 M34 -32L56 -44Q56 -12 36 -6Z
        head
        flat| #a0583080 O 20 -12 1.4
        flat| #a0583080 O 26 -8 1.2
        flat| #a0583080 O 15 -7 1.1
        fur| #7c4420 M0 -96Q36 -102 44 -74Q56 -56 42 -34Q34 -58 18 -52Q8 -62 0 -54Z
        """,
    ),
    "odrun": Sitter(
        "#247c7c",
        "circle",
        Face("#cc9470", "#58a8c0", "#e8e8e8", 33, 2, 0, 6, 4, aged=True, bushy=9),
        """
        prop rune-tablet -96 20 62 stone -10
        prop sparkle -104 -26 26 glow
        cloth| #2c585c M0 40L36 34Q108 50 120 150L0 150Z
        metal| #b08848 M54 48Q104 42 118 96Q86 82 62 94Z
        hair| #d8d8dc M30 -56Q54 -44 50 10L30 20Z
        head
        flat2.6 #2890b0 M0 -74L0 -50M0 -68L9 -62L0 -56M-18 -70L-18 -54L-25 -62M19 -70L19 -54M15 -62L24 -66
        hair| #e4e4e8 M0 14Q26 10 38 -14Q58 40 34 84Q20 112 0 128Z
        mouth
        hair| #f4f4f4 M0 3Q18 -2 28 12Q34 26 30 40Q18 14 0 11Z
        metal9 #e8c268 M-18 90L18 90
        """,
    ),
    "ysolde": Sitter(
        "#7c3c98",
        "flames",
        Face("#a86c48", "#c88420", "#1c1418", 22, 1, 4, 8.5, -1, "#90303c"),
        """
        cloth8 #6c4424 M-98 150Q-106 40 -98 -30
        glow #ff8020 O -98 -52 15
        prop fire -98 -60 48 fire
        fur| #281c24 M0 -96Q54 -98 60 -40Q76 6 58 46L0 56Z
        cloth| #642c80 M0 84Q16 76 24 50Q44 60 70 66Q100 76 108 150L0 150Z
        neck
        cloth| #c04828 M0 112L26 50L62 22Q62 78 14 122L12 150L0 150Z
        prop gem 0 112 22 ruby
        head
        hair #30202a M8 -88Q-48 -92 -42 -20Q-32 -52 6 -62Q26 -52 42 -24Q50 -84 8 -88Z
        hair #e8e0e0 M6 -86Q-28 -84 -38 -40Q-22 -66 6 -68Z
        metal|2.6 #e8c268 O 41 0 7
        """,
    ),
    "caelith": Sitter(
        "#5c98b8",
        "rays",
        Face("#d8b090", "#c8a030", "#c8ccd8", 23, -1, 2, 7, 0, bushy=3.5),
        """
        cloth6 #b89058 M98 150L98 -70
        metal #e8d890 M98 -124L109 -84L98 -66L87 -84Z
        hair| #dce0ec M0 -86Q48 -86 47 -20Q54 40 46 100L0 70Z
        cloth| #e8e0c8 M0 84Q16 76 24 50Q44 60 70 66Q98 76 104 150L0 150Z
        neck
        cloth| #4484a8 M22 50L50 58L40 150L14 150Z
        prop sun 0 100 30 gold
        cloth| #d8b090 M34 -32L68 -58Q60 -20 36 -8Z
        head
        hair| #ecf0f8 M0 -86Q44 -88 41 -30Q30 -58 0 -62Z
        cloth|6 #c8a468 M22 -72Q44 -88 46 -122M38 -88L62 -98M44 -104L30 -118
        metal|4 #e8c268 M0 -56Q20 -60 38 -56
        glow #ffe070 O 0 -56 4.5
        flat|2 #fff4d0c0 M17 -16L19 -4
        """,
    ),
}
