"""A day, and the activities that fill it."""

from game.realm.language import _
from game.reference.entries import Heading
from game.reference.writing import article, at_this_table, bullets, steps, table

ARTICLES = (
    article(
        "day",
        _("The day"),
        "5.1 6.0 6.1",
        _("sequence of play turn summary calendar week"),
        table(
            (_("Period"), _("What happens")),
            (_("[Birdsong](planning)"), _("Everyone plans the whole day in secret")),
            (_("[Sunrise](prowling)"), _("Followers join their guides, and a die says which monsters prowl")),
            (_("[Daylight](turns)"), _("One at a time, in random order, the plans are carried out")),
            (_("[Sunset](evening)"), _("Yesterday's Day spells end")),
            (_("[Evening](combat)"), _("Fights and spells, one clearing at a time")),
            (_("[Midnight](midnight)"), _("Weapons relax, potions and spells run out")),
        ),
        _(
            "A full game is 28 days. On the last day of each week, some denizens [return home](regeneration) "
            "and a [colour of magic](colours) fills the whole Realm."
        ),
    ),
    article(
        "planning",
        _("Planning a day"),
        "6.2",
        _("birdsong record activities plan"),
        _(
            "At Birdsong you put one activity in each of your [phases](phases), in order. You do so before "
            "you know the Monster Roll or who goes first, and you are then held to it."
        ),
        table(
            (_("Activity"), _("Use")),
            (_("[Move](moving)"), _("Go to the next clearing")),
            (_("[Hide](hiding)"), _("Keep monsters from stopping or attacking you")),
            (_("[Search](searching)"), _("Find hidden ways and sites, or take treasure")),
            (_("[Rest](resting)"), _("Get chits back")),
            (_("[Trade](trade), [Hire](hiring)"), _("Deal with natives in your clearing")),
            (_("[Alert](alerting)"), _("Ready a weapon or a Magic chit")),
            (_("[Enchant](enchanting)"), _("Make colour, or turn the tile over")),
            (_("[Follow](following)"), _("Spend the whole day with someone else")),
        ),
        _(
            "A Move must name its clearing. For the others, the details wait until the phase comes. You may "
            "plan on a hope, such as a Search followed by a Move along the path that you mean to find. "
            "What proves impossible is skipped, and the rest goes on. A Trade or a Hire may also be called "
            "off."
        ),
        at_this_table(
            _(
                "Drop your character on any clearing to fill phases with the route. Click or drag other "
                "activities into the phases, then begin the day."
            )
        ),
    ),
    article(
        "phases",
        _("Phases"),
        "6.2.2 6.2.4d 7.3.1c.2",
        _("basic sunlight extra phase actions per day"),
        bullets(
            _("Everyone has __two basic phases__."),
            _(
                "You have __two sunlight phases__ more, if you neither start in a cave nor enter one that "
                "day. The [Dwarf](character:dwarf) never has them."
            ),
            _(
                "Advantages, treasures, spells and [horses](horses) give __extra phases__, mostly for one "
                "activity only. They add up, and most work in caves too. A horse's can take you into a "
                "cave, but no further."
            ),
        ),
        _("So a walk into a cave has to fit into a short day. Stop at its mouth, and go in tomorrow."),
        _(
            "An item gives its phase only if it is active when you plan, and you must keep it until that "
            "phase begins."
        ),
        at_this_table(
            _(
                "Each phase is labelled with where it comes from. If you [choose each phase as it "
                "comes](learning_games), you pick one activity at a time, and end your turn when you like."
            )
        ),
    ),
    article(
        "turns",
        _("Taking turns"),
        "6.3.5 7.0 7.1",
        _("daylight order first"),
        _(
            "The order of turns is drawn afresh each day. Everyone who made a plan has one, [hired "
            "leaders](hirelings) included; followers go with their guide. The "
            "[Swordsman](character:swordsman) picks his own moment."
        ),
        _("You stop being hidden as your turn starts. Then each phase runs the same way:"),
        steps(
            _(
                "You may rearrange [belongings](belongings), [deal](dealing) with companions, take up a "
                "[mission](missions) or spend colour chits."
            ),
            _("You do what you planned."),
            _("You may be [blocked](blocking), which ends the turn."),
        ),
        _("When the turn is over, the tile's chits turn up and [denizens arrive](summoning)."),
    ),
    article(
        "moving",
        _("Moving"),
        "7.3",
        _("walk travel movement climb mountain cave road"),
        _("A Move phase takes you along one road to the next clearing."),
        bullets(
            _(
                "Entering a __mountain__ clearing takes two Moves in a row, on the same day, even from "
                "another mountain."
            ),
            _("You cannot enter a __cave__ on a day when you use sunlight [phases](phases)."),
            _("A hidden path or secret passage is closed to you until you have [discovered](searching) it."),
            _("You leave behind whatever you cannot [carry](carrying)."),
            _("A road off the map's edge [ends your game](death)."),
        ),
        _(
            "If a Move fails, you stay where you are, so the Moves after it will mostly fail too. Moving "
            "does not spoil [hiding](hiding), but if you are unhidden, monsters on the way will "
            "[block](blocking) you."
        ),
        at_this_table(_("Drop your character on a clearing, however far, and the route is planned for you.")),
    ),
    article(
        "hiding",
        _("Hiding"),
        "7.4 7.1.2",
        _("hide hidden unhidden sneak stealth"),
        _(
            "A Hide phase works unless you roll a 6 on either die: [about seven times in ten](table:hide). "
            "Two tries make it nine in ten, and a later failure never undoes a success."
        ),
        _(
            "While you are hidden, monsters neither [block](blocking) nor attack you, though they still "
            "come. You can move, search and trade as usual."
        ),
        _(
            "You stay hidden through the night, __until your next turn starts__. You are also revealed if "
            "you block or are blocked, lure, pick a target or become one, or fly. You may step out by "
            "choice."
        ),
        _(
            "Hide first when monsters are in your clearing or on your way. Another character can find you "
            "only by rolling hidden enemies in a [search](searching)."
        ),
    ),
    article(
        "searching",
        _("Searching"),
        "7.5",
        _("discover find hidden path secret passage site enemies clues peer locate"),
        _("Each Search phase is one roll, on a table that you pick when the phase comes."),
        table(
            (_("Table"), _("Best for")),
            (_("[Peer](table:peer)"), _("Hidden paths, hidden characters, and a look at the tile's chits")),
            (_("[Locate](table:locate)"), _("Treasure sites and secret passages")),
            (
                _("[Loot](looting)"),
                _("Taking from a site that you have discovered, or from a heap on the ground"),
            ),
            (_("[Reading Runes](runes)"), _("Learning spells")),
        ),
        _(
            "You search your own clearing. A hidden way can be found from either end, but a site only in the "
            "clearing with its number. From a mountain you may instead peer into any clearing of your own or "
            "a neighbouring tile, caves excepted."
        ),
        _(
            "A discovery is yours for good, and yours alone unless someone [spies](secrets) on you. Finding "
            "hidden enemies lasts until Midnight."
        ),
        at_this_table(_("Each table is offered with your chances on it. Click the one that you want.")),
    ),
    article(
        "looting",
        _("Looting"),
        "7.5.5",
        _("treasure site pile heap ground take dig"),
        _(
            "Treasure takes three steps: see a site's [chit](map_chits), discover the site with "
            "[Locate](table:locate) in its clearing, then spend Search phases on Loot."
        ),
        _(
            "Your [roll](table:loot) says how deep into the pile you reach: 1 takes the top item, 2 the "
            "next, and so on. If the pile is shorter than the roll, you get nothing. The large treasures lie "
            "on top, where two dice seldom land, so the small ones tend to go first, and a site gets harder "
            "as it empties."
        ),
        _(
            "Things dropped in a clearing form a heap that anyone can loot in the same way, with no need to "
            "discover it."
        ),
        _(
            "Every site has a guardian that its chit may [call](summoning), and [some sites](hard_sites) "
            "cost effort."
        ),
        at_this_table(
            _(
                "Plan a Search. When the phase comes, Loot is offered for each pile that you can reach, with "
                "your chance of taking something."
            )
        ),
    ),
    article(
        "hard_sites",
        _("Locked and tiring sites"),
        "7.5.5d 7.5.5g 2.4.5",
        _("treasures within treasures open force door keys"),
        table(
            (_("Site"), _("What it takes")),
            (_("[Cairns](chit:cairns)"), _("One asterisk of [fatigue](fatigue) for each try")),
            (_("[Pool](chit:pool)"), _("One asterisk for each thing that you take")),
            (
                _("[Vault](chit:vault)"),
                _(
                    "Tremendous strength or the [Lost Keys](item:lost_keys), once. It then stays open "
                    "for everyone"
                ),
            ),
            (
                _("[Crypt of the Knight](item:crypt_of_the_knight)"),
                _("Tremendous strength or the Lost Keys, for each try"),
            ),
        ),
        _(
            "The strength may come from a chit, which fatigues, or from boots, gloves, a horse or a "
            "following underling. Hired leaders dig without tiring."
        ),
        Heading(_("Treasures within treasures")),
        _(
            "The Crypt, the [Enchanted Meadow](item:enchanted_meadow) and the [Toadstool "
            "Circle](item:toadstool_circle) are cards in other sites' piles. Draw one and you have "
            "discovered a new site in that clearing, with a table of its own. The [Chest](item:chest), the "
            "[Remains of Thief](item:remains_of_thief) and the [Mouldy Skeleton](item:mouldy_skeleton) are "
            "cards that hold further treasure."
        ),
    ),
    article(
        "resting",
        _("Resting"),
        "7.8",
        _("heal recover rest"),
        _("One Rest phase does one of these:"),
        bullets(
            _("It brings back a fatigued chit with one asterisk."),
            _("It brings back a wounded chit with no asterisk."),
            _("It turns a wounded chit with one asterisk into a fatigued one."),
        ),
        _(
            "A chit with two asterisks can take the same step, if you fatigue a one-asterisk chit of any "
            "kind in exchange."
        ),
        _("With no chit left in play you can do nothing but rest, and you die if you cannot do even that."),
    ),
    article(
        "alerting",
        _("Alerting"),
        "7.9 4.6.3c",
        _("ready prepare alert weapon"),
        _(
            "A [weapon](weapons) has two sides, and for most the alerted one is faster or deadlier. An Alert "
            "phase turns yours to the side that you want. It stays so until it hits, or until Midnight."
        ),
        _(
            "In a fight, a weapon that misses becomes alerted. You can also alert it with a Fight chit, as "
            "your [action](encounter) or in place of an attack."
        ),
        _(
            "An Alert phase can ready a __Magic chit__ instead. Its time becomes 0, so no attacker is too "
            "quick for it. It fatigues at Midnight even if you never cast with it."
        ),
    ),
    article(
        "following",
        _("Following"),
        "7.11 6.2.7 6.3.1 6.3.2",
        _("guide follower party group together"),
        _(
            "Instead of planning, you can follow a character or hired leader who starts the day in your "
            "clearing. You then go as far as they do, extra phases included."
        ),
        table(
            (_("The guide"), _("A follower")),
            (_("Moves"), _("Comes along, and learns any hidden way that is used")),
            (_("Hides"), _("Shares the result")),
            (_("Searches"), _("Shares discoveries, but not treasure")),
            (_("Rests or alerts"), _("May do the same")),
            (_("Trades, hires or enchants"), _("Waits")),
        ),
        _(
            "You may drop out before any activity, which ends your turn. You are left behind if you cannot "
            "match a pony's extra Move or a flight. A hidden guide can also slip away from anyone who has "
            "not found hidden enemies."
        ),
        _(
            "Followers end their turn just after the guide, and so draw the tile's prowling monsters a "
            "second time."
        ),
        at_this_table(
            _("Drop your character on the guide. Tick Split the party to be asked about dropping out.")
        ),
    ),
    article(
        "blocking",
        _("Blocking"),
        "7.12",
        _("stopped blocked turn ended"),
        _(
            "If you end __any phase__ unhidden in a clearing with monsters, they block you. The rest of your "
            "plan is lost, and you will face them in the evening. They do this whether or not they are "
            "prowling. Monsters that arrive as a turn ends block whoever is unhidden there."
        ),
        _(
            "When you wake beside a monster, you have one phase to hide or leave. A mountain takes two, so "
            "it is no way out."
        ),
        _(
            "Characters may block too: monsters, to keep them from moving on, or each other. You can block "
            "someone hidden only if you have found hidden enemies. Both sides are then unhidden and stopped, "
            "and anyone who had not yet had a turn loses it."
        ),
        _("Natives block only when a [meeting](relationships) goes badly."),
        at_this_table(_("The menu has a standing answer for whether you block others.")),
    ),
    article(
        "prowling",
        _("The Monster Roll"),
        "6.3 7.13.1",
        _("sunrise prowl dormant"),
        _(
            "At Sunrise one die picks a [row](table:monster_roll) of the Setup Card. The denizens of that "
            "row __prowl__ today, and all others are dormant. The Ghosts prowl every day."
        ),
        _(
            "Only prowlers can be [summoned](summoning) to the map. Prowling monsters that are already in a "
            "tile go to whoever ends a turn there, hidden or not, unless they have blocked someone or been "
            "blocked. They never leave their tile."
        ),
        _(
            "Dormant does not mean asleep: a dormant monster stays put, but still [blocks](blocking) and "
            "fights anyone who comes to it."
        ),
    ),
    article(
        "summoning",
        _("Who comes when you stop"),
        "7.13",
        _("summon appear arrive monsters end of turn"),
        _(
            "When your turn ends, prowling monsters elsewhere in your tile come to your clearing. Then the "
            "tile's [chits](map_chits) turn up, and each may call one box of monsters from [today's "
            "row](table:monster_roll)."
        ),
        bullets(
            _("A warning brings them to __your__ clearing."),
            _("A sound or a site brings them to the clearing with __its__ number."),
        ),
        _(
            "Warnings call first, then sounds from the lowest number. A tile's chits call only once a day, "
            "and an empty box sends nobody. So the clearings that no chit names are the safer places to "
            "stop."
        ),
        _(
            "If you stop at a [dwelling](dwellings), prowling natives who use it join you there. On a roll "
            "of 6, [visitors](missions) come to certain native leaders and sites."
        ),
        at_this_table(_("Point at a clearing to see what could come if you stopped there.")),
    ),
    article(
        "regeneration",
        _("The seventh day"),
        "6.3.4",
        _("regenerate respawn return week end"),
        _(
            "On days 7, 14, 21 and 28, the [row that prowls](table:monster_roll) is reset. Its monsters and "
            "unhired natives go back to where they began the game, __the dead among them__, free of any "
            "spells. They can be summoned again the same day."
        ),
        _(
            "The Ghosts return every week. The garrisons return on their own numbers: the Soldiers on 3, the "
            "Rogues on 5, the Guard and the Order on 6. A 6 also turns over every [visitor chit](missions) "
            "that nobody is carrying."
        ),
        _("Nothing else brings a dead denizen back."),
    ),
    article(
        "flying",
        _("Flying"),
        "7.3.3 8.3.8e 8.4.5q",
        _("fly land wings"),
        _(
            "You can fly with a Fly chit from a spell, in a winged [shape](transformed), on a controlled Bat "
            "or Flying Dragon, or on the [Flying Carpet](item:flying_carpet). Its strength must bear you."
        ),
        _(
            "Each Fly phase crosses to a neighbouring tile or circles over your own, with no regard for "
            "roads or blocking. You are unhidden, and leave behind horses and anything too heavy. When you "
            "stop flying you land in a __random clearing__ of the tile, and a Fly chit is spent."
        ),
        _(
            "In a fight, flight serves as a maneuver or as an escape, but you cannot ride a monster then. "
            "Only flying foes, or one that has [seized](tremendous) you, can stop you from flying away. You "
            "then begin the next day with a Fly phase, to land."
        ),
        at_this_table(_("Drop your character, or the Fly activity, on a tile.")),
    ),
    article(
        "midnight",
        _("Midnight"),
        "8.9",
        _("night end of day"),
        bullets(
            _("Weapons stop being [alerted](alerting), and alerted Magic chits fatigue."),
            _("Opened [potions](potions) and Combat spells end."),
            _("[Permanent spells](permanent_spells) fall inert, unless their colour is still at hand."),
            _("Anyone at the [Chapel](dwelling:chapel) is freed of [curses](curses)."),
            _("Terms of [hire](hiring) and [missions](missions) that are due run out."),
            _("The map chits are ready to call monsters again."),
        ),
        _(
            "A player may also [give up a character](death) now. On the last day the game ends instead, and "
            "is [scored](score)."
        ),
    ),
)
