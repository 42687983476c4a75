"""What each character looks like, in the strokes that art.likeness describes."""

from art.likeness import Sitter as Sitter
from art.likeness.faces import Face

_SLIM = "M0 84Q16 76 24 50Q40 62 66 68Q92 76 98 150L0 150Z"
_BROAD = "M0 70Q18 64 24 42Q46 58 84 64Q118 74 126 150L0 150Z"
_ROBED = "M0 56Q18 52 24 38Q44 56 74 64Q104 76 112 150L0 150Z"
_MOUSTACHE = "M0 1Q14 -3 22 8Q26 16 30 18Q12 20 0 7Z"

SITTERS = {
    "amazon": Sitter(
        "#2f7f6a",
        "hills",
        Face("#c8885c", "#5c7c34", "#2c1814", 25, 2.5, 0, lips="#a8443c"),
        f"""
        cloth6 #8c5c30 M-104 150L-92 -70
        metal #b8c4cc M-89 -134Q-72 -92 -92 -66Q-108 -94 -89 -134Z
        hair| #34201c M0 -80L40 -70Q60 -20 54 20Q72 50 58 80L0 70Z
        cloth| #c8885c {_SLIM}
        neck
        metal| #c08c3c M0 92Q26 88 40 62L58 66Q56 100 72 112L70 150L0 150Z
        flat|2 #5c3810 M0 104Q30 100 46 72M0 112L0 140M8 130Q34 144 58 122
        cloth #a82c28 M38 58Q74 58 96 84Q110 120 110 150L66 150Q72 96 38 58Z
        flat2 #5c1414 M66 80Q88 110 86 146M76 78Q98 104 100 140
        metal #e8c268 O 54 72 10
        head
        fur| #b82c24 M0 -136Q24 -136 26 -120L10 -84L0 -84Z
        metal| #c8943c M0 -94Q46 -92 45 -40L44 -14L32 8L30 -18L35 -42Q14 -52 0 -42Z
        metal| #e8c268 M0 -72Q20 -58 47 -58L46 -46Q16 -56 0 -42Z
        metal #2f9f8a O 0 -57 5
        """,
    ),
    "berserker": Sitter(
        "#a83828",
        "flames",
        Face("#e4a47c", "#4c94c4", "#8c3814", 33, 6, -3, 8, 2, bushy=7),
        f"""
        cloth8 #6c4424 M108 150L98 -100
        metal #a8b4bc M94 -88L112 -90L134 -116Q158 -70 138 -26L114 -58L96 -58Z
        hair| #b8541c M0 -80L42 -70Q66 -30 62 4L72 30L60 28L66 60L0 60Z
        cloth| #d8986c {_BROAD}
        neck
        fur| #6c5440 M30 40Q84 34 118 72Q136 110 134 150L48 150Q56 90 30 40Z
        head
        flat|4 #2c58a8b0 M12 -16L32 -12M16 -9L30 -5
        hair| #c05c1c M0 4Q24 2 37 -16Q46 30 26 58L14 70L12 96L0 84Z
        flat #40141c O 0 17 11 8
        flat #f8f0e4 M-9 11L9 11L8 16L-8 16Z
        hair| #d06c24 {_MOUSTACHE}
        cloth| #ecdcb4 M36 -58Q84 -62 72 -128Q62 -88 30 -82Z
        metal| #8894a0 M0 -94Q42 -92 43 -48L0 -48Z
        metal| #b08438 M0 -58L44 -58L44 -45L6 -45L4 -18L0 -16Z M0 -96L5 -95L5 -58L0 -58Z
        flat|3.4 #40280c M16 -51L16.1 -51M27 -51L27.1 -51M38 -51L38.1 -51
        """,
    ),
    "black_knight": Sitter(
        "#7c4c58",
        "storm",
        None,
        f"""
        cloth| #741820 M0 30L60 44Q130 70 142 150L0 150Z
        fur #b02028 M-4 -88Q-10 -142 44 -134Q92 -120 84 -44Q70 -92 40 -100Q16 -104 8 -86Z
        metal| #34323e {_ROBED}
        mail| #6c6c7c M0 10L36 10L44 54Q20 72 0 72Z
        metal| #3c3a48 M0 54Q26 50 42 36L50 58Q28 82 0 88Z
        metal| #34323e M62 98Q100 84 124 108L128 140Q96 116 68 128Z
        metal| #3c3a48 M48 56L70 48L86 20L92 52Q120 64 122 104Q90 86 58 104Z
        metal| #383644 M0 -98Q44 -90 45 -40L44 12L0 48Z
        metal| #484656 M0 -40L48 -54L46 -14Q24 4 0 42Z
        flat| #0c0810 M0 -24L40 -42L38 -28L5 -15L3 20L0 24Z
        glow| #ff4028 M12 -26L28 -33L25 -26Z
        flat|2.4 #0c0810 M13 -6L13 8M20 -9L20 1M27 -12L27 -5
        flat|1.6 #c9a35a M0 -96L0 -42L46 -55M0 86Q28 80 48 58M60 101Q90 84 120 101
        prop desert-skull 0 112 36 ruby
        """,
    ),
    "captain": Sitter(
        "#4c78b4",
        "hills",
        Face("#dca480", "#5c4428", "#4c3424", 31, 1.5, 1, 6, 1),
        f"""
        cloth5 #6c4424 M-108 150L-108 -128
        cloth #e8c268 M-106 -122Q-76 -134 -40 -116L-62 -98L-44 -74Q-78 -88 -106 -72Z
        hair| #54382c M0 -70L42 -60Q52 -20 44 8L0 8Z
        cloth| #2c4c98 {_BROAD}
        neck
        metal| #a8b4c0 M0 72L40 56L70 66Q64 110 76 150L0 150Z
        cloth| #f4ecdc M0 62L22 38L44 56L22 80Z
        metal| #a8b4c0 M62 60Q110 56 122 108Q92 92 70 104Z
        cloth17 #b02c28 M-56 72Q-10 120 56 146
        metal #e8c268 O -34 94 11
        head
        hair| #5c4030 M0 20L8 19Q14 30 0 48Z
        hair| #5c4030 M0 1Q10 -2 18 4Q26 6 30 -2Q30 16 0 8Z
        fur #f4ecdc M22 -78Q36 -138 88 -112Q60 -108 42 -66Z
        metal| #98a4b0 M0 -122Q16 -118 18 -92L0 -88Z
        metal| #b0bcc8 M0 -102Q40 -98 42 -50L0 -52Z
        metal| #b0bcc8 M0 -66Q40 -52 74 -66Q60 -34 34 -42Q14 -46 0 -52Z
        flat|2 #c9a35a M0 -65Q40 -51 72 -64
        """,
    ),
    "druid": Sitter(
        "#66803a",
        "forest",
        Face("#b8845c", "#6c9c3c", "#8c8878", 28, 0, 1, 5.5, 2, aged=True, bushy=5.5),
        f"""
        cloth|7 #d8c090 M24 -76Q56 -88 66 -128M48 -94Q76 -92 92 -112M40 -88Q32 -106 36 -124
        cloth| #5c6830 {_ROBED}
        cloth| #6c7838 M0 -98Q54 -96 58 -24Q62 20 74 52Q40 84 0 96Z
        flat| #20200c M0 -82Q46 -80 48 -20Q48 40 0 70Z
        hair| #9c9888 M0 -78Q44 -76 44 -20L48 56L28 40L0 0Z
        head
        hair| #a8a494 M0 6Q26 4 36 -10Q40 40 18 62L0 86Z
        mouth
        hair| #bcb8a8 {_MOUSTACHE}
        cloth|7 #4c3820 M0 -62Q24 -64 40 -50
        prop leaf -32 -60 26 venom -60
        prop leaf 32 -60 26 jade 80
        prop leaf -14 -68 24 jade -20
        prop leaf 14 -68 24 venom 40
        prop acorn 0 -58 15 leather
        flat|2 #2c3414 M40 92Q44 120 40 146M74 84Q88 110 88 146
        prop sickle -84 90 76 gold -20
        """,
    ),
    "dwarf": Sitter(
        "#b0622a",
        "cave",
        Face("#e09c78", "#6c4c28", "#3c2418", 36, 2, 0, 5.5, 6, aged=True, bushy=9),
        """
        cloth9 #6c4424 M-104 150L-98 -40
        metal #8894a0 M-132 -66L-68 -70L-66 -26L-130 -22Z
        flat3 #c9a35a M-120 -65L-118 -24M-80 -67L-78 -28
        mail| #98a0a8 M0 30L40 20Q110 34 126 80L136 150L0 150Z
        metal| #a87838 M54 30Q112 22 132 88Q96 70 62 84Z
        hair| #54301c M0 -70L46 -60Q64 -10 60 44L0 44Z
        head
        hair| #64381c M0 8Q26 6 38 -16Q64 30 48 76Q34 116 0 138Z
        mouth
        hair|13 #7c4824 M7 9Q30 8 30 44L28 96
        metal| #e8c268 M21 48L39 48L39 58L21 58Z M20 80L37 80L37 90L20 90Z
        cloth #dc8868 O 0 -5 10 9
        metal| #8894a0 M0 -100L30 -90L46 -56L50 -6L38 -14L36 -48L0 -48Z
        metal| #d0a048 M0 -64L47 -62L48 -46L0 -46Z M0 -104L8 -100L8 -64L0 -64Z
        prop emerald 0 -58 20 ruby
        """,
    ),
    "elf": Sitter(
        "#3c9458",
        "forest",
        Face("#f0d0ac", "#38a878", "#a88438", 22, 3, 1.5, 6, -1, bushy=3),
        f"""
        flat1.2 #f8f0e4 M96 -130L96 150
        cloth6 #c89850 M96 -130Q100 -112 114 -84Q140 0 118 90L100 140
        hair| #ecd488 M0 -88Q46 -88 48 -30Q50 40 60 96L0 80Z
        cloth| #2c7444 {_SLIM}
        neck
        cloth| #4c9c54 M0 92L22 44L32 34Q38 60 78 68Q56 100 0 104Z
        flat|1.6 #e8d890 M8 92Q44 88 64 72M0 108L0 146M6 122Q22 112 24 128Q16 134 14 126
        cloth| #f0c8a4 M34 -32Q52 -40 72 -62Q64 -20 36 -6Z
        flat|2 #b87868 M42 -20Q54 -30 62 -46
        head
        hair| #f0dc94 M0 -88Q44 -90 42 -34Q38 20 44 84Q28 50 33 -30Q26 -60 0 -68Z
        metal|3.4 #d0d8e0 M0 -48Q14 -60 33 -52
        prop emerald 0 -50 12 jade
        prop leaf 0 96 24 gold
        """,
    ),
    "magician": Sitter(
        "#a84488",
        "hall",
        Face("#b87c54", "#50301c", "#1c1418", 25, -1.5, 4, 6.5, 1),
        f"""
        cloth| #e0b048 M0 60L30 10L76 -14Q66 30 76 66Z
        cloth| #8c2468 {_ROBED}
        neck
        cloth| #f4e4c4 M0 64L22 46L30 58L14 150L0 150Z
        metal|7 #e8c268 M30 54Q20 100 18 150
        metal|4 #e8c268 O 41 -2 6
        head
        hair| #241820 M0 21L6 20Q10 36 0 54Z
        hair| #241820 M0 2Q10 0 18 4Q27 4 25 -5Q34 4 24 9Q10 10 0 6Z
        cloth| #2c7c8c M0 -116Q56 -114 56 -66Q54 -44 38 -34Q30 -50 0 -54Z
        cloth #48a0ac M-42 -36Q-62 -60 -46 -76Q0 -72 36 -106Q50 -98 54 -84Q10 -56 -42 -36Z
        flat2 #184450 M-46 -56Q10 -68 44 -96M20 -58Q40 -62 52 -70M-44 -92Q-20 -88 4 -90
        fur #f8ecd8 M0 -76Q-14 -112 12 -138Q16 -104 4 -76Z
        prop emerald 0 -70 24 ruby
        cloth5 #2c1c24 M-76 140L-104 40
        glow #ffd75e O -106 34 5
        prop sparkle -106 32 44 glow
        prop sparkle -120 -6 18 glow
        prop sparkle 108 40 26 glow
        """,
    ),
    "pilgrim": Sitter(
        "#b08c50",
        "peaks",
        Face("#dca884", "#64849c", "#6c5440", 29, -2.5, 2.5, 6, 1, aged=True),
        f"""
        cloth7 #8c6434 M106 150L100 -84
        prop cross 100 -102 52 wood
        cloth| #7c6044 {_ROBED}
        hair| #84684c M0 -70L40 -60Q52 -20 46 14L0 14Z
        neck
        cloth| #a08058 M0 64Q22 58 26 36Q60 46 92 84Q50 118 0 116Z
        cloth|13 #b09068 M0 64Q28 58 36 38
        flat|2 #50381c M30 78L42 108M56 68L72 94
        head
        hair| #94785c M0 22Q20 22 26 6L36 -12Q38 34 0 44Z
        cloth| #5c4430 M0 -108Q36 -108 42 -62L0 -62Z
        cloth| #6c5038 M0 -92Q24 -92 44 -70Q72 -62 86 -38Q56 -34 36 -46Q20 -54 0 -54Z
        prop scallop 0 -74 28 bone
        flat|1.6 #2c1c10 M14 72L0 98
        prop cross 0 108 30 gold
        """,
    ),
    "sorceror": Sitter(
        "#6c3cb0",
        "circle",
        Face("#d8b49c", "#d09020", "#18101c", 25, 5.5, -1, 5.5, 2, bushy=5),
        f"""
        cloth| #301858 M0 60L20 0L54 -30L84 -70Q72 -10 88 8Q66 30 74 66Z
        flat|2 #e8c268 M81 -62Q70 -10 85 8Q64 30 71 62
        cloth| #4c2488 {_ROBED}
        neck
        cloth| #20142c M0 60L20 36L30 50L0 120Z
        metal| #d0a048 M28 48L60 56L108 48Q104 80 70 90L36 78L0 128L0 112Z
        prop sapphire 0 108 34 amethyst
        head
        hair| #201824 M0 19Q12 22 16 6L20 10Q20 34 0 62Z
        hair| #201824 M0 2Q16 -1 20 12L16 16Q12 6 0 7Z
        flat|2 #6c2cb0 M0 -44L6 -54L0 -66M10 -58Q22 -58 26 -70M18 -16L21 -4
        glow #c890ff O 0 -54 2.6
        glow #ff8c30 O -98 84 16
        prop fire -98 70 64 fire
        """,
    ),
    "swordsman": Sitter(
        "#c8942c",
        "hall",
        Face("#e4b088", "#4c7c5c", "#3c2014", 26, 1, 5, 5.5),
        f"""
        hair| #4c2818 M0 -70L42 -62Q58 -24 52 0Q64 24 48 40L0 30Z
        cloth| #84402c {_SLIM}
        neck
        cloth| #f4ecdc M0 96L20 44L30 40L52 66L30 70Z
        flat|4 #e8c268 M68 86L72 124M82 92L88 128
        cloth12 #382418 M54 72L-34 150
        metal #e8c268 M10 96L24 110L12 122L-2 108Z
        head
        flat1.6 #a8584c M22 -18L28 -2M22 -9L28 -12
        flat|2.6 #3c2014 M2 4Q10 2 19 5
        hair #4c2818 M-4 20L4 20L0 31Z
        fur #c02c28 M10 -84Q50 -142 112 -96Q116 -76 104 -58Q84 -106 30 -70Z
        cloth #30282c M-40 -58Q-44 -108 0 -106Q34 -106 40 -70Z
        cloth #3c3034 M-88 -30Q-60 -72 0 -74Q40 -78 62 -104Q76 -64 38 -48Q0 -58 -36 -42Q-60 -30 -88 -30Z
        metal #e8c268 O 40 -68 6
        metal #c8d4dc M-103 90L-116 -124L-96 90Z
        metal4 #e8c268 M-124 94L-76 88M-82 90Q-70 124 -96 130
        cloth #5c3820 O -98 110 14 15
        """,
    ),
    "white_knight": Sitter(
        "#7ca0c8",
        "rays",
        Face("#ecbc98", "#4c84c4", "#b08c44", 30, 0.5, 1),
        f"""
        cloth| #3c64a8 M0 30L60 44Q130 70 140 150L0 150Z
        fur #f8f8f4 M4 -96Q4 -142 -42 -134Q-86 -120 -82 -56Q-66 -102 -12 -92Z
        cloth| #f4f0e8 {_ROBED}
        flat| #c02c28 M0 86L8 86L6 104L28 101L28 119L6 116L8 150L0 150Z
        mail| #c0c8d0 M0 -70L46 -50Q52 20 40 40L50 58Q24 78 0 78Z
        metal| #d0d8e0 M64 98Q100 84 124 108L128 140Q96 116 70 128Z
        metal| #d8e0e8 M48 54Q110 40 122 104Q90 86 58 104Z
        flat|2.4 #c9a35a M60 99Q90 82 119 98
        head
        hair| #d0ac5c M0 2Q12 -1 20 10Q10 9 0 7Z
        metal| #d0d8e0 M0 -98Q48 -94 48 -36L48 10L30 34L27 22Q38 -6 34 -46L0 -50Z
        metal| #e0e8f0 M0 -92L52 -66L50 -44L0 -56Z
        flat|2.6 #2c3440 M6 -76L38 -61
        flat|2.2 #c9a35a M0 -56L49 -45M0 -91L0 -56
        metal| #e8c268 O 48 -48 6
        """,
    ),
    "witch": Sitter(
        "#5c4478",
        "moon",
        Face("#c4b890", "#c8b020", "#54505c", 23, 4, 5, 6.5, 7, "#7c4858", True),
        f"""
        hair| #a8a4b0 M0 -70L44 -60Q62 -20 60 10L76 44L62 40L68 84L0 60Z
        cloth| #30243c {_SLIM}
        neck
        cloth| #64306c M0 104L24 50Q62 54 90 88L76 92L72 108L56 104L46 122L30 116L0 140Z
        prop skull 0 100 22 bone
        head
        cloth #a89470 O 13 22 2.6
        hair| #b8b4c0 M14 -56L42 -56Q48 0 40 70Q30 20 33 -24Z
        cloth #2c2438 M-40 -62Q-22 -100 -2 -128Q30 -142 66 -112Q36 -120 24 -110L42 -62Z
        cloth #7c347c M-38 -62L-31 -80Q2 -72 35 -82L42 -62Z
        cloth #342c44 M-98 -36Q-52 -72 0 -66Q56 -76 100 -46Q54 -38 32 -48Q0 -54 -34 -44Q-60 -32 -98 -36Z
        metal3 #e8c268 M-8 -80L8 -80L8 -67L-8 -67Z
        prop raven -80 46 66 iron
        """,
    ),
    "witch_king": Sitter(
        "#781c2c",
        "flames",
        None,
        f"""
        cloth| #241c2c {_BROAD}
        cloth| #30243c M0 -98Q52 -94 56 -24Q60 20 76 54Q40 84 0 110Z
        flat| #08040c M0 -66Q38 -58 42 -14Q40 40 0 74Z
        flat| #9cc0c030 M0 -52L28 -44L32 -12L20 2L16 28L0 34Z
        flat| #08040c M5 -22L28 -36L27 -16L12 -12Z M0 -12L6 2L0 4Z
        flat|1.6 #08040c M0 17L18 14M0 10L0 26M6 10L6 25M12 8L12 23
        glow| #50e0f0 M10 -21L25 -28L21 -19Z
        metal| #787488 M0 -138L9 -88L24 -122L27 -84L52 -112L46 -52Q20 -64 0 -56Z
        flat|1.6 #18101c M0 -72Q24 -78 46 -66
        prop sapphire 0 -76 20 ruby
        metal| #545064 M62 62L84 50L98 14L104 54L132 36L124 104Q94 84 66 98Z
        flat|2.4 #0c0810 M26 104L22 146M50 96Q60 120 56 146
        metal|4 #a88438 M0 116Q36 112 62 84
        prop pentangle 0 114 32 ruby
        """,
    ),
    "wizard": Sitter(
        "#2c78a4",
        "stars",
        Face("#e8b898", "#5c9cc4", "#f4f4f4", 27, -1, 2, 6, 4, aged=True, bushy=8),
        f"""
        cloth8 #8c6434 M-102 150Q-110 40 -100 -10Q-108 -40 -104 -62
        glow #70d8ff O -104 -82 13
        cloth4 #8c6434 M-104 -60Q-128 -74 -116 -98M-104 -60Q-82 -72 -90 -94
        cloth| #28548c {_ROBED}
        flat|2 #142c54 M64 84Q78 110 76 146
        hair| #d8dce4 M0 -70L44 -60Q60 -10 58 30L66 72L0 60Z
        head
        hair| #e8ecf0 M0 8Q26 6 36 -12Q50 40 30 80Q18 116 0 136Z
        mouth
        hair| #f8f8f8 M0 3Q16 -2 24 12Q28 28 36 36Q12 30 0 9Z
        cloth #30609c M-78 -44Q-40 -74 0 -70Q40 -74 78 -44Q44 -40 30 -48Q0 -56 -30 -48Q-44 -40 -78 -44Z
        cloth #3468a8 M-40 -62Q-22 -96 -12 -122L-30 -128Q-4 -146 14 -122Q24 -92 40 -62Q0 -72 -40 -62Z
        prop crescent -2 -88 22 gold
        prop sparkle 18 -78 12 glow
        prop sparkle 2 -112 11 glow
        prop sparkle 84 104 20 glow
        """,
    ),
    "woods_girl": Sitter(
        "#8ca83c",
        "forest",
        Face("#f0c4a0", "#4c9444", "#8c3c18", 23, -1, 3.5, 8, -2, "#d0645c"),
        f"""
        cloth3 #c89850 M-66 80L-92 4M-60 76L-76 -2M-74 84L-106 16
        cloth #f4ecdc M-92 16L-102 -10L-86 -4Z M-75 10L-84 -18L-68 -10Z M-102 30L-118 4L-102 6Z
        cloth #7c5028 M-100 46L-70 32L-44 90L-74 100Z
        hair| #b8501c M0 -90Q50 -90 52 -36Q64 -6 52 14Q60 40 36 50L0 40Z
        cloth| #e8dcbc {_SLIM}
        neck
        cloth| #5c842c M0 108Q22 96 30 54L56 62Q54 110 68 150L0 150Z
        flat1.8 #e8dcbc M-8 112L8 122L-8 132L8 142M8 112L-8 122L8 132L-8 142
        head
        flat|1.6 #b8684490 M12 -12L12.1 -12M18 -9L18.1 -9M24 -13L24.1 -13M25 -7L25.1 -7M8 -16L8.1 -16
        hair #c85c20 M12 -86Q-50 -98 -46 -20L-38 0Q-36 -34 -22 -44Q0 -50 12 -68Q22 -46 40 -30Q54 -80 12 -86Z
        hair #c85c20 M38 -30Q58 0 52 32Q64 48 54 62Q64 80 52 92L58 120L38 110L42 92Q30 78 38 62Q26 46 34 32Z
        flat1.6 #5c2410 M36 32L52 42M54 54L38 66M40 76L54 84
        cloth5 #5c842c M41 94L53 93
        prop leaf -40 -58 24 venom -70
        prop flower -28 -70 22 bone
        prop flower -8 -80 16 gold
        """,
    ),
}
