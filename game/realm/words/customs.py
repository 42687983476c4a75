"""Words for the optional rules of the day: flying, caches, dropping, abilities, grudges and commerce."""

from art.palette import AMBER, FADED, GREEN, RED, TEAL, VIOLET
from engine import Event
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import DiceTable
from game.realm.language import _
from game.words import N_, NP_

ABILITIES = {
    "known_for_victory": (N_("Known for Victory"), N_("You roll one die to hire, though not to trade.")),
    "beyond_curses": (N_("Beyond Curses"), N_("No curse takes effect on you.")),
    "peace_with_sites": (N_("Peace with Sites"), N_("Now not even sites summon monsters for you.")),
    "lasting_charms": (N_("Lasting Charms"), N_("Your alerted Magic chits do not fatigue at Midnight.")),
    "ready_enchanter": (
        N_("Ready Enchanter"),
        N_("You need not meditate, and have a Magic III 2* chit in place of a Move M5."),
    ),
    "woodcraft": (
        N_("Woodcraft"),
        N_("One die to hide, search and meet in any woods clearing outside the Ruins and valleys."),
    ),
    "errant_of_the_order": (N_("Errant of the Order"), N_("The Order is friendly, and not your ally.")),
    "errant_of_the_company": (N_("Errant of the Company"), N_("The Company is friendly, and not your ally.")),
    "light_elf": (N_("Light Elf"), N_("You cannot play your Medium chits, so carry nothing above Light.")),
    "great_elf": (N_("Great Elf"), N_("You cannot play Move L2*, your fastest chit.")),
}
TERMS = {
    **{key: name for key, (name, _text) in ABILITIES.items()},
    "cache": N_("Cache"),
    "commerce": N_("Commerce"),
    "offer": N_("Offer"),
    "demand": N_("Demand"),
}
_DIE = "perspective-dice-six"
LINES = {
    "phase_cancelled:not-overhead": (
        "cancel",
        RED,
        N_("The {who} is not in the air near that clearing, and cannot peer into it."),
    ),
    "cache_used:new": ("barrel", TEAL, N_("The {who} makes {pile} in {clearing}, with {stored}.")),
    "cache_used:gold": ("barrel", TEAL, N_("The {who} makes {pile} in {clearing}, with some gold.")),
    "cache_used": ("barrel", TEAL, N_("The {who} opens {pile}, putting in {stored} and taking {taken}.")),
    "cache_used:opened": ("barrel", TEAL, N_("The {who} opens {pile}.")),
    "cache_emptied": ("barrel", FADED, N_("{pile} in {clearing} is empty, and gone.")),
    "discovered:cache": ("key", GREEN, N_("The {who} now knows where {what} is hidden.")),
    "gold_found:cache": ("gold-bar", AMBER, N_("The {who} finds {gold} gold in {source}.")),
    "dropped": ("pouch", FADED, N_("The {who} drops the {item} in plain sight in {clearing}.")),
    "picked_up": ("hand", GREEN, N_("The {who} picks up the {item}.")),
    "kin_chosen": ("leaf", TEAL, N_("The {who} is a {kin}.")),
    "curse_defied": ("leaf", VIOLET, N_("No curse can touch the {who}.")),
    "regard_changed:killing": (
        "broken-heart",
        RED,
        N_("For the killing, the {who} sinks with the {group} ({amount}): now {column}."),
    ),
    "regard_changed:treachery": (
        "broken-heart",
        RED,
        N_("For the treachery, the {who} sinks with the {group} ({amount}): now {column}."),
    ),
    "regard_changed:sale": (
        "two-hearts",
        GREEN,
        N_("For the treasure, the {who} gains a level with the {group}: {column}."),
    ),
    "regard_changed:purchase": (
        "broken-heart",
        AMBER,
        N_("For taking their treasure, the {who} loses a level with the {group}: {column}."),
    ),
    "met:selling": ("gold-bar", AMBER, N_("The {who} offers goods to the {trader}.")),
    "rolled:commerce": (_DIE, AMBER, N_("The {who} rolls {roll} on Commerce, as {column}: {result}.")),
    "rolled:bid": (
        _DIE,
        GREEN,
        N_("The {who} rolls {roll} on Commerce, as {column}: {result}, price {shift}."),
    ),
    "sale_refused": ("cancel", FADED, N_("The goods of the {who} are worth nothing to the {trader}.")),
    "bought:paid": ("coins", GREEN, N_("The {who} is paid to take the {item} from the {trader}.")),
}
PROMPTS = {
    Ask.KIN: ("leaf", N_("Light or Great?"), N_("The {who} gives up some chits for the whole game.")),
    Ask.SALE: ("coins", N_("Their price"), N_("The {who} may sell for this, or keep the goods.")),
    Ask.WHICH_CACHE: ("barrel", N_("Which cache?"), N_("The {who} may open one cache, or make a new one.")),
    Ask.CACHE: (
        "barrel",
        NP_("a place", "Cache"),
        N_("Drag the belongings of the {who} into the cache, or out of it."),
    ),
    Ask.SHED: (
        "kettlebell",
        N_("Too heavy"),
        N_("Drag what the {who} drops in plain sight. The rest is lost."),
    ),
    Ask.PICK_UP: ("hand", N_("Lying here"), N_("Drag whatever the {who} picks up to the pack.")),
    Ask.DASH: ("boot", N_("Dash for it"), N_("Choose the Move that takes the {who} there.")),
}
LABELS = {
    "kin": N_("Be a {piece}"),
    "sale done": N_("Sell for {gold} gold"),
    "sale keep": N_("Keep the goods"),
    "open": N_("Open {piece}"),
    "new": N_("Make a new cache"),
    "store": N_("Store the {piece}"),
    "fetch": N_("Take out the {piece}"),
    "cache gold": N_("Store {amount} gold"),
    "cache done": N_("Done"),
    "set_down": N_("Drop the {piece} in plain sight"),
    "shed done": N_("Lose the rest"),
    "pick_up": N_("Pick up the {piece}"),
    "dash": N_("Dash with {piece}"),
}
REFUSALS = {
    "no-caches": N_("Caches are not part of this game."),
    "not-overhead": N_("Peer right after flying, into woods or mountains of that tile or the next."),
    "not-for-his-kin": N_("This kind of Elf cannot play that chit. It can only take fatigue and wounds."),
    "not-in-front": N_(
        "Only what you dropped here yourself can be picked up now. The rest, as a phase ends."
    ),
    "cannot-dash": N_("To reach that in a fight you need a Move with which you could run away."),
}


def ability_text(ability: str) -> str:
    return _(ABILITIES[ability][1])


def line_for(event: Event) -> str | None:
    """The variant of an event's line, if it is one of these."""
    match event:
        case e.CacheUsed(new=True):
            return "new" if event.stored else "gold"
        case e.CacheUsed(stored=(), taken=()):
            return "opened"
        case e.Discovered(what=pile) | e.GoldFound(source=pile) if pile.startswith("cache#"):
            return "cache"
        case e.RegardChanged():
            return event.reason
        case e.Met(selling=True):
            return "selling"
        case e.Rolled(table=DiceTable.COMMERCE):
            return "bid" if event.result in ("offer", "demand") else "commerce"
        case e.Bought() if event.gold < 0:
            return "paid"
    return None
