"""The rules, in our own words."""

from engine.mistfall.content import QUESTS
from engine.mistfall.terms import Condition, Section, Trait
from game.mistfall.language import _
from game.mistfall.words import cards, lore, name
from game.reference.entries import Aside, Heading, bold, link
from game.reference.writing import article, at_this_table, bullets, see_also, steps, table


def _ours(text: str) -> Aside:
    return Aside(_("Our ruling"), text)


STARTING = [
    article(
        Section.GOAL,
        _("Winning and losing"),
        "",
        _("overview how to play victory defeat"),
        _(
            "One to four heroes cross a map of locations, and all win or lose together. You win by "
            "eliminating the quest's [boss](quests) at the last location."
        ),
        bullets(
            _("You lose if [time](time) runs out."),
            _("You lose if __any__ hero falls before the last location."),
            _("At the last location, you lose only if __every__ hero falls."),
        ),
        _("A card overrules these pages. Where one card allows what another forbids, it is forbidden."),
        Heading(_("A plan for your first game")),
        steps(
            _("Move on as soon as a location is Safe. Time is scarcer than it looks."),
            _("Use your weapon, which costs no card, and keep your hand for blows that kill."),
            _("Kill enemies one at a time: a wounded one hits as hard as a whole one."),
            _("Spend Resolve on [feats](feats) early. Each is one more life."),
        ),
        see_also(Section.ROUND, Section.TURN, "about"),
    ),
    article(
        Section.SETUP,
        _("Setting out"),
        "",
        _("setup difficulty easy hard combined variant"),
        bullets(
            _(
                "Each hero begins with two pieces of gear in the [Hero Area](area), a deck of 12 cards, "
                "and 5 of them in hand."
            ),
            _("The party shares 1 Resolve, and stands on the haven."),
            _("One of each hero's two personal [rewards](rewards) is shuffled into the reward deck."),
            _("Figures written like 2/4/5/7 are for one, two, three and four heroes, as the quest began."),
        ),
        _(
            "__Easy__ starts the Time track 4 spaces earlier, and __Hard__ 4 later. With a __combined "
            "turn__, the heroes mix their actions in any order, and refill together."
        ),
        at_this_table(
            _(
                "Hands are open. A player may lead several heroes, and the first player makes the party's "
                "choices."
            )
        ),
        _ours(_("The difficulty levels and the combined turn are our own.")),
    ),
    article(
        Section.ROUND,
        _("A round"),
        "",
        _("phases sequence"),
        steps(
            *(
                f"{link(_(title), topic)}: {_(text)}"
                for (title, text), topic in zip(
                    lore.PHASES.values(),
                    (
                        Section.REINFORCEMENT,
                        Section.TRAVEL,
                        Section.PURSUIT,
                        Section.TURN,
                        Section.DEFENCE,
                        Section.ENCOUNTERS,
                        Section.TIME,
                    ),
                    strict=True,
                )
            )
        ),
        _("Every phase is played, even at a Safe location."),
    ),
    article(
        "about",
        _("About this edition"),
        "",
        _("credits designer unofficial"),
        _(
            "Mistfall was designed by Błażej Kubacki and published by NSKN Games. This edition is "
            "unofficial and non-commercial."
        ),
        _(
            "The rulebook that we had breaks off in the Hero Phase, and shows no cards. So __all the "
            "heroes, cards, enemies, locations and quests here are our own__, and so are the rules of "
            "combat, conditions, Restoration and rewards. They are not the official rules. Each page marks "
            "what is ours."
        ),
    ),
]

JOURNEY = [
    article(
        Section.REINFORCEMENT,
        _("Reinforcement"),
        "",
        _("track more enemies"),
        _(
            "If the encounter has a Reinforcement figure, the track moves up by that much, and as many "
            "enemies are drawn as it then shows. Otherwise nobody comes. Either way it goes back to 0."
        ),
        _(
            "High [Focus](focus) and some time cards also raise it. Whenever it is raised and ends on 4 or "
            "5, [time](time) moves 1."
        ),
        _ours(_("The track's length and its marked spaces are our own.")),
    ),
    article(
        Section.TRAVEL,
        _("Travel"),
        "",
        _("move retreat scout safe perilous overrun disperse map"),
        _(
            "A location is __Safe__, __Perilous__ or __Overrun__. A face-down one is Perilous. Two are "
            "adjacent if they share any part of a side."
        ),
        bullets(
            _("From a Safe location, the party may move to any adjacent one for nothing."),
            _(
                "It may go further through Safe locations, for 1 Resolve for each one entered, but must "
                "end at one that is not Safe."
            ),
            _(
                "From any other location it may only move to an adjacent Safe one. If there is an "
                "encounter, that is a __retreat__: suffer its penalty, and discard it."
            ),
            _("Before moving, it may __scout__: each Resolve spent turns up one adjacent location."),
        ),
        _(
            "After a move, enemies are __dispersed__: they are discarded, and pay no Resolve. Then, if the "
            "location is not Safe and has no encounter, [one is drawn](encounters)."
        ),
        at_this_table(
            _(
                "Drag the party to a glowing location, or click the location. In a fight, Retreat shows "
                "the map."
            )
        ),
    ),
    article(
        Section.ENCOUNTERS,
        _("Encounters"),
        "",
        _("objective survive aftermath"),
        _(
            "Encounters are drawn until one suits the location's terrain. Its enemies are drawn from that "
            "terrain's deck, passing over any without its keyword. If the deck runs out twice in one draw, "
            "drawing stops and time moves 2."
        ),
        _(
            "An encounter ends in the Encounter Phase, if its goal is met: no enemies are left, enough "
            "objective tokens are placed, or three rounds are survived."
        ),
        Heading(_("The Aftermath")),
        steps(
            _("The location gets one step better. An Overrun one needs a second encounter."),
            _("Any enemies that are left are dispersed."),
            _("The party draws two [rewards](rewards)."),
            _("Each hero gets [Restoration](restoration), as for a rest."),
        ),
        _ours(_("The three kinds of goal and the steps of the Aftermath are our own.")),
    ),
    article(
        Section.REWARDS,
        _("Rewards"),
        "",
        _("loot gear proficiency trade"),
        _(
            "A reward goes to the hand of a hero who has a Gear Proficiency in one of its keywords. A "
            "personal reward goes only to its own hero. Any may be traded for 1 Resolve instead."
        ),
        _(
            "While you hold it, it is one more life. One that is used up or traded goes under the reward "
            "deck."
        ),
        _ours(_("Trading and using up are our own.")),
    ),
    article(
        Section.TIME,
        _("Time"),
        "",
        _("track clock end events"),
        _(
            "Each round ends with a time card, which moves the track 1, 2 or 3 and may bring an event. At "
            "30 the quest is lost."
        ),
        bullets(
            _("At 10 and 20, an enemy is [enraged](enemies) in every Hero Area."),
            _(
                "At 15 and 25, you choose a revealed location to get one step worse. It cannot be the "
                "party's, the haven or the last one."
            ),
        ),
        _("Each mark acts once in a game, before the card's own text."),
        _ours(_("The track's length and its marks are our own.")),
    ),
    article(
        Section.QUESTS,
        _("Quests and bosses"),
        "",
        _("boss final special seal token mist spread"),
        _(
            "Entering the last location sets up its Special Encounter, from which there is no retreat. The "
            "boss heads the line, pursues even a Focus of 0, and turns to its stronger side at half Life. "
            "The quest is won in the Encounter Phase after it is eliminated."
        ),
        table(
            (_("Quest"), _("Boss"), _("Time starts at")),
            *(
                (
                    bold(name(key)),
                    link(name(quest.boss), f"piece:{quest.boss}"),
                    cards.by_party(quest.time, None),
                )
                for key, quest in QUESTS.items()
            ),
        ),
        bullets(
            _(
                "A __quest token__ is turned up with its location, and takes effect when the party enters. "
                "Half of them help."
            ),
            _("In The Two Seals, the last location is shut until both sealed ones have been made Safe."),
            _(
                "In The Drowning White, every second round the Mist overruns a location, unless the party "
                "is on it. The map shows which, and when."
            ),
        ),
        _ours(_("All of this page is our own.")),
    ),
]

FIGHTING = [
    article(
        Section.PURSUIT,
        _("Pursuit"),
        "",
        _("quest area line tie"),
        _(
            "New enemies wait in a line in the Quest Area. From the left, each one enters the Hero Area of "
            "whoever has the highest [Focus](focus), and halves it, rounding down. The players settle "
            "ties. Only a [boss](quests) pursues when every Focus is 0."
        ),
        at_this_table(_("The small portrait on a waiting enemy shows whom it would pursue as things stand.")),
    ),
    article(
        Section.FOCUS,
        _("Focus"),
        "",
        _("enemy focus threat aggro track"),
        _(
            "Focus is how much the enemy notices a hero. Most attacks raise it, and it is halved whenever "
            "an enemy enters your area, for any reason."
        ),
        bullets(
            _("Rising onto or past 5 or 9 raises [Reinforcement](reinforcement) by 1."),
            _("Rising onto or past 7 or 11 [enrages](enemies) an enemy in your area."),
            _("On reaching 12, it drops to 6. Nothing happens on the way down."),
        ),
        _ours(_("The track's length and its marks are our own.")),
    ),
    article(
        Section.TURN,
        _("A hero's turn"),
        "",
        _("hero phase hand refill draw rest order"),
        _("The heroes take turns in any order. In yours you may, in any order:"),
        bullets(
            _("resolve __one Regular Action__, and any number of __Fast Actions__;"),
            _("learn [feats](feats);"),
            _("[rest](restoration), once, if the location is Safe and there are no enemies."),
        ),
        _(
            "Then draw until you hold 5 cards, or discard until you hold 8. An empty deck does no harm, "
            "but it is never reshuffled."
        ),
        at_this_table(
            _(
                "Drag a card to an enemy, or to a Hero Area if it needs no enemy. To let another hero go "
                "first, click Act in their area."
            )
        ),
    ),
    article(
        Section.ACTIONS,
        _("Actions and range"),
        "",
        _("regular fast reflex cost target"),
        steps(
            _("Choose the action, and a target in range."),
            _("Pay its costs, and any [boosts](attacks)."),
            _("Carry out its text, and then raise your Focus."),
            _("If it came from your hand, discard it, unless it says otherwise."),
        ),
        _(
            "__Range 1__ reaches your own Hero Area, and __range 2__ reaches everywhere. With no enemy in "
            "your area, you have 1 more range against enemies. Range never falls below 1."
        ),
        _(
            "A __Reflex__ is played in any phase, when the moment that it names comes. It can cancel the "
            "damage of an attacker that is out of its range, but does nothing to that enemy. Eliminating, "
            "weakening or pushing back an attacker does not lessen the attack under way."
        ),
        _ours(_("Each action of a card works once a round, except a Reflex from the hand.")),
    ),
    article(
        Section.AREA,
        _("The Hero Area"),
        "",
        _("restriction slot place tokens gear"),
        _(
            "Some cards are placed in your Hero Area with a Fast Action, and stay there. They cannot be "
            "buried, and do not count as life or against your hand."
        ),
        _(
            "Each takes a slot, such as weapon, stance or blessing, and its tooltip says how many of that "
            "slot you may keep. If they differ, the lowest number counts. If you have more, discard until "
            "you do not."
        ),
    ),
    article(
        Section.FEATS,
        _("Resolve and feats"),
        "",
        _("buy advanced pool currency"),
        _(
            "The party shares a pool of Resolve, earned by eliminating enemies. In your turn you may spend "
            "it on any of your advanced feats, which go straight to your hand."
        ),
    ),
    article(
        Section.ATTACKS,
        _("Attacks"),
        "",
        _("damage wounds boost defence vulnerable kill"),
        steps(
            _(
                "Add up the card's damage, its boosts and any bonuses. To __boost__, discard cards from "
                "your hand."
            ),
            _("Take off the enemy's physical or magic defence. The result is never below 0."),
            _("Add 1 for each of the card's keywords to which the enemy is vulnerable."),
        ),
        _(
            "Wounds stay. When they reach an enemy's Life, it is eliminated and pays its Resolve. __Direct "
            "wounds__ are not an attack: nothing adds to them or takes from them. An enemy that dies of "
            "Burning or Poison pays its Resolve, but no hero has eliminated it."
        ),
        _(
            "If an action hits more than once, its boosts go to the first hit, and so does a bonus to your "
            "next attack. Such a bonus waits until you use it, and a Reflex neither gains nor spends it."
        ),
        _ours(_("All of this page is our own.")),
    ),
    article(
        Section.ENEMIES,
        _("Enemies"),
        "",
        _("rage raging enrage calm held abilities"),
        _(
            "To __enrage__, choose one calm Raging enemy in the Hero Area. It gains its rage text, and "
            "attacks at once. It stays enraged until it is calmed. A __held__ enemy misses its next attack."
        ),
        table((), *((bold(name(trait)), _(lore.MEANINGS[trait])) for trait in Trait)),
        _ours(_("All of this page is our own.")),
    ),
    article(
        Section.DEFENCE,
        _("Defence and burying"),
        "",
        _("damage life bury fall eliminated cancel"),
        _(
            "Each enemy in a Hero Area attacks once, as does each [Ranged](enemies) one in the Quest Area, "
            "in the order that the players like. "
            "[Reflexes](actions) may cancel damage. For each point that is left, __bury__ a card from your "
            "hand, your discards or the top of your deck."
        ),
        _("A hero who must bury a card and has none __falls__. Then [conditions](conditions) act."),
        at_this_table(
            _(
                "Armour that costs nothing is used for you. To be asked, or to order the attacks, set a "
                "stop in the menu."
            )
        ),
        _ours(_("Burying is our own reconstruction.")),
    ),
    article(
        Section.CONDITIONS,
        _("Conditions"),
        "",
        _("burning poison daze weakness tokens"),
        table((), *((bold(name(kind)), _(lore.MEANINGS[kind])) for kind in Condition)),
        _(
            "Burning and Poison cannot be cancelled. After they act, each hero and enemy loses one token "
            "in all."
        ),
        _ours(_("What each condition does is our own.")),
    ),
    article(
        Section.RESTORATION,
        _("Restoration"),
        "",
        _("heal rest recover restore"),
        _(
            "Each point moves one card of your choice one step: from burial to your discards, or from your "
            "discards to the bottom of your deck."
        ),
        _("A rest or an Aftermath gives the location's Restoration plus your own Restoration Factor."),
        _ours(_("What a point does is our own.")),
    ),
]
