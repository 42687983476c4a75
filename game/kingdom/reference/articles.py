"""The rules, in our own words."""

from engine.kingdom.content import ARCHETYPES
from engine.kingdom.terms import Ability, Colour, Section, Site
from game.kingdom import words
from game.kingdom.language import _
from game.kingdom.reference import figures
from game.kingdom.reference.pieces import named
from game.reference.entries import Aside, Gallery, Heading, Table, bold
from game.reference.writing import article, at_this_table, bullets, see_also, steps, table


def _ours(text: str) -> Aside:
    return Aside(_("Our ruling"), text)


STARTING = [
    article(
        "quest", _("The quest"), "", _("goal overview how to play"),
        _("Five [Legendary Objects](objects) lie guarded in a kingdom that nobody has mapped. Each turn "
          "you add a tile to the map, roll, walk, and deal with whatever you find. The hero with most "
          "points wins."),
        Gallery([figures.tiles(("home", 0), ("road_10", 1), ("enchanted_1", 2))]),
        bullets(
            _("Each Legendary Object that you bring to the Home Village is worth __5 points__."),
            _("Every 100 gold that you have at the end is worth __1 point__."),
        ),
        Heading(_("A plan for your first game")),
        steps(
            _("Start with a weapon. One more die matters more than anything else you can own."),
            _("Raid the easier [lairs](piece:lair) for gold and cards, and buy armour with the proceeds."),
            _("Rest in a [village](resting) of your own or a neutral colour when your hearts run low."),
            _("Face a guardian only at full strength, and carry your prize straight home."),
        ),
        see_also(Section.TURN, Section.ENDING, "about"),
    ),
    article(
        Section.SETUP, _("Setting out"), "", _("setup draft starting cards archetype short game solo"),
        steps(
            _("In order of play, everyone chooses a different [colour](colours)."),
            _("In the same order, everyone chooses an archetype. Two players may choose the same."),
            _("In reverse order, everyone takes their starting [cards](cards), each worth 125 gold at "
              "most."),
            _("All begin on the centre of the Home Village, with full hearts and spirit and 50 gold."),
        ),
        table((_("Hero"), _("Begins with")), *((named(hero), words.describe(hero)) for hero in ARCHETYPES)),
        Heading(_("Shorter games")),
        _("The __short game__ has 40 tiles and three Enchanted Places, and suits two players. __Alone__, "
          "you play the short game against the clock: bring all three objects home before the last round "
          "ends. If you fall while carrying one, the quest is lost."),
        _ours(_("The heroes' numbers, the starting gold and both shorter games are our own.")),
    ),
    article(
        Section.TURN, _("Your turn"), "", _("phases sequence round"),
        steps(
            _("Collect whatever you earned by [resting](resting) or at a temple."),
            _("Draw a tile and [lay it](tiles). Once the pile is empty, skip this."),
            _("Roll a die and [move](movement), or stay put in a village or at a fountain."),
            _("Turn up the tile's token, then [explore](exploring) or [trade](villages) if you are on the "
              "centre."),
        ),
        _("You may cast [spells](spells), use artefacts and change your gear before you lay, before you "
          "roll, and once the token is turned up and any surprise is over."),
        at_this_table(_("Undo takes back your choices as far as the last die rolled or secret seen. "
                        "Suggest shows what the computer would do in your place, and why.")),
    ),
    article(
        Section.ENDING, _("Ending and scoring"), "", _("victory points win score tie deliver"),
        _("The game ends with the turn that leaves no [Legendary Object](objects) to win or to carry home. "
          "If the players set a number of rounds, it also ends after the last."),
        steps(
            _("Count 5 points for each object that you delivered. One that you still carry counts nothing."),
            _("Sell all your cards at half their worth, rounding each up, and add that to your gold."),
            _("Count 1 point for each full 100 gold."),
        ),
        _("Most points wins. More gold breaks a tie, and if that is level too the win is shared."),
    ),
    article(
        "about", _("About this edition"), "", _("credits designer author"),
        _("__Enchanted Kingdom's Quest__ was designed by Marc Martí. This table follows revision 1.8 of "
          "his rules."),
        _("The original cards and tiles were not to be had. The Orc, its lair, the spell that we call Keen "
          "Edge and the names of the five peoples come from the rulebook. All other cards, enemies, places "
          "and pictures are our own, and so are the rulings marked in these pages."),
    ),
]  # fmt: skip

TRAVEL = [
    article(
        Section.TILES, _("Laying tiles"), "", _("map place rotate turn pile roads"),
        _("Turn the tile any way you like and lay it against the map, near your hero or far away."),
        bullets(
            _("Along every edge that touches another tile, road meets road and grass meets grass."),
            _("At least one of its roads joins the map's, so that it can be reached from home."),
            _("While tiles remain, some road must be left open for the next."),
        ),
        Gallery([
            figures.tiles(("road_13", 0), ("road_10", 1), side=140, caption=_("The roads join")),
            figures.tiles(("road_13", 0), ("road_10", 0), side=140, caption=_("Not allowed")),
        ]),
        _("A tile with a name gets a face-down token of its kind. A tile that fits nowhere goes under the "
          "pile, and you draw again."),
        _ours(_("No Enchanted Place is among the first nine tiles, and then there is one in every ten. If "
                "no tile fits anywhere, the map is finished, and the places still in the pile leave the "
                "game.")),
    ),
    article(
        Section.MOVEMENT, _("Moving"), "", _("move walk roll exact squares centre dead end"),
        _("Roll one die and walk __exactly__ that many paved squares. It is three steps from the centre of "
          "one tile to the centre of the next."),
        Gallery([figures.tiles(("road_5", 2), ("road_10", 1), ("road_1", 0), side=170)]),
        bullets(
            _("You may stop early on any __centre square__ that you come to."),
            _("You may not enter a square twice in one move, nor return to the one you left."),
            _("Other heroes never block the way."),
            _("Boots, a pony or a spell may let you go further than the roll."),
        ),
        _("Where you end, the tile's token is turned up, whichever of its squares you are on. Tiles that "
          "you only pass through keep their secrets."),
        _ours(_("If every road runs out before your roll does, and there is no centre to stop on, go as "
                "far as you can.")),
        see_also("exploring", "resting", Section.PLACES),
    ),
    article(
        "exploring", _("Exploring"), "", _("token reveal loot surprise ambush nobody home search"),
        Gallery([
            figures.token_back(Site.LAIR, 110, _("Face down")),
            figures.token("orc_lair", 110, _("Turned up")),
        ]),
        _("From a tile's centre square you may explore its token, once in a turn. You never have to."),
        steps(
            _("Roll for the number of dwellers, and [fight](combat) them."),
            _("If you win, take the loot and the token. The place is then empty for everyone."),
            _("If you flee or fall, the token stays, and the next visitor rolls afresh."),
        ),
        Heading(_("Nobody home")),
        _("If the number comes to less than one, roll to search: a 5 or 6 finds the loot. The token stays "
          "where it is, and each hero can rob it this way only once."),
        Heading(_("Surprise")),
        _("Some dwellers attack the moment that their token is turned up, wherever on the tile you stand. "
          "They strike first, and you have no time to change gear. On later visits they are like any "
          "others."),
    ),
    article(
        "colours", _("The five colours"), "", _("peoples ring neutral opposed white green gold grey purple"),
        _("Every hero, village, temple, fountain and camp belongs to one of five peoples. Neighbours on "
          "the ring are __neutral__ to each other, and the two across it are __opposed__."),
        Gallery([figures.RING]),
        Table((), [
            (figures.badge(colour), bold(words.name(colour)), words.flavour(colour), words.describe(colour))
            for colour in Colour
        ]),
        _("In disguise you are treated in every way as the colour that you pass for."),
        see_also(Section.VILLAGES, "resting"),
    ),
    article(
        Section.VILLAGES, _("Buying and selling"), "", _("trade shop market price stock village temple gold"),
        _("On the centre of a village you are shown five items, and at a temple five spells. You may buy "
          "one card in a turn, and sell as many as you like."),
        table(
            ("", _("Your colour"), _("Neutral"), _("Opposed")),
            (_("Village"), _("Half price"), _("List price"), _("Double price")),
            (_("Temple"), _("List price"), _("List price"), _("List price")),
            (_("Camp"), _("Free"), _("Its fee"), _("Double its fee")),
        ),
        _("The Home Village is neutral to everyone. A card always sells for half its worth, and halves "
          "round up. Villages buy items, spells and treasures; temples buy only spells."),
        see_also("colours", Section.CARDS),
    ),
    article(
        "resting", _("Resting"), "", _("heal recover hearts stay village temple fountain"),
        _("On the centre of a village or fountain you may stay instead of rolling. You still lay a tile, "
          "and may trade. A temple asks no stay: ending your move there is enough. Whatever you earn comes "
          "as your __next__ turn begins."),
        table(
            ("", _("Your colour"), _("Neutral"), _("Opposed")),
            (_("Village"), _("2 hearts and 1 spirit"), _("1 heart"), _("Nothing")),
            (_("Temple"), _("All your spirit"), _("Spirit up to half"), _("Nothing")),
            (_("Fountain"), _("1 double spirit"), _("1 spirit, double on a 5 or 6"), _("1 spirit")),
        ),
        _("You may stay in the Home Village too, but it restores nothing. You never gain more hearts or "
          "spirit counters than you began with."),
    ),
    article(
        Section.PLACES, _("Kinds of place"), "", _("mountain cave tunnel camp look"),
        _("A place works only for a hero on its centre square."),
        table((), *((named(site), words.describe(site)) for site in Site)),
        _("What you see from a mountain is your secret, and springs no surprise. Tunnels are counted in "
          "tiles across country, without diagonals. You come out on the other cave's centre, meet nobody "
          "there, and then roll and move as usual."),
    ),
    article(
        "objects", _("Legendary Objects"), "", _("legend artefact enchanted place guardian carry deliver"),
        Gallery([figures.card(name, 124) for name in ("dawn_blade", "aegis_of_ages", "chalice_of_life")]),
        steps(
            _("Explore an [Enchanted Place](piece:enchanted). A die picks its guardian, afresh at each "
              "visit."),
            _("Beat the guardian, and take its reward and an object, drawn by chance."),
            _("End a turn on the centre of the Home Village to hand the object over for 5 points."),
        ),
        _("An object helps you while you carry it, and counts against no limit. You can carry only one, so "
          "until it is home you cannot explore another Enchanted Place. It cannot be sold or discarded, "
          "and if you [fall](death) it is gone for good."),
    ),
]  # fmt: skip

FIGHTING = [
    article(
        Section.COMBAT, _("Fighting"), "", _("attack dice hits armour save shield block wounds"),
        _("You and the enemy attack by turns, you first, until one side is dead or you [flee](fleeing)."),
        Heading(_("Your attack")),
        _("Roll 2 dice, and more for your weapon and spells. Each die that reaches the enemy's "
          "__resistance__, shown as Hit on, is a hit. A hit slays one dweller, or takes 1 Life from a "
          "guardian."),
        Heading(_("The enemy's attack")),
        steps(
            _("Every enemy still standing rolls its dice. Each that reaches its Wounds number is a hit on "
              "you."),
            _("Your armour rolls to stop each hit."),
            _("Your shield rolls once, to stop one more."),
            _("Each hit that is left costs a heart."),
        ),
        _("In place of an attack you may change your weapon, armour or shield."),
        at_this_table(_("Rerolls and bonuses go by themselves to the die that gains most. Fight it out "
                        "repeats your attack until the enemy's next one could kill you.")),
        see_also(Section.ENEMIES, Section.SPELLS, Section.DEATH),
    ),
    article(
        Section.ENEMIES, _("Enemies"), "", _("dweller guardian compound resistance life ability"),
        _("__Dwellers__ come in groups and die of one hit each. __Guardians__ keep the Legendary Objects, "
          "have several points of Life, and are whole again if you leave and come back. Of two guardians, "
          "one must fall before the other is hurt, and hits to spare are lost."),
        Heading(_("Two-part resistance")),
        _("Against a resistance such as __6 & 3+__, one die must show a number before the & and is set "
          "aside. Each other die that reaches the number after it is then a hit."),
        Table((_("Roll against 6 & 3+"), _("Hits")), [
            (figures.dice(5, 5, 4), _("None: there is no 6")),
            (figures.dice(6, 2, 1), _("None: the 6 only opens the way")),
            (figures.dice(6, 6, 3), _("Two")),
        ]),
        Heading(_("Abilities")),
        table((), *((bold(words.name(ability)), words.ability_text(ability)) for ability in Ability)),
    ),
    article(
        Section.FLEEING, _("Fleeing"), "", _("run escape perseverance hound retreat"),
        _("In place of attacking, roll one die against the enemy's __perseverance__, shown as Flee. Their "
          "number makes no difference."),
        bullets(
            _("Reach it, and you step to a neighbouring square. Your turn is over."),
            _("Miss it, and you lose a heart, which nothing can save. Then choose again: flee or attack."),
        ),
        _("A perseverance of 7 needs a bonus, such as the [Hare's Foot](piece:hares_foot). From an enemy "
          "that __hounds__ you no roll will do. [Vanish](piece:vanish) and the [Smoke "
          "Pellet](piece:smoke_pellet) work against both."),
    ),
    article(
        Section.DEATH, _("Hearts and death"), "", _("die dead killed eliminated restart wounds"),
        _("Hearts come back by [resting](resting), potions and spells. When your last is gone your hero "
          "falls, but you play on."),
        bullets(
            _("Your cards return to their decks and your gold is lost. An object that you carried leaves "
              "the game."),
            _("The tokens that you took go back face down, on empty tiles of their kinds, as you secretly "
              "choose. Enchanted Places stay empty."),
            _("A new hero of the same archetype starts at home, with new starting cards and 50 gold."),
            _("You keep the points for objects already delivered."),
        ),
    ),
    article(
        Section.DUELS, _("Duels"), "", _("variant player against player challenge rival"),
        _("Heroes fight each other only if duels were chosen for this game. After moving, you may then "
          "challenge a hero on your own square."),
        bullets(
            _("The challenger attacks first. Every hero is hit on 3+, and armour and shields work as "
              "usual."),
            _("Nothing stops the sure hit of a [Firebolt](piece:firebolt)."),
            _("Nobody may flee, except by a card that lets them escape."),
            _("The winner may take one of the loser's cards: even a Legendary Object, if not carrying one."),
            _("The loser [falls](death)."),
        ),
    ),
]  # fmt: skip

BELONGINGS = [
    article(
        Section.CARDS, _("Cards and limits"), "", _("items gear equip stow pack treasure discard hand"),
        table(
            (),
            (bold(_("Gear")), _("Items. You use one weapon, one armour and one shield at a time.")),
            (bold(_("Artefacts")), _("Items that work while held, or when used. They cost no spirit.")),
            (bold(_("Spells")), _("[Cast](spells) for a spirit counter, and kept.")),
            (bold(_("Coins and traps")), _("Treasures that act as they are drawn, and are not kept.")),
            (bold(_("Valuables")), _("Treasures that are good only for selling.")),
            (bold(_("Curios")), _("Treasures that help you while you hold them.")),
        ),
        _("You may hold __4 items__, __4 spells__ and __12 cards__ in all, besides one Legendary Object. "
          "Over a limit, discard at once. A card of your choice means one out of five drawn from its deck."),
        _("Gear may be changed freely outside a fight. Within one it costs you an attack."),
        at_this_table(_("New gear is taken up for you if it is worth more than what it replaces.")),
    ),
    article(
        Section.SPELLS, _("Casting spells"), "", _("magic cast timing"),
        _("A spell costs one [spirit counter](spirit). The card stays with you, to be cast again."),
        bullets(
            _("In your own turn, cast as often as you can pay: at the start, before you roll, after you "
              "move, and just before a fight."),
            _("In a fight, cast __one__ spell in each of your attacks, before or after the dice fall."),
            _("Cast __one__ more in each of the enemy's attacks, before or after."),
        ),
        _ours(_("A sure hit or an escape must wait until the fight has begun, and cannot answer dice that "
                "the enemy has rolled. A ward is used up by the next enemy attack, even one that misses. "
                "No spell is added to another of its sort that is still at work.")),
        at_this_table(_("A spell is offered only when it would do something. In a fight the table waits "
                        "for you when a card could change the dice that have just fallen, or head off an "
                        "attack that could kill you. To be asked at every other moment too, hold Shift, or "
                        "set a stop under Stops and standing answers in the menu.")),
    ),
    article(
        "spirit", _("Spirit"), "", _("double counter mana drain"),
        Gallery([
            figures.spirit(False, True, _("Single")),
            figures.spirit(True, True, _("Double")),
            figures.spirit(False, False, _("Spent")),
        ]),
        _("Any counter pays for one spell. A __double__ counter also doubles one of the spell's numbers: "
          "[Keen Edge](piece:keen_edge) then adds 4 to one die, or 2 to each of two."),
        _("Spent counters come back by [resting](resting) or from a [Spirit Flask](piece:spirit_flask), and "
          "only fountains give double ones. Some enemies and traps drain spirit, and you choose which "
          "counter goes. Having none does you no harm."),
    ),
]  # fmt: skip
