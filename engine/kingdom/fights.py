"""Fights against enemies, and duels."""

from dataclasses import replace

from engine.core.decisions import DONE, Option, Rule
from engine.kingdom import blows, cards, casting, counters, moving
from engine.kingdom import events as e
from engine.kingdom.asking import Ask, ask, pawn_of
from engine.kingdom.content import DEED_OF, FOES
from engine.kingdom.kit import NEVER, kit_of
from engine.kingdom.state import NO_CHARMS, Fight, Hero, KingdomTable, State
from engine.kingdom.striking import (
    blow_of,
    change_die,
    fight_of,
    foe_of,
    hurt_foe,
    is_over,
    reroll_worst,
    rival_of,
)
from engine.kingdom.terms import Ability, Deed, Moment

_DONE = Option(DONE)


def fight_foes(
    table: KingdomTable, hero: Hero, name: str, number: int, *, surprise: bool = False
) -> Rule[bool]:
    """Combat: the sides attack by turns, the hero first unless surprised. Says whether the hero won."""
    state, foe = table.state, FOES[name]
    first = None if surprise or foe.ability is Ability.FIRST_STRIKE else hero.seat
    state.fight = fight = Fight(hero.seat, name, None, number, number * foe.life, surprise, first)
    table.emit(e.FightBegan(hero.seat, name, number, surprise))
    yield from _window(table, hero, Moment.BEFORE_FIGHT)
    while not is_over(state):
        fight.have_cast = ()
        yield from _enemy_phase(table, hero) if fight.striker is None else _attack_phase(table, hero)
        fight.striker = hero.seat if fight.striker is None else None
    yield from _end(table, [hero])
    return not fight.life


def duel(table: KingdomTable, hero: Hero, rival: Hero) -> Rule[None]:
    """Duels: the challenger strikes first, nobody runs, and the winner may take one card."""
    state = table.state
    state.fight = fight = Fight(hero.seat, rival=rival.seat, striker=hero.seat)
    table.emit(e.DuelBegan(hero.seat, rival.seat))
    for each in (hero, rival):
        yield from _window(table, each, Moment.BEFORE_FIGHT)
    striker, other = hero, rival
    while not is_over(state):
        fight.striker, fight.have_cast = striker.seat, ()
        yield from _attack_phase(table, striker)
        striker, other = other, striker
    yield from _end(table, [hero, rival])
    if fight.fled is None:
        yield from _plunder(table, *((hero, rival) if hero.hearts else (rival, hero)))


def _plunder(table: KingdomTable, winner: Hero, loser: Hero) -> Rule[None]:
    spoils = [*loser.cards, *([loser.legend] if loser.legend and not winner.legend else [])]
    if spoils and (card := (yield from ask(winner.seat, Ask.PICK, [*cards.taking(spoils), _DONE])).piece):
        if card == loser.legend:
            loser.legend = None
        cards.part_with(table, loser, card)
        cards.gain(table, winner, card, "duel")
        yield from cards.keep_limits(table, winner)


def _end(table: KingdomTable, heroes: list[Hero]) -> Rule[None]:
    state = table.state
    fled = fight_of(state).fled
    state.fight, state.turn.moment = None, Moment.AFTER_MOVE
    for hero in heroes:
        hero.charms = NO_CHARMS
        table.emit(e.FightEnded(hero.seat, "fled" if hero.seat == fled else "won" if hero.hearts else "died"))
    if fled is not None:
        yield from moving.retreat(table, state.heroes[fled])
        if fled == state.turn.seat:
            state.turn.done.append("retreat")


def _attack_phase(table: KingdomTable, hero: Hero) -> Rule[None]:
    """A hero who fails to flee chooses again. One who changes gear gives up the attack."""
    state = table.state
    fight = fight_of(state)
    state.turn.moment = Moment.BEFORE_ATTACK
    safe = hero.hearts > _dice_against(state, hero)
    if not safe:
        fight.pressing = tuple([seat for seat in fight.pressing if seat != hero.seat])
    while hero.seat not in fight.pressing:
        option = yield from ask(hero.seat, Ask.FIGHT, _tactics(state, hero))
        if option.id == "attack":
            break
        if option.id == "press":
            fight.pressing += (hero.seat,)
        elif option.id == "flee":
            _flee(table, hero, int(option.detail("needs") or 0))
        else:
            yield from casting.play(table, hero, option)
        if is_over(state) or option.verb in casting.GEAR_VERBS:
            return
    yield from _attack(table, hero)


def _tactics(state: State, hero: Hero) -> list[Option]:
    options = [Option("attack", pawn_of(hero.seat), "foe")]
    if hero.hearts > _dice_against(state, hero):
        options.append(Option("press"))
    if needs := blows.roll_to_flee(kit_of(hero), foe_of(state)):
        options.append(Option("flee", details=(("needs", needs),)))
    return options + casting.free_options(state, hero)


def _dice_against(state: State, hero: Hero) -> int:
    if rival := rival_of(state, hero):
        return blows.hero_dice(kit_of(rival), rival.charms.dice, hero.charms.hex)
    return blows.foe_dice(FOES[str(fight_of(state).foe)], fight_of(state).life, hero.charms.hex)


def _flee(table: KingdomTable, hero: Hero, needs: int) -> None:
    """Fleeing: one die against Perseverance. Failing costs a heart, which nothing saves."""
    die = table.dice.die()
    table.emit(e.FlightTried(hero.seat, die, needs, die >= needs))
    if die >= needs:
        fight_of(table.state).fled = hero.seat
    else:
        counters.change_hearts(table, hero, -1, "flight")


def _attack(table: KingdomTable, hero: Hero) -> Rule[None]:
    state, kit = table.state, kit_of(hero)
    fight, rival = fight_of(state), rival_of(state, hero)
    if rival:
        yield from _window(table, rival, Moment.BEFORE_DEFENCE)
        if is_over(state):
            return
    fight.dice = _throw(table, blows.hero_dice(kit, hero.charms.dice, rival.charms.hex if rival else 0))
    if hero.charms.dice:
        hero.charms = replace(hero.charms, dice=0)
    table.emit(e.Attacked(hero.seat, fight.dice))
    reroll_worst(table, hero, kit.rerolls)
    yield from _window(table, hero, Moment.AFTER_ATTACK)
    if is_over(state):
        return
    hits = _boost(table, hero)
    if rival:
        yield from _defend(table, rival, hits)
    else:
        hurt_foe(table, hero, hits)


def _boost(table: KingdomTable, hero: Hero) -> int:
    blow, unraised = blow_of(table.state, hero), list(fight_of(table.state).dice)
    for face, boost in blow.boosted:
        index = unraised.index(face)
        unraised[index] = 0
        change_die(table, hero, index, min(6, face + boost), rerolled=False)
    if blow.unspent != hero.charms.boosts:
        hero.charms = replace(hero.charms, boosts=blow.unspent)
    return blow.hits


def _enemy_phase(table: KingdomTable, hero: Hero) -> Rule[None]:
    state = table.state
    fight = fight_of(state)
    yield from _window(table, hero, Moment.BEFORE_DEFENCE)
    if fight.foe and not is_over(state):
        fight.dice = _throw(table, _dice_against(state, hero))
        hits = sum([die >= FOES[fight.foe].wounds_on for die in fight.dice])
        table.emit(e.FoeAttacked(hero.seat, fight.foe, fight.dice, hits))
        yield from _defend(table, hero, hits)


def _defend(table: KingdomTable, hero: Hero, hits: int) -> Rule[None]:
    """Armour rolls for each hit and a shield once. Then an object or a spell may stop more."""
    state, kit = table.state, kit_of(hero)
    fight, foe = fight_of(state), foe_of(state)
    fight.hits = hits
    save, block = blows.guard_against(kit, foe)
    for by, needs in (("armour", save), ("shield", block)):
        if fight.hits and needs < NEVER:
            dice = _throw(table, fight.hits if by == "armour" else 1)
            _stop(table, hero, by, sum([die >= needs for die in dice]), dice)
    _stop(table, hero, "legend", kit.cancel)
    if fight.hits > hero.charms.ward:
        yield from _window(table, hero, Moment.UNDER_ATTACK)
    if hero.charms.ward:
        _stop(table, hero, "ward", hero.charms.ward)
        hero.charms = replace(hero.charms, ward=0)
    wounds, fight.hits = fight.hits, 0
    state.turn.moment = Moment.AFTER_DEFENCE
    counters.change_hearts(table, hero, -wounds, fight.foe or "duel")
    if wounds and hero.hearts and foe and fight.foe:
        if (life := blows.life_regained(foe, fight.life)) > fight.life:
            fight.life = life
            table.emit(e.Regenerated(fight.foe, life))
        if foe.ability is Ability.DRAIN:
            yield from counters.drain(table, hero, 1, fight.foe)
    yield from _window(table, hero, Moment.AFTER_DEFENCE)


def _stop(table: KingdomTable, hero: Hero, by: str, hits: int, dice: tuple[int, ...] = ()) -> None:
    fight = fight_of(table.state)
    stopped = min(hits, fight.hits)
    if stopped or dice:
        fight.hits -= stopped
        table.emit(e.Defended(hero.seat, by, dice, stopped))


def _throw(table: KingdomTable, count: int) -> tuple[int, ...]:
    return tuple([table.dice.die() for _ in range(count)])


def _window(table: KingdomTable, hero: Hero, moment: Moment) -> Rule[None]:
    """Spells: a chance to cast, which a hero who presses on forgoes unless about to die."""
    state = table.state
    fight = fight_of(state)
    state.turn.moment = moment
    while not is_over(state) and (hero.seat not in fight.pressing or fight.hits >= hero.hearts):
        options = casting.card_options(state, hero)
        if not options:
            return
        routine = None if _is_telling(state, hero, {DEED_OF[str(one.piece)] for one in options}) else DONE
        option = yield from ask(hero.seat, Ask.CAST, [*options, _DONE], routine=routine)
        if option.id == DONE:
            return
        yield from casting.play(table, hero, option)


def _is_telling(state: State, hero: Hero, deeds: set[Deed]) -> bool:
    """Whether one of these could change the dice on the table, or head off an attack that could kill."""
    fight, foe = fight_of(state), foe_of(state)
    if state.turn.moment is Moment.BEFORE_DEFENCE:
        deadly = _dice_against(state, hero) >= hero.hearts
        return deadly and not deeds.isdisjoint((Deed.ESCAPE, Deed.SMITE, Deed.HEX))
    if state.turn.moment is Moment.UNDER_ATTACK:
        dying = fight.hits - hero.charms.ward >= hero.hearts
        return Deed.WARD in deeds or (dying and not deeds.isdisjoint((Deed.HEAL, Deed.RESTORE)))
    if state.turn.moment is Moment.AFTER_ATTACK and not deeds.isdisjoint((Deed.RETRY, Deed.SHARPEN)):
        most = blows.most_hits(len(fight.dice), blows.resistance_of(foe))
        return blow_of(state, hero).hits < (min(most, fight.life) if foe else most)
    return False
