"""The picture of every item, spell, skill and card, and the pictogram of everything else.

An entry is `ID PICTOGRAM [FINISH [ACCENT FINISH]]`: a finish of `art.staging`, and a smaller pictogram to set
it apart from its like.
"""

from art.staging import MATERIALS, Look, staged

PLAIN, LEATHERN, ARCANE, RELIC, VEILED = "#56606a", "#3c4838", "#5f4190", "#a8741a", "#3c3850"
LORES = {
    "fire": ("#b8481c", "flames"),
    "storm": ("#2c6494", "storm"),
    "light": ("#a87820", "rays"),
    "runes": ("#28706c", "circle"),
    "grave": ("#443c64", "stars"),
    "blight": ("#54741c", "web"),
}
DECKS = {"obstacle": "#8c5a1c", "encounter": "#8c2824", "power": "#54348c"}


def _entries(text: str) -> list[list[str]]:
    return [entry.split() for entry in text.replace("\n", ",").split(",") if entry.strip()]


def _set(colour: str, scene: str, text: str, usual: str = "bone") -> dict[str, Look]:
    found = {}
    for key, icon, *rest in _entries(text):
        finish = rest[0] if rest else usual
        props = f"{icon} -4 -3 62 {finish}; {rest[1]} 25 24 30 {rest[2]}" if len(rest) > 1 else ""
        found[key] = Look(icon, colour, MATERIALS[finish], scene, props)
    return found


_WEAPONS = """
    halberd poleaxe, crude_weapon club wood, staff staff wood, scimitar scimitar, fangs fangs bone
    horns horns bone, dagger plain-dagger, unarmed fist leather, broadsword broadsword
    bastard_sword great-sword
    short_sword short-sword, elven_sword relic-blade steel leaf jade, rapier rapier, falx sickle
    claws bird-claw bone, great_flail morning-star stone, great_hammer large-hammer, scythe scythe
    axe hand-axe
    throwing_axe hand-axe steel streaks bone, battle_axe great-axe, tool mining-diamonds
    katana dripping-sword
    katar kunai, kusarigama sickle steel chain steel, spear spear, whip vine-whip wood, flail morning-star
    mace mace, sabre scimitar gold, trident trident, arquebus musket wood, composite_bow bow bone
    short_bow bow wood, elven_bow longbow wood leaf jade, longbow longbow wood, crossbow crossbow wood
    repeating_crossbow crossbow steel cog gold, blowpipe blowpipe wood, sling sling bone
    lead_sling sling bone ball steel, javelin spear wood streaks bone, heavy_javelin pike steel streaks bone
    pistol crossed-pistols, net net wood, shuriken shuriken, sting spiked-tentacle venom, boulder rock stone
"""
_DEFENCES = """
    buckler circular-shield, crude_shield door-shield wood, shield round-shield, great_shield kite-shield
    leather_armour tunic leather, elven_armour mail-shirt jade, cuirass breastplate, chain_mail mail-shirt
    lorica vest, yoroi vest ruby, superior_armour breastplate gold, full_armour suit-of-armor
"""
_GEAR = """
    lute notes wood
    torch torch fire, lantern lantern-flame gold, rope rope-coil wood, pitons nails steel
    lockpicks lockpicks steel, trap_tools wrench steel, probing_pole pole wood
    provisions roast-chicken leather
    bandages bandage-roll, strong_ale beer gold, whetstone rock stone plain-dagger steel
    soft_boots soft-shoe leather, gem diamond ruby
"""
_POTIONS = """
    poison_potion vial venom skull bone, dexterity_potion potion jade hand bone
    heroes_potion tall-flagon gold crossed-swords steel, strength_potion round-bottom-flask fire fist bone
    mana_potion bubbling-potion ice, healing_potion heart-bottle ruby, antidote corked-tube jade
    smelling_salts bottle-vapors, holy_water jar ice cross gold, magic_components mortar stone sparkle gold
    sorcery_scroll rolled-scroll
"""
_VEILED = """
    potion potion, broadsword broadsword, axe hand-axe, battle_axe great-axe, spear spear, dagger plain-dagger
    longbow longbow, shield round-shield, leather_armour tunic, chain_mail mail-shirt, ring ring
    amulet gem-pendant, cloak cloak, boots boot, wand crystal-wand
"""
_MAGIC = """
    duellists_sword rapier ice sparkle gold, ember_sword broadsword fire small-fire fire
    hewing_axe hand-axe ice sparkle gold, giantsbane great-axe ice giant bone, dawn_spear spear gold sun gold
    whisper_dagger plain-dagger amethyst crescent ice, true_bow longbow gold archery-target ruby
    storm_bow longbow ice lightning-bolt gold, warding_shield eye-shield ice
    steadfast_shield heavy-shield gold, shadow_leathers tunic stone crescent ice
    feather_mail mail-shirt ice feather-wing bone, ring_of_might ring gold fist ruby
    ring_of_wits signet-ring ice, owl_amulet gem-pendant ice owl bone, lion_amulet gem-pendant gold lion gold
    mist_cloak cloak ice mist bone, salamander_cloak cloak ruby gecko fire, striding_boots winged-boot gold
    focusing_wand crystal-wand ice
"""
_RELICS = """
    oathkeeper sun-blade steel, mountain_splitter great-axe steel peaks stone
    moonstring longbow ice crescent bone
    mail_of_the_last_watch mail-shirt steel tower stone, heart_of_the_deep crowned-heart ruby
"""
_SPELLS = {
    "fire": """ember_dart flaming-arrow, fireball burning-meteor, ring_of_cinders fire-ring
        burning_blade fireball-sword, mantle_of_coals cloak fire small-fire gold
        cinder_warden player-pyromaniac""",
    "storm": """lightning lightning-bolt gold, thunderclap thundercloud, gale whirlwind
        wind_step player-teleport
        tailwind winged-boot, wall_of_wind mist""",
    "light": """healing_light hearts ruby sparkle bone, dawn sun, sun_lance spear bone sun gold
        dazzle sunbeams
        sanctuary shrine, cleanse droplet-splash ice""",
    "runes": """rune_of_iron rune-tablet stone anvil steel, rune_of_wrath rune-stone ruby crossed-axes steel
        rune_of_binding chain steel, rune_of_sundering cracked-shield gold, hammer_rune large-hammer ice
        rune_of_warding rune-tablet ice shield gold""",
    "grave": """bone_shards bone-knife, leech_life bleeding-hearts ruby
        grave_chill cold-heart ice, dread ghost
        deathless_vigour ankh jade, reap scythe steel""",
    "blight": """venom_spit gloop, miasma poison-cloud, evil_eye bleeding-eye
        puppet_strings hand bone player wood
        mind_leech brain-freeze amethyst, frenzy muscle-up ruby""",
}
_SPELL_FINISHES = {"fire": "fire", "storm": "ice", "blight": "venom"}
_COMBAT = """
    escort double-team, whirling_death whirlwind, hatred_ashfang orc bone broken-heart ruby
    hatred_barrow lich bone broken-heart ruby, hatred_mire frog bone broken-heart ruby
    hatred_cinder arcane-mask bone broken-heart ruby
    endurance crowned-heart, anticipation duel, expert_archer archer, martial_arts fist, quick_attacks daggers
    berserker axe-swing, parry crossed-sabres, unstoppable_charge boot-stomp, cunning_fighter fox
    two_weapons dervish-swords, concentration on-target, cruel dripping-knife, scarred cut-palm
    battle_dance spinning-sword, quick_draw diving-dagger, vital_shot shot-through-the-heart
    accurate_shot archery-target, lethal_shot barbed-arrow, elite knight-helmet, shield_charge bolt-shield
    mighty muscle-up, brutal_blow battered-axe, lethal_blow decapitation, powerful_blow cracked-shield
    forceful_blows hammer-drop, expert_thrower kunai, combat_master all-for-one, sword_master crossed-swords
    giant_slayer giant, underworld_hatred cross, dirty_fighting bowie-knife, quick_reload crossbow
    resilient anvil, thunderous_roar horn-call, armour_bearer breastplate, expert_marksman target-arrows
    rapid_fire arrow-cluster, manoeuvre sideswipe
"""
_ACADEMIC = """
    animal_training wolf, poison_craft poison-cloud, linguist rolled-scroll, distract uncertainty
    giant_tamer golem, favour_healing health gold, favour_warding angel-wings gold
    favour_radiance sunbeams gold, favour_scourge sun-blade gold, favour_caprice perspective-dice-random ruby
    favour_regrowth regeneration ruby, favour_quagmire gloop ruby, favour_inner_fire heartburn ruby
    eloquence speech-bubbles, quick_study scholar
    battle_mage fireball-sword, battle_mage_learnt fireball-sword bone book gold, herbalism sprout
    inspiring castle-flag, rally horn-call, rousing_music notes, martial_teacher fencer, torturer spiked-cuffs
    veteran_caster pointed-hat, unflinching lion, reckless_magic burning-book, first_aid bandage-roll
    recover_mana crystal-ball, alchemy fizzing-flask, secrets_of_magic open-book, cold_blood cold-heart
    iron_will tower
"""
_EXPLORATION = """
    lucky horseshoe, sapper cog, great_explorer compass, expert_rider lancer, tracking footprint, pilfer pouch
    vault player-teleport, stealth soft-shoe, survival campfire, trapper noose, swift winged-boot
    acrobat player-dodge, pathfinder trail, hunter pawprint, locksmith three-keys, ambusher cloak-and-dagger
    spring_up player-lift, climber grappling-hook, hide hood, elusive divert, lynx eye, trap_handler bear-trap
    deft_hands glove, feline_reflexes cat, eagle_eye eagle
"""
_NATURAL = """
    devour bone-bite, hurl heavy-fall, camouflage grass, sentry ringing-bell, familiar owl
    lycanthropy wolf-howl, deadly_gaze bleeding-eye, mount horse, furious_mount boar-head
    night_blind closed-eye
    absorb_mana implosion, sting spiked-tentacle, breath_3 heat-haze, breath_4 dragon-breath
    breath_5 dragon-head, vermin rat, aura aura, enchanted_attacks lightning-sword, sweep slash-ring
    brutal crush, shriek ghost, coward rabbit, tail_swipe gecko, two_attacks crossed-axes
    life_drain bleeding-hearts, charge minotaur, stupid uncertainty, ethereal mist, hypnosis fluffy-swirl
    ignores_difficult_ground hoof, underworld demon, missile_immunity barrier, invulnerable heavy-shield
    throw_rocks rock, clumsy falling, multiple_attacks hydra, undead skull, trample footprint
    constrict_1 snake, constrict_2 great-serpent, regeneration regeneration, magic_resistance eye-shield
    keen_senses far-peer, huge mountains, large golem, small squirrel, shambling snail, fearsome monster-skull
    tentacles suckered-tentacle, diseased maggot, venom venomous-snake, paralysing_venom spider-face
    flight batwings, corrupt_vomit acid, vulnerable_to_fire small-fire, aquatic fish
"""
_CARDS = {
    "obstacle": """
        locked_door hall door -8 0 70 wood; padlock 24 18 36 gold
        iron_door hall portcullis -6 -2 72 steel; padlock 26 20 32 iron
        riddle circle door -14 2 66 stone; uncertainty 24 -8 40 gold
        darkness cave cave-mouth 0 4 130 shade; candle 0 16 44 bone; eye -30 -22 20 glow; eye 31 -12 16 glow
        pit cave stakes 0 32 60 shade; falling 0 -6 58 bone
        stakes hall stakes 0 10 70 steel; skull 24 -22 22 bone
        shock storm player-thunder-struck 0 2 70 ice
        darts hall arrow-flights 4 0 58 steel; streaks -30 -18 26 glow
        closing_walls hall crate -38 0 44 stone; crate 38 0 44 stone; player-despair 0 2 50 bone
        choking_gas cave poison-cloud 0 -2 68 venom; bubbles -32 24 22 haze
        flame_jet hall dragon-head -26 0 44 stone; burning-meteor 18 2 52 fire 135
        snare web bear-trap 0 8 74 steel
        poisoned_needle web dripping-knife -4 0 62 steel; droplet 28 20 24 venom
        rockfall cave stalactites 0 -32 90 shade; rock -12 8 46 stone; rock 24 4 28 stone 30
        hex_glyph circle pentangle 0 0 76 glow; bleeding-eye 0 2 40 amethyst
    """,
    "power": """
        fortune stars perspective-dice-six -14 4 48 ruby; perspective-dice-one 24 -10 36 bone 20
        knitting_flesh circle regeneration 0 0 66 jade
        second_wind storm hearts 0 2 56 ruby; mist 26 -22 30 glow
        fury flames axe-swing 0 0 70 steel
        iron_hide peaks golem 0 2 70 steel
        envenomed web dripping-blade 0 0 70 venom
        dread_aspect storm demon 0 -4 92 shade; monster-skull 0 6 52 bone
        cruel_edge rays croc-sword 0 0 72 steel; sparkle 26 -24 18 glow
        spell_ward circle eye-shield 0 0 64 amethyst
        war_cry peaks horn-call 0 0 68 gold
        black_well stars cauldron 0 12 54 iron; fluffy-swirl 0 -22 34 glow
        unbowed rays chain 0 10 84 haze; fist 0 0 60 ruby
    """,
    "encounter": """
        wanderers cave shoe-prints -26 16 30 glow 40; goblin 12 -4 56 venom
        enemies hall orc -28 -6 42 shade; orc 28 -6 42 shade; goblin-axe 0 8 58 steel
        special_creature cave great-troll 0 2 78 stone
        thief moon hooded-head -10 -2 62 iron; pouch 26 18 32 gold
        ambush web eye -30 -24 22 glow; eye 32 -18 18 glow; assassin 0 8 58 steel
        reinforcements hall pikeman -28 0 46 shade; pikeman 28 0 46 shade; castle-flag 0 2 62 ruby
    """,
}
_SIGNS = {
    "companion": """sellsword footman, lookout bowman, sawbones bandage-roll, hired_ogre ogre, wolf wolf
        owl owl, fen_cat cat, war_boar boar-head, horse horse, werewolf wolf-howl
        tree_giant treant, stone_giant golem, iron_giant anvil""",
    "attribute": """move boot, melee crossed-swords, strength fist, shooting bow, natural_armour scallop
        armour breastplate, agility player-dodge, intelligence open-book, mana crystal-ball, courage lion
        vitality hearts, dexterity lockpicks, perception eye""",
    "condition": """prone falling, stunned sparkle, frightened ghost, wounded glass-heart, sick maggot
        poisoned droplet, immobile chain, held hourglass""",
    "fixture": """chest chest, table trestle, barrels barrel, crates crate, bed bed, wardrobe door-shield
        bookcase book, weapon_rack crossed-axes, alchemy_table fizzing-flask, sorcery_table crystal-ball
        hearth campfire, tomb tombstone, throne throne, fountain fountain, altar altar, statue statue
        well water-drop, rune_circle pentangle, mushrooms super-mushroom, mirror looking-glass
        snake_nest viper, foul_vent poison-cloud, bone_pile crossed-bones, prisoner bare-head, witch crone
        resting_point health-increase, recovery_point health, cell cage""",
    "treasure": """purse pouch, hoard coins, jewels gem, physicians_case salve-pot, alchemists_case flask
        explorers_kit knapsack, armoury anvil, scholars_cache tome, enchanted_prize fairy-wand
        ancient_relic goblet""",
    "adventure": """toll_house bridge, hollow_crown crown, drowned_cells cage, three_furnaces fire-ring
        long_stair stairway, generated maze, wolf_pits howling-wolf, tide_bell bell, sand_archive pyramids
        rime_gate portcullis, last_kiln demon, wolves_at_dusk wolf, high_pass peaks
        fen_lights candle, cinder_camp campfire""",
    "faction": "ashfang orc, barrow lich, mire frog, cinder fire-symbol",
    "lore": """fire fire, storm thundercloud, light sun, runes rune-tablet, grave tombstone
        blight poison-cloud""",
    "hero": """brannoch order-knight, hild axeman, torvek great-axe, sylwen bowman, pim lockpicks
        odrun rune-tablet, ysolde fire, caelith shaman""",
    "creature": """wyvern wyvern, wraith mist, fen_serpent great-serpent, basilisk lizard-head
        orc_raider orc, orc_spearman goblin-spear, orc_archer bow, ash_wolf wolf
        goblin_cutpurse goblin
        orc_ravager goblin-axe, goblin_hexer shaman, cave_troll troll, orc_captain goblin-sword
        orc_warlord horned-head, shambler broken-skull, skeleton_spearman skull, skeleton_archer death-skull
        embalmed bandage-roll, crypt_bat bat, barrow_guard cracked-helm, bonecaller warlock
        bone_colossus monster-skull, barrow_wight ghost, hollow_king lich, bogling frog
        bogling_harpooner harpoon-trident, bogling_slinger sling, fen_spider spider, marsh_rats rat
        mire_lurker kraken, fen_hag crone, moss_hulk treant, bogling_chief trident, brood_mother great-spider
        cultist hooded-head, temple_guard pikeman, cult_arbalist crossbowman
        ember_hound howling-wolf, imp imp
        zealot morning-star, pyromancer player-pyromaniac, slag_brute golem, ash_knight great-helm
        warg wolf-head, hill_giant large-hammer, crag_giant giant
        furnace_fiend winged-demon""",
    "rule": "saddle horseshoe, from_above player-dodge",
    "term": """party castle-flag, heroes castle-flag, dark burning-eye, coins coins, hands glove, body tunic
        pack knapsack, door door, arch cave-mouth, reinforced portcullis, secret key, obstacle bear-trap
        encounter monster-skull, power burning-eye, manoeuvre sideswipe, fortune clover, lock padlock
        trap bear-trap, exit stairway, retrieve crown, rescue cage, seal fire-ring, water ocean-emblem
        difficult cairn, stairs stairway, chasm falling, rock capitol, walkway bridge, ladder hole-ladder""",
}


def _cards() -> dict[str, Look]:
    found = {}
    for deck, text in _CARDS.items():
        for line in text.strip().splitlines():
            key, scene, props = line.split(maxsplit=2)
            found[key] = staged(DECKS[deck], scene, props)
    return found


def _spells() -> dict[str, Look]:
    sets = (_set(*LORES[lore], text, _SPELL_FINISHES.get(lore, "bone")) for lore, text in _SPELLS.items())
    return {key: one for each in sets for key, one in each.items()}


_UNKNOWN = ", ".join(f"unknown_{key} {icon} amethyst uncertainty gold" for key, icon in _entries(_VEILED))
LOOKS: dict[str, dict[str, Look]] = {
    "item": _set("#7c3028", "rays", _WEAPONS, "steel")
    | _set(PLAIN, "rays", _DEFENCES, "steel")
    | _set(LEATHERN, "rays", _GEAR)
    | _set("#286068", "rays", _POTIONS)
    | _set(VEILED, "stars", _UNKNOWN)
    | _set(ARCANE, "stars", _MAGIC)
    | _set(RELIC, "rays", _RELICS),
    "spell": _spells(),
    "skill": _set("#7c4428", "rays", _COMBAT)
    | _set("#344c80", "rays", _ACADEMIC)
    | _set("#3c6434", "rays", _EXPLORATION)
    | _set("#584860", "rays", _NATURAL),
    "card": _cards(),
    "injury": {"any": Look("broken-bone", "#802828")},
    **{kind: _set(LEATHERN, "hall", text) for kind, text in _SIGNS.items()},
}
UNPICTURED = Look("sparkle", PLAIN)
"""For mere words, such as the rules' modifiers."""


def look(kind: str, key: str) -> Look:
    if kind == "hero" and key not in LOOKS[kind]:
        return Look("player", LEATHERN)
    return LOOKS.get(kind, {}).get("any" if kind == "injury" else key, UNPICTURED)
