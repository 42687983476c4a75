"""The journal's sentences for natives, visitors, trade and deals: icon, colour and text.

A trader may be one person or many, so it is never the subject of a sentence.
"""

from art.palette import AMBER, FADED, GREEN, RED, TEAL
from game.words import N_

LINES = {
    "natives_arrived": ("castle-flag", TEAL, N_("Newly come to {clearing}: the {group}.")),
    "visitor_arrived": ("wooden-sign", TEAL, N_("To be found in {clearing} from now on: {face}.")),
    "visitors_flipped": ("cycle", TEAL, N_("The week ends, and the visitor chits turn over to {faces}.")),
    "task_taken:mission": (
        "scroll-unfurled",
        GREEN,
        N_("The {who} takes {face}: {reward} gold at the {destination} by day {deadline}."),
    ),
    "task_taken:campaign": (
        "castle-flag",
        GREEN,
        N_("The {who} takes up {face}, to be won by day {deadline}."),
    ),
    "task_ended:paid": (
        "gold-bar",
        GREEN,
        N_("The {who} delivers {face} for {gold} gold, and gets its cost back."),
    ),
    "task_ended:completed": ("trophy", GREEN, N_("The {who} completes {face}, and gets its cost back.")),
    "task_ended:failed": ("cancel", RED, N_("The {who} fails at {face}, and pays its cost again.")),
    "task_ended:abandoned": ("cancel", FADED, N_("The {who} gives up {face}, and its cost is not returned.")),
    "met:trade": ("gold-bar", AMBER, N_("The {who} asks to buy from the {trader}.")),
    "met:hire": ("beer", AMBER, N_("The {who} seeks hirelings among the {trader}.")),
    "rolled:meeting": (
        "perspective-dice-six",
        AMBER,
        N_("The {who} rolls {roll} on Meeting, as {column}: {result}."),
    ),
    "rolled:price": (
        "perspective-dice-six",
        GREEN,
        N_("The {who} rolls {roll} on Meeting, as {column}: price ×{amount}."),
    ),
    "drinks_bought": ("beer", AMBER, N_("The {who} spends {gold} gold on drinks for the {trader}.")),
    "affront_borne:insult": (
        "speech-bubble",
        RED,
        N_("The {who} swallows an insult from the {trader}, and loses 5 notoriety."),
    ),
    "affront_borne:challenge": (
        "gauntlet",
        RED,
        N_("The {who} ducks a challenge from the {trader}, and loses 5 fame."),
    ),
    "wares_seen": ("eye", AMBER, N_("Seen by all among the goods of the {trader}: {enchanted}.")),
    "sold": ("gold-bar", GREEN, N_("The {who} sells {items} to the {trader} for {gold} gold.")),
    "sold:fame": (
        "gold-bar",
        GREEN,
        N_("The {who} sells {items} to the {trader} for {gold} gold and {fame} fame."),
    ),
    "sold:in-kind": ("pouch", AMBER, N_("The {who} pays the {trader} with {items}.")),
    "sold:in-kind-fame": (
        "pouch",
        AMBER,
        N_("The {who} pays the {trader} with {items}, and gains {fame} fame."),
    ),
    "bought": ("gold-bar", GREEN, N_("The {who} gets the {item} from the {trader}, paying {gold} gold.")),
    "bought:fame": (
        "gold-bar",
        GREEN,
        N_("The {who} gets the {item} from the {trader}, paying {gold} gold and losing {fame_lost} fame."),
    ),
    "offer_declined": ("cancel", FADED, N_("The {who} makes no deal with the {trader} at that price.")),
    "boon_taken": (
        "hand",
        GREEN,
        N_("The {who} takes a boon from the {trader}: one level less friendly until {price} gold is repaid."),
    ),
    "boon_settled:repaid": (
        "hand",
        GREEN,
        N_("The {who} repays a boon to the {trader} with {gold} gold, and the friendship is mended."),
    ),
    "boon_settled:lost": (
        "cancel",
        RED,
        N_("The {who} can no longer repay a boon to the {trader}: that friendship is lost."),
    ),
    "hired": ("beer", GREEN, N_("The {who} hires {natives} for {gold} gold.")),
    "hired:again": ("beer", GREEN, N_("The {who} pays {gold} gold for another term from {natives}.")),
    "unhired:term": ("hourglass", AMBER, N_("Their term is up, and the {employer} loses {natives}.")),
    "unhired:employer-gone": (
        "wooden-sign",
        FADED,
        N_("With the {employer} gone, service ends for {natives}."),
    ),
    "unhired:treachery": (
        "dripping-knife",
        RED,
        N_("Treachery costs the {employer} {fame_lost} fame, and the service of {natives}."),
    ),
    "unhired:killed": (
        "tombstone",
        RED,
        N_("The death of {natives} costs the {employer} {notoriety_lost} notoriety."),
    ),
    "unhired:banished": (
        "player-teleport",
        RED,
        N_("Magic takes {natives} from the service of the {employer}."),
    ),
    "deal_declined": ("cancel", FADED, N_("The {who} makes no deal with the {partner}.")),
    "handed_over": ("hand", TEAL, N_("From the {who} to the {to}: {gifts}.")),
}
