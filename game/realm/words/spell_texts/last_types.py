"""Spells of types V to VIII, and those that live on treasures."""

from game.realm.words.spell_texts import Written
from game.words import N_

SPELLS = {
    "absorb_essence": Written(
        N_("Become a monster"),
        N_(
            "The monster vanishes into you. While the spell is energised you have its body and fight with "
            "its values, head, club or spell, choosing which side is up; a Tremendous one grips only after a "
            "hit. Your belongings keep their shape, but cannot be active. If the spell breaks, the monster "
            "reappears beside you. If you die, so does it."
        ),
        N_("Removes any one monster without a roll. Choose a Tremendous, armored one."),
    ),
    "ask_demon": Written(
        N_("One true answer"),
        N_(
            "Ask another player one question, in secret, and get the truth as a number, a yes or a no. You "
            "may ask about pieces or records, past or present, and about victory requirements, but not about "
            "plans. The Demon fights on as before."
        ),
        N_("Learn what a rival needs to win, if you can survive the Demon's company."),
    ),
    "broomstick": Written(
        N_("One Light flight"),
        N_(
            "Gives a Light character a Fly L1 chit, which keeps until it is used for one flight, charge or "
            "maneuver. On yourself, play it freely. On another, you decide when it replaces a Light Move "
            "chit or serves a Fly phase; calling on it when a stronger chit is played breaks the spell."
        ),
        N_("Cast it in advance, as an escape or to cross a tile a phase. Heavier loads stay behind."),
    ),
    "curse": Written(
        N_("Lays a curse"),
        N_(
            "Roll for the target's curse. 1: no searching. 2: no hiding. 3: no chits with asterisks. 4: no "
            "resting. 5: gold is worthless. 6: fame is worthless. It stays until lifted, for instance by a "
            "Midnight at the Chapel."
        ),
        N_("Late in the game, a rival far from the Chapel may never recover the points."),
    ),
    "pentangle": Written(
        N_("Wards off magic"),
        N_(
            "Until Midnight the Demon, the Winged Demon and the Imp cannot attack the target, new spells "
            "aimed at the target fail, and spells and curses already there are suspended. A spell aimed "
            "elsewhere, such as Roof Collapses, can still do harm."
        ),
        N_("Face a demon or an enemy caster in safety. It suspends helpful spells too."),
    ),
    "power_of_the_pit": Written(
        N_("Infernal roll"),
        N_(
            "Roll. 1: everyone unhidden here dies, you included. 2: the target dies. 3: Light and Medium "
            "denizens and horses here die, and all characters here wound their Move and Fight chits of those "
            "strengths. 4: the target's active chits with asterisks are wounded. 5: active Magic chits "
            "fatigue. 6: active armor counters are damaged."
        ),
        N_("Cruel to characters. Against a monster, a roll of 4 to 6 does nothing."),
    ),
    "dissolve_spell": Written(
        N_("Breaks one spell"),
        N_(
            "Breaks one spell that is already in force in your clearing. It cannot touch a spell being cast "
            "this round, a second copy of the spell, or a curse."
        ),
        N_("Ends your own Permanent spell when you want its chit, or your shape, back."),
    ),
    "enchant_artifact": Written(
        N_("Spell into an item"),
        N_(
            "Name one of your recorded spells. While this spell is energised, the item also holds that "
            "spell, awakened, and its Magic type. Its holder can cast it in time 0 or learn it from the "
            "runes. Each type on the item can be played once a day, and can cast the item's other spells of "
            "that type."
        ),
        N_("Gives your best spell time 0 every day, or passes it on to a friend."),
    ),
    "melt_into_mist": Written(
        N_("Untouchable mist"),
        N_(
            "While it is energised, the target and all belongings are mist. Mist cannot attack, block, be "
            "attacked or be blocked, and other spells and curses do nothing to it, though this spell can be "
            "broken. It can only Move, Hide and Follow, but may use undiscovered paths and passages. A "
            "character can run away with a Move T4."
        ),
        N_("Cast it on yourself early: any Purple chit then saves you from any fight."),
    ),
    "phantasm": Written(
        N_("A ghostly scout"),
        N_(
            "Tomorrow the target has a phantasm, which starts in the same clearing and takes its own turn "
            "just before. It can Move, Peer and Enchant, using its master's Magic chits and sharing "
            "discoveries. It carries nothing, summons nothing, and cannot block, follow, or be blocked or "
            "followed."
        ),
        N_("Let it do your enchanting while you spend your own phases on other things."),
    ),
    "transform": Written(
        N_("Turns into a beast"),
        N_(
            "Roll once for a shape. 1: Dragon. 2: Lion. 3: Eagle. 4: Bird. 5: Squirrel. 6: Frog. Whenever "
            "the spell is energised, the target takes that shape and uses its values. Gold and belongings "
            "change too and cannot be used, but anything picked up later can be carried."
        ),
        N_("Three times in four it makes a monster a Bird, Squirrel or Frog, which cannot attack."),
    ),
    "unleash_power": Written(
        N_("Magic into muscle"),
        N_(
            "Choose any of your active Magic chits. Each can be played as a Move or a Fight chit, and no "
            "longer as magic. It keeps its time and asterisks, and the printed time gives its strength: 2 or "
            "3 Light, 4 Medium, 5 Heavy, 6 or more Tremendous. The Belt of Strength overrides this."
        ),
        N_("Lets a frail caster carry loot or swing a weapon. A time-6 chit opens the Vault."),
    ),
    "world_fades": Written(
        N_("Hide in combat"),
        N_(
            "While it is energised, the target rolls to hide after every round of combat that ends with no "
            "denizen attacking him or her. The target also searches with Magic Sight, or loses Magic Sight "
            "if something else already gives it."
        ),
        N_("Strike and vanish again. It also lets the Witch King search as others do."),
    ),
    "control_bats": Written(
        N_("Command the Bats"),
        N_(
            "You control every Bat in your clearing that nobody else controls, and may call off their "
            "attacks. Each acts as a hired leader that cannot trade or hire: it takes its own turn, flies, "
            "and fights for you. One that follows you can carry you through the air."
        ),
        N_("Turns a deadly swarm into an escort. Bats are fast, so alert the chit first."),
    ),
    "peace_with_nature": Written(
        N_("Pass unnoticed"),
        N_(
            "While it is energised, warning and sound chits summon nothing when the target's turn ends. "
            "Sites, dwellings and the Dragon Essence still do, monsters already prowling the tile still "
            "come, and other people's turns summon as usual."
        ),
        N_("Explore in quiet. It needs Gold magic each day, which an enchanted Woods tile gives."),
    ),
    "premonition": Written(
        N_("Pick your turn"),
        N_(
            "Tomorrow the target does not wait to be drawn, but may step in before anyone's turn, or go "
            "last. If the spell breaks first, the turn is drawn at random as usual."
        ),
        N_("Be first to a treasure pile, or last into a tile so that others draw the monsters."),
    ),
    "protection_from_magic": Written(
        N_("A ward in reserve"),
        N_(
            "The target keeps this spell and activates it like an item when it is needed. For that one phase "
            "or round of combat, new spells aimed at the target fail, and spells and curses already there "
            "are suspended. Spells aimed elsewhere can still do harm. Then it ends."
        ),
        N_("Cast it days ahead, for the round when a Demon or an enemy caster strikes."),
    ),
    "sense_danger": Written(
        N_("Extra Alert phase"),
        N_("While it is energised, the target may plan one extra phase each day, which must be an Alert."),
        N_("Best for an archer or a caster who lives near a source of Purple magic."),
    ),
    "bad_luck": Written(
        N_("Every roll is worse"),
        N_(
            "While it is energised, the target adds one to every roll on a table, such as to hide, search, "
            "meet natives or shoot. Any colour of magic energises it."
        ),
        N_("A rival can hardly escape it: any colour chit, the Chapel or a seventh day sets it off."),
    ),
    "deal_with_goblins": Written(
        N_("Calms the Goblins"),
        N_(
            "The Goblins stop blocking and attacking you and your hirelings, and you may hire them as "
            "Neutral, all together, for 14 days. They treat everyone else as before. It fails if a hireling "
            "of yours is attacking them, and ends if your side turns on them."
        ),
        N_("Six Goblins make a cheap army, with a basic wage of 1 gold each."),
    ),
    "guide_spider_or_octopus": Written(
        N_("Rule one monster"),
        N_(
            "You control one Spider or the Octopus, unless someone else does, and may call off its attack. "
            "It acts as a hired leader that cannot trade or hire: it takes its own turn, searches, carries "
            "and fights for you. When the spell ends, it drops what it carries."
        ),
        N_("Make the Pool's guardian work for you. Cast it again each evening to keep it."),
    ),
    "poison": Written(
        N_("One more star"),
        N_(
            "The target's hits gain one sharpness star, which is one more level of harm. It cannot be cast "
            "on a dagger or on the Alchemist's Mixture."
        ),
        N_("Often just enough for a friend's weapon to kill the next size of monster."),
    ),
    "remedy": Written(
        N_("Ends spell or curse"),
        N_(
            "Undoes a single spell in your clearing, or lifts a single curse from someone there. It must be "
            "in force already: a spell being cast this round is out of reach. A second copy of the spell "
            "stays."
        ),
        N_("Read runes and rob graves without fearing the long walk to the Chapel."),
    ),
    "whistle_for_monsters": Written(
        N_("Moves a sound chit"),
        N_(
            "Cast only in a tile of six clearings. Bring a face-up sound chit from anywhere to your tile, or "
            "send one from your tile to another of six clearings. From then on it summons its monsters "
            "there."
        ),
        N_("Make your own tile quiet, and a rival's crowded."),
    ),
    "dragonfang_necklace": Written(
        N_("Rule a Dragon"),
        N_(
            "Whoever holds the Necklace controls one Dragon of any size, flying or not. It acts as a hired "
            "leader that cannot trade or hire, and a Flying Dragon can be ridden. While no character holds "
            "the Necklace, the spell is suspended. It needs Purple magic, and is cast once an evening, in "
            "time 0."
        ),
        N_("With a steady source of Purple magic, you can keep a Dragon day after day."),
    ),
    "eye_of_the_moon": Written(
        N_("Sees weather"),
        N_(
            "Either look in secret at next week's weather, or have it drawn again unseen. It needs Grey "
            "magic, and is cast once an evening, in time 0. It has a use only in a game with seasons and "
            "weather."
        ),
        N_("Look on one evening, and change the weather on the next if you dislike it."),
    ),
    "flying_carpet": Written(
        N_("Endless flight"),
        N_(
            "While Purple magic energises it, the Carpet is a Fly M2 chit that is never used up: fly by day, "
            "or play it once in each round of combat. A spell that would break it only leaves it inert until "
            "the next Purple magic."
        ),
        N_("One Purple chit buys a whole day of flight, for a load of up to Medium weight."),
    ),
}
