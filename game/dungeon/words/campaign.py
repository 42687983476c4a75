"""Words for the campaign's places, cards, decisions, refusals and advice."""

from collections.abc import Iterator

from engine import Decision, Option
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.bot import Why
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.components import Outcome
from engine.dungeon.campaign.content import CARDS
from engine.dungeon.scene import Scene
from game.dungeon.language import _, ngettext
from game.dungeon.words import places, travel_cards
from game.dungeon.words.names import listed, name, signed
from game.words import N_

PROMPTS: dict[str, tuple[str, str, str]] = {
    Trek.WEEK: ("compass", N_("A new week"), N_("Travel, stay where you are, or make camp.")),
    Trek.ONWARD: ("wooden-sign", "{place}", N_("How will the party spend the rest of the week?")),
    Trek.BRIDGE: (
        "bridge",
        N_("A toll bridge"),
        N_("Pay, or swim: each hero who fails a test of Agility takes 2 damage dice."),
    ),
    Trek.MOORING: (
        "anchor",
        N_("The mooring"),
        N_("Pay for the weeks that you were away, or lose the boat."),
    ),
    Trek.SHORE: ("anchor", N_("Cast ashore"), N_("Choose where the party comes to land.")),
    Trek.SETBACK: (
        "hourglass",
        N_("A setback"),
        N_(
            "One attempt is left, against a larger Reserve. Or let the story move on, with this chapter lost."
        ),
    ),
    Trek.RECRUIT: ("player", N_("An empty place"), N_("A new hero may take the place of {instead}.")),
    Trek.PURSUIT: ("burning-eye", N_("The pursuit"), N_("Drag the lit danger to a lit territory.")),
}
_LABELS = {
    "travel": N_("To {place}"),
    "steer": N_("To {place}"),
    "shortest": N_("Move the rest for me"),
    "stay": N_("Stay"),
    "go_out": N_("Go outside"),
    "camp": N_("Make camp"),
    "abandon": N_("Give up the campaign"),
    "use": N_("Use {piece}"),
    "give": N_("Give to {hero}"),
    "drop": N_("Drop {piece}"),
    "cast": N_("Cast {piece} on {hero}"),
    "enter": N_("Enter the settlement"),
    "wayside": N_("Visit the wayside"),
    "heir": N_("An heir of {piece}"),
    "delve": N_("Begin: {adventure}"),
    "sit_out": N_("{piece} stays behind"),
    "take_part": N_("{piece} takes part"),
    "part": N_("{piece} takes another road"),
    "recall": N_("{piece} comes along"),
    "join": N_("Join {piece}"),
    "halt": N_("End the week"),
    "epic": N_("Play it out"),
    "toll": N_("Pay {cost}"),
    "swim": N_("Swim"),
    "moor": N_("Pay {cost}"),
    "forfeit": N_("Give up the boat"),
    "land": "{place}",
    "try_again": N_("Keep the second attempt"),
    "move_on": N_("Move on"),
    "recruit": "{piece}",
    "wait": N_("Wait for a healer"),
}
REFUSALS = {
    "party-delayed": N_("The party is held up, and cannot travel just now."),
    "party-is-here": N_("The party is there already."),
    "week-is-spent": N_("The party cannot get there in what is left of this week."),
    "too-far-for-a-week": N_("The party moves one territory at a time."),
    "needs-a-boat": N_("That takes a boat. They are sold at docks."),
    "needs-a-ship": N_("A rowing boat must keep to rivers and coasts."),
    "boat-icebound": N_("No boat can move through the winter ice."),
    "needs-a-bridge": N_("A river is in the way, and there is no bridge here."),
    "no-use-on-the-road": N_("That would do no good here."),
    "must-pursue": N_("A danger moves one territory nearer the party, where no other is."),
}
REASONS: dict[str, str] = {
    Why.FOLLOW_STORY: N_("It is the shortest and safest way to the next chapter."),
    Why.SEEK_REST: N_("The party needs a settlement before it fights again."),
    Why.VISIT_TOWN: N_("A settlement has an inn, a healer and things to buy."),
    Why.MAKE_CAMP: N_("A week in camp heals wounds, and costs nothing."),
    Why.MEND: N_("That hero is badly hurt, and the road is not safe."),
    Why.LIGHTEN: N_("An overloaded party travels at half speed."),
    Why.READY: N_("The party is as ready as it will be."),
    Why.SIDE_GAIN: N_("The party is fresh, and can use the coins and experience."),
    Why.PRESS_ON: N_("There is nothing to stop for here."),
    Why.BEST_COURSE: N_("Weighing the odds and the price, this comes out best."),
    Why.WORTH_THE_COINS: N_("It costs less than the alternative."),
    Why.SECOND_CHANCE: N_("Every lost chapter makes the last one harder."),
    Why.FILL_RANKS: N_("A full party has the best chance."),
    Why.CALL_IN: N_("Services by the wayside take no time."),
    Why.REUNITE: N_("The party is safer, and stronger, together."),
    Why.CUT_OFF: N_("It lies nearest to where the party must go."),
}
_TESTS = {
    "each": N_("Each hero tests {attribute}, needing {needs}."),
    "best": N_("The hero with most {attribute} tests it, needing {needs}."),
    "one": N_("A random hero tests {attribute}, needing {needs}."),
}
_DRAWS = {
    "treasure": N_("a treasure"),
    "weapon": N_("a weapon"),
    "special": N_("a special item"),
    "common": N_("a common item"),
}


def place_name(place: str) -> str:
    return _(places.PLACES[place])


def terrain_name(terrain: str) -> str:
    return _(places.TERRAINS[terrain])


def card_name(card: str) -> str:
    return _(travel_cards.CARDS[card][0])


def card_text(card: str) -> str:
    return _(travel_cards.CARDS[card][1])


def course_name(course: str) -> str:
    return _(travel_cards.COURSES[course])


def price(coins: int) -> str:
    return ngettext("{coins} coin", "{coins} coins", coins).format(coins=coins)


def course_text(card: str, key: str) -> str:
    """What it costs, who is tested, and what follows."""
    course = CARDS[card].courses[key]
    passed, failed = listed(_effects(course.passed)), listed(_effects(course.failed))
    lines = [_("Pay {coins} for each hero.").format(coins=price(course.cost))] * bool(course.cost)
    if course.test is None:
        form = _("For each hero: {effects}.") if course.who == "each" else _("For one hero: {effects}.")
        personal = any(_personal(course.passed))
        lines += [(form if personal else _("Result: {effects}.")).format(effects=passed)] * bool(passed)
        return " ".join(lines) or _("Nothing happens.")
    lines.append(_(_TESTS[course.who]).format(attribute=name(f"attribute:{course.test}"), needs=course.needs))
    forms = _("Success: {effects}."), _("Failure: {effects}.")
    if course.shared:
        forms = _("Success, for all: {effects}."), _("Failure, for all: {effects}.")
    lines += [form.format(effects=text) for form, text in zip(forms, (passed, failed), strict=True) if text]
    return " ".join(lines)


def _personal(one: Outcome) -> Iterator[str]:
    if one.harm:
        yield ngettext(
            "{n} damage die, ignoring armour", "{n} damage dice, ignoring armour", one.harm
        ).format(n=one.harm)
    if one.blows:
        yield ngettext("{n} damage die", "{n} damage dice", one.blows).format(n=one.blows)
    if one.hunger:
        yield _("provisions eaten, or else −{n} Vitality").format(n=one.hunger)
    if one.sickens:
        yield _("sickness")
    for by, what in ((one.heal, "attribute:vitality"), (one.mana, "attribute:mana")):
        yield from [f"{signed(by)} {name(what)}"] * bool(by)
    if one.fortune:
        yield _("{by} Fortune").format(by=signed(one.fortune))
    if one.coins:
        yield signed(one.coins)[0] + price(abs(one.coins))
    if one.loses:
        yield ngettext("{n} item lost", "{n} items lost", one.loses).format(n=one.loses)
    yield from [name("item:provisions")] * one.provisions
    yield from (_(_DRAWS[deck]) for deck in one.draws)


def _effects(one: Outcome) -> Iterator[str]:
    yield from _personal(one)
    if one.structure:
        yield _("{by} to the boat's Structure").format(by=signed(one.structure))
    if one.delays:
        yield _("a week's delay")
    if one.dangers:
        yield _("another danger sets out") if one.dangers > 0 else _("the nearest danger loses the trail")
    if one.rumour:
        yield _("news of a side dungeon")


def prompt(decision: Decision, view: Scene) -> tuple[str, str, str]:
    campaign = campaign_of(view)
    if decision.kind == Trek.CARD and campaign.card:
        return "uncertainty", card_name(campaign.card), card_text(campaign.card)
    icon, title, text = PROMPTS[decision.kind]
    if decision.kind == Trek.WEEK and campaign.delayed:
        text = REFUSALS["party-delayed"]
    instead = name(str(decision.options[0].detail("instead") or ""))
    return icon, _(title).format(place=place_name(campaign.place)), _(text).format(instead=instead)


def option_label(option: Option) -> str:
    place = option.place or ""
    if option.verb == "course":
        return course_name(option.id.partition(":")[2])
    form = _("To {place}, by road") if option.id.endswith(":road") else _(_LABELS[option.verb])
    return form.format(
        place=place_name(place) if place in places.PLACES else "",
        hero=name(place),
        piece=name(option.piece or ""),
        adventure=name(f"adventure:{option.detail('adventure')}"),
        cost=price(int(option.detail("cost") or 0)),
    )
