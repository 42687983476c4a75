"""Spells of types I to IV."""

from game.realm.words.spell_texts import Written
from game.words import N_

SPELLS = {
    "exorcise": Written(
        N_("Ends all magic"),
        N_(
            "Purges your clearing. The Demon, the Winged Demon and the Imp die if they are here. All spells "
            "and curses here end, even your own and those being cast this round, and every colour chit here "
            "fatigues. No other spell can resist it."
        ),
        N_("Clears the guardian from the Altar, the Shrine or the Statue without a fight."),
    ),
    "make_whole": Written(
        N_("Heals and repairs"),
        N_(
            "The target recovers from every wound and all fatigue, damaged armor is repaired whether active "
            "or not, and Wither is lifted. It does not undo harm or fatigue from this round, and the chit "
            "that casts it still fatigues."
        ),
        N_("Saves days of rest after a hard fight, and mends armor for nothing."),
    ),
    "peace": Written(
        N_("Stops one fighter"),
        N_(
            "The target drops any attack or spell, and until Midnight cannot charge, lure or choose a "
            "target. A character may still dodge or run, and may be attacked at random. Peace fails if "
            "anyone else is already aiming at the target, and ends as soon as an attack or spell is aimed at "
            "it."
        ),
        N_("Takes one dangerous foe out of a fight, so long as everyone leaves it alone."),
    ),
    "small_blessing": Written(
        N_("Grants a wish"),
        N_(
            "The target rolls for a wish. 1: teleport to any clearing. 2: send away someone else in the "
            "clearing. 3: see the treasure cards in one box. 4: no more combat here today. 5: regain every "
            "chit. 6: the next hit does Tremendous harm."
        ),
        N_("Strength and health are the likeliest wishes, so cast it on the eve of a big fight."),
    ),
    "blend_into_background": Written(
        N_("Extra Hide phase"),
        N_("Tomorrow the target may plan one extra phase, which must be a Hide."),
        N_("Cast it the evening before you cross dangerous ground."),
    ),
    "fog": Written(
        N_("Nobody can Peer"),
        N_(
            "A Search phase cannot be used to Peer in this tile, or into it from a mountain next door. This "
            "hinders you too. Peering granted by a spell or a treasure still works."
        ),
        N_("Hide in the fog, and rivals will have trouble finding you."),
    ),
    "prophecy": Written(
        N_("Act without a plan"),
        N_(
            "Tomorrow the target ignores the recorded turn and chooses each phase on reaching it. The number "
            "of phases is the same. A belonging gives its extra phase as soon as it is activated, though "
            "only one horse a day can. Hirelings keep to their plans. If the spell breaks during the turn, "
            "the target is blocked."
        ),
        N_("Search until you find the site, then loot it, with no phase wasted."),
    ),
    "stones_fly": Written(
        N_("Four small missiles"),
        N_(
            "Throws at least four stones. One target takes all four, and two take two each. Of three "
            "targets, the first takes two. Four or more take one each. A stone is a missile of length 15 "
            "that does Light harm with one star, and each hit has its own missile roll."
        ),
        N_("Best against one or two unarmored Medium foes, such as Goblins or Wolves."),
    ),
    "talk_to_wise_bird": Written(
        N_("Peer anywhere"),
        N_("The target picks any clearing on the map and makes one Peer roll there at once."),
        N_("Scout the map chits of a far tile before you spend days walking to it."),
    ),
    "witchs_brew": Written(
        N_("Chits turn IV, III"),
        N_(
            "Choose any of your active Magic chits: each type II counts as type IV, and each type VIII as "
            "type III. They cast, enchant and learn as the new type. When they change back, spells that they "
            "hold are broken and those that are colour chits fatigue."
        ),
        N_("Opens the way to Purple and Gold magic, and to learning spells of two more types."),
    ),
    "elven_grace": Written(
        N_("Faster moves"),
        N_(
            "The target's move times are set by strength: Light 1, Medium 2, Heavy 3, Tremendous 4. A "
            "character goes by the letter printed on each Move chit, a denizen by its size. Attacks, Duck "
            "chits, boots and horses keep their times. The Garb and the Draught of Speed override it."
        ),
        N_("Lets a slow, strong friend dodge or outrun monsters that would catch him."),
    ),
    "faerie_lights": Written(
        N_("Chits turn II, VI"),
        N_(
            "Choose any of your active Magic chits: each type III counts as type II, and each type VII as "
            "type VI. They cast, enchant and learn as the new type. When they change back, spells that they "
            "hold are broken and those that are colour chits fatigue."
        ),
        N_("Opens the way to Grey magic, and to learning conjuring spells."),
    ),
    "illusion": Written(
        N_("Searches go worse"),
        N_(
            "While it is energised, every Search roll of the target is one higher, which is worse. Cast on "
            "your tile, it hinders everyone who searches from there, hirelings and phantasms too."
        ),
        N_("A rival under it can never loot the top treasure of a pile without other help."),
    ),
    "lost": Written(
        N_("Moves go astray"),
        N_(
            "While it is energised, each Move out of a clearing is rolled for: the target goes to a "
            "neighbouring clearing of that number, even by an undiscovered way, or loses the phase if there "
            "is none. A mountain costs a second Move. Running and flying are unaffected. Cast on your tile, "
            "it affects everyone who moves from a clearing there."
        ),
        N_("On an enchanted Woods tile it never goes out, and traps all who come in."),
    ),
    "persuade": Written(
        N_("Wins over a group"),
        N_(
            "The targets stop blocking and attacking you and your hirelings, and you may hire them as "
            "Friendly. They treat everyone else as before. It fails if a hireling of yours is attacking "
            "them, and ends if your side turns on them. Giants or Ogres are hired together, for 14 days."
        ),
        N_("Hire natives who dislike you, or take Giants into your service."),
    ),
    "see_hidden_signs": Written(
        N_("Extra Search phase"),
        N_("Tomorrow the target may plan one extra phase, which must be a Search."),
        N_("Cast it each evening that you camp on a treasure site."),
    ),
    "blazing_light": Written(
        N_("Extra cave phase"),
        N_(
            "Cast only in a cave. Anyone who has a turn and is in this clearing at Birdsong may plan one "
            "extra phase of any ordinary activity. The phase is lost unless it begins in this clearing."
        ),
        N_("Gives a whole party more time to loot a site underground."),
    ),
    "elemental_spirit": Written(
        N_("Chits turn VIII, V"),
        N_(
            "Choose any of your active Magic chits: each type IV counts as type VIII, and each type VI as "
            "type V. They cast, enchant and learn as the new type. When they change back, spells that they "
            "hold are broken and those that are colour chits fatigue."
        ),
        N_("Opens the way to Black magic, and to learning from the Black Book."),
    ),
    "fiery_blast": Written(
        N_("Fire at many foes"),
        N_(
            "Attacks as many targets as you choose, once each. Each blast is a missile of length 13 that "
            "does Light harm with three stars, changed by a missile roll. That is Tremendous harm before the "
            "roll, or Heavy against armor."
        ),
        N_("The answer to a pack of Goblins or Wolves. Alert the chit first, so that it hits them all."),
    ),
    "hurricane_winds": Written(
        N_("Blows target away"),
        N_(
            "Cast only in a mountain clearing. Before the next round the target is flown (Fly T1), with all "
            "belongings and horses, to a neighbouring tile of your choice, and lands tomorrow in a random "
            "clearing. This even breaks a Tremendous monster's grip."
        ),
        N_("Blow a guardian off its treasure, or yourself out of a fight that is going badly."),
    ),
    "lightning_bolt": Written(
        N_("One mighty bolt"),
        N_(
            "Cast only in a mountain clearing. One missile of length 18 that does Medium harm with three "
            "stars, changed by a missile roll. That is Tremendous harm before the roll, even against armor."
        ),
        N_("The hardest-hitting attack spell: keep it for one large monster in the mountains."),
    ),
    "roof_collapses": Written(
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
    "violent_storm": Written(
        N_("Steals phases"),
        N_(
            "Roll for the storm's force. 1: four phases. 2 or 3: three. 4 or 5: two. 6: one. Anyone caught "
            "in one of this tile's open-air clearings after a phase gives up that many remaining phases, of "
            "their own choice, once a turn. Caves and buildings give shelter; campfires do not."
        ),
        N_("Delays pursuers while you wait in a cave or leave the tile."),
    ),
}
