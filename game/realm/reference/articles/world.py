"""The map, the pieces and what a character carries."""

from game.realm.language import _
from game.realm.reference import figures, lists
from game.reference.writing import article, at_this_table, bullets, table

ARTICLES = (
    article(
        "map",
        _("The map"),
        "2.1",
        _("tiles clearings roads caves mountains woods terrain hidden path secret passage tunnel board"),
        _(
            "The Realm is twenty hexagonal tiles. Pieces stand in the numbered __clearings__ and travel by "
            "the roads between them."
        ),
        figures.tile_sides("borderland"),
        table(
            (_("Clearing"), _("Effect")),
            (_("Woods"), _("One [Move](moving) phase to enter")),
            (
                _("Mountain"),
                _("Two Move phases in a row to enter. From here you can [peer](searching) a long way"),
            ),
            (_("Cave"), _("No sunlight [phases](phases) on a day that touches one, and no riding")),
        ),
        _(
            "Anyone may use open roads, bridges and tunnels. The dashed ways, __hidden paths__ and __secret "
            "passages__, must first be [discovered](searching). Where one road crosses over another, you "
            "cannot change between them."
        ),
        _(
            "Five valleys hold the [dwellings](dwellings), and five small woods hold little. The ten large "
            "tiles, five of mountains or deep woods and five of caves, hold all the treasure sites. Every "
            "tile has an [enchanted](enchanting) side too."
        ),
    ),
    article(
        "map_chits",
        _("Map chits"),
        "2.1.3 7.13.2b 7.13.2c 7.5.4c",
        _("warning sound face down reveal clues"),
        _("Face-down chits say what each tile hides. They turn up when someone ends a turn in the tile."),
        figures.shown("smoke_m", "roar_6", "lair_3", "lost_city_3"),
        table(
            (_("Chit"), _("Where"), _("What it does")),
            (
                _("Warning"),
                _("One in every tile"),
                _(
                    "[Calls monsters](summoning) to your own clearing. Its letter gives the kind of "
                    "tile: Valley, Woods, Mountain or Cave"
                ),
            ),
            (_("Sound"), _("Large tiles"), _("Calls monsters to the clearing with its number")),
            (
                _("Site"),
                _("Large tiles"),
                _("Marks [treasure](looting) in the clearing with its number, and calls its guardian there"),
            ),
            (
                _("[Lost City](chit:lost_city), [Lost Castle](chit:lost_castle)"),
                _("One cave tile, one mountain tile"),
                _("Stands for five more sounds and sites"),
            ),
        ),
        _(
            "A large tile has a warning and one other chit. A search that finds __clues__ shows them to you "
            "alone. If you see a campfire's chit or a Lost one that way, you choose whether to bring out "
            "what it stands for."
        ),
        _("Seeing a site's chit is not enough to loot it. You must still [discover](searching) the site."),
        at_this_table(
            _("Chits stay visible once they have been turned up. Point at one to see what it calls.")
        ),
    ),
    article(
        "dwellings",
        _("Dwellings"),
        "2.1.4 3.6",
        _("buildings garrison town"),
        _(
            "Four buildings stand in the valleys, each with a garrison of [natives](natives) who stay at "
            "home. The fifth valley has the [Ghosts](monster:ghost). Two campfires lie in the small woods, "
            "unknown until their chits turn up."
        ),
        figures.shown("inn", "house", "guard_house", "chapel", "small_campfire", "large_campfire"),
        _(
            "A dwelling stands in clearing 5 of its tile, or in a lower one if no road joins that to the "
            "Borderland. Come here to [trade](trade) and [hire](hiring). Ending a turn at one may also "
            "[bring travelling natives](summoning)."
        ),
        _("Everyone starts the game at a dwelling, hidden."),
    ),
    article(
        "setup_card",
        _("The Setup Card"),
        "2.4",
        _("chart of appearances boxes calendar"),
        _("Whatever is not yet on the map waits here, in plain view but for the faces of the cards:"),
        bullets(
            _(
                "Monsters and travelling natives, in six rows, one for each [Monster "
                "Roll](table:monster_roll)."
            ),
            _("The pile of treasure at each site, with large treasures on top of small ones."),
            _("What each native group and visitor has for sale."),
            _("The spells that sleep in books, artifacts and sites."),
        ),
        at_this_table(
            _(
                "Press C to see it, with the calendar. It tells you which monsters can still come, and how "
                "much is left at a site."
            )
        ),
    ),
    article(
        "denizens",
        _("Reading a counter"),
        "2.2",
        _("monsters denizen numbers light dark side"),
        _("Monsters and natives, together called denizens, fight with the values on their counters."),
        figures.sides("heavy_troll#1"),
        bullets(
            _(
                "__On the left__ is its attack: a letter for the [harm](harm), a star for each extra level, "
                "and the time that the blow takes. Lower is faster."
            ),
            _(
                "__In the middle__ is its vulnerability, the harm that kills it. Anything less does nothing. "
                "A shield there means that it is armored."
            ),
            _(
                "__On the right__ is its move time. A faster blow always [hits](hitting) it, and with a "
                "faster Move chit you can [run](running) from it."
            ),
        ),
        _(
            "Every fight starts with the light side up. A denizen may then [change tactics](hitting) and use "
            "its other side."
        ),
        at_this_table(_("Right-click a counter to see both its sides.")),
    ),
    article(
        "dice",
        _("Rolling dice"),
        "4.1",
        _("die probability modifier chances"),
        _(
            "On most tables you roll two dice and keep the __higher__. Low results are usually the good "
            "ones, so they are rarer than you might think:"
        ),
        lists.dice_chances(),
        _(
            "That is why it is such a gain when an advantage or a treasure lets you roll __one die__. Others "
            "add or subtract one. These all add up, but a result never goes below 1 or above 6."
        ),
        _(
            "Your own modifiers do not pass to your hirelings. Nothing modifies the [Monster "
            "Roll](prowling), or the rolls that shift foes in a fight."
        ),
    ),
    article(
        "action_chits",
        _("Action chits"),
        "2.5.5 4.2",
        _("move fight magic chit strength time"),
        _("Your twelve chits are both what you can do and how much you can take."),
        figures.shown("amazon#1", "amazon#12", "wizard#12"),
        bullets(
            _(
                "A __Move__ chit dodges, [runs away](running) and [carries](carrying). Its letter is the "
                "heaviest weight that it bears."
            ),
            _("A __Fight__ chit [strikes](melee). Its letter is the heaviest weapon that it swings."),
            _("A __Magic__ chit [casts](casting) spells of the type that its numeral gives."),
        ),
        _(
            "The number is the time that the action takes: lower is faster. Asterisks are [effort](effort), "
            "the price of your best chits."
        ),
        _(
            "Playing a chit does not use it up. It leaves play only when it is [fatigued](fatigue), "
            "[wounded](wounds) or tied to a spell. The [Dwarf](character:dwarf)'s Duck and the "
            "[Berserker](character:berserker)'s Berserk chit have rules of their own."
        ),
    ),
    article(
        "fatigue",
        _("Fatigue"),
        "4.2.4",
        _("tired asterisk make change"),
        _(
            "[Hard fighting](effort), [hard digging](hard_sites) and magic tire you. Fatigue is counted in "
            "asterisks: you pay it by setting aside chits that have them, until you [rest](resting). A chit "
            "with none never tires."
        ),
        _(
            "Paying one asterisk with a chit that has two earns __change__: a tired single-asterisk chit of "
            "that kind comes back. If you have none, you have simply overpaid."
        ),
        _("You cannot choose to do something tiring when you have no asterisk to pay with."),
        at_this_table(_("Drag the chit of your choice to the fatigued place.")),
    ),
    article(
        "wounds",
        _("Wounds"),
        "4.2.5 8.5.3",
        _("injury hurt damage health hit points"),
        _(
            "A blow that hurts but does not kill costs you one chit of your choice, when the round ends. "
            "That is any Light or greater [harm](harm) to your body, or Medium or greater to your "
            "[armor](armor)."
        ),
        _(
            "Ordinary chits in play go first, then colour chits, and only then fatigued ones. When every "
            "chit is wounded or tied to a spell, you die."
        ),
        _(
            "Give up slow chits with no asterisks first: you will miss them least, and one [Rest](resting) "
            "brings each of them back."
        ),
    ),
    article(
        "belongings",
        _("Belongings"),
        "2.3 4.3 7.2 8.8.5",
        _("items inventory equip activate deactivate abandon drop pack rearrange active"),
        _(
            "Weapons, armor, horses and treasures work only while __active__. The rest ride in your pack, "
            "where they still count for [weight](carrying), trade and score."
        ),
        _(
            "You can have one weapon active, one horse, one pair each of boots and gloves, and one each of "
            "helmet, breastplate, shield and suit of armor. Other treasures have no limit."
        ),
        _("You may change what is active, or drop things:"),
        bullets(
            _("before each of your phases, unless you are blocked or between clearings;"),
            _("on getting an item, for that item;"),
            _("when the evening's combat is over;"),
            _(
                "as your action in a [round of combat](encounter): one item out and one away, or else drop "
                "any number."
            ),
        ),
        _("What you drop goes under the clearing's heap, for anyone to [loot](looting)."),
        at_this_table(
            _(
                "Drag items between the active row, the pack and the ground. To be asked during the day, "
                "tick Rearrange belongings while you plan."
            )
        ),
    ),
    article(
        "carrying",
        _("Weight and carrying"),
        "7.3.1e 7.3.1f 7.3.1g 7.3.1h",
        _("load heavy encumbrance too heavy"),
        _(
            "Only your __heaviest__ item matters, not how many you have. To take it along you need a Move "
            "chit in play, boots or a horse whose letter is at least its weight. Negligible things need "
            "nothing."
        ),
        _(
            "A planned Move is made even if you cannot carry everything: what is too heavy stays behind. So "
            "mind your strongest Move chit when you choose [wounds](wounds)."
        ),
        _(
            "In a fight, your load also rules out weaker Move chits, which are often your fastest. A [pack "
            "horse](horses) takes that weight off you. By day, underlings who follow you lend their strength "
            "too."
        ),
        at_this_table(_("The planner warns you before a plan would make you drop something.")),
    ),
    article(
        "horses",
        _("Horses"),
        "2.3.3 4.3.8 7.3.1i 7.3.2 8.4.1 8.4.5k 8.4.9i",
        _("ride mount pack gallop steed"),
        _(
            "An active horse is ridden, and must be strong enough for you and your load. An inactive one is "
            "led, and carries whatever in your pack it can bear. Nobody rides in a cave."
        ),
        table(
            (_("Horse"), _("By day")),
            (_("[Pony](horse:pony)"), _("A free Move after each Move that you pay for")),
            (_("[Workhorse](horse:workhorse)"), _("One extra Move phase")),
            (_("[Warhorse](horse:warhorse)"), _("Nothing extra, but it is armored and very hard to kill")),
        ),
        _("You get those phases only if you were already mounted when you planned the day."),
        _(
            "In a fight a horse plays as a Move chit that never tires. It may gallop once a round, either to "
            "run or to maneuver. While it maneuvers, blows meant for you hit the horse. The same goes for a "
            "mounted native, whose horse changes gait between the two halves of a round."
        ),
    ),
    article(
        "treasures",
        _("Treasure cards"),
        "2.3.7 4.4",
        _("great treasure enchanted card boots gloves face down"),
        _(
            "A treasure card stays secret in your pack, and is shown when you activate it. Besides its power "
            "it may be worth fame or notoriety to its owner, and a star seal marks a __Great Treasure__."
        ),
        figures.shown("elven_slippers", "power_gauntlets", "dragon_essence", "good_book"),
        bullets(
            _(
                "__Boots__ and __gloves__ play as Move and Fight chits that never tire. Boots must bear your "
                "own weight as well as your load."
            ),
            _("[Potions](potions) work for a day."),
            _(
                "The five __enchanted cards__ turn face up once they are found, and cannot be put away. Each "
                "fills its clearing with a [colour of magic](colours)."
            ),
            _("[Artifacts and books](artifacts) hold spells."),
            _("A few cards are [places or containers](hard_sites) with more treasure inside."),
        ),
    ),
    article(
        "potions",
        _("Potions"),
        "4.4.3",
        _("drink ointment oil"),
        _(
            "A potion does nothing until you activate it, and cannot be put away again afterwards. At "
            "Midnight it goes back to the trader named on it, who will sell it again."
        ),
        _(
            "Some act once, at the moment you open them. Some last the day for whoever drank them. Some coat "
            "the weapon that is in your hand at the time, and a few can be passed around while they last. "
            "Each card says which."
        ),
    ),
    article(
        "secrets",
        _("Secrets and spying"),
        "4.5",
        _("hidden information curtain peek hot seat several players share discovery"),
        _(
            "Your plan, goals, gold, spells, discoveries and packed cards are yours alone to know. Your "
            "fame, notoriety, chits, active items and standing with the natives are public."
        ),
        _(
            "Using a discovery can give it away. Whoever sees you take a hidden way or loot a site discovers "
            "it too. Everyone in your clearing sees you while you are unhidden; while you are "
            "[hidden](hiding), only those whose search has turned up hidden enemies. Looting a site always "
            "shows its chit to the table."
        ),
        _("You can also [give or sell](dealing) a discovery, while you both stand in its clearing."),
        at_this_table(
            _(
                "With several people, a curtain names the player before each secret choice. Hold Peek to see "
                "your own secrets between times, or choose an open table to have none."
            )
        ),
    ),
)
