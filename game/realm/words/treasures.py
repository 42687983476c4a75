"""The treasures' powers. What follows from a treasure's kind or values is worked out, not written twice."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.realm.components import Item
from engine.realm.content import CONTENT, kind_of
from engine.realm.sets import original
from game.realm.language import _
from game.realm.words.magic import colour_term
from game.realm.words.names import name
from game.realm.words.spells import ON_TREASURES, spell_card
from game.words import N_


class _Written(NamedTuple):
    summary: str
    power: str = ""


TREASURES = {
    "7_league_boots": _Written(
        N_("Extra Move"),
        N_(
            "An extra Move phase each day, even on horseback. Their strength opens the Vault and the Crypt "
            "of the Knight."
        ),
    ),
    "alchemists_mixture": _Written(
        N_("Missile M***"),
        N_("Throw it at one target in every round of combat. It may change hands while active."),
    ),
    "amulet": _Written(
        N_("Breaks magic"),
        N_(
            "On activating it, end one curse on a character in your clearing, or one spell whose caster or "
            "target is there. A spell still being cast is out of reach. It works once."
        ),
    ),
    "ancient_telescope": _Written(
        N_("Peer from peaks"),
        N_(
            "An extra phase each day, to Peer from a mountain clearing into any other mountain clearing on "
            "the map. Name the clearing when you plan the day."
        ),
    ),
    "battle_bracelets": _Written(
        N_("Shift your attack"),
        N_(
            "After attacks and maneuvers are revealed, you may move your attack to any direction, if every "
            "target's maneuver time is 5 or more."
        ),
    ),
    "bejeweled_dwarf_vest": _Written(N_("Stops Thrusts"), N_("It is worn in addition to your other armor.")),
    "belt_of_strength": _Written(
        N_("Sets strength"),
        N_(
            "Asterisks set the strength of all your chits except Magic: none is Medium, one Heavy, two "
            "Tremendous. This applies even to a chit that was stronger."
        ),
    ),
    "chest": _Written(
        N_("Needs the Keys"),
        N_(
            "Activate it while the Lost Keys are active, and exchange it for 50 gold and the two large "
            "treasures inside. Nothing else opens it."
        ),
    ),
    "cloak_of_mist": _Written(N_("Extra Hide"), N_("An extra Hide phase each day.")),
    "cloven_hoof": _Written(
        N_("Black magic"),
        N_(
            "Everyone in its clearing, you included, adds one to every roll on a table, which is usually "
            "worse."
        ),
    ),
    "crypt_of_the_knight": _Written(
        N_("Secret site"),
        N_(
            "Once found, it is looted in this clearing on its own table. Each try takes Tremendous strength "
            "or the Lost Keys. 1: a warhorse. 2: the Tremendous Armor. 3: the Bane Sword. 4: a treasure "
            "card. 5: one gold. 6: a curse."
        ),
    ),
    "crystal_ball": _Written(
        N_("Work from afar"),
        N_(
            "You may spend your ordinary phases to Peer into any clearing on the map, or to enchant any "
            "tile. Name the place when you plan the day."
        ),
    ),
    "deft_gloves": _Written(
        N_("Loot on one die"),
        N_("You loot with one die instead of two, also at the Crypt, the Meadow and the Toadstool Circle."),
    ),
    "dragon_essence": _Written(
        N_("Purple magic"),
        N_(
            "It draws dragons: when a character ends a turn in its clearing, in a cave or mountain tile or "
            "the Deep Woods, it summons as a Smoke warning does."
        ),
    ),
    "dragonfang_necklace": _Written(N_("Rule a Dragon")),
    "draught_of_speed": _Written(
        N_("Quickens chits"),
        N_(
            "Asterisks set the time of all your chits, Magic too: none is 4, one is 3, two is 2. It "
            "overrides the Garb of Speed. Once drunk, it cannot change hands."
        ),
    ),
    "elusive_cloak": _Written(
        N_("Shift your dodge"),
        N_(
            "After attacks and maneuvers are revealed, you may move your maneuver to any direction, if every "
            "attack on you has a time of 5 or more. A Duck chit cannot be moved. Slip a grip this way three "
            "rounds running, with no attack that could kill the monster, and it kills you."
        ),
    ),
    "elven_slippers": _Written(N_("Move L2")),
    "enchanted_meadow": _Written(
        N_("Secret site"),
        N_(
            "Once found, it is looted in this clearing on its own table. 1: a pony. 2: the Truesteel Sword. "
            "3: a wish. 4: all your chits return to play and Wither is lifted. 5: a curse. 6: nothing."
        ),
    ),
    "eye_of_the_moon": _Written(N_("Sees weather")),
    "flowers_of_rest": _Written(
        N_("Gold magic"),
        N_(
            "By day, any character in their clearing who has a fatigued chit falls asleep until Sunset, "
            "losing the turn, and wakes with all fatigue gone. Wounds stay. A sleeper cannot block, be "
            "blocked or summon. Wither keeps you awake."
        ),
    ),
    "flying_carpet": _Written(N_("Fly M2")),
    "garb_of_speed": _Written(
        N_("Sets chit times"),
        N_(
            "Asterisks set the time of all your chits, Magic too: none is 5, one is 4, two is 3. This "
            "applies even to a chit that was faster."
        ),
    ),
    "girtle_of_energy": _Written(
        N_("Three asterisks"),
        N_(
            "You may play three asterisks in a round of combat instead of two. You fatigue one fewer than "
            "you play."
        ),
    ),
    "gloves_of_strength": _Written(
        N_("Fight T5"), N_("Their strength opens the Vault and the Crypt of the Knight.")
    ),
    "golden_arm_band": _Written(N_("Stops Swings"), N_("It is worn in addition to your other armor.")),
    "golden_crown": _Written(N_("Stops Smashes"), N_("It is worn in addition to your other armor.")),
    "golden_icon": _Written(N_("Grey magic")),
    "gripping_dust": _Written(
        N_("Always alerted"),
        N_(
            "Your active weapon, or your dagger if you have none, stays alerted even after it hits. The dust "
            "stays with that weapon."
        ),
    ),
    "handy_gloves": _Written(N_("Fight M3")),
    "imperial_tabard": _Written(
        N_("Fame if returned"), N_("It has no power. Keep it for your score, or take it to the Guard.")
    ),
    "lost_keys": _Written(
        N_("Opens locks"),
        N_(
            "While they are active you open the Vault and loot the Crypt of the Knight without Tremendous "
            "strength. Only they open the Chest."
        ),
    ),
    "lucky_charm": _Written(
        N_("Roll one die"),
        N_(
            "You roll one die instead of two on every table. That includes curses and the Power of the Pit, "
            "where a low roll can be the worse one."
        ),
    ),
    "magic_spectacles": _Written(N_("Extra Search"), N_("An extra Search phase each day.")),
    "magic_wand": _Written(
        N_("Choose a die"),
        N_(
            "You set one die yourself when you roll for a wish, a curse, the Power of the Pit, Transform, "
            "Lost, Violent Storm or an attack spell's missile harm. If there is a second die, it is rolled "
            "and the higher counts."
        ),
    ),
    "map_of_lost_castle": _Written(
        N_("Helps to Locate"),
        N_("Your Locate rolls are one lower in the tile that holds the Lost Castle. It adds to other maps."),
    ),
    "map_of_lost_city": _Written(
        N_("Helps to Locate"),
        N_("Your Locate rolls are one lower in the tile that holds the Lost City. It adds to other maps."),
    ),
    "map_of_ruins": _Written(
        N_("Helps to Locate"),
        N_(
            "Your Locate rolls are one lower in the Ruins tile, and in any tile with a Ruins warning. It "
            "adds to other maps."
        ),
    ),
    "mouldy_skeleton": _Written(
        N_("Curse and armor"),
        N_(
            "Whoever draws it rolls for a curse. It then leaves the game, and the Gold Helmet, Silver "
            "Breastplate and Jade Shield go on top of the site's pile, to be looted."
        ),
    ),
    "oil_of_poison": _Written(
        N_("One more star"),
        N_(
            "Your active weapon, or your dagger if you have none, gains one sharpness star. The oil stays "
            "with that weapon."
        ),
    ),
    "ointment_of_bite": _Written(
        N_("Hits on a tie"),
        N_(
            "Your active weapon, or your dagger if you have none, also hits when its time only equals the "
            "target's maneuver time. The ointment stays with that weapon."
        ),
    ),
    "ointment_of_steel": _Written(
        N_("Armor all round"),
        N_("It is worn in addition to your other armor. Once applied, it cannot change hands."),
    ),
    "penetrating_grease": _Written(
        N_("Ignores armor"),
        N_(
            "Your active weapon, or your dagger if you have none, harms its target as if there were no "
            "armor, and leaves the armor undamaged. The grease stays with that weapon."
        ),
    ),
    "phantom_glass": _Written(
        N_("Magic Sight"),
        N_(
            "While it is active you must search with Magic Sight. If something else already gives you Magic "
            "Sight, the two cancel and you search as usual."
        ),
    ),
    "potion_of_energy": _Written(
        N_("No effort limit"),
        N_(
            "You may play any number of asterisks in a round of combat. You fatigue one fewer than you play. "
            "Once drunk, it cannot change hands."
        ),
    ),
    "poultice_of_health": _Written(
        N_("Double rest"),
        N_("Each Rest restores two asterisks instead of one. Once applied, it cannot change hands."),
    ),
    "power_boots": _Written(N_("Move H4")),
    "power_gauntlets": _Written(N_("Fight H4")),
    "quick_boots": _Written(N_("Move M3")),
    "reflecting_grease": _Written(
        N_("Fewer wounds"),
        N_(
            "A blow that strikes your armor gives you no wound, though the armor suffers as usual. Blows "
            "that miss the armor are as deadly as ever. Once applied, it cannot change hands."
        ),
    ),
    "regent_of_jewels": _Written(N_("Extra Trade"), N_("An extra Trade phase each day.")),
    "remains_of_thief": _Written(
        N_("Curse and loot"),
        N_(
            "Whoever draws it rolls for a curse, and exchanges it for 20 gold, the Living Sword and a large "
            "treasure."
        ),
    ),
    "royal_sceptre": _Written(N_("Extra Hire"), N_("An extra Hire phase each day.")),
    "sacred_grail": _Written(N_("White magic")),
    "shielded_lantern": _Written(
        N_("Cave phase"),
        N_("An extra phase each day, for any ordinary activity. You must begin it in a cave."),
    ),
    "shoes_of_stealth": _Written(N_("Hide on one die"), N_("You hide with one die instead of two.")),
    "timeless_jewel": _Written(
        N_("No plan needed"),
        N_(
            "You choose each phase on reaching it, instead of planning the day. Belongings give their extra "
            "phases as soon as they are activated, though only one horse a day can. Deactivating it during "
            "your turn blocks you."
        ),
    ),
    "toadstool_circle": _Written(
        N_("Secret site"),
        N_(
            "Once found, it gives its clearing Black magic, and an extra Enchant phase to those who plan and "
            "take it there. It is looted on its own table. 1: the Devil Sword. 2: a treasure card. 3: "
            "teleport to any cave. 4: Peer and enchant anywhere today. 5: the Power of the Pit strikes you. "
            "6: a curse."
        ),
    ),
    "toadstool_ring": _Written(N_("Extra Enchant"), N_("An extra Enchant phase each day.")),
    "vial_of_healing": _Written(
        N_("Heals wounds"),
        N_(
            "While it is active, all your wounded chits, old and new, become merely fatigued. It may change "
            "hands while active."
        ),
    ),
    "withered_claw": _Written(
        N_("Wish and curse"),
        N_("On activating it, roll once: you get both the wish and the curse of that number. It works once."),
    ),
    "beast_pipes": _Written(N_("Type VIII spell")),
    "blasted_jewel": _Written(N_("Type V spell")),
    "enchanters_skull": _Written(N_("Type IV spell")),
    "eye_of_the_idol": _Written(N_("Type II spell")),
    "glimmering_ring": _Written(N_("Type III spell")),
    "glowing_gem": _Written(N_("Type VII spell")),
    "hidden_ring": _Written(N_("Type VI spell")),
    "sacred_statue": _Written(N_("Type I spell")),
    "black_book": _Written(
        N_("Spells V, VIII"),
        N_("It holds two spells of type V, and two of type VIII that it can teach but not cast."),
    ),
    "book_of_lore": _Written(N_("Four spells, IV"), N_("It holds four spells of type IV.")),
    "good_book": _Written(
        N_("Spells I, VII"),
        N_("It holds two spells of type I, and two of type VII that it can teach but not cast."),
    ),
    "scroll_of_alchemy": _Written(N_("Four spells, VI"), N_("It holds four spells of type VI.")),
    "scroll_of_nature": _Written(
        N_("Spells II, III"),
        N_("It holds two spells of type II, and two of type III that it can teach but not cast."),
    ),
    "bane_sword": _Written(
        N_("Slays anything"),
        N_(
            "It takes Tremendous strength to swing, but alerted it is fast enough for almost any monster. It "
            "lies in the Crypt of the Knight."
        ),
    ),
    "devil_sword": _Written(
        N_("Fast and Heavy"),
        N_(
            "It has its own speed on both sides, so your slowest Heavy chit will do. It lies in the "
            "Toadstool Circle."
        ),
    ),
    "truesteel_sword": _Written(
        N_("Two stars"),
        N_(
            "Its two stars kill an armored Heavy monster, or an unarmored Tremendous one. It lies in the "
            "Enchanted Meadow."
        ),
    ),
    "living_sword": _Written(
        N_("Strikes by itself"),
        N_(
            "It has its own speed on both sides, so your slowest Fight chit will do. It lies with the "
            "Remains of Thief."
        ),
    ),
    "gold_helmet": _Written(
        N_("Precious helmet"), N_("It is sturdier than a common helmet, and comes with the Mouldy Skeleton.")
    ),
    "silver_breastplate": _Written(
        N_("Precious plate"),
        N_("It is sturdier than a common breastplate, and comes with the Mouldy Skeleton."),
    ),
    "jade_shield": _Written(
        N_("Precious shield"), N_("It is sturdier than a common shield, and comes with the Mouldy Skeleton.")
    ),
    "pony_l2_l4": _Written(N_("Swiftest pony"), N_("It is found in the Enchanted Meadow.")),
    "warhorse_t3_t5": _Written(N_("Finest warhorse"), N_("It is found in the Crypt of the Knight.")),
    "tremendous_armor": _Written(
        N_("Strongest armor"),
        N_("It takes Tremendous strength to carry, and lies in the Crypt of the Knight."),
    ),
}
_KINDS = {
    "boots": N_("One pair can be active at a time, if its strength bears you and all you carry."),
    "gloves": N_("One pair can be active at a time."),
    "potion": N_("A potion: at Midnight of the day it is activated, it goes back to the {owner}, for sale."),
    "enchanted": N_(
        "Once face up, it fills its clearing with endless {colour} magic, for friend and foe, wanted or not."
    ),
    "artifact": N_(
        "An artifact with one type {type} spell. Read its runes to learn or awaken the spell. Once that is "
        "awake, the artifact casts it once a day, in time 0, if you supply the colour."
    ),
    "spell_book": N_(
        "Read its runes to learn or awaken them. Once a day it casts an awakened type {type} spell, in time "
        "0, if you supply the colour."
    ),
}


def treasure_summary(piece: str) -> str:
    """A few words for the face of a treasure card or counter."""
    kind = original(kind_of(piece))
    written = TREASURES.get(CONTENT.items[kind].power or kind)
    return _(written.summary) if written else ""


def _rule_of_kind(item: Item) -> str:
    return _(_KINDS[item.kind]).format(
        owner=item.returns_to and name(item.returns_to),
        colour=item.colour and colour_term(item.colour).name,
        type=item.magic_type,
    )


def powers(kind: str) -> Iterator[str]:
    """Nothing for ordinary equipment."""
    item = CONTENT.items[kind]
    kind = item.power or original(kind)
    if kind in ON_TREASURES:
        yield spell_card(kind).text
    if item.kind == "enchanted":
        yield _rule_of_kind(item)
    if kind in TREASURES and TREASURES[kind].power:
        yield _(TREASURES[kind].power)
    if item.kind in _KINDS and item.kind != "enchanted":
        yield _rule_of_kind(item)
