"""The picture on every spell card. The last three spells live on the treasures whose ids they share."""

from art.realm.looks import staged

SPELLS = {
    "exorcise": staged("#b8963c", "rays", "demon 20 8 42 ruby 22; cross -14 0 62 bone -8"),
    "make_whole": staged(
        "#5c8cac", "hall", "cracked-shield 0 2 56 steel; sparkle 2 -2 34 glow; hammer 26 16 28 gold"
    ),
    "peace": staged("#5c9cc4", "hills", "dove 0 -2 62 bone; leaf 31 -4 17 jade"),
    "small_blessing": staged(
        "#b08c54", "hall", "nimbus 0 -26 34 glow; angel-wings 0 0 74 haze; candle 0 8 48 bone"
    ),
    "blend_into_background": staged(
        "#4c7050", "forest", "hooded-head 0 0 58 haze; zigzag-leaf -20 18 32 jade; leaf 24 18 28 jade 70"
    ),
    "fog": staged(
        "#647484",
        "peaks",
        "pine-tree -24 0 46 shade; tower 20 -6 46 shade; cloud -8 16 62 steel; mist 26 20 30 glow",
    ),
    "prophecy": staged(
        "#4c3c8c", "stars", "moon-sun 0 -22 28 glow; crystal-ball 0 12 46 amethyst; eye 0 8 22 bone"
    ),
    "stones_fly": staged(
        "#7c6c5c",
        "peaks",
        "streaks -22 12 42 glow -25; rock 12 -6 44 stone; rock -20 -16 22 stone; rock 22 26 18 stone",
    ),
    "talk_to_wise_bird": staged("#4c6048", "moon", "owl 0 2 62 wood"),
    "witchs_brew": staged(
        "#3c5848", "cave", "fire 0 28 32 fire; bubbles 0 -20 30 venom; cauldron 0 8 48 iron"
    ),
    "elven_grace": staged(
        "#6c943c", "forest", "streaks -24 8 34 glow; feather-wing 4 -2 60 gold; leaf 26 22 18 jade"
    ),
    "faerie_lights": staged(
        "#2c5c58",
        "forest",
        "fairy 0 0 50 gold; sparkle -28 -14 20 glow; sparkle 28 -10 16 glow; sparkle 20 24 18 glow",
    ),
    "illusion": staged(
        "#a06c8c",
        "circle",
        "arcane-mask -22 0 46 haze -18; arcane-mask 22 0 46 haze 18; arcane-mask 0 0 58 gold",
    ),
    "lost": staged("#6c6c34", "forest", "wooden-sign -4 6 56 wood -10; uncertainty 26 -16 26 glow"),
    "persuade": staged(
        "#b0742c",
        "hall",
        "ogre -20 12 38 bone; capped-head 22 12 38 jade; speech-bubble 0 -20 40 gold; hearts 0 -22 14 ruby",
    ),
    "see_hidden_signs": staged(
        "#847434", "forest", "shoe-prints -22 20 26 glow 30; pawprint 22 20 22 glow; eye 0 -8 62 gold"
    ),
    "blazing_light": staged("#a8541c", "cave", "sun 0 0 88 glow; lit-candelabra 0 2 56 fire"),
    "elemental_spirit": staged(
        "#3c5c9c",
        "circle",
        "alien-fire 0 -2 56 amethyst; droplet -29 16 20 ice; small-fire 29 16 22 fire",
    ),
    "fiery_blast": staged("#8c2c24", "flames", "burning-meteor 0 -2 66 fire"),
    "hurricane_winds": staged(
        "#48788c", "peaks", "whirlwind 0 0 62 ice 8; leaf -28 12 16 jade; leaf 30 6 14 wood 120"
    ),
    "lightning_bolt": staged("#3c3478", "storm", "lightning-bolt 0 0 76 glow; lightning-bolt 0 0 66 gold"),
    "roof_collapses": staged(
        "#6c4c44",
        "cave",
        "falling 0 20 32 shade; stalactites 0 -22 92 stone; rock -24 14 24 stone; rock 24 16 28 stone",
    ),
    "violent_storm": staged(
        "#384c6c",
        "storm",
        "dead-tree 28 22 36 shade; lightning-bolt -9 16 40 gold; thundercloud 0 -8 68 iron",
    ),
    "absorb_essence": staged(
        "#582450", "circle", "great-troll 16 -6 52 haze; fluffy-swirl 8 0 46 amethyst; hand -22 14 40 bone 25"
    ),
    "ask_demon": staged("#6c2030", "flames", "demon -8 4 60 ruby; help 28 -16 24 gold"),
    "broomstick": staged("#383c6c", "moon", "broom 0 2 78 leather; pointed-hat 6 -16 30 iron -14"),
    "curse": staged("#44503c", "storm", "death-skull 0 0 58 venom; bird-claw -28 -12 26 bone"),
    "pentangle": staged(
        "#4c1c34",
        "stars",
        "pentangle 0 0 68 glow; pentangle 0 0 62 ruby; candle -33 20 24 bone; candle 33 20 24 bone",
    ),
    "power_of_the_pit": staged("#54181c", "flames", "fire-ring 0 20 60 glow; flaming-claw 0 -4 62 fire"),
    "dissolve_spell": staged("#54549c", "stars", "rune-tablet -8 4 54 amethyst -12; bubbles 20 -6 44 glow"),
    "enchant_artifact": staged(
        "#74409c", "circle", "relic-blade 0 0 64 gold; sparkle -20 -16 22 glow; sparkle 22 16 18 glow"
    ),
    "melt_into_mist": staged("#646c9c", "hills", "player -12 -2 60 shade; mist 6 10 56 ice"),
    "phantasm": staged("#34447c", "hall", "player -24 8 46 shade; ghost 12 -2 56 ice"),
    "transform": staged("#6c449c", "circle", "cycle 0 0 80 haze; frog 0 8 52 jade; crown 0 -20 22 gold"),
    "unleash_power": staged(
        "#7c2c84",
        "storm",
        "explosion 0 0 84 glow; fist 0 2 56 amethyst; chain -26 18 24 steel; chain 26 18 24 steel 90",
    ),
    "world_fades": staged(
        "#38344c", "stars", "pine-tree -28 8 44 haze; tower 28 8 40 haze; closed-eye 0 0 58 bone"
    ),
    "control_bats": staged(
        "#44486c", "moon", "bat 0 0 74 iron; bat -24 -24 26 iron -15; bat 26 22 28 iron 15"
    ),
    "peace_with_nature": staged(
        "#54883c", "forest", "rabbit -6 6 52 bone; butterfly 26 -16 22 gold; flower 28 22 18 ruby"
    ),
    "premonition": staged("#54647c", "stars", "eye 0 -22 36 glow; hourglass 0 12 46 gold"),
    "protection_from_magic": staged(
        "#3c7c74", "circle", "lightning-bolt -28 -18 30 glow 80; eye-shield 4 2 58 gold"
    ),
    "sense_danger": staged(
        "#74446c", "forest", "wolf 26 -14 30 shade; fox -6 4 58 fire; ringing-bell 28 20 22 gold"
    ),
    "bad_luck": staged("#605840", "moon", "cat -4 0 58 iron; perspective-dice-six 27 20 24 bone"),
    "deal_with_goblins": staged(
        "#48582c", "cave", "goblin 0 -8 66 venom; coins -16 22 24 gold; pouch 16 22 26 leather"
    ),
    "guide_spider_or_octopus": staged(
        "#34546c", "web", "kraken 16 10 46 ruby; great-spider -16 -10 50 amethyst"
    ),
    "poison": staged(
        "#3c4c30", "cave", "poison-cloud 18 4 44 venom; plain-dagger -4 -2 62 steel; droplets -20 18 26 venom"
    ),
    "remedy": staged(
        "#5c7c6c", "hall", "round-bottom-flask -2 2 58 jade; sprout 26 16 26 venom; sparkle -24 -14 18 glow"
    ),
    "whistle_for_monsters": staged(
        "#644474", "peaks", "drake 26 16 34 shade; ocarina -10 8 50 wood; notes 20 -18 24 glow"
    ),
    "dragonfang_necklace": staged(
        "#8c2c50", "flames", "dragon-head 0 -6 62 jade; fang-necklace 0 22 32 bone"
    ),
    "eye_of_the_moon": staged(
        "#343c6c", "storm", "moon-sun 0 -4 58 ice; cloud -22 22 36 steel; snowflake 26 22 20 glow"
    ),
    "flying_carpet": staged("#4c6c9c", "peaks", "feathered-wing 24 -14 34 glow; carpet -2 6 66 amethyst -12"),
}
