"""The rules text of every piece, from its data."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.adventures.state import Quest
from engine.dungeon.combat.components import Armament, Weapon
from engine.dungeon.combat.content import ARMOURS, HEROES, LORES, SHIELDS, SKILLS, SPELLS, WEAPONS
from engine.dungeon.dark.content import BEHAVIOURS, CREATURES, ENCOUNTERS, FACTIONS, OBSTACLES, POWERS
from engine.dungeon.items.components import Haul, Outcome
from engine.dungeon.items.content import FIXTURES, ITEMS, TREASURES
from engine.dungeon.terms import MEDIUM, PIT_DEPTH, Cover, Slot
from game.dungeon.words import glossary, phrases
from game.dungeon.words.effects import Cast, deeds_text, dice, effect_clauses, effects_text, reached, squares
from game.dungeon.words.names import LEVELS, SIZES, counted, listed, name, resolve, sentence, signed
from game.words import N_, _, ngettext

_TOOLS = {
    "light": N_("Once lit, it drives back the darkness"),
    "rope": N_("It hauls a falling friend to safety, and bridges a gap"),
    "pitons": N_("With a rope, they make a walkway over a gap"),
}
_DRAWS = {
    "common": N_("a common item"),
    "special": N_("a special item"),
    "magic": N_("a magic item"),
    "relic": N_("a relic"),
    "treasure": N_("a treasure"),
    "weapon": N_("a weapon"),
    "armour": N_("a piece of armour"),
}
_PLACES = {"room": N_("room"), "corridor": N_("corridor"), "door": N_("door"), "chest": N_("chest")}
_SUITS = {
    "any": N_("creature"),
    "hurt": N_("hurt creature"),
    "drained": N_("caster that has spent Mana"),
    "ailing": N_("afflicted creature"),
}
_COLUMNS = {
    "wanderers": N_("A few stray creatures"),
    "enemies": N_("Enemies"),
    "special": N_("The rarer creatures"),
}
_MISSIONS = {
    "": N_("Explore the dungeon."),
    "slay": N_("Find the enemy's Leader and knock it out."),
    "retrieve": N_("Find the relic and carry it back to the entrance."),
    "rescue": N_("Pick the locks of the captives' cages."),
    "seal": N_("Find the rifts and seal them."),
    "escape": N_("Find the far stair, and leave by it."),
}


def _sentences(*parts: str | Iterable[str]) -> str:
    """Empty parts are left out."""
    flat = [one for part in parts for one in ([part] if isinstance(part, str) else part)]
    return " ".join(sentence(one) for one in flat if one)


def _if(holds: object, text: str) -> str:
    return text if holds else ""


def coins(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count).format(count=count)


def _weapon(weapon: Weapon) -> list[str]:
    damage = (
        _("Strength {by} dice").format(by=signed(weapon.damage)) if weapon.damage else _("Strength in dice")
    )
    reach = (
        str(weapon.range) if weapon.range else _("{times} × Strength").format(times=weapon.range_per_strength)
    )
    return [
        _("Damage: {damage}").format(damage=dice(weapon.damage) if weapon.fixed else damage),
        _if(weapon.armour, _("{by} to the foe's Armour").format(by=signed(weapon.armour))),
        _if(weapon.accuracy, _("{by} to its rolls").format(by=signed(weapon.accuracy))),
        _if(
            weapon.shoots,
            (_("Thrown up to {range}") if weapon.thrown else _("Range {range}")).format(range=reach),
        ),
        _if(weapon.long, _("Reaches 2 squares, but is at −1 against an adjacent foe")),
        _if(weapon.hands == 2, _("Two hands")),
        _if(weapon.versatile, _("One hand or two")),
        _if(weapon.reloads, _("Must be reloaded")),
        _if(weapon.noisy, _("Noisy")),
        _if(weapon.twins, _("Made to be used in pairs")),
        _if(weapon.swims and not weapon.natural, _("Usable in deep water")),
        *effect_clauses(weapon.effects),
        _if(
            weapon.manoeuvre,
            _("Manoeuvre: {effects}").format(effects="; ".join(effect_clauses(weapon.manoeuvre))),
        ),
        _if(weapon.breaks_on > 1, _("Fails a breakage roll on 1–{face}").format(face=weapon.breaks_on)),
    ]


def _armament(key: str) -> list[str]:
    if key in WEAPONS:
        return _weapon(WEAPONS[key])
    if shield := SHIELDS.get(key):
        return [
            _("Blocks a hit on {face}+, except from behind").format(face=shield.blocks_on),
            _if(shield.melee_only, _("No use against shots")),
            *effect_clauses(shield.effects),
            _if(shield.breaks_on > 1, _("Fails a breakage roll on 1–{face}").format(face=shield.breaks_on)),
        ]
    armour = ARMOURS[key]
    worn = _("{by} Armour").format(by=signed(armour.armour))
    return [worn, _if(armour.heavy, _("Heavy")), *effect_clauses(armour.effects)]


def _item(key: str) -> str:
    if key not in ITEMS:
        return _sentences(_armament(key))
    item, user = ITEMS[key], _("the user")
    borne = "; ".join(effect_clauses(item.effects))
    if borne and not item.base and item.slot is not Slot.PACK:
        borne = (_("In hand: {effects}") if item.slot is Slot.HANDS else _("Worn: {effects}")).format(
            effects=borne
        )
    return _sentences(
        _armament(item.base) if item.base else (),
        _(_TOOLS[item.tool]) if item.tool else "",
        borne,
        _if(item.deeds, _("One use: {deeds}").format(deeds=deeds_text(item.deeds, Cast(user, user)))),
        _if(item.veiled, _("What it really is stays hidden until it is identified")),
    ) or _("It is worth {coins}.").format(coins=coins(item.price))


def _spell(key: str) -> str:
    spell, caster = SPELLS[key], _("the caster")
    whom = reached(spell, caster)
    ward = _("While it lasts, for {whom}: {effects}").format(
        whom=whom, effects="; ".join(effect_clauses(spell.ward))
    )
    return _sentences(
        deeds_text(spell.deeds, Cast(whom, caster, spell.lasting)),
        _if(spell.ward, ward),
        _if(spell.superior, _("The caster cannot move in the same turn")),
    )


def _skill(key: str) -> str:
    skill = SKILLS[key]
    return " ".join(
        filter(None, [effects_text(skill.effects), _if(skill.costly, _("Used only when declared."))])
    )


def _haul(haul: Haul) -> list[str]:
    purse = coins(haul.coins) if haul.coins else ""
    if haul.coin_dice:
        purse = _("{dice} of coins").format(dice=dice(haul.coin_dice)) + _if(haul.coins, f" + {haul.coins}")
    return [*filter(None, [purse, counted(haul.items)]), *(_(_DRAWS[deck]) for deck in haul.draws)]


def outcome_text(row: Outcome) -> str:
    """One row of a fixture's table."""
    hero = _("the hero")
    parts = [
        listed(_haul(row)),
        deeds_text(row.deeds, Cast(hero, hero)),
        _if(row.fortune, _("{by} Fortune").format(by=signed(row.fortune))),
        _if(row.trap, _("perhaps a trap")),
        _if(row.wakes, _("creatures wake")),
        _if(row.shows_doors, _("the secret doors of the known rooms are shown")),
        _if(row.identifies, _("all that the party carries is identified")),
        _if(row.shared, _("each other hero may have the same")),
    ]
    return "; ".join(filter(None, parts)) or _("nothing")


def outcomes(key: str) -> list[tuple[str, str]]:
    """A fixture's table, as rolls and what they bring."""
    kind = FIXTURES[key]
    if kind.trigger == "talk":
        return [
            (_("Refused"), outcome_text(kind.outcomes[0])),
            (_("Won over"), outcome_text(kind.outcomes[-1])),
        ]
    rows, low = [], int(kind.dice)
    for row in kind.outcomes:
        span = (
            f"{low}+" if row is kind.outcomes[-1] else str(low) if low == row.up_to else f"{low}–{row.up_to}"
        )
        rows.append((span, outcome_text(row)))
        low = row.up_to + 1
    return rows


def fixture_use(key: str) -> str:
    kind = FIXTURES[key]
    if kind.group == "chest":
        return _("Pick its lock with Dexterity, or failing that break it, for a treasure. It may be trapped.")
    roll = dice(kind.dice) + (f" + {name(f'attribute:{kind.attribute}')}" if kind.attribute else "")
    use = {
        "examine": _("Examine it once: roll {roll}"),
        "enter": _("Whoever steps on it rolls {roll}"),
        "talk": _("Persuade with Intelligence or threaten with Strength, against {wits}"),
    }[kind.trigger]
    return _sentences(
        {Cover.NONE: "", Cover.LIGHT: _("Light cover"), Cover.HEAVY: _("Heavy cover")}[kind.cover],
        _if(kind.impassable, _("Impassable")),
        _if(kind.movable, _("It can be pushed")),
        _if(kind.quiet, _("No encounter is played in its room")),
        use.format(roll=roll, wits=kind.wits),
    )


def _fixture(key: str) -> str:
    return "\n".join([fixture_use(key), *(f"{roll}: {text}." for roll, text in outcomes(key))])


def _obstacle(key: str) -> str:
    card = OBSTACLES[key]
    if card.kind == "darkness":
        return _("The section is dark until a torch is lit: −2 to Perception and Shooting, and −1 to Melee.")
    if card.kind != "trap":
        form = (
            _(
                "The party has one try to pick the lock: Dexterity, {needs} or more. If that fails, break it down."
            )
            if card.kind == "lock"
            else _(
                "The party has one try to answer: Intelligence, {needs} or more. If that fails, break it down."
            )
        )
        return form.format(needs=card.disarm)
    whom = (
        _("everyone within {squares}").format(squares=squares(card.radius)) if card.radius else _("the hero")
    )
    return _sentences(
        _if(card.pit, _("The hero falls into a pit {depth} deep").format(depth=PIT_DEPTH)),
        deeds_text(card.deeds, Cast(whom, whom)),
        (_("Spot {detect}+, disarm {disarm}+") if card.disarm else _("Spot {detect}+; no disarming")).format(
            detect=card.detect, disarm=card.disarm
        ),
    )


def _card(key: str) -> str:
    if key in OBSTACLES:
        return _obstacle(key)
    if power := POWERS.get(key):
        whom = (_("each {creature}") if power.whom == "all" else _("one {creature}")).format(
            creature=_(_SUITS[power.suits])
        )
        luck = _("{whom} gains {count} Fortune, to reroll with").format(whom=whom, count=power.fortune)
        return _sentences(_if(power.fortune, luck), deeds_text(power.deeds, Cast(whom, whom)))
    card = ENCOUNTERS[key]
    if card.arrives == "thief":
        return _("A thief appears 3 squares away, and tries to run off with {coins}.").format(
            coins=coins(card.steals)
        )
    form = (
        _("{creatures} of the faction are in the section just revealed, as far as the Reserve can pay.")
        if card.arrives == "revealed"
        else _("{creatures} arrive in an explored section next to the heroes, as far as the Reserve can pay.")
    )
    return form.format(creatures=_(_COLUMNS[card.column]))


def _behaviour(key: str) -> str:
    ways = BEHAVIOURS[key]
    order = _(", then ").join(_(phrases.PRIORITIES[one]) for one in ways.targets)
    return _sentences(
        _("It goes for {order}").format(order=order),
        _if(ways.spreads, _("It prefers a hero who has not been attacked in this turn")),
        _if(ways.casts, _("It casts if it can")),
        _if(ways.keeps_away, _("It keeps its distance")),
        _if(ways.flanks, _("It goes round to attack from behind")),
        _if(ways.disengages, _("It tries to slip out of a melee")),
    )


def _kit(items: Iterable[str], skills: Iterable[str], spells: Iterable[str]) -> list[str]:
    lists = (
        (_("Gear: {list}"), counted(f"item:{one}" for one in items)),
        (_("Skills: {list}"), counted(f"skill:{one}" for one in skills)),
        (_("Spells: {list}"), counted(f"spell:{one}" for one in spells)),
    )
    return [form.format(list=text) for form, text in lists if text]


def _hero(key: str) -> str:
    hero = HEROES[key]
    return _sentences(_kit(hero.hands + hero.body + hero.pack, hero.skills, hero.spells))


def _creature(key: str) -> str:
    one = CREATURES[key]
    spells = [spell for lore in one.lores for spell in LORES[lore]]
    return (
        f"{_sentences(_kit(one.hands + one.body + one.pack, one.skills, spells))} {_behaviour(one.behaviour)}"
    )


def _adventure(key: str) -> str:
    if key not in ADVENTURES:
        return _("A new dungeon, mission and enemy for every seed.")
    goal = ADVENTURES[key].mission
    limit = _if(goal.turn_limit, " " + _("You have {turns} turns.").format(turns=goal.turn_limit))
    return _(_MISSIONS[goal.kind]) + limit


_DESCRIBERS: dict[str, Callable[[str], str]] = {
    "item": _item,
    "spell": _spell,
    "skill": _skill,
    "card": _card,
    "fixture": _fixture,
    "hero": _hero,
    "creature": _creature,
    "behaviour": _behaviour,
    "adventure": _adventure,
    "treasure": lambda key: sentence(listed(_haul(TREASURES[key]))),
    "faction": lambda key: sentence(counted(FACTIONS[key].creatures)),
    "lore": lambda key: sentence(counted(f"spell:{one}" for one in LORES[key])),
}


@lru_cache(maxsize=1024)
def describe(source: str) -> str:
    """What it does. Empty for a mere word, such as a race."""
    kind, key = resolve(source)
    if kind in _DESCRIBERS:
        return _DESCRIBERS[kind](key)
    return _(glossary.MEANINGS[key]) if key in glossary.MEANINGS else ""


def subtitle(source: str) -> str:
    """What sort of thing it is, in a few words."""
    kind, key = resolve(source)
    parts = []
    if kind == "hero":
        parts = [f"{name(f'people:{HEROES[key].race}')} {name(f'people:{HEROES[key].profession}')}"]
    elif kind == "creature":
        one = CREATURES[key]
        size = _if(one.size != MEDIUM, _(SIZES[one.size]))
        parts = [size, _(LEVELS[one.level]), _("Value {value}").format(value=one.value)]
    elif kind == "spell":
        spell = SPELLS[key]
        reach = _if(spell.range, _("Range {range}").format(range=spell.range))
        parts = [name(f"term:{spell.nature}"), _("{mana} Mana").format(mana=spell.mana), reach]
    elif kind == "skill" and key in SKILLS:
        parts = [_("Active skill") if SKILLS[key].active else _("Skill")]
    elif kind == "item":
        plain: dict[str, Armament] = {**WEAPONS, **SHIELDS, **ARMOURS}
        item = ITEMS.get(key)
        weight = plain[item.base].weight if item and item.base else (item or plain[key]).weight
        deck = name(f"term:{item.deck}") if item and item.deck != "none" else ""
        parts = [deck, _("Weight {weight}").format(weight=weight)]
    elif kind == "card" and key in OBSTACLES:
        parts = [sentence(listed((_(_PLACES[one]) for one in OBSTACLES[key].places), alternatives=True))[:-1]]
    return " · ".join(filter(None, parts))


def mission(quest: Quest) -> str:
    """What is left to do."""
    text = _(_MISSIONS[quest.kind])
    if quest.kind == "slay" and quest.leader:
        form = _("Knock out the {leader}.") if quest.leader_met else _("Find the {leader} and knock it out.")
        text = form.format(leader=name(quest.leader))
    elif quest.bearer:
        text = _("{bearer} must carry the relic out by the entrance.").format(bearer=name(quest.bearer))
    elif quest.kind in ("rescue", "seal"):
        text += " " + _("{done} of {needed} done.").format(done=quest.done, needed=quest.needed)
    return text + _if(quest.turn_limit, " " + _("You have until turn {turn}.").format(turn=quest.turn_limit))
