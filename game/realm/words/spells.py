"""The spell cards. A few share an id with a wish or an advantage, so `describe` leaves spells out."""

from typing import NamedTuple

from engine.realm.content import CONTENT
from engine.realm.variants import BASIC_GAME, Variant
from game.realm.language import _
from game.realm.words.magic import duration_term
from game.words import N_


class SpellCard(NamedTuple):
    name: str
    summary: str
    text: str
    tip: str
    target: str
    duration: str


class _Written(NamedTuple):
    summary: str
    text: str
    tip: str


SPELLS = {
    "exorcise": _Written(
        N_("Ends all magic"),
        N_(
            "Purges your clearing. The Demon, the Winged Demon and the Imp die if they are here. All spells "
            "and curses here end, even your own and those being cast this round, and every colour chit here "
            "fatigues. No other spell can resist it."
        ),
        N_("Clears the guardian from the Altar, the Shrine or the Statue without a fight."),
    ),
    "make_whole": _Written(
        N_("Heals and repairs"),
        N_(
            "The target recovers from every wound and all fatigue, damaged armor is repaired whether active "
            "or not, and Wither is lifted. It does not undo harm or fatigue from this round, and the chit "
            "that casts it still fatigues."
        ),
        N_("Saves days of rest after a hard fight, and mends armor for nothing."),
    ),
    "peace": _Written(
        N_("Stops one fighter"),
        N_(
            "The target drops any attack or spell, and until Midnight cannot charge, lure or choose a "
            "target. A character may still dodge or run, and may be attacked at random. Peace fails if "
            "anyone else is already aiming at the target, and ends as soon as an attack or spell is aimed at "
            "it."
        ),
        N_("Takes one dangerous foe out of a fight, so long as everyone leaves it alone."),
    ),
    "small_blessing": _Written(
        N_("Grants a wish"),
        N_(
            "The target rolls for a wish. 1: teleport to any clearing. 2: send away someone else in the "
            "clearing. 3: see the treasure cards in one box. 4: no more combat here today. 5: regain every "
            "chit. 6: the next hit does Tremendous harm."
        ),
        N_("Strength and health are the likeliest wishes, so cast it on the eve of a big fight."),
    ),
    "blend_into_background": _Written(
        N_("Extra Hide phase"),
        N_("Tomorrow the target may plan one extra phase, which must be a Hide."),
        N_("Cast it the evening before you cross dangerous ground."),
    ),
    "fog": _Written(
        N_("Nobody can Peer"),
        N_(
            "A Search phase cannot be used to Peer in this tile, or into it from a mountain next door. This "
            "hinders you too. Peering granted by a spell or a treasure still works."
        ),
        N_("Hide in the fog, and rivals will have trouble finding you."),
    ),
    "prophecy": _Written(
        N_("Act without a plan"),
        N_(
            "Tomorrow the target ignores the recorded turn and chooses each phase on reaching it. The number "
            "of phases is the same. A belonging gives its extra phase as soon as it is activated, though "
            "only one horse a day can. Hirelings keep to their plans. If the spell breaks during the turn, "
            "the target is blocked."
        ),
        N_("Search until you find the site, then loot it, with no phase wasted."),
    ),
    "stones_fly": _Written(
        N_("Four small missiles"),
        N_(
            "Throws at least four stones. One target takes all four, and two take two each. Of three "
            "targets, the first takes two. Four or more take one each. A stone is a missile of length 15 "
            "that does Light harm with one star, and each hit has its own missile roll."
        ),
        N_("Best against one or two unarmored Medium foes, such as Goblins or Wolves."),
    ),
    "talk_to_wise_bird": _Written(
        N_("Peer anywhere"),
        N_("The target picks any clearing on the map and makes one Peer roll there at once."),
        N_("Scout the map chits of a far tile before you spend days walking to it."),
    ),
    "witchs_brew": _Written(
        N_("Chits turn IV, III"),
        N_(
            "Choose any of your active Magic chits: each type II counts as type IV, and each type VIII as "
            "type III. They cast, enchant and learn as the new type. When they change back, spells that they "
            "hold are broken and those that are colour chits fatigue."
        ),
        N_("Opens the way to Purple and Gold magic, and to learning spells of two more types."),
    ),
    "elven_grace": _Written(
        N_("Faster moves"),
        N_(
            "The target's move times are set by strength: Light 1, Medium 2, Heavy 3, Tremendous 4. A "
            "character goes by the letter printed on each Move chit, a denizen by its size. Attacks, Duck "
            "chits, boots and horses keep their times. The Garb and the Draught of Speed override it."
        ),
        N_("Lets a slow, strong friend dodge or outrun monsters that would catch him."),
    ),
    "faerie_lights": _Written(
        N_("Chits turn II, VI"),
        N_(
            "Choose any of your active Magic chits: each type III counts as type II, and each type VII as "
            "type VI. They cast, enchant and learn as the new type. When they change back, spells that they "
            "hold are broken and those that are colour chits fatigue."
        ),
        N_("Opens the way to Grey magic, and to learning conjuring spells."),
    ),
    "illusion": _Written(
        N_("Searches go worse"),
        N_(
            "While it is energised, every Search roll of the target is one higher, which is worse. Cast on "
            "your tile, it hinders everyone who searches from there, hirelings and phantasms too."
        ),
        N_("A rival under it can never loot the top treasure of a pile without other help."),
    ),
    "lost": _Written(
        N_("Moves go astray"),
        N_(
            "While it is energised, each Move out of a clearing is rolled for: the target goes to a "
            "neighbouring clearing of that number, even by an undiscovered way, or loses the phase if there "
            "is none. A mountain costs a second Move. Running and flying are unaffected. Cast on your tile, "
            "it affects everyone who moves from a clearing there."
        ),
        N_("On an enchanted Woods tile it never goes out, and traps all who come in."),
    ),
    "persuade": _Written(
        N_("Wins over a group"),
        N_(
            "The targets stop blocking and attacking you and your hirelings, and you may hire them as "
            "Friendly. They treat everyone else as before. It fails if a hireling of yours is attacking "
            "them, and ends if your side turns on them. Giants or Ogres are hired together, for 14 days."
        ),
        N_("Hire natives who dislike you, or take Giants into your service."),
    ),
    "see_hidden_signs": _Written(
        N_("Extra Search phase"),
        N_("Tomorrow the target may plan one extra phase, which must be a Search."),
        N_("Cast it each evening that you camp on a treasure site."),
    ),
    "blazing_light": _Written(
        N_("Extra cave phase"),
        N_(
            "Cast only in a cave. Anyone who has a turn and is in this clearing at Birdsong may plan one "
            "extra phase of any ordinary activity. The phase is lost unless it begins in this clearing."
        ),
        N_("Gives a whole party more time to loot a site underground."),
    ),
    "elemental_spirit": _Written(
        N_("Chits turn VIII, V"),
        N_(
            "Choose any of your active Magic chits: each type IV counts as type VIII, and each type VI as "
            "type V. They cast, enchant and learn as the new type. When they change back, spells that they "
            "hold are broken and those that are colour chits fatigue."
        ),
        N_("Opens the way to Black magic, and to learning from the Black Book."),
    ),
    "fiery_blast": _Written(
        N_("Fire at many foes"),
        N_(
            "Attacks as many targets as you choose, once each. Each blast is a missile of length 13 that "
            "does Light harm with three stars, changed by a missile roll. That is Tremendous harm before the "
            "roll, or Heavy against armor."
        ),
        N_("The answer to a pack of Goblins or Wolves. Alert the chit first, so that it hits them all."),
    ),
    "hurricane_winds": _Written(
        N_("Blows target away"),
        N_(
            "Cast only in a mountain clearing. Before the next round the target is flown (Fly T1), with all "
            "belongings and horses, to a neighbouring tile of your choice, and lands tomorrow in a random "
            "clearing. This even breaks a Tremendous monster's grip."
        ),
        N_("Blow a guardian off its treasure, or yourself out of a fight that is going badly."),
    ),
    "lightning_bolt": _Written(
        N_("One mighty bolt"),
        N_(
            "Cast only in a mountain clearing. One missile of length 18 that does Medium harm with three "
            "stars, changed by a missile roll. That is Tremendous harm before the roll, even against armor."
        ),
        N_("The hardest-hitting attack spell: keep it for one large monster in the mountains."),
    ),
    "roof_collapses": _Written(
        N_("Crushes the cave"),
        N_(
            "Cast only in a cave. Falling rock attacks everyone in the clearing, hidden or not, and you too. "
            "It is always a Smash in time 4, of length 18, for Heavy harm with no missile roll. The hidden "
            "may dodge it without showing themselves."
        ),
        N_(
            "Whatever it hits dies, up to Heavy and armored. Save yourself with a Charge or Dodge in time 4 "
            "or less."
        ),
    ),
    "violent_storm": _Written(
        N_("Steals phases"),
        N_(
            "Roll for the storm's force. 1: four phases. 2 or 3: three. 4 or 5: two. 6: one. Anyone caught "
            "in one of this tile's open-air clearings after a phase gives up that many remaining phases, of "
            "their own choice, once a turn. Caves and buildings give shelter; campfires do not."
        ),
        N_("Delays pursuers while you wait in a cave or leave the tile."),
    ),
    "absorb_essence": _Written(
        N_("Become a monster"),
        N_(
            "The monster vanishes into you. While the spell is energised you have its body and fight with "
            "its values, head, club or spell, choosing which side is up; a Tremendous one grips only after a "
            "hit. Your belongings keep their shape, but cannot be active. If the spell breaks, the monster "
            "reappears beside you. If you die, so does it."
        ),
        N_("Removes any one monster without a roll. Choose a Tremendous, armored one."),
    ),
    "ask_demon": _Written(
        N_("One true answer"),
        N_(
            "Ask another player one question, in secret, and get the truth as a number, a yes or a no. You "
            "may ask about pieces or records, past or present, and about victory requirements, but not about "
            "plans. The Demon fights on as before."
        ),
        N_("Learn what a rival needs to win, if you can survive the Demon's company."),
    ),
    "broomstick": _Written(
        N_("One Light flight"),
        N_(
            "Gives a Light character a Fly L1 chit, which keeps until it is used for one flight, charge or "
            "maneuver. On yourself, play it freely. On another, you decide when it replaces a Light Move "
            "chit or serves a Fly phase; calling on it when a stronger chit is played breaks the spell."
        ),
        N_("Cast it in advance, as an escape or to cross a tile a phase. Heavier loads stay behind."),
    ),
    "curse": _Written(
        N_("Lays a curse"),
        N_(
            "Roll for the target's curse. 1: no searching. 2: no hiding. 3: no chits with asterisks. 4: no "
            "resting. 5: gold is worthless. 6: fame is worthless. It stays until lifted, for instance by a "
            "Midnight at the Chapel."
        ),
        N_("Late in the game, a rival far from the Chapel may never recover the points."),
    ),
    "pentangle": _Written(
        N_("Wards off magic"),
        N_(
            "Until Midnight the Demon, the Winged Demon and the Imp cannot attack the target, new spells "
            "aimed at the target fail, and spells and curses already there are suspended. A spell aimed "
            "elsewhere, such as Roof Collapses, can still do harm."
        ),
        N_("Face a demon or an enemy caster in safety. It suspends helpful spells too."),
    ),
    "power_of_the_pit": _Written(
        N_("Infernal roll"),
        N_(
            "Roll. 1: everyone unhidden here dies, you included. 2: the target dies. 3: Light and Medium "
            "denizens and horses here die, and all characters here wound their Move and Fight chits of those "
            "strengths. 4: the target's active chits with asterisks are wounded. 5: active Magic chits "
            "fatigue. 6: active armor counters are damaged."
        ),
        N_("Cruel to characters. Against a monster, a roll of 4 to 6 does nothing."),
    ),
    "dissolve_spell": _Written(
        N_("Breaks one spell"),
        N_(
            "Breaks one spell that is already in force in your clearing. It cannot touch a spell being cast "
            "this round, a second copy of the spell, or a curse."
        ),
        N_("Ends your own Permanent spell when you want its chit, or your shape, back."),
    ),
    "enchant_artifact": _Written(
        N_("Spell into an item"),
        N_(
            "Name one of your recorded spells. While this spell is energised, the item also holds that "
            "spell, awakened, and its Magic type. Its holder can cast it in time 0 or learn it from the "
            "runes. Each type on the item can be played once a day, and can cast the item's other spells of "
            "that type."
        ),
        N_("Gives your best spell time 0 every day, or passes it on to a friend."),
    ),
    "melt_into_mist": _Written(
        N_("Untouchable mist"),
        N_(
            "While it is energised, the target and all belongings are mist. Mist cannot attack, block, be "
            "attacked or be blocked, and other spells and curses do nothing to it, though this spell can be "
            "broken. It can only Move, Hide and Follow, but may use undiscovered paths and passages. A "
            "character can run away with a Move T4."
        ),
        N_("Cast it on yourself early: any Purple chit then saves you from any fight."),
    ),
    "phantasm": _Written(
        N_("A ghostly scout"),
        N_(
            "Tomorrow the target has a phantasm, which starts in the same clearing and takes its own turn "
            "just before. It can Move, Peer and Enchant, using its master's Magic chits and sharing "
            "discoveries. It carries nothing, summons nothing, and cannot block, follow, or be blocked or "
            "followed."
        ),
        N_("Let it do your enchanting while you spend your own phases on other things."),
    ),
    "transform": _Written(
        N_("Turns into a beast"),
        N_(
            "Roll once for a shape. 1: Dragon. 2: Lion. 3: Eagle. 4: Bird. 5: Squirrel. 6: Frog. Whenever "
            "the spell is energised, the target takes that shape and uses its values. Gold and belongings "
            "change too and cannot be used, but anything picked up later can be carried."
        ),
        N_("Three times in four it makes a monster a Bird, Squirrel or Frog, which cannot attack."),
    ),
    "unleash_power": _Written(
        N_("Magic into muscle"),
        N_(
            "Choose any of your active Magic chits. Each can be played as a Move or a Fight chit, and no "
            "longer as magic. It keeps its time and asterisks, and the printed time gives its strength: 2 or "
            "3 Light, 4 Medium, 5 Heavy, 6 or more Tremendous. The Belt of Strength overrides this."
        ),
        N_("Lets a frail caster carry loot or swing a weapon. A time-6 chit opens the Vault."),
    ),
    "world_fades": _Written(
        N_("Hide in combat"),
        N_(
            "While it is energised, the target rolls to hide after every round of combat that ends with no "
            "denizen attacking him or her. The target also searches with Magic Sight, or loses Magic Sight "
            "if something else already gives it."
        ),
        N_("Strike and vanish again. It also lets the Witch King search as others do."),
    ),
    "control_bats": _Written(
        N_("Command the Bats"),
        N_(
            "You control every Bat in your clearing that nobody else controls, and may call off their "
            "attacks. Each acts as a hired leader that cannot trade or hire: it takes its own turn, flies, "
            "and fights for you. One that follows you can carry you through the air."
        ),
        N_("Turns a deadly swarm into an escort. Bats are fast, so alert the chit first."),
    ),
    "peace_with_nature": _Written(
        N_("Pass unnoticed"),
        N_(
            "While it is energised, warning and sound chits summon nothing when the target's turn ends. "
            "Sites, dwellings and the Dragon Essence still do, monsters already prowling the tile still "
            "come, and other people's turns summon as usual."
        ),
        N_("Explore in quiet. It needs Gold magic each day, which an enchanted Woods tile gives."),
    ),
    "premonition": _Written(
        N_("Pick your turn"),
        N_(
            "Tomorrow the target does not wait to be drawn, but may step in before anyone's turn, or go "
            "last. If the spell breaks first, the turn is drawn at random as usual."
        ),
        N_("Be first to a treasure pile, or last into a tile so that others draw the monsters."),
    ),
    "protection_from_magic": _Written(
        N_("A ward in reserve"),
        N_(
            "The target keeps this spell and activates it like an item when it is needed. For that one phase "
            "or round of combat, new spells aimed at the target fail, and spells and curses already there "
            "are suspended. Spells aimed elsewhere can still do harm. Then it ends."
        ),
        N_("Cast it days ahead, for the round when a Demon or an enemy caster strikes."),
    ),
    "sense_danger": _Written(
        N_("Extra Alert phase"),
        N_("While it is energised, the target may plan one extra phase each day, which must be an Alert."),
        N_("Best for an archer or a caster who lives near a source of Purple magic."),
    ),
    "bad_luck": _Written(
        N_("Every roll is worse"),
        N_(
            "While it is energised, the target adds one to every roll on a table, such as to hide, search, "
            "meet natives or shoot. Any colour of magic energises it."
        ),
        N_("A rival can hardly escape it: any colour chit, the Chapel or a seventh day sets it off."),
    ),
    "deal_with_goblins": _Written(
        N_("Calms the Goblins"),
        N_(
            "The Goblins stop blocking and attacking you and your hirelings, and you may hire them as "
            "Neutral, all together, for 14 days. They treat everyone else as before. It fails if a hireling "
            "of yours is attacking them, and ends if your side turns on them."
        ),
        N_("Six Goblins make a cheap army, with a basic wage of 1 gold each."),
    ),
    "guide_spider_or_octopus": _Written(
        N_("Rule one monster"),
        N_(
            "You control one Spider or the Octopus, unless someone else does, and may call off its attack. "
            "It acts as a hired leader that cannot trade or hire: it takes its own turn, searches, carries "
            "and fights for you. When the spell ends, it drops what it carries."
        ),
        N_("Make the Pool's guardian work for you. Cast it again each evening to keep it."),
    ),
    "poison": _Written(
        N_("One more star"),
        N_(
            "The target's hits gain one sharpness star, which is one more level of harm. It cannot be cast "
            "on a dagger or on the Alchemist's Mixture."
        ),
        N_("Often just enough for a friend's weapon to kill the next size of monster."),
    ),
    "remedy": _Written(
        N_("Ends spell or curse"),
        N_(
            "Undoes a single spell in your clearing, or lifts a single curse from someone there. It must be "
            "in force already: a spell being cast this round is out of reach. A second copy of the spell "
            "stays."
        ),
        N_("Read runes and rob graves without fearing the long walk to the Chapel."),
    ),
    "whistle_for_monsters": _Written(
        N_("Moves a sound chit"),
        N_(
            "Cast only in a tile of six clearings. Bring a face-up sound chit from anywhere to your tile, or "
            "send one from your tile to another of six clearings. From then on it summons its monsters "
            "there."
        ),
        N_("Make your own tile quiet, and a rival's crowded."),
    ),
    "dragonfang_necklace": _Written(
        N_("Rule a Dragon"),
        N_(
            "Whoever holds the Necklace controls one Dragon of any size, flying or not. It acts as a hired "
            "leader that cannot trade or hire, and a Flying Dragon can be ridden. While no character holds "
            "the Necklace, the spell is suspended. It needs Purple magic, and is cast once an evening, in "
            "time 0."
        ),
        N_("With a steady source of Purple magic, you can keep a Dragon day after day."),
    ),
    "eye_of_the_moon": _Written(
        N_("Sees weather"),
        N_(
            "Either look in secret at next week's weather, or have it drawn again unseen. It needs Grey "
            "magic, and is cast once an evening, in time 0. It has a use only in a game with seasons and "
            "weather."
        ),
        N_("Look on one evening, and change the weather on the next if you dislike it."),
    ),
    "flying_carpet": _Written(
        N_("Endless flight"),
        N_(
            "While Purple magic energises it, the Carpet is a Fly M2 chit that is never used up: fly by day, "
            "or play it once in each round of combat. A spell that would break it only leaves it inert until "
            "the next Purple magic."
        ),
        N_("One Purple chit buys a whole day of flight, for a load of up to Medium weight."),
    ),
}
TARGETS = {
    "casters_clearing": N_("Your clearing"),
    "character": N_("One character"),
    "character_native_or_monster": N_("One character, native or monster"),
    "character_hired_leader_or_controlled_monster": N_("One character, hired leader or controlled monster"),
    "casters_tile": N_("Your tile"),
    "any_number_of_characters_natives_monsters": N_("Any number of characters, natives and monsters"),
    "casters_ii_and_viii_chits": N_("Your type II and VIII chits"),
    "casters_iii_and_vii_chits": N_("Your type III and VII chits"),
    "casters_iv_and_vi_chits": N_("Your type IV and VI chits"),
    "character_or_casters_tile": N_("One character, or your tile"),
    "one_native_group_or_all_giants_or_all_ogres_in_the_clearing": N_(
        "One native group, or all Giants or all Ogres here"
    ),
    "monster": N_("One monster"),
    "demon_or_winged_demon": N_("The Demon or the Winged Demon"),
    "character_of_weight_l": N_("One Light character"),
    "existing_spell_in_the_clearing": N_("One spell in your clearing"),
    "casters_active_artifact_or_spell_book": N_("An active artifact or spell book of yours"),
    "any_of_the_casters_magic_chits": N_("Any of your Magic chits"),
    "all_bats_in_the_clearing": N_("All Bats in your clearing"),
    "all_goblins_in_the_clearing": N_("All Goblins in your clearing"),
    "one_spider_or_the_octopus": N_("One Spider, or the Octopus"),
    "weapon_counter_native_goblin_ogre_or_giants_club": N_(
        "One weapon counter, native, Goblin, Ogre or Giant's club"
    ),
    "existing_spell_or_curse_in_the_clearing": N_("One spell or curse in your clearing"),
    "face_up_sound_chit_anywhere": N_("One face-up sound chit, anywhere"),
}
# A spell that lives on a treasure goes by the treasure's id: its name, target and duration.
ON_TREASURES = {
    "dragonfang_necklace": (N_("Control Dragon"), N_("One Dragon"), "day"),
    "eye_of_the_moon": (N_("Read the Sky"), N_("Next week's weather"), "instant"),
    "flying_carpet": (N_("Carpet Flight"), N_("The Carpet itself"), "permanent"),
}


def spell_card(spell: str, variant: Variant = BASIC_GAME) -> SpellCard:
    if spell in ON_TREASURES:
        name, target, duration = ON_TREASURES[spell]
    else:
        values = CONTENT.spells[spell]
        name, target, duration = values.name, TARGETS[values.target], variant.duration_of(spell)
    summary, text, tip = SPELLS[spell]
    return SpellCard(_(name), _(summary), _(text), _(tip), _(target), duration_term(duration).name)


def spell_name(spell: str) -> str:
    return spell_card(spell).name
