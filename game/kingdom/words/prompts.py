"""What each decision asks, and what its options are called."""

from dataclasses import replace

from art.lettering import Span
from art.palette import RED
from engine.core.decisions import Decision, Option
from engine.kingdom.asking import Ask
from engine.kingdom.board import HOME, spot_of
from engine.kingdom.cards import surplus
from engine.kingdom.content import ARCHETYPES, CARDS
from engine.kingdom.terms import Moment, Power
from engine.kingdom.views import View
from game.kingdom.language import _
from game.kingdom.words.effects import at_least
from game.kingdom.words.names import listed, name
from game.words import N_, Phrase, rich

PROMPTS = {
    Ask.COLOUR: (
        "castle-flag",
        N_("Choose a colour"),
        N_("Your own people charge you less and rest you better."),
    ),
    Ask.ARCHETYPE: (
        "helmet",
        N_("Choose a hero"),
        N_("The Warrior has most hearts, and the Mage most spirit."),
    ),
    Ask.DRAFT: (
        "knapsack",
        N_("Pack for the road"),
        N_("Take starting card {number} of {count}. It is free."),
    ),
    Ask.LAY: ("map", N_("Lay a tile"), N_("Drag the {tile} tile onto a lit space.")),
    Ask.TRAVEL: ("perspective-dice-six", N_("Set out"), N_("Roll the die to move.")),
    Ask.MOVE: ("shoe-prints", N_("Move"), N_("You rolled {roll}. Drop your hero on a lit square.")),
    Ask.VISIT: ("lantern-flame", N_("Look around"), N_("End your turn when you are ready.")),
    Ask.FIGHT: ("crossed-swords", N_("Fight"), N_("Attack, play a card first, or try to flee.")),
    Ask.CAST: ("fairy-wand", N_("Play a card?"), N_("Drag a lit card up to play it, or go on.")),
    Ask.RETREAT: ("shoe-prints", N_("Fall back"), N_("Drop your hero on a square next to the fight.")),
    Ask.PICK: ("chest", N_("Take your pick"), N_("Keep one of these cards.")),
    Ask.DISCARD: ("knapsack", N_("Too much to carry"), N_("Discard a card to come within your limits.")),
    Ask.DRAIN: ("small-fire", N_("Spirit drained"), N_("Choose which counter to lose.")),
    Ask.LOOK: ("eye", N_("Look ahead"), N_("Choose a face-down token to see in secret.")),
    Ask.DISGUISE: ("arcane-mask", N_("Disguise"), N_("Choose the colour that you will pass for.")),
    Ask.RETURN: ("cycle", N_("Return your tokens"), N_("Put each of them face down on a lit tile.")),
}
_MOMENTS = {
    Moment.BEFORE_FIGHT: N_("The fight begins. Drag a lit card up to play it, or go on."),
    Moment.AFTER_ATTACK: N_("Your dice are down. Drag a lit card up to change them, or go on."),
    Moment.BEFORE_DEFENCE: N_("The enemy attacks next. Drag a lit card up to play it, or go on."),
    Moment.UNDER_ATTACK: N_("Hits coming: {hits}. Drag a lit card up to play it, or go on."),
    Moment.AFTER_DEFENCE: N_("Their attack is over. Drag a lit card up to play it, or go on."),
}
_OFFERS = {
    "rest": N_("stay where you are"),
    "tunnel": N_("take the tunnels to a lit cave"),
    "explore": N_("explore the {place}"),
    "look": N_("look at a token next to the mountain"),
    "duel": N_("challenge your rival"),
}
LABELS = {
    "colour": N_("{piece}"),
    "archetype": N_("{piece}"),
    "take": N_("Take the {piece}"),
    "lay": N_("Lay the tile"),
    "roll": N_("Roll to move"),
    "rest": N_("Stay here"),
    "tunnel": N_("Take the tunnel"),
    "move": N_("Move here"),
    "explore": N_("Explore"),
    "buy": N_("Buy for {price}"),
    "sell": N_("Sell for {price}"),
    "look": N_("Look"),
    "duel": N_("Duel"),
    "done": N_("Go on"),
    "attack": N_("Attack"),
    "press": N_("Fight it out"),
    "flee": N_("Flee on {needs}"),
    "discard": N_("Discard the {piece}"),
    "lose": N_("Lose a single"),
    "put": N_("Put it here"),
    "cast": N_("Cast {piece}"),
    "use": N_("Use the {piece}"),
    "equip": N_("Take up the {piece}"),
    "stow": N_("Stow the {piece}"),
}
_POWERS = {
    Power.FREE: N_("Cast {piece} for free"),
    Power.DOUBLE: N_("Cast {piece}, doubled"),
    Power.TWICE: N_("Cast {piece} on two dice"),
}
_ENDS = {Ask.VISIT: N_("End turn"), Ask.PICK: N_("Take nothing")}


def _you_may(offers: list[str], alternatives: bool = False) -> str:
    """Still a template: an offer may have an article that waits for its {place}."""
    sentence = _("You may {offers}.").format(offers=listed(offers, alternatives))
    return Phrase(sentence) if any(isinstance(offer, Phrase) for offer in offers) else sentence


def _sentence(decision: Decision, view: View) -> str:
    if view.packs and decision.kind == Ask.ARCHETYPE:
        return _("Hearts keep you alive, and spirit pays for spells.")
    verbs = {option.verb for option in decision.options}
    offers = [_(offer) for verb, offer in _OFFERS.items() if verb in verbs]
    if decision.kind == Ask.TRAVEL and offers:
        return _you_may([_("roll the die to move"), *offers], alternatives=True)
    hero = view.heroes[decision.seat]
    if decision.kind == Ask.VISIT and hero.legend and hero.square == HOME:
        return _("You are home! End your turn to deliver your Legendary Object.")
    if decision.kind == Ask.VISIT and verbs & {"buy", "sell"}:
        wares = [str(option.piece) for option in decision.options if option.verb == "buy"]
        if any(surplus(replace(hero, cards=(*hero.cards, ware))) for ware in wares):
            return _("Your pack is full. Sell before you buy, or you must discard a card.")
        if wares:
            return _("Drag one ware to your pack to buy it, or cards to the counter to sell them.")
        return _("Drag a card to the counter to sell it, or end your turn.")
    if decision.kind == Ask.VISIT and offers:
        return _you_may(offers)
    if decision.kind == Ask.MOVE and not view.roll:
        return _("Drop your hero on a lit centre square.")
    if decision.kind == Ask.FIGHT and not verbs & {"cast", "use"}:
        return _("Attack, or try to flee.") if "flee" in verbs else _("There is no way out: attack!")
    if decision.kind == Ask.FIGHT and "flee" not in verbs:
        return _("Attack, or play a card first.")
    if decision.kind == Ask.CAST and view.fight and view.fight.moment in _MOMENTS:
        return _(_MOMENTS[view.fight.moment])
    return _(PROMPTS[Ask(decision.kind)][2])


def prompt(decision: Decision, view: View) -> tuple[str, str, tuple[Span, ...]]:
    """An icon, a title and a sentence."""
    icon, title, _usual = PROMPTS[Ask(decision.kind)]
    if any(option.verb in ("buy", "sell") for option in decision.options):
        icon, title = "coins", N_("Trade")
    hero = view.heroes[decision.seat]
    here, kind = view.tokens.get(spot_of(hero.square)), ARCHETYPES[hero.archetype] if hero.archetype else None
    values = {
        "number": str(len(hero.cards) + 1),
        "count": str(kind.items + kind.spells if kind else 0),
        "tile": name(view.drawn) if view.drawn else "",
        "roll": listed([str(die) for die in view.roll], True),
        "place": name(here.token) if here and here.token else "",
        "hits": Span(str(view.fight.hits if view.fight else 0), RED, bold=True),
    }
    return icon, _(title), rich(_sentence(decision, view), **values)


def option_label(decision: Decision, option: Option) -> str:
    """Short enough for a button."""
    label = _(LABELS[option.verb])
    if option.verb == "done" and decision.kind in _ENDS:
        label = _(_ENDS[Ask(decision.kind)])
    elif option.verb == "cast" and (power := Power(str(option.detail("power")))) in _POWERS:
        wasted = power is Power.DOUBLE and not CARDS[str(option.piece)].doubling
        label = _("Cast {piece} for a double") if wasted else _(_POWERS[power])
    elif option.id == "lose:double":
        label = _("Lose a double")
    elif option.verb == "explore" and (fee := option.detail("fee")) is not None:
        label = _("Pay {fee} gold").format(fee=fee) if fee else _("Visit for free")
    return label.format(
        piece=name(option.piece or "") if "{piece}" in label else "",
        price=option.detail("price"),
        needs=at_least(int(option.detail("needs") or 0)),
    )
