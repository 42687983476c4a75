"""The rules of exploration, in our own words."""

from engine.dungeon.items.content import TREASURES
from engine.dungeon.terms import DoorKind, DoorState
from game.dungeon import words
from game.dungeon.language import _, pgettext
from game.dungeon.reference import figures
from game.dungeon.reference.pieces import ours
from game.reference.entries import Gallery, Heading, Table, bold
from game.reference.writing import article, at_this_table, bullets, see_also, steps, table

EXPLORING = [
    article(
        "movement", _("Moving"), "", _("walk squares diagonal large size"),
        _("A figure moves up to its Move, one square at a time in any of eight directions, but never across "
          "a corner of a wall. Coming next to an enemy usually [ends the move](zones)."),
        bullets(
            _("It costs __1 more__ to enter [difficult ground](terrain), pass through a friend, go up a "
              "stair, or climb onto furniture."),
            _("A large figure fills four squares where it has room."),
            _("Distances are counted along the shortest way round whatever is impassable."),
        ),
        at_this_table(_("Pick a hero up to light the squares that it can reach. The path shows its cost, and "
                        "warns of danger.")),
        see_also("facing", "running", "traps"),
    ),
    article(
        "facing", _("Facing"), "", _("rear behind back turn"),
        _("Every figure faces one of eight ways, and turns freely while it is active. It sees nothing "
          "behind it. An attack from behind is at __+1__, and no shield can block it."),
        at_this_table(_("The pointer on a figure's rim shows its facing. A figure turns by itself to face "
                        "whom it attacks.")),
    ),
    article(
        "terrain", _("Terrain"), "", _("rubble water chasm stairs height pillar ground"),
        Gallery([
            figures.scene([",,", ",."], _("Difficult")), figures.scene(["~~", "~."], _("Deep water")),
            figures.scene(["vv", "v."], _("Chasm")), figures.scene(["a1", ".1"], _("Stair and height")),
            figures.scene(["#.", ".."], _("Pillar")),
        ]),
        Table((), [
            (bold(words.name(f"term:{key}")), words.describe(f"term:{key}"))
            for key in ("difficult", "water", "chasm", "stairs", "rock")
        ]),
        ours(_("A floor one higher is climbed like a stair. A greater drop needs a [jump](falls).")),
        see_also("swimming", "sight"),
    ),
    article(
        "running", _("Running"), "", _("run sprint"),
        _("As its action, a figure adds two dice to its Move, up to as much again. A fumble halves its Move "
          "instead. A runner keeps clear of enemies, and has __−2__ to spot a [trap](traps)."),
    ),
    article(
        "swimming", _("Swimming"), "", _("deep water drown"),
        _("A figure that swims moves by its Agility for the whole activation, in the water or out. Two dice "
          "are rolled first: a double 6 adds a square, and a fumble leaves it floundering where it is."),
        _("A swimmer fights at −1, cannot cast, and can use only the smallest weapons. One too burdened to "
          "swim at all begins to drown."),
    ),
    article(
        "falls", _("Jumps and falls"), "", _("jump climb pit chasm rope walkway"),
        Gallery([figures.mark("pit", _("Pit")), figures.mark("walkway", _("Walkway"))]),
        bullets(
            _("__Jumping__ a gap of up to 3 squares is an action and an Agility test: −1 if it is wider "
              "than one square, and −1 beside an enemy. A known trap may be jumped too."),
            _("Whoever fails __falls__, and takes a damage die against Natural Armour for each point of "
              "height. A pit is 4 deep. The figure is stunned, and its activation ends."),
            _("A friend at the far edge with a [rope](item:rope) may catch it, with a Strength test."),
            _("__Climbing__ out of a pit is an Agility test, and ends the activation."),
            _("Two heroes on either side of a gap, with a rope and [pitons](item:pitons), can rig a "
              "walkway."),
        ),
        ours(_("A fall into a chasm is a knockout. If Fortune cancels it, the hero clings to the edge.")),
    ),
    article(
        "revealing", _("Revealing the dungeon"), "", _("explore section room corridor archway unexplored"),
        _("The dungeon is made of __sections__: rooms and corridors. A hero reveals the next by opening its "
          "[door](doors), or by looking through an archway."),
        steps(
            _("The Dark Player may put an [obstacle](dark_cards) in the way."),
            _("The section appears, with its furniture and its other doors."),
            _("The Dark Player may fill it with an [encounter](encounters)."),
        ),
        _("One section is the __main room__, where the [Leader](leader) waits. Once it is found, it is too "
          "late to search the rooms behind you."),
    ),
    article(
        "doors", _("Doors, locks and chests"), "", _("open pick riddle break smash secret"),
        Gallery([
            figures.door(DoorKind.DOOR, DoorState.CLOSED, pgettext("a door's state", "Shut")),
            figures.door(DoorKind.DOOR, DoorState.OPEN, pgettext("a door's state", "Open")),
            figures.door(DoorKind.REINFORCED, DoorState.CLOSED, _("Reinforced")),
            figures.door(DoorKind.DOOR, DoorState.BROKEN, _("Broken")),
            figures.door(DoorKind.ARCH, DoorState.OPEN, _("Archway")),
        ]),
        _("Opening an unexplored door is an action, from the square straight before it. After that, opening "
          "or shutting it is a quick action."),
        bullets(
            _("A __lock__ takes a Dexterity test, and a __riddle__ an Intelligence test. The whole party has "
              "only one try, so give it to the best hero."),
            _("After a failure the door must be __broken__. Roll damage against Armour 5 until it has 5 "
              "wounds, or 6 and 6 if it is reinforced."),
            _("Each turn of battering gives the next enemies +1 to [initiative](initiative)."),
            _("A __chest__ is always locked, may be trapped, and holds a [treasure](searching)."),
        ),
    ),
    article(
        "traps", _("Traps"), "", _("safety zone detect spot disarm"),
        _("The Dark Player has a chance to lay a trap when a hero opens a door or a chest, reveals a "
          "section, searches a room, or first steps outside the __safety zone__: the squares within 2 of "
          "where it began, or of a friend who has finished its activation."),
        steps(
            _("The hero tests Perception against the card's __spot__ number."),
            _("On a failure the trap goes off, and the hero's activation ends."),
            _("On a success the hero stops short, and the trap is marked."),
            _("Walk round it, [jump](falls) it, or test Dexterity against its __disarm__ number. A failure "
              "to disarm sets it off."),
        ),
        Gallery([figures.mark("trap", _("A known trap"))]),
    ),
    article(
        "searching", _("Searching"), "", _("loot treasure secret doors corpses coins"),
        table(
            (_("Search"), _("How"), _("What it finds")),
            (_("A room, once"), _("Perception"), _("2 to 4 coins, or on a double 6 a treasure")),
            (_("For secret doors"), _("Perception, without moving"), _("All those of the section")),
            (_("The dead"), _("Dice for each body"), _("A coin for each 4+, and items for several 6s")),
        ),
        _("The dead must be searched before another section is revealed."),
        Heading(_("Treasures")),
        Table((), [
            (figures.icon(source), bold(words.name(source)), words.describe(source))
            for source in (f"treasure:{key}" for key in TREASURES)
        ]),
    ),
    article(
        "furniture", _("Furniture and special elements"), "", _("examine persuade threaten push barricade"),
        _("A hero beside a piece may __examine__ it once, by rolling on its table. Low rolls can hurt. Some "
          "blessings may be shared by every hero who comes to it."),
        bullets(
            _("Most pieces give [cover](sight). Some can be pushed, to bar a way."),
            _("Someone who can talk may be __persuaded__ with Intelligence or __threatened__ with Strength, "
              "in an opposed roll. Each hero may try to persuade once, at −1 for each before it."),
        ),
        at_this_table(_("Point at a piece to read its table. One that has been examined bears a tick.")),
    ),
    article(
        "resting", _("Places to rest"), "", _("rest recover heal camp inn megadungeon"),
        _("A very large dungeon may have places to rest. Out of combat, a hero on or beside one may spend an "
          "action there. Each place serves each hero once."),
        bullets(
            _("A __resting point__ restores 2 Vitality, 2 Mana and 1 Fortune."),
            _("A __recovery point__ restores them all, as an inn does, and the casts of the hero's spells. "
              "Its companions recover with it."),
            _("Neither cures a condition or raises a fallen hero."),
        ),
        at_this_table(_("Click it, or choose __Rest__ among the actions. Point at it to see who has "
                        "rested.")),
    ),
    article(
        "light", _("Light"), "", _("dark darkness gloom torch lantern"),
        _("Most sections are lit. In one that is not, a [torch](item:torch) or a [lantern](item:lantern) "
          "lights it all. Lighting one is an action."),
        ours(_("Gloom is −1 to Perception and Shooting. Darkness is −2 to those, and −1 to Melee.")),
    ),
    article(
        "equipment", _("Gear"), "", _("items hands body pack weight load identify magic potion"),
        _("Weapons, shields and tools work only __in hand__, and armour and charms only when __worn__. The "
          "rest goes in the __pack__. Changing armour takes a whole turn; other changes are "
          "[quick actions](quick-actions)."),
        bullets(
            _("A hero can carry a weight of twice its Strength and Vitality together, with at most 5 "
              "weapons, 1 shield and 30 coins. Over a limit it is stunned; far over, it cannot move."),
            _("Only one magic item of each kind may be in use at a time."),
            _("A strange potion or magic item must be __identified__: one Intelligence test, by a hero with "
              "[Alchemy](skill:alchemy) or [Secrets of Magic](skill:secrets_of_magic)."),
        ),
    ),
]  # fmt: skip
