"""Combat, and the end of the game."""

from game.realm.language import _
from game.realm.reference import figures, lists
from game.reference.entries import Heading
from game.reference.writing import article, at_this_table, bullets, steps, table

ARTICLES = (
    article(
        "combat",
        _("A fight in brief"),
        "5.2 5.3 8.0",
        _("combat battle round fighting"),
        _("Fights happen in the evening, in rounds. Each round goes like this:"),
        steps(
            _("__Foes pick on someone.__ You may [lure](luring) them. The rest go for whoever is unhidden."),
            _(
                "__You take one [action](encounter):__ run away, alert your weapon, cast a spell or change "
                "your gear."
            ),
            _(
                "__You pick a [target](targets)__, then [play](melee) a Fight chit to attack and a Move chit "
                "to get out of the way, each in one of three lanes."
            ),
            _(
                "__The foes shift lanes__ by the dice. A blow [hits](hitting) if it is faster than its "
                "target's maneuver, or in the same lane."
            ),
            _("__Hits land in order__ and do [harm](harm). Whoever is killed first never strikes."),
            _("__You pay__ for your [effort](effort) and [wounds](wounds)."),
        ),
        _(
            "Before any fight, ask three things. Can my blow kill it? Can I dodge as fast as it strikes? Can "
            "I outrun it if things go wrong?"
        ),
        at_this_table(
            _(
                "Drag chits to the lanes. The chances of the play that you are building are shown before you "
                "commit to it."
            )
        ),
    ),
    article(
        "evening",
        _("The evening"),
        "8.1 8.8",
        _("sunset combat ends stalemate quiet"),
        _(
            "At Sunset, yesterday's Day spells end. Then every clearing with a character or hired leader has "
            "its [combat](combat), in random order. Even a peaceful one has a couple of rounds, in which you "
            "may cast spells or slip off down a road."
        ),
        _(
            "Combat ends when no character or hireling is left there, or after __two rounds in a row in "
            "which nothing happens__: no death, wound, fatigue, damaged armor or spell, and nobody in a "
            "[monster's grip](tremendous). So you can outlast a monster that keeps missing, if your dodging "
            "does not tire you."
        ),
        _("Those who remain may then rearrange their [belongings](belongings) and [deal](dealing)."),
        at_this_table(
            _(
                "A quiet evening passes by itself. To use it, tick Cast a spell this evening or Attack this "
                "evening while you plan."
            )
        ),
    ),
    article(
        "luring",
        _("Who attacks whom"),
        "8.3.3 8.3.4 8.3.5 8.6",
        _("lure luring random assignment disengagement sheet"),
        _(
            "A round starts with __luring__. You may draw any monsters or unhired natives onto yourself, "
            "even off another character, and each free hireling may draw one. Whoever lures is no longer "
            "hidden. Nobody can lure a foe away from a hireling, or out of its [grip](tremendous) on "
            "someone."
        ),
        _(
            "Each hostile denizen that is left then attacks the side that rolls highest among those with "
            "someone unhidden. It goes for the character if it can, and otherwise for a hireling. If "
            "everyone is hidden, it attacks nobody."
        ),
        _(
            "A foe stays on a character from round to round. Fights between denizens and hirelings break up "
            "as each round ends, and are sorted out afresh, unless a monster has seized someone."
        ),
        at_this_table(
            _("Drag a monster to your character to lure it. If you want no fight, choose to stay hidden.")
        ),
    ),
    article(
        "deploying",
        _("Hirelings in a fight"),
        "8.3.6 8.4.2a 8.4.2e 8.4.2f 8.4.5n 8.4.6d",
        _("deploy deployment charge"),
        _(
            "After [luring](luring), you may send each hireling who is not under attack against a target, "
            "with the side of his counter that you prefer. A denizen that is set upon in this way turns from "
            "its victim to fight the __last__ hireling sent against it. So send in last the hireling whom "
            "you can best afford to lose."
        ),
        _(
            "A hireling who is attacked must fight back at one of his attackers. You choose which, and his "
            "lane and side."
        ),
        _(
            "At this point a Move chit also lets you __charge__ a rival character. It hinders their "
            "[action](encounter) as a monster of that speed would. It uses up your own action, and makes "
            "them your only possible target."
        ),
        at_this_table(_("Drag hirelings to their targets, or spread them over the foes with one click.")),
    ),
    article(
        "encounter",
        _("Your action before the blows"),
        "8.3",
        _("encounter step action"),
        _("Once the foes have chosen, you may do one of these:"),
        table(
            (_("Action"), _("Needs")),
            (
                _("[Run away](running)"),
                _("A Move chit __faster__ than the move time of everything attacking you"),
            ),
            (
                _("[Alert](alerting) your weapon"),
                _("A Fight chit __faster__ than all those move times, and strong enough for the weapon"),
            ),
            (_("[Cast a spell](casting)"), _("A Magic chit __at least as fast__ as all of them")),
            (
                _("Change your [gear](belongings)"),
                _("Nothing. Activate one item and put one away, or drop any number"),
            ),
        ),
        _(
            "With nothing attacking you, any speed will do. A chit played now cannot be played again this "
            "round, and its asterisks count towards your [effort](effort). Spending colour chits on "
            "[Permanent spells](permanent_spells) is free."
        ),
    ),
    article(
        "running",
        _("Running away"),
        "8.3.8 8.3.7c",
        _("flee escape retreat run"),
        _(
            "To run, play a Move chit, boots or a horse as your [action](encounter). Its time must be "
            "__lower__ than the move time of everything attacking you; a tie is not enough. It must also "
            "bear you and your [load](carrying), so you may have to spend a round dropping something heavy."
        ),
        _(
            "If you entered the clearing today, you must leave by the road that you came on. Otherwise any "
            "road that you know will do."
        ),
        _(
            "You spend the night on that road, out of all combat. Tomorrow must start with a Move to one end "
            "of it or the other."
        ),
        _("There is no running from a monster that has [seized](tremendous) you."),
        at_this_table(_("Drop the chit on a road.")),
    ),
    article(
        "targets",
        _("Choosing a target"),
        "8.4.2",
        _("attention chit aim ambush"),
        _(
            "Each round you may attack one denizen or character in your clearing. It need not be one that is "
            "attacking you. You can pick someone hidden only if you have found hidden enemies today."
        ),
        _(
            "Picking a target reveals you. But the foes have already chosen for this round, so a blow "
            "__from hiding__ is a free one: no denizen strikes back until the next round. Pick nobody, and "
            "you stay hidden."
        ),
        _(
            "A monster's head or club cannot be a target. Picking a native [starts a "
            "battle](battling_natives) with his group."
        ),
        at_this_table(_("Drag your attention chit to the target.")),
    ),
    article(
        "melee",
        _("Attack and maneuver"),
        "8.4",
        _("melee step play lanes thrust swing smash charge dodge duck"),
        _("You make up to two plays, in secret, each in the lane of your choice:"),
        lists.lanes(),
        bullets(
            _(
                "Your __attack__ is a Fight chit at least as strong as your weapon is heavy. It takes the "
                "weapon's time if the weapon shows one, and otherwise the chit's."
            ),
            _(
                "Your __maneuver__ is a Move chit strong enough for your [load](carrying). Without one, "
                "every attack on you hits."
            ),
        ),
        _(
            "Together with your action, these may have at most two asterisks of [effort](effort). You also "
            "turn your shield to one lane, and spread your attackers over as many lanes as they can fill. "
            "The dice then [move them](hitting)."
        ),
        _("With no target, a Fight chit lets you turn your weapon to either side instead."),
        at_this_table(_("Drag a Fight chit to an attack and a Move chit to a maneuver, then commit.")),
    ),
    article(
        "hitting",
        _("Hits and misses"),
        "8.4.6 8.4.8 8.4.9a 8.4.9b 8.4.9c 8.4.9m",
        _("undercut intercept reposition change tactics speed time length order first strike"),
        _(
            "Once the plays are shown, a die [reshuffles the lanes](table:repositioning) of the foes, so "
            "each is as likely to end in one lane as another. Those in each lane then turn over if [either "
            "of two dice shows 6](table:change_tactics), except for horses and Tremendous monsters. A "
            "denizen attacks and maneuvers in the lane where it ends up."
        ),
        _("An attack hits in either of two ways:"),
        bullets(
            _(
                "It __undercuts__: its time is lower than the time of the target's maneuver. The lanes do "
                "not matter."
            ),
            _("It __intercepts__: it is in the same lane as that maneuver. The times do not matter."),
        ),
        _("So a fast enough blow always hits, and any other hits one time in three."),
        Heading(_("Who strikes first")),
        _(
            "In the first round the __longest__ weapon lands first, with speed breaking ties. In later "
            "rounds the __fastest__ does, with length breaking ties. The blow of someone who is already dead "
            "is lost. Blows that tie on both land together."
        ),
    ),
    article(
        "harm",
        _("Harm"),
        "8.4.9",
        _("damage kill vulnerability sharpness stars light medium heavy tremendous negligible"),
        _(
            "Harm runs Negligible, __Light, Medium, Heavy, Tremendous__. Start from the letter on the weapon "
            "or counter, and then:"
        ),
        bullets(
            _("Add a level for each sharpness star. Against armor, one star does not count."),
            _("Add one level if your Fight chit is stronger than your striking weapon is heavy."),
            _("For a bow or other missile, roll on the [Missile table](table:missile) instead of that."),
        ),
        _(
            "Harm that reaches the target's __vulnerability__ kills. Anything less does nothing at all to a "
            "denizen or a horse: it does not add up. To a character it gives a [wound](wounds), unless it is "
            "Negligible, and [armor](armor) may take the blow instead."
        ),
        _(
            "A short sword is Light with one star. Swung with a Medium chit it does Heavy harm, which kills "
            "a [Heavy Spider](monster:heavy_spider). Against a [Heavy Troll](monster:heavy_troll)'s armor it "
            "does Medium, and nothing happens."
        ),
    ),
    article(
        "weapons",
        _("Weapons"),
        "2.3.4 2.3.6 4.3.6 8.4.5h",
        _("arms sword bow"),
        _(
            "You fight with your one active weapon, or with a [dagger](item:dagger) if you have none. A "
            "weapon is unalerted after it hits, and [alerted](alerting) after it misses. Stars add to its "
            "[harm](harm), and length decides who [strikes first](hitting)."
        ),
        lists.weapon_list(),
    ),
    article(
        "armor",
        _("Armor"),
        "2.3.5 4.3.7 8.4.5i 8.4.9j 8.4.9k 8.4.9l",
        _("protection damaged destroyed repair toughness"),
        _(
            "Armor covers certain lanes. It is the lane of the __attack__ that counts, not that of your "
            "maneuver."
        ),
        table(
            (_("Piece"), _("Covers")),
            (_("[Shield](item:shield)"), _("One lane, which you choose each round")),
            (_("[Helmet](item:helmet)"), _("Smash")),
            (_("[Breastplate](item:breastplate)"), _("Thrust and Swing")),
            (_("[Suit of armor](item:suit_of_armor)"), _("All three")),
        ),
        _(
            "A blow meets only the first piece in its way, in that order. It loses one sharpness star, and "
            "cannot kill you outright. You take a [wound](wounds) if the harm is Medium or more."
        ),
        _(
            "Harm equal to the piece's letter __damages__ it. Greater harm, or a second damaging blow, "
            "__destroys__ it. Damaged armor protects as well as ever. Treasure cards that serve as armor "
            "have no damaged side, and are destroyed instead."
        ),
        _(
            "Armor is no help against a missile whose harm goes beyond Tremendous, a [monster's "
            "grip](tremendous), or a Demon's or Imp's magic."
        ),
    ),
    article(
        "effort",
        _("Effort"),
        "8.5 8.4.5f.2",
        _("asterisks limit fatigue step"),
        _("The chits that you play in one round may have __two asterisks__ between them, and no more."),
        _(
            "One asterisk is free. If you play two, you [fatigue](fatigue) one when the round ends. It must "
            "come from a chit of a kind whose asterisks you played, Move or Fight, but need not be the very "
            "chit."
        ),
        _(
            "A Magic chit's asterisks count towards the limit, but not towards this fatigue: the chit tires "
            "by itself when its spell ends."
        ),
        _("In a long fight, look for a play that you can repeat with a single asterisk."),
    ),
    article(
        "tremendous",
        _("Tremendous and special monsters"),
        "8.4.7 8.6.2",
        _("grip seized red side held head club grab"),
        _(
            "A Tremendous monster never changes tactics. If it hits you and you live, it __seizes__ you and "
            "turns to its red side. Its next hit kills, whatever your armor."
        ),
        figures.sides("tremendous_troll#1"),
        _(
            "While you are held you cannot run, fly or use a horse, and nobody can lure the monster off. You "
            "can still attack and maneuver. The fight goes on until one of you is dead."
        ),
        bullets(
            _(
                "A Tremendous Dragon's __head__ and a Giant's __club__ attack separately, from another lane. "
                "A hit by either seizes you too."
            ),
            _(
                "A hit by a [Demon](monster:demon) brings the [Power of the Pit](table:power_of_the_pit), "
                "and the [Imp](monster:imp)'s magic brings a [curse](curses). Armor and horses stop neither."
            ),
            _("A [Spear Goblin](monster:goblin_with_spear) makes no attack while its light side is up."),
        ),
    ),
    article(
        "spoils",
        _("Spoils"),
        "8.7",
        _("bounty reward kill points multiplier"),
        _(
            "A monster's bounty is fame and notoriety, and a native's is notoriety and gold. Your second "
            "kill of the day earns __double__ the points, the third triple, and so on. Gold is never "
            "multiplied. So kill the small fry first and the great prize last, if you can."
        ),
        _(
            "Killers who strike at the same instant share a bounty. A hireling's kill earns you the plain "
            "points, and does not add to your count."
        ),
        _(
            "Kill a character and you take their notoriety, gold and belongings. When a monster does the "
            "killing, the belongings fall to the ground; unhired natives add them to their stock."
        ),
    ),
    article(
        "death",
        _("Death and leaving"),
        "9.1 9.2",
        _("die dead killed restart new character quit suicide retire edge"),
        _(
            "You die of a blow that reaches your [vulnerability](harm), of a [monster's grip](tremendous), "
            "or when no chit is left to [wound](wounds). Your points, gold, spells and discoveries die with "
            "you."
        ),
        _(
            "The next day you may start again at the Inn, as any character who is not in play, with new "
            "goals. Only your last character is scored. If you stay dead, you score −100."
        ),
        _(
            "You may give up a character at Midnight, and must then sit out a day. Or you may walk off the "
            "map's edge, which ends your game and [scores](score) you as you stand. The players can also "
            "agree to stop early."
        ),
        at_this_table(
            _("After a death you may also play the day again. The game is then marked as unranked.")
        ),
    ),
    article(
        "score",
        _("Scoring"),
        "9.0 9.3",
        _("win winning victory victor end of game"),
        _(
            "When the game ends, spells are broken, curses stay, and you lose whatever you could not "
            "[carry](carrying) without a pack horse. Then, for each of the five [goals](goals):"
        ),
        steps(
            _("Take what you have, less what you promised."),
            _("If that is below zero, __triple__ it."),
            _("Divide by what one point asks for, rounding down. This is the basic score."),
            _("Add a bonus: the basic score times the points that you staked there."),
        ),
        _(
            "A total of __zero or more wins__. Several players can win, or none; the highest total is the "
            "victor either way."
        ),
        _(
            "Say that you staked 2 points on fame, and so promised 20. With 34 fame, the basic score is 1 "
            "and the bonus 2, making 3. With 16, the shortfall of 4 becomes 12, the basic score is −2 and "
            "the bonus −4, making −6."
        ),
        _(
            "Mind your gold even if you staked nothing on it: ending with less than your starting gold and "
            "gear were worth is a shortfall too."
        ),
    ),
)
