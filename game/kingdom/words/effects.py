"""What cards, enemies and places do, worded from their data so that the two cannot differ."""

from collections.abc import Callable, Mapping

from engine.kingdom import terms
from engine.kingdom.content import ARCHETYPES, DESIGNS, FOES, TILES, TOKENS, design_of
from engine.kingdom.prices import half
from engine.kingdom.terms import Ability, Boon, Colour, Deed, Kind, Power, Relation, Site, relation
from game.kingdom.language import _, ngettext
from game.kingdom.words.names import foe_name, listed, name
from game.words import N_

Wording = Callable[[int], str]

# For each effect: a sentence, and a note short enough for a card in the hand. {n} is its amount.
BOONS: dict[Boon, tuple[Wording, Wording]] = {
    Boon.DICE: (
        lambda n: ngettext("Attack with {n} more die.", "Attack with {n} more dice.", n),
        lambda n: ngettext("+{n} die", "+{n} dice", n),
    ),
    Boon.REROLL: (
        lambda n: ngettext("Reroll {n} miss in each attack.", "Reroll {n} misses in each attack.", n),
        lambda n: _("reroll"),
    ),
    Boon.BOOST: (lambda n: _("Add {n} to one die in each attack."), lambda n: _("+{n} pip")),
    Boon.SAVE: (lambda n: _("Roll a die for each hit on you: {roll} stops it."), lambda n: _("Save {roll}")),
    Boon.BLOCK: (
        lambda n: _("Roll once in each enemy attack: {roll} stops one hit."),
        lambda n: _("Block {roll}"),
    ),
    Boon.CANCEL: (
        lambda n: ngettext("Stops {n} hit of each enemy attack.", "Stops {n} hits of each enemy attack.", n),
        lambda n: ngettext("Stops {n} hit", "Stops {n} hits", n),
    ),
    Boon.FLEE: (lambda n: _("Add {n} to your rolls to flee."), lambda n: _("Flee +{n}")),
    Boon.STRIDE: (
        lambda n: ngettext(
            "You may move {n} square more than you roll.",
            "You may move up to {n} squares more than you roll.",
            n,
        ),
        lambda n: _("Move +{n}"),
    ),
    Boon.PATHFIND: (
        lambda n: ngettext(
            "Roll {n} more die to move, and use either.", "Roll {n} more dice to move, and use any one.", n
        ),
        lambda n: _("Choose a roll"),
    ),
    Boon.CARRY: (
        lambda n: ngettext("You may hold {n} more item.", "You may hold {n} more items.", n),
        lambda n: _("Carry +{n}"),
    ),
    Boon.MEND: (
        lambda n: ngettext(
            "Regain {n} heart as your turn begins.", "Regain {n} hearts as your turn begins.", n
        ),
        lambda n: _("Heal {n} a turn"),
    ),
    Boon.FREE_SPELL: (
        lambda n: ngettext(
            "{n} spell in each of your turns is free.", "{n} spells in each of your turns are free.", n
        ),
        lambda n: _("Free spell"),
    ),
}
DEEDS: dict[Deed, tuple[Wording, Wording]] = {
    Deed.HEAL: (lambda n: ngettext("Regain {n} heart.", "Regain {n} hearts.", n), lambda n: _("Heal {n}")),
    Deed.RESTORE: (lambda n: _("Regain {n} spirit."), lambda n: _("Spirit +{n}")),
    Deed.EMPOWER: (
        lambda n: ngettext(
            "Roll {n} more die in your next attack.", "Roll {n} more dice in your next attack.", n
        ),
        lambda n: ngettext("+{n} die", "+{n} dice", n),
    ),
    Deed.SHARPEN: (lambda n: _("Add {n} to one attack die in this fight."), lambda n: _("+{n} to a die")),
    Deed.RETRY: (
        lambda n: ngettext(
            "Reroll your worst attack die.", "Reroll your worst attack die up to {n} times.", n
        ),
        lambda n: _("Reroll a die"),
    ),
    Deed.SMITE: (
        lambda n: ngettext(
            "Deal {n} hit, whatever the resistance.", "Deal {n} hits, whatever the resistance.", n
        ),
        lambda n: ngettext("{n} sure hit", "{n} sure hits", n),
    ),
    Deed.WARD: (
        lambda n: ngettext("Stop {n} hit of one enemy attack.", "Stop {n} hits of one enemy attack.", n),
        lambda n: ngettext("Stop {n} hit", "Stop {n} hits", n),
    ),
    Deed.HEX: (
        lambda n: ngettext(
            "The enemy loses {n} die for this fight, but never its last.",
            "The enemy loses {n} dice for this fight, but never its last.",
            n,
        ),
        lambda n: ngettext("Foe −{n} die", "Foe −{n} dice", n),
    ),
    Deed.ESCAPE: (lambda n: _("Escape from any fight."), lambda n: _("Escape")),
    Deed.HASTE: (
        lambda n: ngettext(
            "Move up to {n} square more this turn.", "Move up to {n} squares more this turn.", n
        ),
        lambda n: _("Move +{n}"),
    ),
    Deed.LEAP: (
        lambda n: ngettext(
            "Instead of rolling, fly {n} tile to a centre square.",
            "Instead of rolling, fly up to {n} tiles to a centre square.",
            n,
        ),
        lambda n: ngettext("Fly {n} tile", "Fly {n} tiles", n),
    ),
    Deed.SCRY: (
        lambda n: ngettext("Look at {n} face-down token.", "Look at {n} face-down tokens.", n),
        lambda n: _("Peek at {n}"),
    ),
    Deed.DISGUISE: (
        lambda n: ngettext("Pass for another colour this turn.", "Pass for another colour for {n} turns.", n),
        lambda n: _("Disguise"),
    ),
    Deed.GOLD: (lambda n: _("Gain {n} gold."), lambda n: _("{n} gold")),
    Deed.GAMBLE: (lambda n: _("Roll a die: {lucky} wins {n} gold."), lambda n: _("a bet for {n} gold")),
    Deed.ITEMS: (
        lambda n: ngettext("Draw {n} item.", "Draw {n} items.", n),
        lambda n: ngettext("{n} item", "{n} items", n),
    ),
    Deed.SPELLS: (
        lambda n: ngettext("Draw {n} spell.", "Draw {n} spells.", n),
        lambda n: ngettext("{n} spell", "{n} spells", n),
    ),
    Deed.TREASURES: (
        lambda n: ngettext("Draw {n} treasure.", "Draw {n} treasures.", n),
        lambda n: ngettext("{n} treasure", "{n} treasures", n),
    ),
    Deed.PICK_ITEM: (lambda n: _("Keep one of {stock} items."), lambda n: _("an item of your choice")),
    Deed.PICK_GEAR: (
        lambda n: _("Keep one of {stock} weapons, armours and shields."),
        lambda n: _("gear of your choice"),
    ),
    Deed.PICK_SPELL: (lambda n: _("Keep one of {stock} spells."), lambda n: _("a spell of your choice")),
    Deed.WOUND: (
        lambda n: ngettext("Lose {n} heart.", "Lose {n} hearts.", n),
        lambda n: ngettext("−{n} heart", "−{n} hearts", n),
    ),
    Deed.DRAIN: (lambda n: _("Lose {n} spirit."), lambda n: _("−{n} spirit")),
}
ABILITIES = {
    Ability.REGENERATE: N_("Regains 1 Life whenever its attack wounds you."),
    Ability.DRAIN: N_("An attack that wounds you also takes 1 spirit."),
    Ability.FIRST_STRIKE: N_("Always attacks before you do."),
    Ability.PIERCE: N_("Armour does not save you."),
    Ability.SUNDER: N_("Shields do not block it."),
    Ability.SMOTHER: N_("No spell can be cast in this fight."),
    Ability.FRENZY: N_("Rolls 1 more die once it is down to {life} Life."),
}
SITES = {
    Site.HOME: N_("End a turn on its centre to deliver a Legendary Object. It trades at list prices."),
    Site.ROAD: N_("Nothing to explore, but you may always stop on the centre square."),
    Site.VILLAGE: N_("Buy items, sell cards, or stay a turn to rest. Prices and rest depend on your colour."),
    Site.TEMPLE: N_("Buy and sell spells. It restores your spirit, unless your colour is opposed."),
    Site.FOUNTAIN: N_("Stay a whole turn to regain one spirit counter, perhaps a double one."),
    Site.LAIR: N_("Beat its dwellers to take their loot. Some attack as soon as the token is turned."),
    Site.RUIN: N_("The restless dead, traps and richer loot. Some attack as soon as the token is turned."),
    Site.CAVE: N_(
        "Once its dwellers are gone, start a turn here to come out of a cave up to {range} tiles away."
    ),
    Site.MOUNTAIN: N_("Once its dwellers are gone, look at a face-down token next to it, but not in a cave."),
    Site.CAMP: N_("Travellers offer one service: free to their own colour, and at double to opposed ones."),
    Site.ENCHANTED: N_("Beat its guardian to win a Legendary Object."),
}


def at_least(roll: int) -> str:
    return "6" if roll == 6 else f"{roll}+"


def _filled(wording: Wording, n: int) -> str:
    return wording(n).format(n=n, roll=at_least(n), lucky=at_least(terms.GAMBLE_ROLL), stock=terms.STOCK)


def deeds_text(deeds: Mapping[Deed, int]) -> str:
    return " ".join(_filled(DEEDS[deed][0], n) for deed, n in deeds.items())


def loot_text(deeds: Mapping[Deed, int]) -> str:
    """As a list, with no full stop."""
    return listed([_filled(DEEDS[deed][1], n).lower() for deed, n in deeds.items()])


def cast_text(card: str, power: str) -> str:
    """What a spell does when it is paid for in that way."""
    design = DESIGNS[design_of(card)]
    if power == Power.TWICE:
        return _("Add {n} to each of two attack dice.").format(n=design.does[Deed.SHARPEN])
    factor = 2 if power == Power.DOUBLE and Power.DOUBLE in design.doubling else 1
    return deeds_text({deed: n * factor for deed, n in design.does.items()})


def card_text(card: str) -> str:
    design = DESIGNS[design_of(card)]
    sentences = [_filled(BOONS[boon][0], n) for boon, n in design.gives.items()]
    if design.does:
        sentences.append(deeds_text(design.does))
    if design.spent:
        sentences.append(_("One use."))
    if design.kind is Kind.VALUABLE:
        sentences.append(_("Sells for {gold} gold.").format(gold=half(design.price)))
    return " ".join(sentences)


def doubling_text(card: str) -> str:
    ways = [cast_text(card, power) for power in DESIGNS[design_of(card)].doubling]
    return _("With a double counter: {effect}").format(effect=_(" Or: ").join(ways)) if ways else ""


def card_note(card: str) -> str:
    """Two or three words."""
    design = DESIGNS[design_of(card)]
    notes = [_filled(BOONS[boon][1], n) for boon, n in design.gives.items()]
    notes += [_filled(DEEDS[deed][1], n) for deed, n in design.does.items()]
    note = ", ".join(notes) or _("Sells {gold}").format(gold=half(design.price))
    return note[0].upper() + note[1:]


def resistance(foe: str) -> str:
    values = FOES[foe]
    keys = ",".join(map(str, range(values.key, 7))) + " & " if values.key else ""
    return keys + at_least(values.resistance)


def foe_stats(foe: str) -> tuple[tuple[str, str], ...]:
    values = FOES[foe]
    stats = (
        (_("Dice"), str(values.dice)),
        (_("Wounds"), at_least(values.wounds_on)),
        (_("Hit on"), resistance(foe)),
        (_("Flee"), "–" if values.perseverance is None else at_least(values.perseverance)),
    )
    return (*stats, (_("Life"), str(values.life))) if values.is_guardian else stats


def ability_text(ability: Ability) -> str:
    return _(ABILITIES[ability]).format(life=terms.FRENZY_LIFE)


def foe_text(foe: str) -> str:
    """Whatever its numbers do not say. A plain dweller has nothing."""
    values, sentences = FOES[foe], []
    if values.ability:
        sentences.append(ability_text(values.ability))
    if values.key:
        needs = _("Set one {key} aside: each other {roll} then hits.")
        sentences.append(needs.format(key=at_least(values.key), roll=at_least(values.resistance)))
    if values.perseverance is None:
        sentences.append(_("It hounds you: no roll lets you flee."))
    if values.reward:
        sentences.append(_("Reward: {loot}.").format(loot=loot_text(values.reward)))
    return " ".join(sentences)


def how_many(token: str) -> str:
    """The dwellers' least and greatest number."""
    modifier = TOKENS[token].modifier
    return f"{max(0, 1 + modifier)}–{6 + modifier}"


def site_text(site: Site) -> str:
    return _(SITES[site]).format(range=terms.CAVE_RANGE)


def colour_text(colour: Colour) -> str:
    neutral, opposed = (
        listed([name(other) for other in Colour if relation(colour, other) is standing])
        for standing in (Relation.NEUTRAL, Relation.OPPOSED)
    )
    return _("Neutral to {neutral}; opposed to {opposed}.").format(neutral=neutral, opposed=opposed)


def token_text(token: str) -> str:
    values = TOKENS[token]
    if values.colour and values.site is Site.CAMP:
        terms_of_trade = _("{offer} Costs {fee} gold: nothing for {colour}, and double if you are opposed.")
        return terms_of_trade.format(
            offer=deeds_text(values.loot), fee=values.fee, colour=name(values.colour)
        )
    if values.colour:
        return _("{colour}. {text}").format(colour=name(values.colour), text=site_text(values.site))
    if values.guardians:
        guardians = listed([name(foe) for foe in dict.fromkeys(values.guardians)])
        return _("A die picks its guardian from {guardians}. Win to take a Legendary Object.").format(
            guardians=guardians
        )
    if not values.dwellers:
        return _("Nobody lives here. {loot}").format(loot=deeds_text(values.loot))
    sentence = (
        _("{number} {foes}, who attack when the token is turned. Loot: {loot}.")
        if values.surprise
        else _("{number} {foes}. Loot: {loot}.")
    )
    return sentence.format(
        number=how_many(token), foes=foe_name(values.dwellers, 2), loot=loot_text(values.loot)
    )


def archetype_text(archetype: str) -> str:
    values = ARCHETYPES[archetype]
    spirit = _("{n} spirit ({doubles} double)") if values.doubles else _("{n} spirit")
    cards = {deed: n for deed, n in ((Deed.ITEMS, values.items), (Deed.SPELLS, values.spells)) if n}
    return _("{hearts} hearts and {spirit}. Starts with {cards}.").format(
        hearts=values.hearts,
        spirit=spirit.format(n=values.spirit, doubles=values.doubles),
        cards=loot_text(cards),
    )


def describe(piece: str) -> str:
    """What a card, enemy, token, tile, site, archetype or colour does."""
    if design_of(piece) in DESIGNS:
        return f"{card_text(piece)} {doubling_text(piece)}".strip()
    if piece in FOES:
        return foe_text(piece) or _("One hit slays it.")
    if piece in TOKENS:
        return token_text(piece)
    if piece in ARCHETYPES:
        return archetype_text(piece)
    if piece in tuple(Colour):
        return colour_text(Colour(piece))
    return site_text(TILES[piece].site if piece in TILES else Site(piece))
