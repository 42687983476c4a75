"""For a newcomer, and for setting up a game."""

from game.realm.language import _, pgettext
from game.realm.reference import figures, lists
from game.reference.entries import Heading
from game.reference.writing import article, at_this_table, bullets, steps, table

ARTICLES = (
    article(
        "five_minutes",
        _("The game in five minutes"),
        "1.4",
        _("introduction overview basics summary how to play beginner rules"),
        _(
            "You are an adventurer with a few weeks to make your name in a wild country. Each game has a new "
            "map, and nobody knows where its treasures lie or what guards them."
        ),
        figures.shown("amazon", "hoard_6", "golden_crown", "tremendous_dragon#1", "rhq"),
        steps(
            _(
                "__Choose your goals.__ You stake a few points on treasure, spells, fame, notoriety or gold. "
                "Meet your own [goals](goals) and you have won, whatever the others do."
            ),
            _(
                "__Plan each day.__ A day has about four [phases](phases). You fill them in advance with "
                "[moving](moving), [hiding](hiding), [searching](searching), [resting](resting) or "
                "[trading](trade), and then watch the plan unfold."
            ),
            _(
                "__See who comes.__ Where you stop, the tile's [chits](map_chits) turn over. They show "
                "treasure sites, and may [call monsters](summoning). Monsters leave you alone while you are "
                "hidden."
            ),
            _(
                "__Fight, or run.__ [Combat](combat) comes in the evening. A blow lands if it is faster than "
                "its target or guesses the target's direction, and one good blow kills."
            ),
            _(
                "__Grow rich.__ Locate a site, [loot](looting) it, and use or sell what you find. Gold buys "
                "arms, horses and [hired swords](hiring)."
            ),
        ),
        _(
            "Death is common and need not end your game: you can [start afresh](death) the next day. Go on "
            "to [Your first week](first_week), or look a word up in the [glossary](glossary)."
        ),
        at_this_table(
            _(
                "The ribbon at the top always says what is wanted. Point at anything to learn what it is, "
                "and press F1 to open its page in this book."
            )
        ),
    ),
    article(
        "first_week",
        _("Your first week"),
        "",
        _("tips advice strategy beginner what to do stuck"),
        _(
            "This is one sound way to begin, for a fighter such as the [Amazon](character:amazon) or the "
            "[White Knight](character:white_knight)."
        ),
        Heading(_("Days 1 and 2: set out")),
        _(
            "Treasure lies only in the large tiles with six clearings, never in a valley or a small wood. "
            "Head for the nearest. Valleys are safe, but for the one with the [Ghosts](monster:ghost), so "
            "spend your phases there on moving. Just do not spend an evening with [natives who dislike "
            "you](battling_natives)."
        ),
        Heading(_("Days 2 to 4: explore")),
        _(
            "In the wild, give one phase a day to [Hide](hiding); two are safer. End each day in a new large "
            "tile, to turn its [chits](map_chits) up. A chit such as Hoard 6 or Lair 3 is a treasure site, "
            "and its number is the clearing to go to."
        ),
        Heading(_("Days 4 to 7: dig")),
        _(
            "In the site's clearing, plan a Hide and then Searches. Use [Locate](table:locate) until you "
            "discover the site, then [Loot](looting). It often takes several days. Every site has a guardian "
            "who may turn up, so hide first each day: you start every turn unhidden."
        ),
        Heading(_("When a monster comes")),
        bullets(
            _(
                "While you are hidden you need not fight. Next morning, walk away or hide again in your very "
                "first phase."
            ),
            _(
                "Fight one monster that your weapon can kill. Avoid packs, and [Tremendous "
                "monsters](tremendous) unless you can do Tremendous [harm](harm)."
            ),
            _("To [run](running) you need a Move chit with a lower number than the monster's move time."),
            _("After a fight, [rest](resting)."),
        ),
        Heading(_("Then")),
        _(
            "Take what you cannot use to a [dwelling](dwellings) and sell it. Check your [goals](goals): "
            "falling short in one costs three times as much as a surplus earns."
        ),
    ),
    article(
        "glossary",
        _("Glossary"),
        "",
        _("terms words definitions dictionary"),
        table(
            (_("Word"), _("Meaning")),
            (
                _("[Active](belongings)"),
                _("In use: a weapon in hand, armor worn, a horse ridden, a chit that can be played"),
            ),
            (_("[Alerted](alerting)"), _("Made ready. An alerted weapon strikes faster or harder")),
            (_("[Asterisk](effort)"), _("A mark of effort on an action chit")),
            (_("[Birdsong](planning)"), _("The start of the day, when everyone plans")),
            (_("[Block](blocking)"), _("To end someone's turn by stopping them in a clearing")),
            (_("[Boon](relationships)"), _("Something that allies give free, at a cost in goodwill")),
            (
                _("[Chit](action_chits)"),
                _(
                    "A small counter. Action chits are what your body can do; [map chits](map_chits) are "
                    "what a tile hides"
                ),
            ),
            (_("[Clearing](map)"), _("A numbered space on the map")),
            (_("[Colour](colours)"), _("The fuel that spells burn")),
            (_("[Denizen](prowling)"), _("A monster or a native")),
            (_("[Discovery](searching)"), _("A site or hidden way that you have found, and so may use")),
            (_("[Dwelling](dwellings)"), _("A building or campfire, where natives are met")),
            (_("[Fame, notoriety](goals)"), _("Two kinds of renown, both mostly won by killing")),
            (_("[Fatigued](fatigue)"), _("Said of a chit that is out of play until you rest")),
            (_("[Great Treasure](treasures)"), _("A treasure that counts towards a goal of its own")),
            (_("[Harm](harm)"), _("The force of a blow")),
            (_("[Hireling](hirelings)"), _("A native or monster in your pay")),
            (
                _("[L, M, H, T](harm)"),
                _("Light, Medium, Heavy, Tremendous: one scale for weight, strength and harm"),
            ),
            (_("[Lane](hitting)"), _("One of the three directions of a fight")),
            (_("[Length](hitting)"), _("A weapon's reach, which decides who strikes first in round one")),
            (_("[Maneuver](melee)"), _("Your move out of the way of a blow")),
            (_("[Monster Roll](prowling)"), _("The die that says which denizens are about today")),
            (_("[Native](natives)"), _("One of the Realm's people, who trade, serve and fight")),
            (_("[Phase](phases)"), _("Time for one activity")),
            (_("[Prowling](prowling)"), _("Able to arrive or move today")),
            (_("[Setup Card](setup_card)"), _("Where pieces wait until they come into play")),
            (_("[Sharpness](harm)"), _("Stars on a weapon, each worth a level of harm")),
            (_("[Site](looting)"), _("A place with a pile of treasure")),
            (_("[Time](hitting)"), _("The number on a chit or counter. Lower is faster")),
            (_("[Undercut](hitting)"), _("To hit by being faster than the target's maneuver")),
            (_("[Vulnerability](harm)"), _("The harm that kills in one blow")),
            (_("[Wounded](wounds)"), _("Said of a chit lost to a blow, which is slow to rest")),
        ),
    ),
    article(
        "controls",
        _("Using the table"),
        "",
        _("controls keys keyboard mouse shortcuts undo zoom drag save help"),
        table(
            (_("To"), _("Do this")),
            (
                _("Move a piece"),
                _("Drag it, or click it and then its place. The places that accept it light up"),
            ),
            (
                _("Learn what something is"),
                _("Point at it. Right-click for its full card, or press F1 for its page here"),
            ),
            (_("Learn why something happened"), _("Click its line in the journal")),
            (_("Learn why a move was refused"), _("Click the message, or press F1")),
            (_("Learn about the choice in hand"), _("Press F1 while pointing at nothing")),
            (_("Pan and zoom the map"), _("Drag it or use the arrow keys; turn the wheel, or press + and −")),
            (_("Play by keyboard"), _("Tab to a piece, Space to lift it, Tab to a place, Space to drop it")),
            (_("Confirm a plan or a play"), _("Enter")),
            (_("Skip an animation"), _("Space")),
            (
                _("Take a choice back"),
                _("Ctrl+Z, until a die is rolled, a secret is seen or another player is asked"),
            ),
            (_("See the [Setup Card](setup_card), or your spells"), _("C, or B")),
            (_("Open the menu; fill the screen"), _("Esc; F11")),
        ),
        _(
            "The game is saved after every choice. Chances that people nearly always pass up go by without a "
            "question: tick them while you [plan](planning), or hold Shift to stop at all of them."
        ),
    ),
    article(
        "help",
        _("Lessons, odds and rivals"),
        "",
        _("tutorial hints suggest computer opponent chances can i beat this"),
        bullets(
            _(
                "__Learn to play__, on the first menu, has short lessons that teach one thing each. In a "
                "real game, a hint appears the first time that you meet something new."
            ),
            _(
                "__Odds__ are shown before a roll or a blow, worked out from what you may know. __Can I beat "
                "this?__ sizes up a monster or a group before you risk it: right-click its counter."
            ),
            _("__Suggest__ shows what the computer would do in your place, and why."),
            _(
                "__The computer__ can play any seat, and knows no more than a person in that seat would. "
                "Players, in the menu, hands a seat over, or takes it back."
            ),
        ),
        _("To meet the rules a few at a time, start a [learning game](learning_games)."),
    ),
    article(
        "learning_games",
        _("Learning games"),
        "1.3",
        _("presets explore simple easy improvise left out"),
        _("A new game can leave out the parts that you have not met yet. Each step keeps what came before."),
        lists.scopes(),
        _(
            "With no combat, fame is neither a goal nor scored, and you stake only one point in a game of "
            "one or two weeks, or two in a longer one."
        ),
        _(
            "Without magic there are no spells, colours or runes, and [artifacts and books](artifacts) are "
            "only worth their price and points. [Curses](curses), [wishes](wishes) and other treasures work "
            "as usual."
        ),
        _(
            "You may also __choose each phase as it comes__. Nothing is then planned at Birdsong: you pick "
            "one activity, see how it turns out, and pick the next. This is a good deal easier than the real "
            "game, since you always know whether your Hide has worked."
        ),
    ),
    article(
        "options",
        _("Options for a new game"),
        "",
        _("length weeks seed quick start players settings presets switches veteran"),
        table(
            (_("Option"), _("What it does")),
            (
                _("Presets"),
                _("Learning, Standard, Veteran, Solo and Development each set all the rules at once"),
            ),
            (_("All the rules"), _("Every optional rule. Save your own choice of them under Your presets")),
            (
                pgettext("of a game", "Length"),
                _("Any number of weeks. You stake one point on [goals](goals) for each week, and one more"),
            ),
            (_("Map"), _("Dealt by chance, or [built](building_map) by the players in turn")),
            (
                _("Seed"),
                _(
                    "The same seed and options deal the same Realm again. A seed code carries both, so "
                    "that a friend can play your Realm"
                ),
            ),
            (
                _("[Learning game](learning_games)"),
                _("Leaves out combat, hiring or magic, or does away with planning ahead"),
            ),
            (_("[Solitaire rules](solitaire)"), _("A harder game for one player")),
        ),
        _(
            "__Quick start__ deals a map, a forgiving character and sensible goals, for two weeks, with no "
            "optional rules. During any game, __Rules in force__ in the menu lists those that are on."
        ),
    ),
    article(
        "solitaire",
        _("Solitaire rules"),
        "10.E.1",
        _("alone single player solo"),
        _(
            "You can play alone under the ordinary rules. These ones make the Realm emptier and more "
            "dangerous:"
        ),
        bullets(
            _("The map is laid from a shuffled pile, keeping valleys and small woods apart where it can."),
            _("The [dwellings](dwellings) start unknown. Each appears when you end a turn in its valley."),
            _(
                "You walk in along a road from the map's edge, so your first phase is a Move. Any later "
                "character of yours comes by the same road."
            ),
            _("The [Monster Roll](prowling) is made twice a day, and both rows prowl."),
            _("You may take [several characters](several_characters), but then all of them must win."),
        ),
    ),
    article(
        "building_map",
        _("Building the map"),
        "3.1 3.2 3.4 3.5",
        _("setup set up lay tiles place"),
        _(
            "The twenty tiles are dealt out and laid in turn, starting with the "
            "[Borderland](tile:borderland). A tile fits where all of these hold:"
        ),
        bullets(
            _("It touches two tiles already down. The second tile need only touch the first."),
            _("Along every shared edge, road meets road and forest meets forest."),
            _(
                "Its roads lead back to the Borderland, counting hidden ways. On a large tile that must be "
                "true of every clearing."
            ),
            _("The next player is left with somewhere to play. If not, the tile is taken back."),
        ),
        _(
            "Then players choose [characters](characters), and put the six [visitor chits](missions) in "
            "their boxes, either side up. Chance deals the [map chits](map_chits) and fills the [Setup "
            "Card](setup_card)."
        ),
        at_this_table(
            _(
                "Drag a tile to the map, and turn it with the wheel or R. You can have the rest dealt at any "
                "point. On a dealt map all of this is done for you."
            )
        ),
    ),
    article(
        "characters",
        _("Choosing a character"),
        "2.5 2.6 3.3",
        _("hero class start equipment"),
        _(
            "There are sixteen, and no two players have the same one. Each has twelve [action "
            "chits](action_chits), two special advantages, friends and enemies among the "
            "[natives](relationships), and 10 gold."
        ),
        figures.roster(),
        _(
            "Your starting weapon and armor come out of the natives' stock. Casters also pick their first "
            "[spells](magic), and may begin with some Magic chits already turned into [colour](colours)."
        ),
        _(
            "Everyone may start at the Inn, and some have other [dwellings](dwellings) to choose from. You "
            "settle that, and your [goals](goals), before seeing where the dwellings are."
        ),
    ),
    article(
        "goals",
        _("Goals"),
        "3.3.6",
        _("victory requirements points conditions fame notoriety gold great treasures"),
        _(
            "Before play you secretly share out your victory points: five in a four-week game, and one fewer "
            "for each week less. Each point is a promise:"
        ),
        table(
            (_("Goal"), _("A point asks for"), _("How you get it")),
            (_("Great Treasures"), "1", _("Own [such cards](treasures) at the end")),
            (_("Spells"), "2", _("[Learn](runes) them. Those that you start with do not count")),
            (
                _("Fame"),
                "10",
                _("[Kill monsters](spoils), own famous treasures, or sell certain ones to the right natives"),
            ),
            (_("Notoriety"), "20", _("Kill monsters, natives or characters, or own notorious treasures")),
            (
                _("Gold"),
                "30",
                _(
                    "[Sell](trade), and deliver [missions](missions). Only coin counts, after "
                    "subtracting what your starting gold and gear were worth"
                ),
            ),
        ),
        _("A goal with no points still counts a little, for better or worse. [Scoring](score) has the sums."),
        at_this_table(
            _(
                "Drag points from one goal to another. The panel beside the map keeps track of how you are "
                "doing."
            )
        ),
    ),
)
