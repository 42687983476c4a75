"""The pictogram and colour of every piece, by content id. Ids are unique within a table only."""

from art.palette import AMBER, BONE, GOLD, GREEN, RED, STEEL, TEAL, VIOLET
from art.staging import ICE as ICE
from art.staging import JADE as JADE
from art.staging import MATERIALS as MATERIALS
from art.staging import RUBY as RUBY
from art.staging import WOOD as WOOD
from art.staging import Look as Look
from art.staging import staged as staged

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
    "wolf_b": Look("howling-wolf", "#6c5c50", scene="moon"),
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
    "ointment_of_steel": Look("salve-pot", _PLATE, STEEL),
}

HORSES = {
    "pony": Look("pony", "#6c843c"),
    "workhorse": Look("horse", "#84603c"),
    "warhorse": Look("warhorse", "#44567c"),
}

_SKY, _NIGHT, _WINE, _MOSS, _EARTH, _SOOT = "#3f7a8c", "#343c6c", "#84305c", "#4c8040", "#7c5c38", "#342c3c"

TREASURES = {
    "7_league_boots": staged(_SKY, "peaks", "streaks -24 2 36 glow; boot 6 -2 54 leather -14"),
    "alchemists_mixture": staged(AMBER, "hall", "fizzing-flask 0 0 60 venom; sparkle -26 -14 16 glow"),
    "amulet": staged(VIOLET, "circle", "gem-pendant 0 0 62 gold; sparkle 0 13 16 glow"),
    "ancient_telescope": staged(_NIGHT, "stars", "crescent -26 -18 20 glow; telescope 4 4 60 gold"),
    "battle_bracelets": staged(RED, "hills", "spiked-cuffs 0 0 70 steel"),
    "beast_pipes": staged(_MOSS, "forest", "pipes -6 4 52 wood -10; notes 26 -14 20 gold"),
    "bejeweled_dwarf_vest": staged(
        _WINE, "cave", "vest 0 0 60 gold; diamond 0 0 16 ruby; emerald -11 15 11 jade; emerald 11 15 11 ice"
    ),
    "belt_of_strength": staged(RED, "peaks", "muscle-up 0 -8 62 shade; belt 0 12 70 leather"),
    "black_book": staged(_SOOT, "flames", "tome 0 0 58 iron -8; pentangle 2 -4 26 glow"),
    "blasted_jewel": staged(_SOOT, "storm", "bomb-explosion 0 0 78 haze; crystal-cluster 0 0 60 ruby"),
    "book_of_lore": staged(VIOLET, "hall", "book 0 2 64 gold; sparkle 26 -20 18 glow"),
    "chest": staged(_EARTH, "cave", "chest 0 0 60 leather; coins 26 20 24 gold"),
    "cloak_of_mist": staged(_SKY, "hills", "cloak 0 -2 60 ice; mist -24 18 30 glow; mist 26 12 26 glow"),
    "cloven_hoof": staged("#5c2428", "flames", "hoof 0 0 58 bone"),
    "crypt_of_the_knight": staged(_NIGHT, "moon", "tombstone -4 2 56 stone; broadsword 22 12 38 steel 135"),
    "crystal_ball": staged(VIOLET, "stars", "crystal-ball 0 0 60 ice; sparkle 8 -6 20 glow"),
    "deft_gloves": staged(TEAL, "rays", "glove 0 2 60 bone 12; sparkle -24 -18 16 glow"),
    "dragon_essence": staged(VIOLET, "cave", "drake 14 -10 56 haze; bottle-vapors -8 4 58 ruby"),
    "dragonfang_necklace": staged(RED, "cave", "fang-necklace 0 0 64 bone"),
    "draught_of_speed": staged(TEAL, "storm", "streaks -26 4 32 glow; bottled-bolt 6 0 56 gold 14"),
    "elusive_cloak": staged(_NIGHT, "forest", "flying-cape -16 0 56 haze; flying-cape 6 0 62 jade"),
    "elven_slippers": staged(_MOSS, "forest", "slipper 8 -10 50 jade; slipper -4 10 58 gold"),
    "enchanted_meadow": staged(
        _MOSS, "hills", "flower -28 20 20 ruby; daisy 0 2 56 gold; butterfly 28 -12 20 ice"
    ),
    "enchanters_skull": staged(VIOLET, "circle", "fire 0 -16 44 glow; skull 0 6 52 bone"),
    "eye_of_the_idol": staged(_WINE, "hall", "burning-eye 0 0 62 fire"),
    "eye_of_the_moon": staged(_NIGHT, "stars", "crescent -4 0 68 ice; eye 12 -6 38 bone"),
    "flowers_of_rest": staged(_WINE, "hills", "leaf -22 18 28 jade; flowers 2 -2 58 bone"),
    "flying_carpet": staged(
        _SKY, "stars", "cloud -22 22 40 haze; cloud 28 -20 30 haze; carpet 0 0 70 ruby -10"
    ),
    "garb_of_speed": staged(TEAL, "hills", "streaks -28 8 30 glow; tunic 4 0 60 bone 8"),
    "girtle_of_energy": staged(VIOLET, "storm", "girdle 0 2 72 gold"),
    "glimmering_ring": staged(
        _SKY, "stars", "ring 0 2 58 gold; sparkle 12 -22 24 glow; sparkle -24 4 14 glow"
    ),
    "gloves_of_strength": staged(RED, "rays", "fist 0 0 60 leather"),
    "glowing_gem": staged(AMBER, "cave", "sun 0 0 84 glow; emerald 0 0 48 jade"),
    "golden_arm_band": staged(TEAL, "hall", "bracelet 0 0 60 gold -12; sparkle 24 -18 16 glow"),
    "golden_crown": staged(RED, "hall", "queen-crown 0 0 64 gold; diamond 0 12 12 ruby"),
    "golden_icon": staged(_SOOT, "circle", "ankh 0 0 62 gold 45"),
    "good_book": staged(_SKY, "rays", "cross 0 -20 30 glow; open-book 0 12 62 bone"),
    "gripping_dust": staged(
        AMBER, "hills", "pouch -6 2 54 leather -14; sparkle 26 10 16 glow; sparkle 28 -12 12 glow"
    ),
    "handy_gloves": staged(_EARTH, "hall", "glove-pair 0 0 68 gold"),
    "hidden_ring": staged(_NIGHT, "forest", "signet-ring 0 0 58 steel"),
    "imperial_tabard": staged(_WINE, "hall", "tabard 0 0 62 amethyst; queen-crown 0 -2 20 gold"),
    "lost_keys": staged(_PLATE, "web", "three-keys 0 0 58 gold -14"),
    "lucky_charm": staged(AMBER, "rays", "horseshoe 0 0 62 steel; clover 0 -2 30 jade"),
    "magic_spectacles": staged(VIOLET, "circle", "spectacles 0 0 72 gold; sparkle 18 0 18 glow"),
    "magic_wand": staged(
        _NIGHT, "stars", "fairy-wand 0 2 60 gold; sparkle -14 -18 16 glow; sparkle 26 12 14 glow"
    ),
    "map_of_lost_castle": staged(_PLATE, "peaks", "castle-map 0 0 62 bone -6"),
    "map_of_lost_city": staged(AMBER, "cave", "map 0 0 64 bone 6; compass 26 20 22 gold"),
    "map_of_ruins": staged(_MOSS, "forest", "torn-map 0 0 64 wood 5; demolish 0 0 34 shade 5"),
    "mouldy_skeleton": staged("#54602c", "web", "bone-bite 0 0 58 bone; super-mushroom 28 22 18 venom"),
    "oil_of_poison": staged(_SOOT, "cave", "potion -4 0 58 venom; skull 28 18 20 bone"),
    "ointment_of_bite": staged(RED, "hall", "jar -6 2 54 bone; tooth 24 14 28 steel"),
    "ointment_of_steel": staged(_PLATE, "rays", "salve-pot 0 0 58 steel"),
    "penetrating_grease": staged(_EARTH, "rays", "dripping-blade 0 0 60 steel"),
    "phantom_glass": staged(_NIGHT, "hall", "ghost 24 -10 34 haze; looking-glass -6 2 62 ice"),
    "potion_of_energy": staged(AMBER, "storm", "brandy-bottle 0 0 60 ruby; lightning-bolt 26 -8 26 glow"),
    "poultice_of_health": staged(_MOSS, "hills", "mortar 0 0 58 bone"),
    "power_boots": staged(RED, "storm", "iron-boot 0 0 58 steel"),
    "power_gauntlets": staged(RED, "flames", "gauntlet 0 0 62 steel -10"),
    "quick_boots": staged(TEAL, "hills", "winged-boot 0 0 66 wood"),
    "reflecting_grease": staged(_SKY, "rays", "tall-flagon 0 0 64 ice; sparkle 24 -16 20 glow"),
    "regent_of_jewels": staged(_WINE, "rays", "diamond 0 10 58 ice; crown 0 -22 28 gold"),
    "remains_of_thief": staged(
        _EARTH, "cave", "crossed-bones 0 0 56 bone; pouch 26 18 24 leather; coins -28 20 18 gold"
    ),
    "royal_sceptre": staged(VIOLET, "hall", "sceptre 0 0 64 gold"),
    "sacred_grail": staged(_SKY, "hall", "nimbus 0 -28 36 glow; trophy 0 6 52 gold"),
    "sacred_statue": staged(_SKY, "forest", "statue 0 2 64 gold"),
    "scroll_of_alchemy": staged(
        VIOLET, "hall", "scroll-unfurled -2 0 58 bone; round-bottom-flask 24 16 28 amethyst"
    ),
    "scroll_of_nature": staged(_MOSS, "forest", "leaf 18 14 34 jade; rolled-scroll -2 -2 64 bone"),
    "shielded_lantern": staged("#b0641e", "cave", "sun 0 4 76 haze; lantern-flame 0 0 60 gold"),
    "shoes_of_stealth": staged(_NIGHT, "moon", "soft-shoe 0 6 62 iron"),
    "timeless_jewel": staged(_WINE, "stars", "sapphire 0 0 68 ice; hourglass 0 0 28 gold"),
    "toadstool_circle": staged(
        _MOSS,
        "moon",
        "super-mushroom -26 10 24 bone; super-mushroom 26 10 24 bone; super-mushroom 0 10 44 ruby",
    ),
    "toadstool_ring": staged(_MOSS, "circle", "toadstool-ring 0 0 64 ruby"),
    "vial_of_healing": staged(TEAL, "rays", "heart-bottle 0 0 60 ruby"),
    "withered_claw": staged("#5c2428", "web", "bird-claw 0 0 60 stone"),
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

# What a spell can turn someone into, and the companions that magic gives.
FORMS = {
    "dragon": MONSTERS["tremendous_flying_dragon"],
    "lion": Look("lion", "#b0741e", GOLD, "hills"),
    "eagle": Look("eagle", "#4c6c8c", WOOD, "peaks"),
    "bird": Look("songbird", _SKY, ICE, "forest"),
    "squirrel": Look("squirrel", "#84502c", WOOD, "forest"),
    "frog": Look("frog", "#2c6c54", JADE, "waves"),
    "mist": Look("mist", "#647488", ICE, "moon"),
}
COMPANIONS = {
    "familiar": Look("raven", "#542c58", BONE, "moon"),
    "phantom": Look("hooded-head", "#3c5c94", ICE, "stars"),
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
    "fly": Look("feathered-wing", _SKY),
    "remote_peer": Look("far-peer", _NIGHT),
    "remote_enchant": Look("far-enchant", _WINE),
    "read_runes": Look("rune-tablet", VIOLET),
}
