"""The rules text of what heroes carry, know and find, from its data."""

from collections.abc import Iterable

from engine.dungeon.combat.components import Weapon
from engine.dungeon.combat.content import ARMOURS, SHIELDS, SKILLS, SPELLS, WEAPONS
from engine.dungeon.effects.terms import When
from engine.dungeon.items.components import Haul, Outcome, Rest
from engine.dungeon.items.content import FIXTURES, ITEMS
from engine.dungeon.terms import Cover, Slot
from game.dungeon.language import _, ngettext
from game.dungeon.words.effects import Cast, deeds_text, dice, effect_clauses, effects_text, reached
from game.dungeon.words.names import counted, listed, name, sentence, signed
from game.words import N_

_TOOLS = {
    "light": N_("Once lit, it drives back the darkness"),
    "rope": N_("It hauls a falling friend to safety, and bridges a gap"),
    "instrument": N_("Rousing Music is played on it"),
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


def sentences(*parts: str | Iterable[str]) -> str:
    """Empty parts are left out."""
    flat = [one for part in parts for one in ([part] if isinstance(part, str) else part)]
    return " ".join(sentence(one) for one in flat if one)


def only_if(holds: object, text: str) -> str:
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
        only_if(weapon.armour, _("{by} to the foe's Armour").format(by=signed(weapon.armour))),
        only_if(weapon.accuracy, _("{by} to its rolls").format(by=signed(weapon.accuracy))),
        only_if(
            weapon.shoots,
            (_("Thrown up to {range}") if weapon.thrown else _("Range {range}")).format(range=reach),
        ),
        only_if(weapon.long, _("Reaches 2 squares, but is at −1 against an adjacent foe")),
        only_if(weapon.hands == 2, _("Two hands")),
        only_if(weapon.versatile, _("One hand or two")),
        only_if(weapon.reloads, _("Must be reloaded")),
        only_if(weapon.noisy, _("Noisy")),
        only_if(weapon.twins, _("Made to be used in pairs")),
        only_if(weapon.swims and not weapon.natural, _("Usable in deep water")),
        *effect_clauses(weapon.effects),
        only_if(
            weapon.manoeuvre,
            _("Manoeuvre: {effects}").format(effects="; ".join(effect_clauses(weapon.manoeuvre))),
        ),
        only_if(weapon.breaks_on > 1, _("Fails a breakage roll on 1–{face}").format(face=weapon.breaks_on)),
    ]


def _armament(key: str) -> list[str]:
    if key in WEAPONS:
        return _weapon(WEAPONS[key])
    if shield := SHIELDS.get(key):
        return [
            _("Blocks a hit on {face}+, except from behind").format(face=shield.blocks_on),
            only_if(shield.melee_only, _("No use against shots")),
            *effect_clauses(shield.effects),
            only_if(
                shield.breaks_on > 1, _("Fails a breakage roll on 1–{face}").format(face=shield.breaks_on)
            ),
        ]
    armour = ARMOURS[key]
    worn = _("{by} Armour").format(by=signed(armour.armour))
    return [worn, only_if(armour.heavy, _("Heavy")), *effect_clauses(armour.effects)]


def item_text(key: str) -> str:
    if key not in ITEMS:
        return sentences(_armament(key))
    item, user = ITEMS[key], _("the user")
    borne = "; ".join(effect_clauses(item.effects))
    if borne and not item.base and item.slot is not Slot.PACK:
        borne = (_("In hand: {effects}") if item.slot is Slot.HANDS else _("Worn: {effects}")).format(
            effects=borne
        )
    return sentences(
        _armament(item.base) if item.base else (),
        _(_TOOLS[item.tool]) if item.tool and item.tool in _TOOLS else "",
        borne,
        only_if(item.deeds, _("One use: {deeds}").format(deeds=deeds_text(item.deeds, Cast(user, user)))),
        only_if(item.veiled, _("What it really is stays hidden until it is identified")),
    ) or _("It is worth {coins}.").format(coins=coins(item.price))


def spell_text(key: str) -> str:
    spell, caster = SPELLS[key], _("the caster")
    whom = reached(spell, caster)
    ward = _("While it lasts, for {whom}: {effects}").format(
        whom=whom, effects="; ".join(effect_clauses(spell.ward))
    )
    return sentences(
        deeds_text(spell.deeds, Cast(whom, caster, spell.lasting)),
        only_if(spell.ward, ward),
        only_if(spell.superior, _("The caster cannot move in the same turn")),
    )


def skill_text(key: str) -> str:
    """What only the computer's creatures get from a skill is left out."""
    skill = SKILLS[key]
    effects = [
        one.model_copy(update={"unless": tuple(when for when in one.unless if when is not When.ARTIFICIAL)})
        for one in skill.effects
        if When.ARTIFICIAL not in one.when
    ]
    supply = _("A spellcaster begins each adventure with: {items}.")
    if not skill.supplies_casters:
        supply = _("Begins each adventure with: {items}.")
    items = listed((name(f"item:{one}") for one in skill.supplies), alternatives=True)
    needs = listed(f"{name(f'attribute:{one}')} {least}" for one, least in skill.needs.items())
    parts = [
        effects_text(effects) if effects else "",
        only_if(skill.hates, _("The faction: {faction}.").format(faction=name(f"faction:{skill.hates}"))),
        only_if(skill.supplies, supply.format(items=items)),
        only_if(skill.forfeit, _("Lost for the adventure on failing a test of Courage.")),
        only_if(skill.needs, _("Needs {attributes}.").format(attributes=needs)),
        only_if(skill.costly, _("Used only when declared.")),
    ]
    return " ".join(filter(None, parts))


def haul_parts(haul: Haul) -> list[str]:
    purse = coins(haul.coins) if haul.coins else ""
    if haul.coin_dice:
        purse = _("{dice} of coins").format(dice=dice(haul.coin_dice)) + only_if(
            haul.coins, f" + {haul.coins}"
        )
    return [*filter(None, [purse, counted(haul.items)]), *(_(_DRAWS[deck]) for deck in haul.draws)]


def outcome_text(row: Outcome) -> str:
    """One row of a fixture's table."""
    hero = _("the hero")
    parts = [
        listed(haul_parts(row)),
        deeds_text(row.deeds, Cast(hero, hero)),
        only_if(row.fortune, _("{by} Fortune").format(by=signed(row.fortune))),
        only_if(row.trap, _("perhaps a trap")),
        only_if(row.wakes, _("creatures wake")),
        only_if(row.shows_doors, _("the secret doors of the known rooms are shown")),
        only_if(row.identifies, _("all that the party carries is identified")),
        only_if(row.shared, _("each other hero may have the same")),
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
    if kind.group == "cell":
        return _("A barred trapdoor. An action beside it frees the captive, who joins the party at once.")
    if kind.rest:
        return _rest_text(kind.rest)
    roll = dice(kind.dice) + (f" + {name(f'attribute:{kind.attribute}')}" if kind.attribute else "")
    use = {
        "examine": _("Examine it once: roll {roll}"),
        "enter": _("Whoever steps on it rolls {roll}"),
        "talk": _("Persuade with Intelligence or threaten with Strength, against {wits}"),
    }[kind.trigger]
    return sentences(
        {Cover.NONE: "", Cover.LIGHT: _("Light cover"), Cover.HEAVY: _("Heavy cover")}[kind.cover],
        only_if(kind.impassable, _("Impassable")),
        only_if(kind.movable, _("It can be pushed")),
        only_if(kind.quiet, _("No encounter is played in its room")),
        use.format(roll=roll, wits=kind.wits),
    )


def _rest_text(rest: Rest) -> str:
    if rest.whole:
        return _(
            "Out of combat, each hero may spend an action here once, to recover all Vitality, Mana, Fortune "
            "and casts of spells. Its companions recover with it."
        )
    return _(
        "Out of combat, each hero may spend an action here once, to recover {vitality} Vitality, {mana} Mana "
        "and {fortune} Fortune."
    ).format(vitality=rest.vitality, mana=rest.mana, fortune=rest.fortune)


def fixture_text(key: str) -> str:
    return "\n".join([fixture_use(key), *(f"{roll}: {text}." for roll, text in outcomes(key))])
