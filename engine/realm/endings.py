"""Chapter 9: dying, leaving, and the end of the game."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from engine.core.decisions import Rule
from engine.realm.belongings import abandon, give_up, hand_to_trader, thaw
from engine.realm.combat.sheets import leave_sheet, remove_denizen
from engine.realm.content import ITEMS, MONSTERS, NATIVES, OWNER_OF
from engine.realm.events import BountyWon, DenizenKilled, Died, GameEnded, GoodsLeft, LeftMap, Plundered
from engine.realm.magic.bewitching import castings_on
from engine.realm.magic.breaking import end_spell, end_spells_of, release
from engine.realm.natives.service import take_off_map, unhire
from engine.realm.natives.tasks import expire_tasks, settle_campaigns, tasks_of
from engine.realm.obtaining import seize, stow
from engine.realm.scoring import DEAD_SCORE, score_of
from engine.realm.state import OUT_OF_PLAY, Denizen, Individual, RealmTable, State
from engine.realm.terms import MIST, Period, Standing
from engine.realm.variants import standings
from engine.realm.variants.careers import set_back, settle_careers
from engine.realm.variants.grudges import remember_killing


@dataclass(frozen=True, slots=True)
class Fate:
    """How someone dies, and whose simultaneous blows did it."""

    cause: str
    killers: tuple[str, ...] = ()


def kill_character(table: RealmTable, who: Individual, cause: str) -> Rule[None]:
    yield from slay(table, {who.id: Fate(cause)})


def slay(table: RealmTable, fates: Mapping[str, Fate]) -> Rule[None]:
    """8.7, 9.1.1: characters and denizens die at the same instant, and their killers take the spoils."""
    state = table.state
    state.dying = list(fates)
    fates = {name: Fate(fate.cause, _others(fate.killers, name)) for name, fate in fates.items()}
    heirs = {victim: _heir(table, fate, fates) for victim, fate in fates.items()}
    # Read before anyone dies, since a hireling who falls with his victim is no longer hired.
    groups = {victim: _looting_group(state, fate) for victim, fate in fates.items()}
    # 8.7.2c: of several kills at once, the one worth most counts first.
    for victim, fate in sorted(fates.items(), key=lambda death: -sum(_bounty(state, death[0]))):
        if victim in state.denizens:
            table.emit(DenizenKilled(victim, fate.killers))
        _pay_bounties(table, victim, fate, heirs[victim])
        remember_killing(table, victim, fate.killers)
        _kill_absorbed(table, victim, fate)
    for victim in fates:
        if victim in state.individuals:
            thaw(state.individuals[victim])
    # 9.1.2b: chance decides who picks a new character first.
    characters = table.dice.shuffled(state.individuals[name] for name in fates if name not in state.denizens)
    for victim in fates:
        if victim in state.denizens:
            yield from _kill_denizen(table, victim, heirs[victim] or groups[victim])
    for who in characters:
        yield from _kill_character(table, who, fates[who.id], heirs[who.id] or groups[who.id])
    state.dying = []
    if fates and state.battle:
        state.battle.eventful = True
    if fates:
        settle_campaigns(table)


def _others(killers: tuple[str, ...], victim: str) -> tuple[str, ...]:
    """Nobody earns his own death, or one death twice."""
    return tuple(killer for killer in dict.fromkeys(killers) if killer != victim)


def _kill_absorbed(table: RealmTable, victim: str, fate: Fate) -> None:
    """Absorb Essence 1.1: his monsters die with him; a treasure's only if he has its form."""
    state = table.state
    for casting in castings_on(state, victim):
        monster = casting.targets[0]
        absorbed = monster in MONSTERS and state.denizens[monster].absorbed_by == casting.id
        if absorbed and (casting.piece not in ITEMS or state.figure(victim).form == monster):
            table.emit(DenizenKilled(monster, fate.killers))
            _pay_bounties(table, monster, fate, None, multiplied=False)
            state.denizens[monster] = Denizen(dead=True)
            end_spell(table, casting, "broken")


def _heir(table: RealmTable, fate: Fate, dying: Mapping[str, Fate]) -> Individual | None:
    """8.7.2d, 8.7.3b: the character or leader who takes gold and belongings; between several, by lot."""
    names = dict.fromkeys(OWNER_OF.get(name, name) for name in fate.killers)
    killers = [table.state.individuals[name] for name in names if name in table.state.individuals]
    living = [who for who in killers if who.id not in dying and who.employer not in dying]
    return table.dice.pick(living) if living else None


def _looting_group(state: State, fate: Fate) -> str | None:
    """8.7.5: the group of a living, unhired native among the killers."""
    natives = {name: state.denizens[name] for name in fate.killers if name in NATIVES}
    groups = (NATIVES[name].group for name, native in natives.items() if not (native.employer or native.dead))
    return next(groups, None)


def _bounty(state: State, victim: str) -> tuple[Fraction, Fraction]:
    """Fame and Notoriety."""
    if victim in MONSTERS:
        return Fraction(MONSTERS[victim].fame), Fraction(MONSTERS[victim].notoriety)
    return Fraction(0), Fraction((NATIVES.get(victim) or state.individuals[victim]).notoriety)


def _pay_bounties(
    table: RealmTable, victim: str, fate: Fate, heir: Individual | None, *, multiplied: bool = True
) -> None:
    """8.7.1-3: each killer's share; a character's own kill of a denizen is multiplied by his kills today."""
    state = table.state
    fame, notoriety = _bounty(state, victim)
    for killer in fate.killers:
        hireling = state.denizens.get(OWNER_OF.get(killer, killer))
        if hireling and not hireling.employer:
            continue
        character = state.individuals[hireling.employer or "" if hireling else killer]
        character.kills += not hireling
        kill_number = 0 if hireling else character.kills
        share = Fraction(
            kill_number if kill_number and multiplied and victim in state.denizens else 1, len(fate.killers)
        )
        character.fame += fame * share
        character.notoriety += notoriety * share
        gold = NATIVES[victim].gold if victim in NATIVES and heir and heir.id == killer else 0
        if heir:
            heir.gold += gold
        points = float(fame * share), float(notoriety * share)
        table.emit(BountyWon(character.id, victim, *points, kill_number, killer if hireling else None, gold))


def _despoil(table: RealmTable, victim: Individual, heir: Individual | str | None) -> Rule[None]:
    """8.7.2d, 8.7.4-5: his belongings go to his killer, to an unhired native's group, or to the ground."""
    state = table.state
    if isinstance(heir, Individual) and heir.id in state.individuals and heir.form != MIST:
        heir.gold += victim.gold
        table.emit(Plundered(heir.id, victim.id, victim.gold))
        victim.gold = 0
        for item in list(victim.belongings):
            victim.belongings.remove(item)
            seize(table, heir, victim.id, item)
            yield from stow(table, heir, item)
    elif isinstance(heir, str):
        for item in list(victim.belongings):
            hand_to_trader(state, victim, item, heir)
    else:
        yield from abandon(table, victim, victim.belongings)


def _kill_denizen(table: RealmTable, name: str, heir: Individual | str | None) -> Rule[None]:
    """8.7.6-8."""
    state = table.state
    employer, clearing = state.denizens[name].employer, state.denizens[name].place or ""
    if name in state.individuals:
        yield from _despoil(table, state.individuals[name], heir)
    if employer:
        unhire(table, state.individuals[employer], [name], "killed")
    elif name in NATIVES and NATIVES[name].leader and state.piles[group := NATIVES[name].group]:
        state.piles.setdefault(clearing, []).extend(state.piles[group])
        state.piles[group] = []
        table.emit(GoodsLeft(group, clearing))
    state.denizens[name] = Denizen(dead=True)
    release(table, name)
    if state.battle:
        remove_denizen(state.battle, name)


def _kill_character(
    table: RealmTable, who: Individual, fate: Fate, heir: Individual | str | None
) -> Rule[None]:
    """After a suicide the seat sits out a day (9.2.2a)."""
    state = table.state
    table.emit(Died(who.id, who.seat, fate.cause, fate.killers[0] if fate.killers else None))
    yield from _despoil(table, who, heir)
    if battle := state.battle:
        leave_sheet(battle, who.id)
    set_back(table, who)
    depart(table, who)
    if battle:
        battle.fighters.pop(who.id, None)
        battle.battling.pop(who.id, None)
    seat = state.seats[who.seat]
    seat.standing, seat.score = Standing.DEAD, DEAD_SCORE
    seat.returns_on = state.day + (2 if fate.cause == "suicide" else 1)
    state.fallen.append(who.seat)


def depart(table: RealmTable, who: Individual) -> None:
    """4.6.10h, 7.2.4b, 7.7.4b."""
    end_spells_of(table, who.id)
    for phantom in table.state.phantoms_of(who.id):
        take_off_map(table, phantom)
    expire_tasks(table, who, tasks_of(table.state, who))
    unhire(table, who, table.state.hirelings_of(who.id), "employer-gone")
    take_off_map(table, who)


def leave_map(table: RealmTable, who: Individual) -> None:
    """9.2.2b."""
    state = table.state
    seat = state.seats[who.seat]
    seat.standing, seat.score = Standing.LEFT, score_of(state, who)
    thaw(who)
    for casting in [casting for casting in state.castings if casting.piece in who.belongings]:
        end_spell(table, casting, "broken")
    for item in list(who.belongings):
        give_up(state, who, item, OUT_OF_PLAY)
    depart(table, who)
    table.emit(LeftMap(who.id, who.seat, seat.score.total))


def end_game(table: RealmTable, reason: str) -> None:
    """9.3.1."""
    state = table.state
    for who in state.characters:
        state.seats[who.seat].score = score_of(state, who)
    settle_careers(table)
    state.agenda.clear()
    state.market, state.deal = None, {}
    state.period, state.battle, state.acting, state.waiting = Period.OVER, None, None, []
    table.emit(GameEnded(reason))


def victors(state: State) -> tuple[int, ...]:
    """9.3.2j."""
    return standings.highest(state)


def final_totals(state: State) -> tuple[int, ...]:
    """An average is rounded down."""
    return tuple(map(math.floor, standings.totals(state)))
