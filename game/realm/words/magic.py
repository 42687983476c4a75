"""The vocabulary of magic, for tooltips."""

from typing import NamedTuple

from game.realm.language import _
from game.words import N_, NP_


class Term(NamedTuple):
    name: str
    text: str


COLOURS = {
    "white": Term(
        N_("White"),
        N_(
            "Holy power. It is always present at the Chapel and around the Sacred Grail, and everywhere on "
            "day 7. A type I chit can be enchanted into it."
        ),
    ),
    "grey": Term(
        N_("Grey"),
        N_(
            "The power of nature. It fills enchanted Valley tiles, the Ruins and the Crag, and part of the "
            "Borderland. It surrounds the Golden Icon, and is everywhere on day 14. A type II chit can be "
            "enchanted into it."
        ),
    ),
    "gold": Term(
        NP_("colour", "Gold"),
        N_(
            "The power of the woodland sprites. It fills enchanted Woods tiles and the Crag, and part of the "
            "Borderland. It surrounds the Flowers of Rest, and is everywhere on day 28. A type III chit can "
            "be enchanted into it."
        ),
    ),
    "purple": Term(
        N_("Purple"),
        N_(
            "The raw power of the elements. It fills the enchanted Mountain, Ledges, Cliff, High Pass, "
            "Caves, Cavern and Crag, and part of the Borderland. It surrounds the Dragon Essence, and is "
            "everywhere on day 21. A type IV chit can be enchanted into it."
        ),
    ),
    "black": Term(
        N_("Black"),
        N_(
            "The power of demons. It surrounds the Cloven Hoof and the Toadstool Circle, and is everywhere "
            "on day 7. A type V chit can be enchanted into it."
        ),
    ),
    "any": Term(N_("Any colour"), N_("Any one of the five colours will do.")),
}
MAGIC_TYPES = {
    "I": Term(
        N_("Prayer"), N_("Type I casts spells of healing and blessing. It can be enchanted into White magic.")
    ),
    "II": Term(
        N_("Old rites"),
        N_("Type II casts spells of earth, weather and foresight. It can be enchanted into Grey magic."),
    ),
    "III": Term(
        N_("Elf-craft"),
        N_("Type III casts spells of charm and glamour. It can be enchanted into Gold magic."),
    ),
    "IV": Term(
        N_("Elements"),
        N_("Type IV casts spells of fire, storm and stone. It can be enchanted into Purple magic."),
    ),
    "V": Term(
        N_("Demon-craft"),
        N_("Type V casts curses and infernal spells. It can be enchanted into Black magic."),
    ),
    "VI": Term(
        N_("Conjuring"),
        N_("Type VI casts spells that change shapes and other magic. It cannot be enchanted."),
    ),
    "VII": Term(N_("Charms"), N_("Type VII casts spells of luck and protection. It cannot be enchanted.")),
    "VIII": Term(
        N_("Mischief"), N_("Type VIII casts petty hexes and commands vermin. It cannot be enchanted.")
    ),
}
DURATIONS = {
    "instant": Term(
        N_("Instant"),
        N_("It acts once, before the round's blows, and is over. Its Magic chit then fatigues."),
    ),
    "attack": Term(
        N_("Attack"),
        N_(
            "It attacks this round in place of a weapon, and must hit as a weapon does. Armor and horses can "
            "stop it. Its Magic chit then fatigues."
        ),
    ),
    "combat": Term(
        N_("Combat"),
        N_("It lasts until Midnight and cannot be recast before. Its Magic chit comes back then, fatigued."),
    ),
    "day": Term(
        N_("Day"),
        N_(
            "It lasts until Sunset tomorrow and cannot be recast before. Its Magic chit comes back then, "
            "fatigued."
        ),
    ),
    "phase": Term(
        N_("Phase"),
        N_(
            "It waits until its target activates it, then lasts for one phase or one round of combat. Its "
            "Magic chit then fatigues."
        ),
    ),
    "fly": Term(
        N_("Fly"),
        N_(
            "It makes a Fly chit, which waits until it is used once. Only then can it be recast, and its "
            "Magic chit comes back fatigued."
        ),
    ),
    "permanent": Term(
        N_("Permanent"),
        N_(
            "It stays until it is broken, tying up the spell and its Magic chit. It works only while "
            "energised: on the evening it is cast, and until Midnight whenever its colour reaches it."
        ),
    ),
}
FORMS = {
    "dragon": Term(
        N_("Dragon"),
        N_(
            "Tremendous and armored. It attacks for Tremendous harm in time 4, and travels only by flying "
            "(Fly T4)."
        ),
    ),
    "lion": Term(
        N_("Lion"), N_("Heavy. It attacks for Heavy harm in time 3, has Move H4, and walks the woods.")
    ),
    "eagle": Term(
        N_("Eagle"), N_("Medium. It attacks for Medium harm in time 2, and travels only by flying (Fly M2).")
    ),
    "bird": Term(N_("Bird"), N_("Light, with no attack. It travels only by flying (Fly L1).")),
    "squirrel": Term(N_("Squirrel"), N_("Light, with no attack. It has Move L2, and walks the woods.")),
    "frog": Term(N_("Frog"), N_("Light, with no attack. It has Move L3, and walks the woods.")),
    "mist": Term(
        N_("Mist"),
        N_(
            "It cannot attack, block, be attacked or be blocked, and spells and curses do nothing to it. It "
            "can only Move, Hide and Follow, but may use undiscovered ways."
        ),
    ),
}
GLOSSARY = {
    "casting": Term(
        N_("Casting"),
        N_(
            "Spells are cast in the evening, one a round, with or without a fight. Play a Magic chit of the "
            "spell's type and supply its colour. The chit's time must be no higher than the move time of "
            "anything attacking you."
        ),
    ),
    "interrupting": Term(
        N_("Interrupting"),
        N_(
            "Spells take effect in order of their chits' times. A spell aimed at a character cancels any "
            "slower spell that he or she is casting."
        ),
    ),
    "colour_chit": Term(
        N_("Colour chit"),
        N_(
            "An enchanted Magic chit. It gives you its colour once, for a spell, a tile or energising, then "
            "fatigues and is a Magic chit again. It cannot cast while it is a colour."
        ),
    ),
    "enchanting": Term(
        N_("Enchanting"),
        N_(
            "The day's first Enchant phase only prepares you. Each later one turns a Magic chit of type I to "
            "V into a colour chit, or turns your tile over if you have such a chit and a supply of its "
            "colour."
        ),
    ),
    "enchanted_tile": Term(
        N_("Enchanted tile"),
        N_(
            "A tile that has been turned over gives endless colour magic to everyone on it. Its roads may "
            "differ, and its hidden ways must be discovered afresh."
        ),
    ),
    "alerted_magic": Term(
        N_("Alerted magic"),
        N_(
            "An Alert phase can ready a Magic chit instead of a weapon. Its time is then 0, so no attacker "
            "is too fast for it. It fatigues at Midnight even if you do not use it."
        ),
    ),
    "reading_runes": Term(
        N_("Reading runes"),
        N_(
            "A search of your active artifact or spell book, or of a site that you have found. 1 to 3: learn "
            "a spell and awaken it. 4: awaken it. 5: a curse. 6: nothing. To learn it you must own a Magic "
            "chit of its type."
        ),
    ),
    "magic_sight": Term(
        N_("Magic Sight"),
        N_(
            "It replaces the usual searches. 1: any Peer or Locate result. 2: take a pile's top counter. 3: "
            "take its top card. 4: learn a spell. 5: find sites. 6: nothing. On 2 to 4 you also see hidden "
            "enemies who own such things. Two sources of it cancel out."
        ),
    ),
    "awakening": Term(
        N_("Awakening"),
        N_(
            "The spells in an artifact or spell book sleep until someone reads its runes. Once one is awake, "
            "whoever has the item active can cast it, without learning it. Only learned spells score."
        ),
    ),
    "flying": Term(
        N_("Flying"),
        N_(
            "Each Fly phase takes you to a neighbouring tile, ignoring roads, and nobody can block you. You "
            "are unhidden, leave behind horses and whatever is too heavy, and land in a random clearing."
        ),
    ),
    "walking_the_woods": Term(
        N_("Walking the woods"),
        N_(
            "A Lion, Squirrel or Frog can Move to any clearing of its tile, road or no road. Between tiles "
            "it keeps to the roads."
        ),
    ),
    "nullifying": Term(
        N_("Nullifying"),
        N_(
            "A nullified spell or curse is suspended: it stays on its target and does nothing, and works "
            "again when the cause is gone."
        ),
    ),
    "breaking": Term(
        N_("Breaking"),
        N_(
            "A broken spell is over for good. Its Magic chit goes back to its owner, fatigued, and the spell "
            "can be cast again."
        ),
    ),
    "energising": Term(
        N_("Energising"),
        N_(
            "A Permanent spell is inert until its colour reaches it, and then works until Midnight. A colour "
            "in the clearing does this whether you like it or not. A colour chit does it for one spell, when "
            "its owner chooses."
        ),
    ),
    "transformed": Term(
        N_("Transformed"),
        N_(
            "In another shape you use its values and cannot be wounded. You cannot trade, hire, rest, alert, "
            "enchant or cast, and your chits are frozen, except that colour chits can still energise spells."
        ),
    ),
    "pacified": Term(
        N_("Pacified"),
        N_(
            "Pacified denizens neither block nor attack the caster's side, and can be hired. They treat "
            "everyone else as before."
        ),
    ),
    "controlled": Term(
        N_("Controlled"),
        N_(
            "A controlled monster acts as a hired leader: it has its own turn, carries things and fights for "
            "you, but cannot trade or hire. You earn the fame and notoriety of its kills. Attacking it "
            "breaks the spell."
        ),
    ),
    "phantasm": Term(
        N_("Phantasm"),
        N_(
            "A phantom that serves for one day. It takes a turn just before its master's, to Move, Peer and "
            "Enchant, and shares all discoveries. Nothing can block it, and it summons nothing."
        ),
    ),
    "familiar": Term(
        N_("Familiar"),
        N_(
            "The Witch's unseen companion. It takes a turn just before hers, to Move, Follow and Peer, and "
            "shares all discoveries. Nothing can block it, and it summons nothing."
        ),
    ),
    "curses": Term(
        N_("Curses"),
        N_(
            "A curse stays until you are at the Chapel at Midnight, or the Amulet, Remedy or Exorcise ends "
            "it. Having the same curse twice changes nothing, and denizens are immune."
        ),
    ),
}


def _translated(term: Term) -> Term:
    return Term(_(term.name), _(term.text))


def colour_term(colour: str) -> Term:
    return _translated(COLOURS[colour])


def magic_type_term(numeral: str) -> Term:
    return _translated(MAGIC_TYPES[numeral])


def duration_term(duration: str) -> Term:
    return _translated(DURATIONS[duration])


def form_term(form: str) -> Term:
    return _translated(FORMS[form])


def glossary(topic: str) -> Term:
    return _translated(GLOSSARY[topic])
