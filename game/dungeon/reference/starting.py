"""The rules that everything else rests on, in our own words."""

from engine.dungeon.dice import chance_to_pass
from engine.dungeon.effects.terms import Attribute
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.reference import figures
from game.dungeon.reference.pieces import ours
from game.reference.entries import Gallery, Heading, Table, bold
from game.reference.writing import article, at_this_table, bullets, see_also, steps, table


def glossary(kind: str, keys: list[str]) -> Table:
    sources = [f"{kind}:{key}" for key in keys]
    return Table((), [(figures.icon(one), bold(words.name(one)), words.describe(one)) for one in sources])


_BONUSES = range(-1, 7)
STARTING = [
    article(
        "overview", _("The adventure"), "", _("goal overview how to play"),
        _("One to five heroes go down into a dungeon that they cannot see, with a [mission](mission) to "
          "accomplish. Against them is the __Dark Player__, which plays itself: it spends a "
          "[Reserve](reserve) on traps, creatures and foul tricks. You all win or lose together."),
        Gallery([figures.scene(
            [".......", "....#..", "......."],
            figures={(0, 1): "ysolde", (1, 0): "sylwen", (2, 1): "brannoch", (3, 1): "orc_raider",
                     (6, 0): "orc_archer", (5, 2): "ash_wolf"},
            side=60,
        )]),
        bullets(
            _("In your [turn](turn), each hero moves and takes one action."),
            _("Nearly everything is a [test](tests): two dice plus an attribute, needing __10 or more__."),
            _("Opening a door [reveals](revealing) the room behind it, and whatever lives there."),
        ),
        Heading(_("A plan for your first game")),
        steps(
            _("Keep together, and let the best armoured hero open the doors."),
            _("Fight in doorways and corridors, where few enemies can reach you."),
            _("Keep archers and casters out of reach: they cannot shoot or cast beside an enemy."),
            _("Keep two points of [Fortune](fortune). They are sure to undo a knockout."),
            _("Heal and search before you enter the last room, where the [Leader](leader) waits."),
        ),
        at_this_table(_("__Suggest__ shows what the computer would do, and says why.")),
    ),
    article(
        "turn", _("The turn"), "", _("round sequence order party march"),
        steps(
            _("__The heroes__ are [activated](activation) one at a time, in any order."),
            _("__The Dark Player__ may play a power, and then activates each of its creatures."),
        ),
        _("The party is __in combat__ while any hero has an enemy within 12 squares. There is then no "
          "searching, and no tinkering with locks or traps. When new enemies appear, "
          "[initiative](initiative) decides which side starts a fresh turn."),
        at_this_table(_("Out of combat, click a door or a far square and everyone walks there, turn "
                        "after turn. They stop at the first sign of trouble.")),
    ),
    article(
        "activation", _("A hero's activation"), "", _("activate recovery move action"),
        steps(
            _("__Recover.__ A stun ends on a die of 4 or more, fear passes, and a prone hero gets up."),
            _("[Move](movement) and take one [action](actions), in either order. A move cannot be split "
              "round the action."),
            _("At any point, take one [quick action](quick-actions)."),
        ),
        _("Each hero is activated once in a turn, and finishes before the next begins."),
    ),
    article(
        "actions", _("Actions"), "", _("what can I do list"),
        _("A hero has one action in each activation. Beside an enemy, it can do little but fight."),
        table(
            (_("Action"), _("Test"), _("In combat")),
            (_("[Attack](attacks)"), _("Melee, opposed"), _("Yes")),
            (_("[Shoot or throw](shooting), or reload"), _("Shooting"), _("Yes")),
            (_("[Cast a spell](magic)"), _("Intelligence"), _("Yes")),
            (_("[Run](running)"), "", _("Yes")),
            (_("[Jump or climb](falls)"), _("Agility"), _("Yes")),
            (_("[Open or break a new door](doors)"), "", _("Yes")),
            (_("[Light a torch](light), or [carry the fallen](knockout)"), "", _("Yes")),
            (_("[Pick a lock or open a chest](doors)"), _("Dexterity"), _("No")),
            (_("[Solve a riddle](doors)"), _("Intelligence"), _("No")),
            (_("[Disarm a trap](traps)"), _("Dexterity"), _("No")),
            (_("[Search](searching)"), _("Perception"), _("No")),
            (_("[Examine furniture](furniture)"), _("Its own table"), _("No")),
            (_("[Identify an item](equipment)"), _("Intelligence"), _("No")),
        ),
    ),
    article(
        "quick-actions", _("Quick actions"), "", _("potion drink swap give free"),
        _("One is free in each activation. A second takes the place of the action."),
        bullets(
            _("Change what is in your hands. Beside an enemy only weapons may be changed, at −1 to Melee."),
            _("Drink a potion, or use up some other item."),
            _("Pick something up, drop it, or hand it to a hero beside you."),
            _("Open or shut a door that has been explored."),
        ),
        _("An item that has served one hero cannot serve another in the same turn."),
        at_this_table(_("Drag an item between hands, body, pack and floor, onto a friend to give it, or "
                        "onto its owner to use it.")),
    ),
    article(
        "tests", _("Tests"), "", _("dice roll 2d6 fumble critical opposed chance odds"),
        _("Roll two dice and add an attribute. __10 or more__ succeeds, unless a card names another number. "
          "A double 6 always succeeds. A double 1 is a __fumble__: it always fails, and often does worse. "
          "A fumble while exploring gives the Dark Player 1 Reserve."),
        table(
            (_("Added"), *(words.signed(bonus) for bonus in _BONUSES)),
            (_("Chance"), *(f"{chance_to_pass(bonus):.0%}" for bonus in _BONUSES)),
        ),
        _("In an __opposed roll__ both sides roll and add, and the higher total wins. Skills can add at "
          "most 3 to a roll, or 5 with the help of magic."),
    ),
    article(
        "attributes", _("Attributes"), "", _("statistics stats characteristics sheet"),
        glossary("attribute", list(Attribute)),
    ),
    article(
        "fortune", _("Fortune"), "", _("luck reroll fate"),
        _("Each hero has a few points of Fortune for the whole adventure. One point does one of these:"),
        bullets(
            _("__Rerolls__ the hero's last roll, or that of its attacker or opponent. The new roll stands."),
            _("__Cancels a blow__ that would knock the hero out, on a die of 5 or more. If that fails, a "
              "second point cancels it for certain."),
        ),
        _("It cannot change a roll on a piece of furniture's table. Each point spent scores 1 "
          "[achievement](achievements) for the Dark Player."),
        at_this_table(_("You are asked only when the dice have gone against you. Hold Shift to be asked "
                        "about every roll.")),
    ),
    article(
        "mission", _("Missions"), "", _("quest objective goal relic cage rift"),
        Gallery([
            figures.mark("retrieve", _("Relic")), figures.mark("rescue", _("Cage")),
            figures.mark("seal", _("Rift")), figures.mark("exit", _("Way out")),
        ]),
        table(
            (_("Mission"), _("What it takes")),
            (_("Slay"), _("Knock out the enemy's [Leader](leader).")),
            (_("Retrieve"), _("Take the relic and leave by the entrance. A bearer who falls drops it.")),
            (_("Rescue"), _("Open every cage, each with a Dexterity test.")),
            (_("Seal"), _("Close every rift, each with a test of Intelligence or Courage.")),
            (_("Escape"), _("Bring every standing hero out by the far stair.")),
        ),
        _("An objective takes an action, on or beside its square and with no enemy adjacent. A failed test "
          "may be tried again."),
        see_also("ending"),
    ),
    article(
        "ending", _("Winning and losing"), "", _("end victory defeat give up withdraw leave"),
        _("The heroes win by accomplishing their [mission](mission) and leaving. They lose if all of them "
          "are knocked out, if they give up, or if the mission's time runs out."),
        ours(_("Once the mission is accomplished and no enemy is near, the party may finish at once, "
               "without walking back.")),
    ),
    article(
        "achievements", _("Achievements"), "", _("score points"),
        _("They measure how well an adventure went, and do not decide who wins."),
        table(
            (_("The heroes score"), _("For")),
            ("1, 2, 3", _("A Troop, an Elite or a Champion knocked out; 2 more for the Leader")),
            ("1", _("A spell cast or dispelled, up to 5 in all")),
            ("1", _("A discovery, a secret door, a lock, a riddle, or a trap spotted or disarmed")),
        ),
        _("The Dark Player scores 1 for each point of Fortune spent, 1 for each turn before the main room "
          "is entered, and the value of each hero who falls. A lone hero's score is doubled."),
    ),
    article(
        "about", _("About this edition"), "", _("credits designer author undermarch"),
        _("__Dungeon Universalis__ was designed by Óscar Bribián. This table plays one adventure against "
          "his artificial Dark Player."),
        _("The rules, the skills, and the figures of the weapons, shields and armour follow his rulebook. "
          "The published cards, tiles and adventures were not to be had, so the heroes, creatures, spells, "
          "items, maps and pictures are our own, as is the Undermarch in which they are set. So are the "
          "rulings marked in these pages."),
    ),
]  # fmt: skip
