"""From a view to the plain values of a round."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from engine.realm.belongings import is_card, slot_of
from engine.realm.board import is_cave
from engine.realm.chances.model import Chits, Figure, Round, Spread, Token, Zone, sides_of
from engine.realm.combat import blows
from engine.realm.combat.blows import Blow, Guard, Maneuver
from engine.realm.combat.layout import body_of, spread
from engine.realm.combat.sheets import is_tremendous
from engine.realm.combat.stalling import ROUNDS_TO_TIRE
from engine.realm.components import Counter
from engine.realm.content import (
    ACTION_CHITS,
    COUNTERS,
    CREATURES,
    ITEMS,
    NATIVES,
    PART_OF,
    STEED_OF,
    hardiness,
    kind_of,
    table_row,
)
from engine.realm.effects import Roll, effects_from
from engine.realm.magic.bewitching import WARDS
from engine.realm.magic.colours import SOURCE_CARDS
from engine.realm.magic.pit import quails
from engine.realm.odds import raw_chances, total_chances
from engine.realm.state import Play
from engine.realm.terms import MIST, SPELL, Action, ChitState, DiceTable, Lane
from engine.realm.variants import BASIC_GAME, Variant, riding
from engine.realm.variants.ambushes import shoots
from engine.realm.variants.fumbles import is_blunted
from engine.realm.views import BattleView, CastingView, IndividualView, ItemView, View

USABLE = (ChitState.ACTIVE, ChitState.ALERTED)
_IN_PLAY = (*USABLE, ChitState.ENCHANTED)


def battle_in(view: View) -> BattleView:
    assert view.battle is not None
    return view.battle


def form_of(view: View, name: str) -> str | None:
    figure = view.individuals.get(name) or view.denizens.get(name)
    return figure.form if figure else None


def values_of_counter(view: View, name: str) -> Counter:
    return view.counters.get(name) or CREATURES.get(form_of(view, name) or "") or COUNTERS[name]


def mount_of(view: View, name: str, clearing: str) -> str | None:
    return None if is_cave(clearing) or form_of(view, name) else view.denizens[name].horse


def counters_of(view: View, names: Iterable[str], clearing: str) -> list[str]:
    """Each denizen with its head, club or horse."""
    sets = (
        (name, None if form_of(view, name) else PART_OF.get(name) or mount_of(view, name, clearing))
        for name in names
    )
    return [counter for counters in sets for counter in counters if counter]


def spells_on(view: View, name: str) -> list[str]:
    return [casting.spell for casting in view.castings if name in casting.working]


def can_fight(view: View, name: str) -> bool:
    return form_of(view, name) != MIST and "peace" not in spells_on(view, name)


def may_strike(view: View, denizen: str, target: str) -> bool:
    """8.4.4e."""
    sources = view.individuals[target].sources if target in view.individuals else spells_on(view, target)
    warded = any(effect.wards_off(kind_of(denizen)) for effect in effects_from(sources))
    forestalled = view.battle is not None and denizen in view.battle.forestalled
    return can_fight(view, denizen) and not warded and not forestalled


def weapon_of(who: IndividualView) -> ItemView | None:
    return next((item for item in who.belongings if item.active and slot_of(item.id) == "weapon"), None)


def attack_spell(view: View, name: str) -> CastingView | None:
    cast = battle_in(view).fighters[name].casting
    return next((one for one in view.castings if one.id == cast and view.variant.is_attack(one.spell)), None)


@lru_cache(maxsize=1024)
def missile_shifts(roller: str, sources: tuple[str, ...], weapon: str | None, *, spell: bool) -> Spread:
    """The Magic Wand's owner picks a 1 for his spell."""
    effects = effects_from(sources)
    red = 1 if spell and any(effect.picks_red_die for effect in effects) else None
    roll = Roll(DiceTable.MISSILE, "", kind_of(weapon) if weapon and not spell else None)
    totals = total_chances(effects, roll, roller, red).items()
    return tuple((table_row(roll.table, total).amount, chance) for total, chance in totals if chance)


@lru_cache(maxsize=1024)
def harm_rolls(
    roller: str, sources: tuple[str, ...], weapon: str | None, *, spell: bool, missile: bool, rolled: bool
) -> Spread:
    """For `Figure.missile`."""
    if not rolled:
        return missile_shifts(roller, sources, weapon, spell=spell)
    effects = effects_from(sources)
    red = 1 if spell and missile and any(effect.picks_red_die for effect in effects) else None
    on = DiceTable.MISSILE if missile else DiceTable.FUMBLE
    return tuple(
        raw_chances(
            effects, Roll(on, "", kind_of(weapon) if weapon and not spell else None), roller, red
        ).items()
    )


@lru_cache(maxsize=256)
def serious_wounds(sources: tuple[str, ...]) -> Spread:
    totals = total_chances(effects_from(sources), Roll(DiceTable.SERIOUS_WOUND, ""))
    return tuple((total, chance) for total, chance in totals.items() if chance)


@lru_cache(maxsize=256)
def pit_totals(sources: tuple[str, ...], wanted: int = 6) -> Spread:
    """The Magic Wand's owner picks a 6 for himself, and a 1 for another."""
    effects = effects_from(sources)
    red = wanted if any(effect.picks_red_die for effect in effects) else None
    totals = total_chances(effects, Roll(DiceTable.POWER_OF_THE_PIT, ""), red=red)
    return tuple((total, chance) for total, chance in totals.items() if chance)


def denizen_figure(view: View, name: str, clearing: str, around: Sequence[str] = ()) -> Figure:
    """`around` are the cards that work on everyone in the clearing."""
    denizen, shape = view.denizens[name], form_of(view, name) or name
    sources = (*around, *spells_on(view, name))
    rolled, archer = view.variant.optional_combat, shape in NATIVES and NATIVES[shape].missile
    return Figure(
        Guard(*hardiness(shape), rolled=rolled),
        denizen.employer,
        mount_of(view, name, clearing),
        denizen.hidden,
        warded=any(spell in WARDS for spell in sources),
        grips=is_tremendous(shape),
        missile=harm_rolls(name, sources, None, spell=False, missile=archer, rolled=rolled),
        pit=pit_totals(sources),
    )


def _chits_of(who: IndividualView) -> Chits | None:
    if who.form or any(effect.mends_wounds for effect in who.effects):
        return None
    unwounded = [chit for chit, now in who.chits.items() if now in (*_IN_PLAY, ChitState.FATIGUED)]
    return Chits(
        frozenset(unwounded),
        frozenset(chit for chit in unwounded if quails(who.values_of(chit))),
        frozenset(chit for chit in unwounded if who.chits[chit] in _IN_PLAY and ACTION_CHITS[chit].effort),
        frozenset(chit for chit in unwounded if who.chits[chit] in USABLE and who.values_of(chit).magic_type),
    )


def character_figure(
    who: IndividualView, play: Play, wounds: int = 0, variant: Variant = BASIC_GAME, *, striking: bool = False
) -> Figure:
    """His spell is taken for a missile unless it is `striking`."""
    armor = [item for item in who.belongings if item.active and ITEMS[item.id].armor and not who.form]
    padded = any(effect.armor_stops_wounds for effect in who.effects)
    bare = Guard(who.vulnerability, False, tuple(item.id for item in armor), play.shield_lane, padded)
    guard = Guard(*hardiness(who.form)) if who.form else bare._replace(hardy=variant.serious_wounds)
    weapon, spell, rolled = weapon_of(who), play.attack == SPELL, variant.optional_combat
    held = weapon.id if weapon else None
    missile = not striking if spell else not who.form and shoots(held)
    return Figure(
        guard._replace(rolled=rolled),
        who.id,
        STEED_OF.get(play.maneuver or ""),
        who.hidden,
        warded=any(source in WARDS for source in who.sources),
        missile=harm_rolls(who.id, who.sources, held, spell=spell, missile=missile, rolled=rolled),
        pit=pit_totals(who.sources),
        wished=who.wished_strength and not who.form,
        lives=tuple((item.id, 1 if item.damaged or is_card(item.id) else 2) for item in armor),
        chits=_chits_of(who),
        wounds=wounds,
        defies_curses=any(effect.defies_curses for effect in who.effects),
        is_character=True,
        serious=serious_wounds(who.sources) if variant.serious_wounds else (),
        own_pit=pit_totals(who.sources, 1) if variant.power_of_the_pit else (),
    )


def blows_of(view: View, name: str, play: Play, targets: Sequence[str]) -> list[Blow]:
    """A character's: by a spell, by his form, or with his weapon."""
    who, weapon = view.individuals[name], weapon_of(view.individuals[name])
    if not targets or not can_fight(view, name):
        return []
    if play.attack == SPELL:
        casting = attack_spell(view, name)
        if not (casting and play.attack_lane):
            return []
        blunted = is_blunted(view.variant, casting.spell, casting.piece, casting.time)
        return blows.spell_blows(
            name, casting.spell, casting.time, targets, play.attack_lane, blunted=blunted
        )
    if who.form:
        return blows.form_blows(name, targets[0], play, fiery=view.variant.dragon_heads)
    if not (play.attack and play.attack_lane):
        return []
    held, alerted = (weapon.id, weapon.alerted) if weapon else (None, False)
    values, effects = who.values_of(play.attack), effects_from(who.weapon_sources)
    return [blows.weapon_blow(name, targets[0], play.attack_lane, values, held, alerted, effects)]


def _zones_of_sheet(view: View, owner: str, placed: Mapping[str, Lane]) -> Iterable[Zone]:
    """8.4.2f. Counters that lie in no lane yet, or unseen, are spread: the die makes every lane as likely."""
    battle = battle_in(view)
    sheet = battle.sheets.get(owner)
    attackers, lanes = (sheet.attackers, {**sheet.lanes, **placed}) if sheet else ((), dict(placed))
    parts, aims = [list(attackers)], dict.fromkeys(attackers, owner)
    if owner in view.denizens:
        target = (sheet and sheet.target) or next(
            reversed(attackers if sheet and not sheet.lanes else ()), ""
        )
        aims[owner] = battle.grips.get(owner, target)
        parts = [[owner], [target] * (target in attackers), [name for name in attackers if name != target]]
    for names in filter(None, parts):
        counters = counters_of(view, names, battle.clearing)
        lying = lanes if all(counter in lanes for counter in counters) else spread(counters)
        tokens = []
        for counter in counters:
            aim = aims[body_of(counter)]
            struck = aim if aim and may_strike(view, body_of(counter), aim) else None
            sides = sides_of(counter, values_of_counter(view, counter), struck)
            tokens.append(Token(sides, lying[counter], counter in battle.dark))
        yield Zone(tuple(tokens), steady=names == [owner] and bool(view.denizens[owner].employer))


def all_zones(view: View, targets: Iterable[str], placed: Mapping[str, Lane]) -> list[Zone]:
    """Those of every sheet, and of the sheets that his `targets` have yet to be given (8.4.5o)."""
    sheets = battle_in(view).sheets
    seated = {name for sheet in sheets.values() for name in sheet.attackers}
    loose = [name for name in targets if name in view.denizens and name not in seated]
    owners = dict.fromkeys((*sheets, *loose))
    return [zone for owner in owners for zone in _zones_of_sheet(view, owner, placed)]


def _bearing_on(names: Iterable[str], zones: Sequence[Zone], own: Sequence[Blow], who: str) -> set[str]:
    """These, and all whose fates can change theirs. The Pit may swallow anyone."""
    counters = [token.sides for zone in zones for token in zone.tokens]
    aims = [(sides.body, sides.target) for sides in counters] + [(who, blow.target) for blow in own]
    bearing = set(names)
    for sides in counters:
        if (blow := sides.blows[False][Lane.THRUST]) and blow.special == "power_of_the_pit":
            bearing.add(blow.target)
    while more := {body for body, target in aims if target in bearing} - bearing:
        bearing |= more
    return bearing


def round_of(
    view: View,
    name: str,
    play: Play,
    targets: Sequence[str],
    zones: Sequence[Zone],
    watched: Iterable[str] = (),
    riders: Sequence[str] | None = None,
) -> Round:
    """As much of the round as bears on a character, his targets and those `watched`.

    `riders` are the mounted targets whose horses he passes by, if not those that he has said.
    """
    battle, who = battle_in(view), view.individuals[name]
    own, fighter = blows_of(view, name, play, targets), battle.fighters[name]
    own = riding.aimed(own, fighter.riders if riders is None else riders)
    striking = not all(blow.missile for blow in own)
    bearing = _bearing_on((name, *targets, *watched), zones, own, name)
    kept = []
    for zone in zones:
        tokens = tuple(
            token if token.sides.target in (None, *bearing) else muted(view, token)
            for token in zone.tokens
            if token.sides.body in bearing
        )
        kept += [Zone(tokens, zone.steady)] * bool(tokens)
    around = [card for card in who.sources if card in SOURCE_CARDS and not fighter.absent]
    figures = {
        one: denizen_figure(view, one, battle.clearing, around)
        if one in view.denizens
        else character_figure(
            view.individuals[one],
            play if one == name else Play(),
            battle.fighters[one].wounds,
            view.variant,
            striking=striking,
        )
        for one in sorted(bearing)
    }
    evasion = who.values_of(play.maneuver) if play.maneuver else None
    shifts = {effect.shifts for effect in who.effects if effect.shifts}
    casting = any(one.casting for one in battle.fighters.values())
    return Round(
        name,
        figures,
        tuple(kept),
        battle.round == 1,
        tuple(own),
        Maneuver(play.maneuver_lane, evasion.time) if evasion and play.maneuver_lane else None,
        {holder: victim for holder, victim in battle.grips.items() if holder in bearing},
        frozenset(shifts - {"maneuver"} if evasion and evasion.action is Action.DUCK else shifts),
        tiring=fighter.stalled + 1 >= ROUNDS_TO_TIRE and not casting,
        own=Maneuver(play.own_lane, who.values_of(play.own).time) if play.own and play.own_lane else None,
    )


def muted(view: View, token: Token) -> Token:
    """Without its blow."""
    name = token.sides.name
    return token._replace(sides=sides_of(name, values_of_counter(view, name), None))
