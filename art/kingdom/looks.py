"""The picture of every kind of place, place token, enemy and card, by content id."""

from art.staging import Look, staged

KINDS = {
    "home": Look("castle-emblem", "#b0402c"),
    "road": Look("wooden-sign", "#6c8c3c"),
    "village": Look("cottage", "#b8702c"),
    "temple": Look("capitol", "#2c8084"),
    "fountain": Look("fountain", "#3478b8"),
    "lair": Look("pawprint", "#8c3424"),
    "ruin": Look("tombstone", "#54646c"),
    "cave": Look("cave-mouth", "#6c5040"),
    "mountain": Look("peaks", "#587090"),
    "camp": Look("campfire", "#a8781c"),
    "enchanted": Look("sparkle", "#8440b0"),
}
ARCHETYPES = {
    "warrior": Look("crossed-swords", "#a83828"),
    "explorer": Look("bow", "#3c8450"),
    "mage": Look("pointed-hat", "#4850a8"),
}
ENEMIES = {
    "giant_rat": Look("rat", "#7c6444", scene="cave"),
    "thicket_spider": Look("spider", "#4c6c34", scene="web"),
    "gloom_bat": Look("bat", "#504080", scene="moon"),
    "orc": Look("orc", "#5c7c28", scene="peaks"),
    "bandit": Look("assassin", "#94582c", scene="forest"),
    "lizardfolk": Look("lizard-head", "#2c8068", scene="waves"),
    "skeleton": Look("skull", "#6c6c74", scene="hall"),
    "ogre": Look("ogre", "#9c6830", scene="hills"),
    "dire_wolf": Look("wolf", "#44607c", scene="moon"),
    "wraith": Look("ghost", "#3c7c80", scene="hall"),
    "iron_beetle": Look("beetle", "#846048", scene="cave"),
    "hollow_knight": Look("great-helm", "#4c5070", scene="storm"),
    "moss_troll": Look("troll", "#3c7c3c", scene="forest"),
    "marsh_hag": Look("crone", "#5c7444", scene="moon"),
    "minotaur": Look("minotaur", "#a04828", scene="hall"),
    "twin_gargoyles": Look("winged-demon", "#5c6478", scene="storm"),
    "manticore": Look("manticore", "#b07020", scene="peaks"),
    "basilisk": Look("great-serpent", "#287c5c", scene="cave"),
    "rune_golem": Look("golem", "#3468a0", scene="circle"),
    "elder_thorn": Look("treant", "#70682c", scene="forest"),
    "ember_dragon": Look("great-flying-dragon", "#b03020", scene="flames"),
    "lich_king": Look("lich", "#603490", scene="circle"),
}


def _pictures(table: str) -> dict[str, Look]:
    """One a line: an id, a colour, a scene, and props as art.staging describes them."""
    rows = (line.split(maxsplit=3) for line in table.strip().splitlines())
    return {name: staged(colour, scene, props) for name, colour, scene, props in rows}


CARDS = _pictures("""
short_sword #a04434 rays short-sword 0 0 68 steel
hand_axe #7c6838 forest hand-axe 0 0 66 steel; acorn -26 24 18 wood
boar_spear #5c7c3c hills spear 0 0 76 steel; footprint 26 24 18 shade
iron_mace #84543c hall mace 0 0 68 iron
hunting_bow #3c7c50 forest bow 0 0 68 wood; leaf 28 22 18 jade
rapier #903858 hall rapier 0 0 76 steel; flower 24 20 22 ruby
twin_daggers #44487c moon plain-dagger -8 2 54 steel -90; plain-dagger 8 2 54 gold
war_hammer #586878 storm large-hammer 0 0 66 steel
silver_sabre #3c6c9c stars relic-blade 0 0 70 ice; sparkle 24 18 20 glow
greatsword #8c3030 peaks great-sword 0 0 82 steel
halberd #a87428 rays poleaxe 0 0 76 steel
dragonbone_axe #a03820 flames great-axe 0 0 72 bone
leather_jerkin #6c7c44 hills vest 0 0 60 leather
quilted_coat #4c7890 hall tunic 0 0 62 ruby
chain_mail #586880 rays chain 0 0 80 haze; tabard 0 0 62 steel
scale_hauberk #2c6c74 waves breastplate 0 0 60 jade
plate_armour #40508c hall suit-of-armor 0 0 72 steel; sparkle 24 -20 18 glow
buckler #987038 hills round-shield 0 0 54 steel
oak_shield #487440 forest shield 0 0 60 wood; acorn 0 0 24 jade
kite_shield #4870a8 rays kite-shield 0 0 66 ruby
tower_shield #6c6058 peaks door-shield 0 0 70 iron
healing_potion #4c8c5c rays heart-bottle 0 0 62 ruby; sparkle 26 -16 16 glow
spirit_flask #3c4c94 stars round-bottom-flask 0 2 60 ice; bubbles 24 -18 22 glow
smoke_pellet #605868 moon cloud 4 -12 68 haze; cloud -16 2 40 stone; pouch 12 12 38 iron
old_map #7c5c34 hall torn-map 0 0 64 wood; x-mark 14 6 14 ruby
turncoat_cloak #88487c rays cloak -14 0 56 jade -10; cloak 14 2 56 amethyst 10
striding_boots #70903c hills streaks -22 0 40 glow; boot 6 0 56 leather
moor_pony #7c6c94 hills pony 0 0 66 wood
travellers_pack #58846c peaks knapsack 0 0 60 leather
hares_foot #88943c hills rabbit -4 0 56 bone; clover 26 22 22 jade
battle_fury #b03424 flames crossed-swords 0 -2 76 haze; fist 0 2 50 fire
keen_edge #387c98 circle broadsword 0 0 68 steel; sparkle 14 -14 34 glow
second_chance #3c8470 circle cycle 0 0 76 glow; perspective-dice-six 0 0 40 bone
firebolt #70284c storm burning-meteor 0 0 68 fire
ghost_shield #3c6484 moon heavy-shield 0 0 78 haze; ghost 0 0 42 ice
leaden_limbs #585070 cave chain -18 -12 44 steel; kettlebell 10 8 50 iron
healing_light #c09838 rays angel-wings 0 -4 84 glow; hearts 0 6 36 ruby
vanish #484484 forest hooded-head 0 -4 60 haze; shoe-prints 20 22 28 ice; sparkle -22 -14 18 glow
fleet_foot #409484 hills streaks -20 8 44 glow; winged-boot 4 0 58 gold
sky_stride #4888c4 peaks cloud -18 22 44 ice; cloud 24 12 30 ice; feathered-wing 2 -10 52 bone
far_sight #403884 stars crystal-ball 0 2 62 amethyst; eye 0 -4 28 glow
borrowed_colours #b0508c circle butterfly -14 -8 46 jade -20; butterfly 16 12 42 gold 20
copper_pouch #687848 hills pouch 0 0 52 leather
silver_purse #486888 rays pouch -8 -2 56 amethyst; coins 20 18 32 steel
bag_of_gold #984838 rays pouch 0 -4 64 wood; coins -22 20 32 gold; coins 22 20 32 gold
strongbox #84642c cave chest 0 -2 62 iron; coins 22 20 30 gold; gold-bar -20 22 30 gold
amber_beads #507058 forest bracelet 0 0 60 fire
ivory_comb #8c4c68 rays comb 0 0 62 bone -14
silver_candlestick #40486c hall lit-candelabra 0 0 66 steel
jade_idol #886034 circle statue 0 0 66 jade
pearl_necklace #2c7088 waves gem-pendant 0 -2 62 bone; scallop 26 22 24 ice
golden_mask #7c2c3c hall arcane-mask 0 0 62 gold
ruby_ring #345c50 rays ring 0 4 56 gold; emerald 0 -16 26 ruby
star_sapphire #2c3470 stars sapphire 0 0 56 ice; sparkle 0 0 34 glow
lucky_knucklebone #4c8448 rays clover 0 0 78 haze; perspective-dice-five 0 0 46 bone
dwarven_whetstone #985028 flames rock 0 14 50 stone; knife 4 -10 48 steel; sparkle -18 -6 20 glow
pilgrims_staff #a08448 peaks staff 0 0 76 wood; scallop 20 10 24 bone
swift_feather #5c98b8 storm streaks -20 14 40 glow; feather-wing 4 0 58 bone
bottomless_satchel #604488 stars whirlwind 0 -18 44 glow; ammo-bag 0 12 50 leather
poison_needle #446028 web rapier 0 -2 54 steel; droplet -22 20 24 venom
falling_block #6c5444 cave streaks 0 -22 40 glow 90; rock 0 8 52 stone
cursed_coin #542860 circle coins 0 8 52 gold; burning-eye 0 -20 30 amethyst
wailing_skull #2c5458 storm ghost -24 -12 34 haze -20; ghost 24 -12 34 haze 20; broken-skull 0 4 52 bone
dawn_blade #d08028 rays sun 0 0 76 glow; sun-blade 0 0 78 gold
aegis_of_ages #2c68a8 rays angel-wings 0 -6 92 glow; eye-shield 0 2 58 gold
chalice_of_life #2c8c5c rays nimbus 0 -26 40 glow; goblet 0 6 60 gold; hearts 0 -26 20 ruby
crown_of_stars #40309c stars crown 0 6 62 gold; sparkle 0 -28 22 glow; sparkle 28 -16 16 glow
wayfinder_compass #1c8090 circle compass-rose 0 0 72 gold; sparkle 26 -24 20 glow
""")

# Villages, temples and fountains show their people's emblem instead.
PLACES = _pictures("""
orc_lair #5c7c28 cave orc 0 0 62 venom
orc_stockade #8c4c28 flames guarded-tower -14 -4 60 shade; orc 8 6 52 venom
rat_warren #7c6444 cave rat 0 0 68 stone
spider_hollow #4c6c34 web spider 0 0 66 bone
bandit_hideout #94582c forest assassin -6 -2 58 bone; pouch 22 18 28 gold
bandit_ambush #405c44 moon crossbow 18 14 40 wood; assassin -8 -4 54 bone
lizardfolk_mire #2c8068 waves lizard-head 0 0 62 jade
ogre_den #9c6830 hills ogre 0 0 62 wood
wolf_thicket #44607c forest wolf 0 0 62 steel
beetle_mound #a07848 hills beetle 0 0 62 iron
forgotten_crypt #50586c hall tombstone -14 -4 52 stone; skull 12 8 44 bone
old_battlefield #7c4c3c hills crossed-swords 0 0 70 steel; skull 0 4 42 bone
haunted_manor #3c7c80 moon cottage -12 -4 60 shade; ghost 10 4 52 ice
broken_belfry #504080 moon bell 0 10 46 gold; bat 0 -18 50 iron
fallen_keep #4c5070 storm tower -18 -2 60 shade; great-helm 8 4 52 steel
sunken_library #2c6484 waves ghost 0 -14 44 ice; open-book 0 16 52 bone
crumbling_vault #84642c cave chest 0 8 52 gold; rock -14 -22 22 stone; rock 16 -24 16 stone
bat_roost #504080 cave bat 0 0 72 stone
smugglers_cave #6c5040 cave chest 16 16 36 wood; assassin -10 -4 52 bone
dripping_grotto #30708c cave lizard-head -4 2 54 jade; droplet 24 -18 20 ice
crystal_cavern #6848a0 cave crystal-cluster 0 0 62 ice
echoing_tunnel #7c6454 rays cave-mouth 0 0 66 stone
raiders_pass #687c98 peaks crossed-axes 0 0 72 steel; orc 0 4 46 venom
webbed_crag #707888 web peaks 0 14 70 shade; spider 0 -2 56 bone
hermits_peak #587cb0 peaks scholar 0 0 58 bone
eagles_eyrie #6c9cc4 peaks eagle 0 0 68 wood
healers_tent #689cb0 rays mortar -4 4 52 bone; hearts 20 -18 24 ruby
pedlars_cart #b08830 hills wagon 0 0 66 wood
guides_fire #3c7444 forest campfire -6 2 54 fire; compass-rose 22 -14 26 gold
smiths_wagon #a0502c flames anvil 0 10 54 steel; hammer 6 -18 34 wood
gamblers_booth #a03448 rays perspective-dice-six -8 -6 46 bone; coins 18 18 32 gold
seers_pavilion #583c94 stars crystal-ball 0 0 60 amethyst
moonlit_grove #3c5c94 moon dead-tree 0 2 64 ice
glass_tower #7058b8 stars tower 0 0 66 ice
drowned_palace #287c98 waves capitol 0 0 60 jade
endless_maze #985078 circle maze 0 0 54 gold
singing_stones #6c54a0 hills rune-stone -8 4 56 stone; notes 22 -16 28 glow
""")
ALL = KINDS | ARCHETYPES | ENEMIES | CARDS | PLACES
