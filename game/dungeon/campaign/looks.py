"""The pictograms of the campaign's terrains, cards and choices."""

from art.dungeon import looks

TERRAINS = {
    "forest": "pine-tree", "mountain": "mountains", "plain": "grass", "swamp": "frog", "desert": "palm-tree",
    "volcanic": "lava", "glacier": "flake", "sea": "ocean-emblem", "river": "fish", "road": "wooden-sign",
}  # fmt: skip
CARDS = {
    "wolf_pack": "howling-wolf", "lost_trail": "compass", "good_hunting": "elk-head", "old_shrine": "shrine",
    "woodcutter": "hand-axe", "rockfall": "rock", "raiders": "orc", "thin_air": "peaks",
    "old_mine": "mine-wagon", "hermit": "hooded-head", "thunderstorm": "thundercloud", "drovers": "sheep",
    "battlefield": "cracked-helm", "watchfires": "campfire", "risen_dead": "lich", "marsh_fever": "mist",
    "quagmire": "gloop", "healing_herbs": "leaf", "sandstorm": "whirlwind", "thirst": "desert-skull",
    "oasis": "palm-tree", "buried_tomb": "pyramids", "ash_rain": "burning-embers",
    "kiln_patrol": "great-helm",
    "fire_glass": "crystals", "blizzard": "flake", "crevasse": "falling", "frozen_traveller": "knapsack",
    "gale": "lightning-storm", "pirates": "crossed-sabres", "becalmed": "anchor", "flotsam": "barrel",
    "rapids": "splash", "sunken_tree": "dead-tree", "bank_archers": "bowman", "good_fishing": "fish",
    "highwaymen": "daggers", "pilgrims": "scallop", "courier": "horse", "broken_cart": "wagon",
    "assassin": "assassin", "war_band": "crossed-axes", "hex": "pentangle", "fouled_well": "poison-cloud",
    "night_thieves": "cloak-and-dagger", "false_guide": "hood",
}  # fmt: skip
VERBS = {
    "stay": "hourglass", "go_out": "trail", "camp": "campfire", "enter": "castle-emblem", "halt": "hourglass",
    "delve": "torch", "epic": "crossed-swords", "wayside": "wooden-sign", "join": "player",
}  # fmt: skip
BOAT, LAIR, PROVISIONS = "anchor", "cave-mouth", "meat"


def of_adventure(adventure: str) -> str:
    return looks.look("adventure", adventure).icon
