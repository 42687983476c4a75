"""The pictogram and colour of every piece, by content id. Ids are unique within a table only."""

from dataclasses import dataclass

from art.palette import AMBER, BONE, GOLD, GREEN, RED, STEEL, TEAL, VIOLET


@dataclass(frozen=True)
class Look:
    icon: str
    colour: str  # the ground behind the pictogram
    metal: tuple[str, ...] = BONE  # the pictogram's own shades
    scene: str = "rays"  # behind a portrait: "rays", "web", "flames", "moon", "waves" or "peaks"


JADE = ("#e4ffe8", "#78cc9c", "#2c7c58")
WOOD = ("#f8e4b8", "#d8a864", "#94602c")
RUBY = ("#ffe0d0", "#f07860", "#a82828")
ICE = ("#ffffff", "#bce4f4", "#5c9cc4")

CHARACTERS = {
    "amazon": Look("archer", "#2f7f6a"),
    "berserker": Look("crossed-axes", "#b02c24"),
    "black_knight": Look("helmet", "#2c2a34"),
    "captain": Look("castle-flag", "#2c58a8"),
    "druid": Look("sickle", "#66702a"),
    "dwarf": Look("anvil", "#b0522a"),
    "elf": Look("bow", "#2c8c3c"),
    "magician": Look("fairy-wand", "#b03c84"),
    "pilgrim": Look("scallop", "#80603c"),
    "sorceror": Look("flaming-claw", "#6c3cb0"),
    "swordsman": Look("crossed-sabres", "#c8901c"),
    "white_knight": Look("knight-helmet", "#94a8bc"),
    "witch": Look("cat", "#542c58"),
    "witch_king": Look("queen-crown", "#661828"),
    "wizard": Look("pointed-hat", "#2488ac"),
    "woods_girl": Look("leaf", "#84a42c"),
}

MONSTERS = {
    "tremendous_flying_dragon": Look("great-flying-dragon", "#8c2c50", scene="flames"),
    "tremendous_flying_dragon_head": Look("dragon-head", "#8c2c50", scene="flames"),
    "tremendous_dragon": Look("great-drake", "#a04c1c", scene="flames"),
    "tremendous_dragon_head": Look("dragon-head", "#a04c1c", scene="flames"),
    "heavy_flying_dragon": Look("flying-dragon", "#b4682c", scene="flames"),
    "heavy_dragon": Look("drake", "#a8362a", scene="flames"),
    "giant": Look("giant", "#4c6c8c", scene="peaks"),
    "giant_club": Look("club", "#4c6c8c", scene="peaks"),
    "winged_demon": Look("winged-demon", "#5c2c74", scene="flames"),
    "demon": Look("demon", "#742c60", scene="flames"),
    "imp": Look("imp", "#a03c6c", scene="flames"),
    "tremendous_troll": Look("great-troll", "#54602c", scene="peaks"),
    "heavy_troll": Look("troll", "#7a5a2c", scene="peaks"),
    "ogre": Look("ogre", "#94702c", scene="peaks"),
    "octopus": Look("kraken", "#24687c", scene="waves"),
    "tremendous_serpent": Look("great-serpent", "#1e6c5c", scene="waves"),
    "heavy_serpent": Look("serpent", "#2c7c50", scene="waves"),
    "viper": Look("viper", "#74842c"),
    "tremendous_spider": Look("great-spider", "#443c80", scene="web"),
    "heavy_spider": Look("spider", "#5b3f78", scene="web"),
    "giant_bat": Look("bat", "#3d4466", scene="moon"),
    "ghost": Look("ghost", "#548088", scene="moon"),
    "goblin_with_spear": Look("goblin-spear", "#3c7440", scene="peaks"),
    "goblin_with_great_sword": Look("goblin-sword", "#687028", scene="peaks"),
    "goblin_with_axe": Look("goblin-axe", "#56742c", scene="peaks"),
    "wolf_a": Look("wolf", "#566472", scene="moon"),
    "wolf_b": Look("wolf", "#6c5c50", scene="moon"),
}

NATIVE_ICONS = {
    "archer": "bowman",
    "assassin": "assassin",
    "crossbowman": "crossbowman",
    "great_axeman": "axeman",
    "great_swordsman": "greatswordsman",
    "knight": "order-knight",
    "lancer": "lancer",
    "pikeman": "pikeman",
    "raider": "raider",
    "short_swordsman": "footman",
    "swordsman": "fencer",
}
# Groups that share a colour on the printed counters get two shades of it.
GROUP_COLOURS = {
    "bashkars": "#b4482c",
    "company": "#34609c",
    "guard": "#b8862c",
    "lancers": "#2c7c5c",
    "order": "#9a7420",
    "patrol": "#84603c",
    "rogues": "#942c34",
    "soldiers": "#64482c",
    "woodfolk": "#54802c",
}


def native_look(kind: str, group: str) -> Look:
    return Look(NATIVE_ICONS[kind], GROUP_COLOURS[group])


_HILT, _PLATE, _PRIZE = "#8a3a2c", "#56626c", "#8c6a1c"

WEAPONS = {
    "medium_bow": Look("longbow", _HILT, WOOD),
    "light_bow": Look("bow", _HILT, WOOD),
    "crossbow": Look("crossbow", _HILT, WOOD),
    "spear": Look("spear", _HILT, STEEL),
    "staff": Look("staff", _HILT, WOOD),
    "great_sword": Look("great-sword", _HILT, STEEL),
    "broadsword": Look("broadsword", _HILT, STEEL),
    "morning_star": Look("morning-star", _HILT, STEEL),
    "great_axe": Look("great-axe", _HILT, STEEL),
    "thrusting_sword": Look("rapier", _HILT, STEEL),
    "short_sword": Look("short-sword", _HILT, STEEL),
    "axe": Look("hand-axe", _HILT, STEEL),
    "mace": Look("mace", _HILT, STEEL),
    "bane_sword": Look("great-sword", _PRIZE, GOLD),
    "devil_sword": Look("croc-sword", _PRIZE, RUBY),
    "truesteel_sword": Look("broadsword", _PRIZE, ICE),
    "living_sword": Look("rapier", _PRIZE, JADE),
    "alchemists_mixture": Look("fizzing-flask", AMBER, JADE),
    "dagger": Look("plain-dagger", _HILT, STEEL),
}

ARMOR = {
    "helmet": Look("helmet", _PLATE, STEEL),
    "breastplate": Look("breastplate", _PLATE, STEEL),
    "shield": Look("round-shield", _PLATE, STEEL),
    "suit_of_armor": Look("suit-of-armor", _PLATE, STEEL),
    "gold_helmet": Look("helmet", _PRIZE, GOLD),
    "silver_breastplate": Look("breastplate", _PRIZE, ICE),
    "jade_shield": Look("round-shield", _PRIZE, JADE),
    "tremendous_armor": Look("suit-of-armor", _PRIZE, GOLD),
    "bejeweled_dwarf_vest": Look("vest", "#84305c", GOLD),
    "golden_arm_band": Look("bracelet", TEAL, GOLD),
    "golden_crown": Look("queen-crown", RED, GOLD),
    "ointment_of_steel": Look("jar", _PLATE, STEEL),
}

HORSES = {
    "pony": Look("pony", "#6c843c"),
    "workhorse": Look("horse", "#84603c"),
    "warhorse": Look("warhorse", "#44567c"),
}

_SKY, _NIGHT, _WINE, _MOSS, _EARTH = "#3f7a8c", "#343c6c", "#84305c", "#4c8040", "#7c5c38"

TREASURES = {
    "7_league_boots": Look("boot", _SKY, GOLD),
    "alchemists_mixture": WEAPONS["alchemists_mixture"],
    "amulet": Look("gem-pendant", VIOLET, GOLD),
    "ancient_telescope": Look("telescope", _NIGHT, GOLD),
    "battle_bracelets": Look("bracelet", RED, STEEL),
    "beast_pipes": Look("pipes", _MOSS, WOOD),
    "bejeweled_dwarf_vest": ARMOR["bejeweled_dwarf_vest"],
    "belt_of_strength": Look("belt", RED, WOOD),
    "black_book": Look("burning-book", "#342c3c", RUBY),
    "blasted_jewel": Look("crystal-cluster", "#342c3c", RUBY),
    "book_of_lore": Look("tome", VIOLET, GOLD),
    "chest": Look("chest", _EARTH, GOLD),
    "cloak_of_mist": Look("cloak", _SKY),
    "cloven_hoof": Look("hoof", "#5c2428"),
    "crypt_of_the_knight": Look("tombstone", _NIGHT, STEEL),
    "crystal_ball": Look("crystal-ball", VIOLET, ICE),
    "deft_gloves": Look("glove", TEAL),
    "dragon_essence": Look("bottle-vapors", VIOLET, RUBY),
    "dragonfang_necklace": Look("fang-necklace", RED),
    "draught_of_speed": Look("bottled-bolt", TEAL, GOLD),
    "elusive_cloak": Look("cloak", _NIGHT, JADE),
    "elven_slippers": Look("slipper", _MOSS, GOLD),
    "enchanted_meadow": Look("daisy", _MOSS, GOLD),
    "enchanters_skull": Look("skull", VIOLET),
    "eye_of_the_idol": Look("burning-eye", _WINE, GOLD),
    "eye_of_the_moon": Look("eye", _NIGHT, ICE),
    "flowers_of_rest": Look("flowers", _WINE),
    "flying_carpet": Look("carpet", _SKY, RUBY),
    "garb_of_speed": Look("vest", TEAL),
    "girtle_of_energy": Look("belt", VIOLET, GOLD),
    "glimmering_ring": Look("ring", _SKY, GOLD),
    "gloves_of_strength": Look("glove", RED, WOOD),
    "glowing_gem": Look("emerald", AMBER, JADE),
    "golden_arm_band": ARMOR["golden_arm_band"],
    "golden_crown": ARMOR["golden_crown"],
    "golden_icon": Look("ankh", "#342c3c", GOLD),
    "good_book": Look("open-book", _SKY),
    "gripping_dust": Look("pouch", AMBER, WOOD),
    "handy_gloves": Look("glove", _EARTH, GOLD),
    "hidden_ring": Look("ring", _NIGHT, STEEL),
    "imperial_tabard": Look("tabard", _WINE, GOLD),
    "lost_keys": Look("three-keys", _PLATE, GOLD),
    "lucky_charm": Look("clover", AMBER, JADE),
    "magic_spectacles": Look("spectacles", VIOLET, GOLD),
    "magic_wand": Look("fairy-wand", _NIGHT, GOLD),
    "map_of_lost_castle": Look("map", _PLATE),
    "map_of_lost_city": Look("map", AMBER),
    "map_of_ruins": Look("map", _MOSS),
    "mouldy_skeleton": Look("bone-bite", "#54602c"),
    "oil_of_poison": Look("potion", "#342c3c", JADE),
    "ointment_of_bite": Look("jar", RED),
    "ointment_of_steel": ARMOR["ointment_of_steel"],
    "penetrating_grease": Look("dripping-blade", _EARTH, STEEL),
    "phantom_glass": Look("looking-glass", _NIGHT, ICE),
    "potion_of_energy": Look("brandy-bottle", AMBER, RUBY),
    "poultice_of_health": Look("pouch", _MOSS),
    "power_boots": Look("boot", RED, STEEL),
    "power_gauntlets": Look("gauntlet", RED, STEEL),
    "quick_boots": Look("winged-boot", TEAL, WOOD),
    "reflecting_grease": Look("jar", _SKY, ICE),
    "regent_of_jewels": Look("diamond", _WINE, ICE),
    "remains_of_thief": Look("crossed-bones", _EARTH),
    "royal_sceptre": Look("sceptre", VIOLET, GOLD),
    "sacred_grail": Look("trophy", _SKY, GOLD),
    "sacred_statue": Look("statue", _SKY, GOLD),
    "scroll_of_alchemy": Look("scroll-unfurled", VIOLET),
    "scroll_of_nature": Look("scroll-unfurled", _MOSS),
    "shielded_lantern": Look("lantern-flame", "#b0641e", GOLD),
    "shoes_of_stealth": Look("slipper", _NIGHT, STEEL),
    "timeless_jewel": Look("hourglass", _WINE, ICE),
    "toadstool_circle": Look("super-mushroom", _MOSS, RUBY),
    "toadstool_ring": Look("ring", _MOSS, RUBY),
    "vial_of_healing": Look("heart-bottle", TEAL, RUBY),
    "withered_claw": Look("bird-claw", "#5c2428"),
}

VISITORS = {
    "crone": Look("crone", "#542c58"),
    "scholar": Look("scholar", _SKY),
    "shaman": Look("shaman", _MOSS),
    "warlock": Look("warlock", _NIGHT),
    "escort_party": Look("wagon", TEAL),
    "food_ale": Look("beer", "#b0641e", GOLD),
    "pillage": Look("arson", "#8a3a2c", GOLD),
    "raid": Look("torch", "#54602c", GOLD),
    "conquer": Look("guarded-tower", "#2c58a8"),
    "war": Look("crossed-swords", RED, STEEL),
    "quest": Look("dragon-head", _PRIZE, JADE),
    "revolt": Look("broken-shield", _WINE, STEEL),
}

BELONGINGS = WEAPONS | ARMOR | HORSES | TREASURES

SITES = {
    "altar": Look("altar", _WINE),
    "cairns": Look("cairn", _PLATE),
    "hoard": Look("coins", AMBER, GOLD),
    "lair": Look("crossed-bones", RED),
    "pool": Look("droplet-splash", _SKY, ICE),
    "shrine": Look("shrine", VIOLET),
    "statue": Look("statue", _MOSS),
    "vault": Look("metal-gate", _NIGHT, STEEL),
}

CURSES = {
    "eyemist": Look("bleeding-eye", _PLATE),
    "squeak": Look("horn-call", AMBER),
    "wither": Look("dead-tree", _EARTH),
    "ill_health": Look("poison-cloud", "#54602c"),
    "ashes": Look("burning-embers", "#342c3c"),
    "disgust": Look("maggot", _WINE),
}

ACTIVITIES = {
    "move": Look("shoe-prints", TEAL),
    "hide": Look("hood", VIOLET),
    "search": Look("telescope", AMBER),
    "rest": Look("campfire", GREEN),
    "alert": Look("ringing-bell", RED),
    "trade": Look("gold-bar", _PRIZE),
    "hire": Look("beer", _EARTH),
    "enchant": Look("fairy-wand", _WINE),
}
