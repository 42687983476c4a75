"""The rules of combat and magic, in our own words."""

from engine.dungeon.effects.terms import Condition
from game.dungeon.language import _
from game.dungeon.reference import figures
from game.dungeon.reference.starting import glossary
from game.reference.entries import Gallery, Heading
from game.reference.writing import article, at_this_table, bullets, see_also, steps, table

_RING = {(x, y): "!" for x in (2, 3, 4) for y in (0, 1, 2) if (x, y) != (3, 1)}
FIGHTING = [
    article(
        "initiative", _("Initiative and surprise"), "", _("first encounter ambush"),
        _("When enemies appear, the nearest hero and the keenest of them make an opposed roll of "
          "Perception. A tie goes to the higher Intelligence. The winner's side starts a fresh turn."),
        _("A loser within 6 squares is __surprised__ if both of the winner's dice reach its Intelligence "
          "and neither is a 1. The winner may shift it one square, and turns its back."),
    ),
    article(
        "zones", _("Zones of influence"), "", _("engaged disengage adjacent leave melee"),
        Gallery([figures.scene(
            ["....."] * 3, _("The hero stops on any marked square"),
            {(0, 1): "hild", (3, 1): "orc_raider"}, _RING,
        )]),
        _("A figure that comes beside an enemy must stop. To leave again it must __disengage__, with an "
          "Agility test for each enemy that holds it. A failure ends its activation, and a fumble gives the "
          "enemy a free hit."),
        _("An enemy holds nobody if:"),
        bullets(
            _("it is prone, immobile or flying;"),
            _("it is smaller, unless it is one of two that are just one size smaller;"),
            _("it is kept busy by another of your side who is its match in size."),
        ),
    ),
    article(
        "attacks", _("Melee"), "", _("attack hand to hand fight push follow long weapon critical"),
        steps(
            _("Both roll two dice and add their Melee. The attacker hits with the higher total. A tie goes "
              "to the higher Agility, then to a shield, and then to the defender."),
            _("A defender with a [shield](shields) may block the hit."),
            _("The attacker rolls [damage](damage). Each 6 that it rolled to hit is a __critical__."),
            _("It may __push__ an enemy no larger than itself back a square, and follow up."),
        ),
        table(
            (_("Modifier"), _("When")),
            ("+1", _("From behind, or against a prone enemy")),
            ("+1", _("From higher ground")),
            ("−1", _("Against cover")),
            ("−1", _("On difficult ground, or in deep water")),
            ("−1", _("With a long weapon, which reaches 2 squares, against an adjacent enemy")),
        ),
        _("An enemy with no room to be pushed takes one more damage die. A defender who wins may push with "
          "a shield or a long weapon. A fumble may [break](breakage) the weapon; if not, a hero drops it. "
          "Snatching it up from beside an enemy takes an action and an Agility test. "
          "Nobody makes more than 3 attacks in an activation."),
        at_this_table(_("Point at an enemy to see your chance to hit, with every modifier named.")),
    ),
    article(
        "shooting", _("Shooting"), "", _("ranged bow throw range snap shot reload friendly fire"),
        _("Test Shooting against an enemy in range and in [sight](sight). Nobody shoots with an enemy "
          "alongside."),
        table(
            (_("Modifier"), _("When")),
            ("−1, −2, −3", _("At 4 to 6 squares, 7 to 9, and 10 or more")),
            ("−1, −2", _("Light cover, and heavy cover")),
            ("−1, −2", _("After moving, and after more than half a move")),
            ("−1", _("Each, if the target is small, flying or more agile")),
            ("+1", _("Each, if the target is large or seen from behind")),
            ("+2", _("The target is immobile")),
        ),
        bullets(
            _("Beyond half range, criticals add no damage."),
            _("A miss that shows a 1 hits a friend beside the target, if one is as large as it."),
            _("A __snap shot__, at −2, may be taken at an enemy who charges. A wound usually stops it."),
            _("A thrown weapon comes back when the combat ends."),
        ),
    ),
    article(
        "sight", _("Sight and cover"), "", _("line of sight see obstacle"),
        Gallery([figures.scene(
            [".....", "..#..", "....."], _("The pillar hides the archer, but not the wolf"),
            {(0, 1): "sylwen", (4, 1): "orc_archer", (2, 2): "ash_wolf"},
        )]),
        _("Sight runs from the centre of one square to the centre of another. Walls, shut doors, and "
          "anything as tall as the two figures block it. Other figures block it, but give no cover."),
        _("A target has __cover__ if the line touches a corner, or crosses something low beside it. Light "
          "cover is −1 to a shot, and heavy cover −2."),
    ),
    article(
        "damage", _("Damage"), "", _("wounds armour dice vitality knockdown"),
        _("Roll as many dice as the attacker's Strength and weapon give, and one more for each critical. "
          "__Each die that reaches the target's Armour is a wound__, and costs 1 Vitality."),
        _("A 1 never wounds. Against Armour 7 or more, each 6 must be rolled again and show another 6."),
        Heading(_("Knocking down")),
        table(
            (_("The attacker is"), _("Its hit")),
            (_("Smaller"), _("Stuns on a double critical")),
            (_("The same size"), _("Knocks down on a double critical")),
            (_("One size larger"), _("Knocks down on a critical")),
            (_("Much larger"), _("Always knocks down")),
        ),
        see_also("conditions", "knockout"),
    ),
    article(
        "shields", _("Shields"), "", _("block shelter"),
        _("A hit may be __blocked__ with one die, usually on 5 or more. A critical makes that 1 harder. A "
          "double critical cannot be blocked, nor can a blow from behind."),
        _("A hero who is attacked may __shelter__: it rerolls failed blocks in that turn, and neither "
          "attacks nor runs in its next activation."),
        at_this_table(_("Hold Shift as the enemy attacks to be offered shelter, and to spare a shield "
                        "that the blow could break.")),
        see_also("breakage"),
    ),
    article(
        "breakage", _("Breakage"), "", _("broken weapon shield"),
        _("A weapon rolls a die for breakage after a fumble, and a shield after blocking a blow that may "
          "break it. Most break on a 1; frailer ones say so. A magic item has a second chance. A bare "
          "hand that breaks leaves its owner stunned for the adventure."),
    ),
    article(
        "conditions", _("Conditions"), "", _("status effects fear fearsome"),
        glossary("condition", list(Condition)),
        _("The penalties add up. They leave Natural Armour, Mana and Vitality alone."),
        Heading(_("Fear")),
        _("Before a melee with a __fearsome__ enemy, test Courage. On a failure the figure is frightened, "
          "and dares not attack one that is large."),
    ),
    article(
        "knockout", _("Knockouts"), "", _("death fallen dead carry"),
        _("A figure with no Vitality left is knocked out, unless [Fortune](fortune) cancels the blow. A "
          "creature is gone. A hero lies where it fell, and takes no further part."),
        _("A friend of its size or larger may carry it, and so may two smaller ones who both spend their "
          "actions. Out of combat, a friend may take its gear."),
    ),
    article(
        "magic", _("Casting spells"), "", _("mana spell apprentice superior lasting"),
        _("Casting is an action and an Intelligence test. It takes a free hand, and no enemy alongside."),
        bullets(
            _("The Mana is spent on a success or a fumble, but not on a plain failure."),
            _("A fumble stuns the caster, who takes 5 damage dice against Intelligence."),
            _("A spell of 2 Mana or more is __superior__: its caster cannot move in that turn."),
            _("A __lasting__ spell holds for as many turns as the higher die. A hero keeps up one at a "
              "time, and casts at −1 meanwhile."),
            _("Each spell can be cast 3 times in an adventure."),
            _("The blast of a missile deals 2 dice fewer to those round its target."),
            _("Control of a large figure or a Champion needs a critical."),
        ),
        _("The ready heroes are __apprentices__: they cast each spell only twice, their spells deal one die "
          "fewer, and last a turn less."),
        see_also("dispelling"),
    ),
    article(
        "dispelling", _("Dispelling"), "", _("counter spell"),
        _("A caster within 8 squares may try to stop an enemy's spell, by beating its total with two dice "
          "and Intelligence. Success costs 1 Mana. A spell cast with a double 6 cannot be dispelled."),
    ),
    article(
        "skills", _("Skills"), "", _("active declare manoeuvre"),
        _("Most skills are always at work. For an attack or a spell, a hero uses at most two __active__ "
          "skills, declared before it. A creature may use each active skill 3 times."),
        at_this_table(_("Skills with no drawback start switched on. Click one to switch it on or off. Drag "
                        "one that needs a target, as you would a spell.")),
    ),
]  # fmt: skip
