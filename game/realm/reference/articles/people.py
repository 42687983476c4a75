"""Natives, and dealings with them."""

from game.realm.language import _
from game.realm.reference import figures
from game.reference.writing import article, at_this_table, bullets

ARTICLES = (
    article(
        "natives",
        _("Natives"),
        "2.2.4",
        _("people groups leader hq"),
        _(
            "Nine groups live in the Realm. Four keep the [dwellings](dwellings), and five travel, turning "
            "up at dwellings when they [prowl](summoning)."
        ),
        figures.groups(),
        _(
            "Each has a leader, marked HQ, who does its [trading](trade). Any of them can be "
            "[hired](hiring). How they treat you depends on your [relationship](relationships), and even "
            "neutral ones may [attack](battling_natives) if you spend an evening with them."
        ),
    ),
    article(
        "relationships",
        _("Friends and enemies"),
        "7.6.5a 7.6.5b 7.6.5d 7.6.5e 7.12.6",
        _("relationship ally friendly neutral unfriendly enemy drinks boon insult challenge"),
        _(
            "Each group and visitor is your __ally__, __friendly__, __neutral__, __unfriendly__ or your "
            "__enemy__. That picks your column of the [Meeting table](table:meeting), which you roll on to "
            "buy, to hire, and when you spend an evening among natives."
        ),
        bullets(
            _(
                "__Drinks__ cost one gold for each of the group who is present, and make them a level "
                "friendlier for that one roll. Visitors do not drink."
            ),
            _(
                "A __boon__ lets you have the thing free, but they become a level less friendly. You get one "
                "try at buying that goodwill back, as if it were an item of the same price."
            ),
            _(
                "An __insult__ costs 5 notoriety to swallow, and a __challenge__ 5 fame to decline. If you "
                "will not pay, they block you by day, or battle you in the evening."
            ),
        ),
        _("[Campaigns](missions) and some treasures and spells also change where you stand."),
        at_this_table(_("The stall shows your odds with and without drinks.")),
    ),
    article(
        "trade",
        _("Buying and selling"),
        "7.6",
        _("trade shop market price merchant sell buy"),
        _(
            "A Trade phase lets you either sell to or buy from one native leader or visitor in your "
            "clearing. You can do it while hidden."
        ),
        _(
            "__Selling__ is sure. Anyone, even an enemy, buys as much as you like at its basic price. Some "
            "treasures also earn fame from one particular group, and cost as much fame to get from it. "
            "Visitors have their own prices for a few."
        ),
        _(
            "__Buying__ is a gamble. You look through the stock, name one thing, and roll on the [Meeting "
            "table](table:meeting). That may multiply the price by up to four, or end in a refusal or worse. "
            "You can always turn a price down. You can also pay with belongings at their basic prices, but "
            "get no change."
        ),
        _(
            "Three of the visitors teach spells in the same way, at a basic price of 10 gold. Armor that you "
            "sell is mended at once."
        ),
        at_this_table(
            _("Drag goods across the stall. Once you have looked at a trader's cards, you must roll.")
        ),
    ),
    article(
        "hiring",
        _("Hiring"),
        "7.7",
        _("hire wage recruit mercenaries rehire term"),
        _(
            "In a Hire phase you name a group in your clearing and roll on the [Meeting "
            "table](table:meeting). The result multiplies their wages, which you must pay in gold. They then "
            "serve for __fourteen days__, counting today."
        ),
        _(
            "You take all of the group who are present, except that the [Rogues](group:rogues) and the "
            "[Order](group:order) come one at a time, from the highest number down to the leader. Hiring "
            "your own again adds fourteen days."
        ),
        _(
            "New [hirelings](hirelings) fight for you that evening, but cannot follow you until the next "
            "day. Service also ends if you die, leave the map or turn on them. While a leader is hired, the "
            "group's goods are not for sale."
        ),
        at_this_table(
            _("Drag the natives across the stall. The odds of each price are shown before you roll.")
        ),
    ),
    article(
        "hirelings",
        _("Hirelings"),
        "6.2.5 7.7.2 7.7.3 7.7.4",
        _("underling hired leader company followers"),
        _(
            "A __hired leader__ has a plan and a turn like a character's. He can move, hide, search, trade "
            "and hire, carry things without using them, and guide others. His gold, goods and discoveries "
            "are not yours until he [hands them over](dealing), and are lost to you if his term ends first."
        ),
        _(
            "The others are __underlings__. They can only [follow](following) a guide or stay put, and they "
            "draw no monsters. They start each day unhidden, and hide only with their guide."
        ),
        _(
            "All of them [fight](deploying) for you, and never run. You earn the plain bounty for their "
            "kills. When one dies, you lose notoriety equal to his bounty. Your advantages do not help "
            "their rolls."
        ),
        at_this_table(
            _(
                "Plan for leaders, and drag underlings to a guide, in the column beside the map. They keep "
                "yesterday's guide until you change it."
            )
        ),
    ),
    article(
        "dealing",
        _("Dealing with other players"),
        "7.2.1",
        _("give exchange swap offer companion"),
        _(
            "Characters and hired leaders in one clearing can swap belongings, gold and "
            "[discoveries](secrets) on any terms. It takes no phase and no roll, and you can stay hidden. "
            "Fame, notoriety and spells cannot change hands."
        ),
        _(
            "You can deal as either of you begins a phase, unless one is blocked, and again after the "
            "evening's combat."
        ),
        at_this_table(
            _(
                "Tick Trade with a companion while you plan. Either side may change the offer, and it is "
                "struck when one accepts what the other has put."
            )
        ),
    ),
    article(
        "missions",
        _("Visitors, missions and campaigns"),
        "2.2.5 7.2.4 7.13.5",
        _("task quest escort deliver"),
        _(
            "Six two-sided chits wait on the Setup Card. On a Monster Roll of 6, one comes out if you end "
            "your turn with the native leader or at the site that it is waiting for."
        ),
        _(
            "A __visitor__ stays in that clearing to [trade](trade). A __mission__ or __campaign__ can be "
            "taken up before any phase there, for a stake in fame or notoriety that you must already have. "
            "Succeed and the stake comes back. Run out of time, and you pay it a second time."
        ),
        bullets(
            _(
                "A mission is a delivery to a dwelling, within 14 days. It pays 2 gold for each clearing of "
                "the shortest route, or 30 if no road leads there."
            ),
            _(
                "A campaign asks that all its foes be dead at once, by anyone's hand. Meanwhile its "
                "partners are two levels friendlier, and its foes are your enemies. Pillage and Raid allow "
                "14 days, and the others the rest of the game."
            ),
        ),
        _(
            "You can hold only one campaign, and take it only while a foe is on the map. When none is, you "
            "may give it up and lose just the stake."
        ),
    ),
    article(
        "battling_natives",
        _("Hostile natives"),
        "8.2 8.4.2g",
        _("battle battling treachery attack"),
        _(
            "Each evening that you share a clearing with unhired natives, you roll on the [Meeting "
            "table](table:meeting) for every group, even if you are hidden. [Drinks](relationships) can "
            "help. A bad result means that they __battle__ you: they fight you and your hirelings like "
            "monsters until the evening ends. They cannot strike you while you stay hidden."
        ),
        _(
            "Luring a native, or aiming a blow or spell at one, sets his whole group on you too. It is "
            "forgotten by morning. If an unhired leader dies, the group's goods fall to the ground."
        ),
        _(
            "Aiming at your own hireling is __treachery__. All of his group in your pay desert, and you lose "
            "fame equal to their notoriety bounties."
        ),
        at_this_table(_("To start a fight yourself, tick Attack this evening while you plan.")),
    ),
)
