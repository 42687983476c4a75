"""The figures of the advanced rules. A stray's strokes follow its faction's colour and its pictogram."""

from art.dungeon import anatomy as a

STRAYS = {
    "warg": ("ashfang", "horseshoe", a.hound("#4c3c38", "#8c7460", "#ff5030"),
        "cloth|7 #a83028 M0 -12L26 -8L46 -34M26 -8L40 70", "metal|3 #e8c268 O 26 -8 6",
        "cloth| #6c2820 M0 70L80 56L84 84L0 98Z", "metal| #c0c8d0 O 22 80 5"),
    "hill_giant": ("ashfang", "large-hammer", "wood #7c5430 M-112 -110L-76 -120L-70 60L-88 60Z",
        a.brute("cloth", "#d09c74", "#f8f0d8"),
        "hair #7c4020 M-44 -46Q-46 -100 0 -98Q46 -100 44 -46L20 -64L0 -56L-20 -64Z",
        "cloth #c88468 O 0 -14 15 13", "hair| #7c4020 M0 42L48 30L56 12Q62 80 0 104Z"),
    "crag_giant": ("barrow", "falling", "stone| #c8d4dc M62 -36L80 -104L104 -62L122 -84L128 0Z",
        a.brute("stone", "#606880", "#ff6040"), "stone| #e8f0f8 M0 -122L14 -88L30 -106L40 -56L0 -66Z",
        "stone| #e8f0f8 M0 46L40 42L30 86L18 62L0 110Z"),
}  # fmt: skip
TAME = {
    "tree_giant": ("cloth|12 #5c4428 M24 -60L46 -98L42 -124M46 -98L84 -108M0 -70L0 -120",
        "fur| #4c8c38 O 50 -108 40 22", "fur #64a040 O 0 -118 38 20", a.brute("wood", "#846038", "#c8ff70"),
        "fur| #587c38 M0 40L44 38L34 84L18 70L0 112Z", "fur| #4c8c38 O 100 -30 30 16"),
    "stone_giant": ("stone| #787c84 M70 -36L84 -92L108 -60L122 -76L128 0Z",
        a.brute("stone", "#a8a498", "#70d8ff"), "stone| #b8b4a8 M0 -104L26 -92L38 -58L0 -54Z",
        "flat|3 #70d8ff M0 -92L12 -78L0 -64M84 0L100 18L84 36M24 58L40 72L24 86"),
    "iron_giant": ("metal| #484450 R 62 -104 26 100 4", "glow| #ff8020 O 75 -106 11 5",
        a.shoulders("metal", "#606874", 130), a.pauldrons("#78808c"),
        """
        metal| #8890a0 M0 -92L38 -88L52 -50L50 26L30 48L0 48Z
        metal|6 #c89040 M0 -54L51 -54M0 -92L0 -54
        flat| #140c10 R 8 -42 34 18 4
        glow| #ffa020 O 24 -33 9 5
        flat #140c10 R -32 0 64 32 5
        glow #ff6010 O 0 16 24 9
        metal|5 #8890a0 M7 0L7 32M21 0L21 32
        metal| #c89040 O 42 -10 3.5
        glow #ff8020 O 0 96 16
        """),
}  # fmt: skip
