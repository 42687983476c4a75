"""Settlements in words: their services, offers, events, journal lines, refusals and reasons."""

from art.palette import AMBER, FADED, GREEN, RED, TEAL
from engine.core.decisions import Decision, Option
from engine.core.events import Event
from engine.dungeon.careers.figures import sheet_of
from engine.dungeon.towns import deals
from engine.dungeon.towns import events as ev
from engine.dungeon.towns.asks import HOMECOMING, TOWN
from engine.dungeon.towns.content import FEES, HAPPENINGS, visits_left
from engine.dungeon.towns.state import Settlement
from engine.dungeon.views import View
from game.dungeon.language import _, ngettext
from game.dungeon.words.names import name, signed
from game.dungeon.words.telling import Told, plainly, told, who
from game.dungeon.words.things import coins
from game.words import N_

ASKS = (TOWN, HOMECOMING)
KINDS = {"village": N_("Village"), "castle": N_("Castle"), "city": N_("City")}
ICONS = {"village": "cottage", "castle": "castle-flag", "city": "capitol"}
SERVICES = {
    "inn": (N_("Inn"), N_("A night's rest restores Vitality, Mana and Fortune.")),
    "healer": (N_("Healer"), N_("Cures sickness and injuries, and raises the dead.")),
    "smith": (N_("Smith"), N_("Weapons, shields and armour.")),
    "market": (N_("Market"), N_("Lights, tools, provisions and bandages.")),
    "herbalist": (N_("Herbalist"), N_("Sells potions, and identifies those that you find.")),
    "magic_school": (N_("Magic school"), N_("Teaches spells, and identifies magic items.")),
    "fighting_school": (N_("Fighting school"), N_("Hard training earns experience.")),
    "library": (N_("Library"), N_("Study may earn experience. Scholars identify magic items.")),
    "tavern": (N_("Tavern"), N_("Mercenaries, dice and gossip.")),
    "breeder": (N_("Breeder"), N_("Trained animals and mounts.")),
    "shrine": (N_("Shrine"), N_("Holy water, and blessings for the road.")),
    "dock": (N_("Dock"), N_("A day's work, and boats for those who travel.")),
    "home": (N_("Home"), N_("A house of your own: rest for nothing, and leave things there.")),
}
OFFERS = {
    "rest": (N_("Rest"), N_("Recover all Vitality, Mana and Fortune. A companion's upkeep falls due.")),
    "sleep": (N_("Rest"), N_("Recover all Vitality, Mana and Fortune. A companion's upkeep falls due.")),
    "tend": (N_("Be tended"), N_("Heal all wounds, and cure sickness.")),
    "mend": (N_("Cure: {thing}"), N_("The injury is gone for good.")),
    "revive": (N_("Raise {thing}"), N_("The hero lives again, with an incurable injury.")),
    "appraise": (N_("Identify: {thing}"), N_("Find out what it is.")),
    "drill": (N_("Train"), N_("Gain 1 experience.")),
    "study": (N_("Study"), N_("Gain 1 experience if an Intelligence test reaches {study}.")),
    "rumour": (N_("Stand a round"), N_("Hear of a dungeon that is worth a detour.")),
    "gamble": (N_("Play at dice"), N_("Double your stake on a throw of {throw} or more.")),
    "pray": (N_("Be blessed"), N_("Recover 1 Fortune.")),
    "charter": ("{thing}", N_("Sail on rivers and the sea. It takes the place of any boat that you have.")),
    "labour": (N_("Unload a ship"), N_("Earn {wage} by passing a Strength test.")),
    "settle": (N_("Buy the house"), N_("The party may own only one.")),
    "draw": (N_("Take coins"), N_("As many of your savings as this hero can carry.")),
}
VESSELS = {"rowing_boat": N_("Rowing boat"), "merchant_ship": N_("Merchant ship"), "warship": N_("Warship")}
HAPPENING_NAMES = {
    "harvest_feast": N_("A village feast"),
    "bad_well": N_("A bad well"),
    "barn_fire": N_("A barn on fire"),
    "lean_season": N_("A lean season"),
    "tourney": N_("A tourney"),
    "gate_toll": N_("A grasping gatekeeper"),
    "levy": N_("The garrison arms"),
    "lords_table": N_("Guests of the castellan"),
    "great_fair": N_("The great fair"),
    "cutpurses": N_("Cutpurses"),
    "curfew": N_("Curfew"),
    "lantern_night": N_("The night of lanterns"),
}
REFUSALS = {
    "inn-first": N_("After an adventure, each hero must rest at the inn first."),
    "no-visits-left": N_("This hero has no visits left in this stay."),
    "service-closed": N_("It is shut during this stay."),
    "not-their-errand": N_("That is another player's. Each has a turn in the settlement."),
    "not-the-visitor": N_("Drop it on a hero, or on the gear below."),
    "once-a-stay": N_("A hero may do that only once in a stay."),
    "no-need": N_("This hero has no need of it."),
    "too-little-experience": N_("This hero has too little experience to learn a spell."),
    "has-vessel": N_("The party has just bought a boat."),
    "not-at-home": N_("The hero must be at home."),
    "too-dear": N_("There are not enough coins. Sell something first."),
    "sold-out": N_("The party already holds every card of it."),
    "not-in-stock": N_("It is rare, and none is to be had during this stay."),
    "cannot-use": N_("This hero's profession, size or injuries rule it out."),
    "no-buyers": N_("Things can be sold only in a settlement."),
    "purse-full": N_("This hero can carry no more coins."),
    "purse-empty": N_("This hero has no coins."),
}
REASONS = {
    "town-rest": N_("Nothing restores so much for so little."),
    "town-revive": N_("A friend is worth more than the fee."),
    "town-heal": N_("It would hamper this hero in every fight."),
    "town-identify": N_("It is of little use until you know what it is."),
    "town-restock": N_("Remedies and light keep a party alive."),
    "town-better-gear": N_("It is better than what this hero has."),
    "town-spare": N_("Nobody has a use for it, and it fetches half its price."),
    "town-train": N_("The coins can be spared, and the lesson lasts."),
    "town-hire": N_("A small party needs another fighter."),
    "town-earn": N_("There is a visit to spare, and coins to be earned."),
    "town-lighten": N_("A hero who carries too much is stunned."),
    "town-finished": N_("Nothing else here is worth its price."),
}
_LABELS = {
    "visit": N_("Send {who} to: {thing}"),
    "back": N_("Back to the street"),
    "lodge": N_("Rest at the inn"),
    "improve": N_("Spend experience"),
    "done": N_("Leave"),
    "buy": N_("Buy: {thing}"),
    "enquire": N_("Ask for: {thing}"),
    "learn": N_("Learn: {thing}"),
    "hire": N_("Take on: {thing}"),
    "fetch": N_("Take: {thing}"),
    "sell": N_("Sell: {thing}"),
    "hand": N_("Give {who}: {thing}"),
    "share": N_("Give {who}: {thing}"),
    "wear": N_("Ready {thing}"),
    "pack": N_("Stow {thing}"),
    "store": N_("Leave at home: {thing}"),
    "bank": N_("Leave at home: {thing}"),
    "alms": N_("Give to the poor: {thing}"),
    "release": N_("Dismiss: {thing}"),
}
_ARRIVALS = {
    "village": N_("The party comes to a village."),
    "castle": N_("The party comes to a castle."),
    "city": N_("The party comes to a city."),
}
_DEALT = {
    "buy": ("coins", N_("{who} buys {thing} for {coins}.")),
    "sell": ("coins", N_("{who} sells {thing} for {coins}.")),
    "hand": ("hand", N_("{who} gives {thing} to {other}.")),
    "share": ("coins", N_("{who} gives {coins} to {other}.")),
    "alms": ("coins", N_("{who} gives {coins} to the poor.")),
    "rest": ("bed", N_("{who} rests at the inn, for {coins}.")),
    "sleep": ("bed", N_("{who} rests at home.")),
    "tend": ("health", N_("{who} is tended, for {coins}.")),
    "pray": ("candle", N_("{who} is blessed, for {coins}.")),
    "rumour": ("beer", N_("{who} stands a round, for {coins}, and listens.")),
    "gamble": ("perspective-dice-six", N_("{who} stakes {coins}.")),
    "settle": ("key", N_("{who} buys a house for {coins}.")),
    "charter": ("anchor", N_("{who} buys {thing} for {coins}.")),
    "store": ("chest", N_("{who} leaves {thing} at home.")),
    "bank": ("chest", N_("{who} leaves {coins} at home.")),
    "fetch": ("chest", N_("{who} fetches {thing} from home.")),
    "draw": ("chest", N_("{who} fetches {coins} from home.")),
    "upkeep": ("coins", N_("{who} pays {coins} to keep the {thing}.")),
}
_PAID = ("coins", N_("{who} pays {coins}."))
_LUCK = {
    "enquire": (N_("{who} asks for {thing} in vain."), N_("{who} asks for {thing}, and it is on sale.")),
    "gamble": (N_("{who} loses the throw."), N_("{who} wins {coins}.")),
    "labour": (N_("{who} drops a crate, and is not paid."), N_("{who} earns {coins}.")),
    "study": (N_("{who} can make nothing of the books."), N_("{who} learns something from the books.")),
}


def service_name(service: str) -> str:
    return _(SERVICES[service][0])


def service_text(service: str) -> str:
    return _(SERVICES[service][1])


def happening_name(card: str) -> str:
    return _(HAPPENING_NAMES[card])


def happening_text(key: str) -> str:
    card = HAPPENINGS[key]
    if card.test:
        form = _("Each hero tests {attribute}, and loses {coins} on a failure.")
        if card.sickens:
            form = _("Each hero tests {attribute}, and falls sick on a failure.")
        elif card.reward:
            form = _("Each hero tests {attribute}, and earns {coins} on a success.")
        return form.format(attribute=name(f"attribute:{card.test}"), coins=coins(card.reward or card.fine))
    if card.prices:
        return _("The price of all goods changes by {change}.").format(change=signed(card.prices))
    if card.visits:
        return _("Each hero's visits change by {change}.").format(change=signed(card.visits))
    if card.closes:
        return _("Shut during this stay: {service}.").format(service=service_name(card.closes))
    return _("The inn is free.")


def _thing(verb: str, what: str) -> str:
    if verb == "charter":
        return _(VESSELS[what])
    return name(f"spell:{what}" if verb == "learn" else what) if what else ""


def offer_title(view: View, hero: str, verb: str, what: str) -> str:
    if verb == "mend":
        what = f"injury:{sheet_of(view, hero).injuries[int(what)].kind}"
    return _title(verb, what)


def _title(verb: str, what: str) -> str:
    thing = _thing(verb, what)
    return _(OFFERS[verb][0]).format(thing=thing) if verb in OFFERS else thing


def offer_text(verb: str) -> str:
    return _(OFFERS[verb][1]).format(
        study=deals.STUDY_TARGET, throw=deals.WINNING_THROW, wage=coins(FEES.wage)
    )


def option_label(decision: Decision, option: Option) -> str:
    verb, what = option.verb, option.id.partition(":")[2]
    if decision.kind == HOMECOMING:
        return _("Continue")
    if verb in OFFERS:
        return _("Cure the injury") if verb == "mend" else _title(verb, what)
    if verb == "visit":
        return _(_LABELS[verb]).format(who=name(option.piece or ""), thing=service_name(option.place or ""))
    count = option.detail("coins")
    thing = coins(int(count)) if count else _thing(verb, what.partition(":")[0])
    return _(_LABELS[verb]).format(thing=thing, who=name(option.place or ""))


def kind_of(place: Settlement) -> str:
    return _("By the wayside") if place.wayside else _(KINDS[place.kind])


def visits_note(view: View, hero: str) -> str:
    assert view.towns.stay
    left = visits_left(view.towns.stay, hero)
    return ngettext("{count} visit left", "{count} visits left", left).format(count=left)


def prompt(decision: Decision, view: View) -> tuple[str, str, str]:
    stay = view.towns.stay
    if stay is None:
        return "campfire", _("After the adventure"), _("See what has become of each hero.")
    icon, title = ICONS[stay.settlement.kind], kind_of(stay.settlement)
    if stay.inside:
        return icon, service_name(stay.inside[1]), _("Click a service, or drag goods to a hero.")
    if decision.option("done") is None:
        return icon, title, _("First the inn. Then each hero may visit three more places.")
    return icon, title, _("Drag a hero to a building, or leave when you are ready.")


def tell(event: Event) -> Told | None:
    match event:
        case ev.TownEntered(stay) if stay.settlement.wayside:
            return told("wooden-sign", TEAL, _("Each hero may visit every place here, but nobody buys."))
        case ev.TownEntered(stay):
            kind = stay.settlement.kind
            return told(ICONS[kind], TEAL, "{text}", text=plainly(_(_ARRIVALS[kind])))
        case ev.TownEventRolled(total, needs, ""):
            form = _("Nothing happens: the event roll is {total}, short of {needs}.")
            return told("perspective-dice-six", FADED, form, total=total, needs=needs)
        case ev.TownEventRolled(happening=card):
            return told(
                "bell", AMBER, "{card}. {text}", card=happening_name(card), text=plainly(happening_text(card))
            )
        case ev.TownEventMet() if event.coins:
            form = _("{who} earns {coins}.") if event.coins > 0 else _("{who} loses {coins}.")
            return told(
                "coins",
                GREEN if event.passed else RED,
                form,
                who=who(event.who),
                coins=coins(abs(event.coins)),
            )
        case ev.ServiceVisited():
            return told(
                "shoe-prints",
                FADED,
                _("{who} visits: {place}."),
                who=who(event.who),
                place=service_name(event.service),
            )
        case ev.Dealt(verb="rest", coins=0):
            return told("bed", AMBER, _("{who} rests at the inn, for nothing."), who=who(event.who))
        case ev.Dealt() if event.coins or event.verb in _DEALT:
            icon, form = _DEALT.get(event.verb, _PAID)
            values = {"thing": _thing(event.verb, event.what), "coins": coins(event.coins)}
            return told(icon, AMBER, _(form), who=who(event.who), other=who(event.other), **values)
        case ev.TriedLuck():
            values = {"thing": _thing(event.verb, event.what), "coins": coins(event.coins)}
            form = _(_LUCK[event.verb][event.won])
            return told(
                "perspective-dice-six", GREEN if event.won else RED, form, who=who(event.who), **values
            )
    return None
