"""The picture of every card, enemy and event, by content id."""

from art.staging import Look, staged

ICE, NIGHT, SNOW = "#bcdcf0", "#141c30", "#f0f6fc"
HEROES = {
    "warden": Look("kite-shield", "#34608c"),
    "priestess": Look("sun", "#98741c"),
    "pyromancer": Look("fire", "#b8481c"),
    "cutpurse": Look("daggers", "#5c4884"),
    "huntress": Look("bow", "#3c7848"),
    "berserker": Look("great-axe", "#942c2c"),
    "rimecaller": Look("flake", "#2c8898"),
}
REWARD = "#80643c"
TERRAINS = {
    "wildlands": Look("pine-tree", "#38744c"),
    "deadlands": Look("tombstone", "#40589c"),
    "borderlands": Look("guarded-tower", "#a04434"),
}
CONDITIONS = {
    "burning": Look("small-fire", "#d05818"),
    "poison": Look("droplet", "#548c1c"),
    "weakness": Look("broken-bone", "#6c6488"),
    "daze": Look("fluffy-swirl", "#a8801c"),
}
ENEMIES = {
    "snow_wolf": Look("wolf", "#5c84a0", scene="forest"),
    "ice_adder": Look("viper", "#3c9488", scene="cave"),
    "crag_harpy": Look("eagle", "#7c7c58", scene="peaks"),
    "tusker": Look("boar-head", "#846444", scene="forest"),
    "hornfolk_raider": Look("minotaur", "#5c7c38", scene="peaks"),
    "hornfolk_shaman": Look("shaman", "#3c7c5c", scene="circle"),
    "cave_bear": Look("bear-head", "#74543c", scene="cave"),
    "frost_troll": Look("great-troll", "#44849c", scene="peaks"),
    "rattlebones": Look("skull", "#647090", scene="moon"),
    "corpse_candle": Look("candle-fire", "#3c8c94", scene="waves"),
    "grave_crawler": Look("monster-skull", "#586c5c", scene="cave"),
    "frozen_dead": Look("cracked-helm", "#4c7cac", scene="storm"),
    "barrow_guard": Look("great-helm", "#505884", scene="hall"),
    "wailing_shade": Look("ghost", "#6858a0", scene="moon"),
    "wight": Look("death-skull", "#344880", scene="circle"),
    "mist_reaper": Look("scythe", "#506c84", scene="storm"),
    "footpad": Look("hooded-head", "#94643c", scene="forest"),
    "poacher": Look("bowman", "#80743c", scene="forest"),
    "war_hound": Look("wolf-head", "#9c5434", scene="hills"),
    "deserter": Look("kettle-head", "#8c4c44", scene="hills"),
    "mist_zealot": Look("player-pyromaniac", "#b04c28", scene="flames"),
    "knife_in_the_dark": Look("assassin", "#64385c", scene="moon"),
    "robber_knight": Look("order-knight", "#943434", scene="hall"),
    "mist_preacher": Look("warlock", "#843c68", scene="circle"),
    "white_mother": Look("howling-wolf", "#7ca4c4", scene="moon"),
    "barrow_king": Look("lich", "#4c4ca0", scene="hall"),
    "iron_margravine": Look("suit-of-armor", "#a03028", scene="storm"),
    "voice_in_the_mist": Look("eye-monster", "#589ca4", scene="circle"),
}


def _pictures(colour: str, table: str) -> dict[str, Look]:
    """One a line: an id, a scene, and props as art.staging describes them."""
    rows = (line.split(maxsplit=2) for line in table.strip().splitlines())
    return {name: staged(colour, scene, props) for name, scene, props in rows}


_CARDS = {
    "warden": """
        longsword rays broadsword 0 0 66 steel
        kite_shield hall kite-shield 0 0 62 steel
        heavy_cut storm slash-ring 0 0 78 haze; great-sword 0 0 64 steel 35
        brace peaks streaks -28 -6 34 glow; heavy-shield 6 0 56 steel
        step_between hall player 24 6 46 shade; kite-shield -10 2 54 gold -10
        challenge peaks sunbeams 0 0 80 haze; gauntlet 0 0 54 steel
        pommel_strike rays blast 16 -10 44 glow; short-sword -6 4 54 steel 200
        second_wind hills whirlwind 22 0 50 haze; hearts -8 2 46 ruby
        sweeping_cut storm spinning-sword 0 0 68 steel
        riposte rays sparkle 0 -16 30 glow; crossed-swords 0 2 60 steel
        rallying_cry peaks castle-flag 24 -2 52 ruby; horn-call -14 4 50 gold
        shield_rush storm streaks -28 0 40 glow; bolt-shield 8 0 58 steel 12
        shield_wall hall round-shield -28 4 42 wood; round-shield 28 4 42 wood; kite-shield 0 0 58 steel
        sword_drill hall dervish-swords 0 0 64 steel
        hold_the_pass peaks mountains 0 -8 84 haze; footman 0 4 58 steel
        avalanche peaks rock -24 -12 28 stone; rock 26 14 22 stone; groundbreaker 0 2 56 ice
        oathkeeper stars sunbeams 0 0 84 glow; relic-blade 0 0 68 gold
        gate_of_the_north stars flake 0 0 84 haze; door-shield 0 0 62 gold
    """,
    "priestess": """
        dawn_mace rays sun 12 -12 44 glow; mace 0 2 62 gold
        mail_shirt hall tunic 0 0 60 steel
        sunlance rays sunbeams 0 0 80 glow; spear 0 0 70 gold 40
        sheltering_word stars nimbus 0 0 78 glow; angel-wings 0 0 62 bone
        mending_hands rays health 20 -14 28 glow; hand -6 4 54 bone
        rebuke storm blast 0 0 78 glow; hand-emblem 0 0 52 gold
        blessing_of_embers flames fire-ring 0 0 74 glow; candle-fire 0 0 50 fire
        blessing_of_rest moon crescent 22 -14 32 glow; dove -6 4 52 bone
        sunburst rays sunbeams 0 0 90 haze; sun 0 0 62 gold
        judgement storm lightning-bolt 22 -4 46 glow; gavel -8 2 54 gold
        litany hall notes 24 -16 28 glow; open-book -2 6 56 bone
        blessing_of_shelter circle aura 0 0 78 glow; eye-shield 0 0 50 gold
        blessing_of_zeal flames sunbeams 0 0 80 glow; sun-blade 0 0 64 gold
        blessing_of_dawn hills sun 0 -10 52 glow; shrine 0 6 50 bone
        morning_hymn hills sunbeams 0 -4 80 haze; notes -24 -14 26 glow; songbird 6 4 52 gold
        borrowed_hour stars cycle 0 0 78 haze; hourglass 0 0 54 gold
        star_of_morning stars sparkle 22 -18 30 glow; morning-star 0 2 64 gold
        sun_reliquary hall nimbus 0 -2 76 glow; ankh 0 0 56 gold
    """,
    "pyromancer": """
        ember_staff flames small-fire 14 -20 30 glow; staff 0 2 68 wood
        ash_mantle flames burning-embers 26 8 34 glow; cloak -4 0 60 stone
        firebolt storm streaks -26 10 36 glow; burning-meteor 4 0 58 fire
        kindle cave sparkle 20 -16 24 glow; small-fire 0 2 52 fire
        heat_haze flames heat-haze 0 0 82 haze; fire-shield 0 0 54 fire
        stoke flames hot-surface 0 -6 70 haze; fire 0 2 56 fire
        hearth_dream moon crescent 26 -18 26 glow; campfire -2 4 56 fire
        smoke_veil storm hood 18 4 44 shade; cloud -8 0 60 stone
        fireball flames fire-ring 0 0 84 glow; fire-bomb 0 0 52 fire
        detonate rays explosion 0 0 70 fire
        cinder_ward circle fire-ring 0 0 80 glow; circular-shield 0 0 48 ruby
        rekindle cave cycle 0 0 78 haze; burning-book 0 0 56 fire
        ring_of_flame circle fire-ring 0 0 72 fire; player 0 2 34 shade
        white_heat rays sunbeams 0 0 86 glow; flame-symbol 0 0 56 bone
        falling_star stars peaks 0 26 70 shade; burning-meteor 4 -6 60 gold
        phoenix_ash flames burning-embers 0 22 44 glow; eagle 0 -4 60 fire
        heart_of_the_forge flames anvil -14 16 40 iron; crystal-wand 8 -2 62 ruby
        salamander_ring flames gecko 24 -6 38 fire; signet-ring -10 4 48 gold
    """,
    "cutpurse": """
        twin_knives moon daggers 0 0 62 steel
        grey_cloak forest cloak 0 0 62 stone
        backstab moon player 22 4 50 shade; diving-dagger -10 0 56 steel
        thrown_knife rays streaks -26 10 36 glow; kunai 6 -2 54 steel
        sidestep hall player-dodge -16 0 52 haze; player-dodge 10 0 56 amethyst
        nightshade forest flowers -22 8 40 amethyst; vial 12 0 52 venom
        slip_away moon shoe-prints -22 10 36 haze; soft-shoe 10 0 48 leather
        lie_low cave closed-eye 22 -14 30 glow; hood -6 2 54 iron
        flurry storm slash-ring 0 0 80 haze; kitchen-knives 0 0 58 steel
        find_the_gap hall breastplate 14 2 56 iron; plain-dagger -14 0 52 steel 40
        pick_the_pockets rays coins 22 12 30 gold; pouch -8 -2 52 leather
        flash_powder stars blast 0 0 84 glow; bomb-explosion 0 0 52 bone
        killing_spree web skull 22 10 30 bone; dripping-knife -8 -2 58 steel
        shadow_walk moon assassin -18 2 50 haze; cloak-and-dagger 8 0 58 amethyst
        venomed_edge web droplets 24 12 26 venom; dripping-blade -4 0 62 venom
        false_trail hills footprint -26 14 26 haze; wooden-sign 6 0 56 wood
        whisper_and_hush stars crescent 0 -18 30 glow; crossed-sabres 0 4 62 amethyst
        cloak_of_owls moon flying-cape -12 4 58 stone; owl 20 -4 40 bone
    """,
    "huntress": """
        yew_bow forest longbow 0 0 68 wood
        fur_jerkin forest vest 0 0 58 leather
        aimed_shot hills archery-target 18 0 48 haze; archer -10 0 58 bone
        mark_the_prey forest pawprint 0 0 34 ruby; targeted 0 0 66 bone
        duck_and_roll hills arrow-flights 22 -16 32 haze; player-dodge -6 4 54 jade
        snare forest grass 0 22 50 shade; noose 0 -2 58 wood
        give_ground peaks shoe-prints 24 10 32 haze; boot -8 0 52 leather
        forage forest acorn 24 10 28 wood; leaf -26 8 28 jade; apple 0 -2 44 ruby
        volley storm arrow-cluster 0 0 66 steel
        parting_shot rays streaks -26 12 34 glow; supersonic-arrow 4 0 60 steel
        pitch_arrow moon flaming-arrow 0 0 66 fire
        deadfall forest rock 0 -18 32 stone; bear-trap 0 10 54 iron
        snow_owl moon owl 0 0 58 ice
        steady_breath hills on-target 20 -6 44 haze; bowman -10 2 58 jade
        heart_shot rays shot-through-the-heart 0 0 64 ruby
        trappers_round forest rabbit 24 10 32 bone; knapsack -10 0 52 leather
        horn_of_the_elk stars elk-head 0 -4 78 haze; bow 0 0 64 gold
        bottomless_quiver circle arrow-flights 12 -12 44 gold; ammo-bag -6 6 48 leather
    """,
    "berserker": """
        bearded_axe peaks battered-axe 0 0 64 steel
        bear_pelt cave pawprint 26 10 26 haze; cloak -4 0 60 leather
        wild_swing storm axe-swing 0 0 66 steel
        roar rays blast 0 0 86 haze; lion 0 0 56 gold
        shrug_it_off peaks broadhead-arrow 26 -12 30 iron; muscle-up -6 2 54 leather
        headbutt rays blast 20 -8 40 glow; horned-head -8 2 54 steel
        blood_price circle droplets 24 14 26 ruby; cut-palm -6 0 56 bone
        lick_wounds moon campfire 24 12 32 fire; meat -10 -2 50 ruby
        whirlwind storm whirlwind 0 0 82 haze; crossed-axes 0 0 58 steel
        red_thirst flames droplet 22 -14 24 ruby; goblet -4 2 54 gold
        eye_for_an_eye rays bleeding-eye 0 0 60 ruby
        hurled_axe peaks streaks -26 8 36 glow; hand-axe 8 0 54 steel 50
        frenzy flames burning-eye 0 -18 34 glow; axeman 0 6 56 ruby
        bear_spirit cave aura 0 0 80 haze; bear-head 0 0 52 gold
        wolf_spirit moon wolf-howl 0 0 62 ice
        last_laugh flames crossed-axes 0 0 76 shade; desert-skull 0 0 50 bone
        winters_end stars flake 0 0 80 haze; great-axe 0 0 68 gold
        totem_of_teeth circle fang-necklace 0 0 62 bone
    """,
    "rimecaller": """
        icicle_wand stars crystal-wand 0 0 64 ice
        rime_veil storm flake 26 -14 26 glow; flying-cape -4 2 60 ice
        frost_spear peaks streaks -26 12 34 glow; frozen-arrow 4 0 62 ice
        shatter rays blast 0 0 80 haze; crystals 0 0 56 ice
        wall_of_snow peaks ice-cube -24 10 36 ice; ice-cube 24 10 36 ice; ice-cube 0 -2 44 ice
        freeze cave flake 24 -14 28 glow; brain-freeze -4 2 56 ice
        biting_wind storm flake -26 -12 24 glow; whirlwind 4 0 60 ice
        winter_sleep moon flake 24 -16 22 glow; closed-eye -4 4 52 ice
        blizzard storm flake -24 16 24 glow; flake 22 18 20 glow; thundercloud 0 -6 60 ice
        splinter stars crystal-cluster 0 0 62 ice
        black_ice waves falling 0 0 58 iron; sparkle 26 16 22 glow
        still_water waves water-drop 0 0 52 ice; sparkle 20 -16 22 glow
        glacier_skin peaks frost-emblem 0 0 80 haze; breastplate 0 0 54 ice
        deep_winter forest pine-tree -26 8 42 shade; pine-tree 28 10 36 shade; flake 0 -2 56 ice
        great_stillness stars flake 0 0 86 haze; hourglass 0 0 52 ice
        hoarfrost forest dead-tree 0 0 62 ice; flake 28 -16 20 glow
        north_star_sceptre stars sparkle 16 -20 38 glow; sceptre 0 2 66 ice
        frozen_tear cave nimbus 0 0 72 glow; gem-pendant 0 0 56 ice
    """,
}
CARDS = {
    name: look
    for hero, table in _CARDS.items()
    for name, look in _pictures(HEROES[hero].colour, table).items()
}
CARDS |= _pictures(
    REWARD,
    """
    healing_draught rays heart-bottle 0 0 58 ruby
    bitterroot forest mortar 16 8 42 stone; sprout -16 -4 46 jade
    flask_of_fire flames fizzing-flask 0 0 58 fire
    blessed_water rays nimbus 0 0 74 glow; round-bottom-flask 0 0 54 ice
    whetstone hall rock -14 14 36 stone; knife 8 -4 54 steel
    smoke_pot storm cloud 8 -18 48 haze; jar 0 8 46 leather
    quicksilver stars streaks -26 4 34 glow; corked-tube 6 0 56 steel
    pedlars_map hills torn-map 0 0 60 bone
    scale_coat hall breastplate 0 0 58 jade
    throwing_axes peaks hand-axe -16 0 52 steel -20; hand-axe 16 0 52 steel 20
    amber_amulet circle gem-pendant 0 0 58 fire
    runed_bracer circle rune-stone 24 -10 30 glow; bracelet -6 2 52 gold
    """,
)
_ENCOUNTERS = {
    "wildlands": """
        hungry_pack moon wolf -24 10 36 shade; wolf 26 10 36 shade; wolf 0 0 52 ice
        war_drums peaks notes 24 -14 28 glow; horn-call -4 2 56 wood
        disturbed_den forest cave-mouth 0 0 66 stone; pawprint 0 12 20 glow
        rockfall peaks rock -22 -14 26 stone; rock 24 -4 24 stone; cairn 0 6 52 stone
        thin_ice waves falling 0 0 58 ice
        long_night moon howling-wolf 26 2 40 shade; campfire -10 6 50 fire
        mothers_den cave crossed-bones 0 18 36 bone; howling-wolf 0 -4 56 ice
    """,
    "deadlands": """
        open_graves moon shovel 24 4 42 wood; tombstone -8 2 52 stone
        cold_procession storm ghost -26 6 38 haze; ghost 26 6 38 haze; lantern-flame 0 0 52 ice
        bone_harvest hills crossed-bones 20 14 32 bone; sickle -8 -2 54 steel
        tolling_bell moon ringing-bell 0 0 60 gold
        broken_ward circle pentangle 0 0 78 haze; rune-tablet 0 0 50 stone
        vigil hall lit-candelabra 0 0 62 gold
        kings_waking hall altar 0 14 52 stone; crown 0 -16 36 gold
        eye_of_the_mist circle mist 0 0 84 haze; eyeball 0 0 50 ice
    """,
    "borderlands": """
        toll_gate hills coins 26 14 26 gold; metal-gate -6 0 56 iron
        roadside_ambush forest hooded-head 26 -6 36 shade; wagon -8 6 54 wood
        hunted moon shoe-prints -24 12 30 haze; torch 8 0 58 fire
        false_pilgrims hills plain-dagger 24 8 34 steel; arcane-mask -8 0 52 bone
        burning_farm flames fire 12 -14 44 glow; cottage -2 6 54 wood
        hold_the_bridge waves bridge 0 8 66 stone; crossed-swords 0 -18 32 steel
        last_gate storm locked-fortress 0 0 64 iron
    """,
}
ENCOUNTERS = {
    name: look
    for land, table in _ENCOUNTERS.items()
    for name, look in _pictures(TERRAINS[land].colour, table).items()
}
OMENS = _pictures(
    "#4c5c94",
    """
    distant_howls moon wolf-howl 0 0 58 ice
    bitter_cold storm cold-heart 0 0 58 ice
    blood_moon stars crescent 0 0 58 ruby
    whiteout storm mist 0 0 66 ice
    numb_fingers peaks flake 24 -14 24 glow; glove -4 2 54 ice
    eyes_in_the_mist forest mist 0 8 80 haze; eye -18 -6 34 gold; eye 22 2 28 gold
    grey_dawn hills sun 12 -8 44 haze; cloud -6 6 52 stone
    falling_snow forest flake -24 -12 26 glow; flake 26 12 22 glow; flake 0 0 48 ice
    short_day peaks moon-sun 0 0 58 gold
    lost_trail forest shoe-prints -26 14 28 haze; compass 6 0 54 gold
    break_in_the_clouds rays sun 10 -8 50 gold; cloud -12 12 44 bone
    campfire_tales stars speech-bubbles 24 -16 28 glow; campfire -6 4 54 fire
    northern_lights stars heat-haze 0 -6 72 glow; peaks 0 14 58 ice
    hidden_cache cave chest 0 0 56 gold
    wayside_shrine hills shrine 0 0 58 bone
    lost_scout forest hooded-head 0 0 54 jade
    spiked_pit cave nails 0 0 56 iron
    circling_crows storm raven 0 0 56 iron
    snowdrift peaks shovel 0 0 56 wood
    """,
)
