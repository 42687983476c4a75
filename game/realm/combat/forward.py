"""Carries a battle forward by its events, for when the view has already moved on."""

from collections.abc import Collection, Iterable
from copy import copy
from dataclasses import fields, replace
from typing import Any

from engine import Event
from engine.realm import events as e
from engine.realm.combat import sheets
from engine.realm.state import Battle, Fighter, Sheet
from engine.realm.terms import MIST, ChitState, DiceTable, Stage, Weight
from engine.realm.views import CastingView
from game.realm.combat.fight import Fight, fresh_fighter


def after(before: Fight, events: Iterable[Event]) -> Fight:
    fight = Fight(*(copy(getattr(before, field.name)) for field in fields(Fight)))
    for event in events:
        _take_sides(fight, event)
        _move_counters(fight, event)
        _change_people(fight, event)
        _follow_spells(fight, event)
        _change_shapes(fight, event)
    return fight


def _take_sides(fight: Fight, event: Event) -> None:
    match event:
        case e.RoundBegan():
            _begin_round(fight, event.round)
        case e.Lured() | e.Assigned():
            _unassign(fight, event.monsters)
            fight.attackers[event.who] = (*fight.attackers.get(event.who, ()), *event.monsters)
        case e.Deployed():
            _deploy(fight, event.hireling, event.target)
            fight.stage = Stage.DEPLOYMENT
        case e.Roused():
            for native in event.natives:
                _deploy(fight, native, event.who)
            fight.watchful -= set(event.natives)
        case e.RiderSingledOut() if event.who in fight.fighters:
            _fighter(fight, event.who, riders=(*fight.fighters[event.who].riders, event.target))
        case e.Charged():
            _fighter(fight, event.who, target=event.target, charge=event.piece)
        case e.RanAway():
            fight.stage = Stage.ENCOUNTER
            _depart(fight, event.who)
        case e.FlewAway() | e.Teleported():
            _depart(fight, event.who)
        case e.ControlTaken():
            fight.employers |= dict.fromkeys(event.monsters, event.who)
            _unassign(fight, event.monsters)
        case e.Targeted():
            fight.stage = Stage.TARGETS
            _fighter(fight, event.who, target=event.target)
        case e.Battling():
            fight.battling[event.who] = (*fight.battling.get(event.who, ()), event.group)
        case e.Unhired() if event.reason != "killed":
            fight.employers = {name: by for name, by in fight.employers.items() if name not in event.natives}
            fight.hidden -= set(event.natives)


def _move_counters(fight: Fight, event: Event) -> None:
    match event:
        case e.SheetsRevealed():
            fight.stage, fight.dark = Stage.RESULTS, frozenset(event.dark)
            fight.attackers = {sheet.owner: sheet.attackers for sheet in event.sheets}
            fight.lanes = {sheet.owner: dict(sheet.lanes) for sheet in event.sheets}
            fight.aims = {sheet.owner: sheet.target for sheet in event.sheets}
        case e.Repositioned():
            moved = {counter: lane for counter, _was, lane in event.moves}
            fight.lanes[event.owner] = fight.lanes.get(event.owner, {}) | moved
        case e.FoesAlerted() | e.SidesRolled():
            fight.dark = frozenset(event.dark)
        case e.TacticsRolled():
            fight.dark ^= set(event.flipped)
        case e.PlayShifted() if play := fight.play_of(event.who):
            attacking = event.what == "attack"
            play = (
                replace(play, attack_lane=event.lane)
                if attacking
                else replace(play, maneuver_lane=event.lane)
            )
            _fighter(fight, event.who, play=play)
        case e.Seized() if event.monster in fight.fighters:
            _fighter(fight, event.monster, holding=event.who)
        case e.Seized():
            fight.dark |= {event.monster}
            fight.grips[event.monster] = event.who
        case e.HorseKilled():
            fight.fallen |= {event.horse}
            _item(fight, event.who, event.horse, active=False)
        case e.DenizenKilled():
            fight.fallen |= set(fight.counters_of([event.denizen]))
        case e.Died():
            fight.fallen |= {event.who}


def _change_people(fight: Fight, event: Event) -> None:
    match event:
        case e.PlayRevealed():
            fight.stage = Stage.RESULTS
            _fighter(fight, event.who, play=event.play, target=event.target)
        case e.Unhidden():
            fight.hidden -= {event.who}
        case e.WentBerserk():
            _individual(fight, event.who, berserk=True, vulnerability=Weight.T)
        case e.WeaponTurned():
            _item(fight, event.who, event.weapon, alerted=event.alerted)
        case e.ArmorHarmed():
            _item(fight, event.who, event.armor, damaged=True, active=not event.destroyed)
        case e.Hit(outcome="wounded") if event.target in fight.fighters:
            _fighter(fight, event.target, wounds=fight.fighters[event.target].wounds + 1)
        case e.Rolled(table=DiceTable.SERIOUS_WOUND) if event.who in fight.fighters:
            _fighter(fight, event.who, wounds=fight.fighters[event.who].wounds + event.amount)
        case e.ChitChanged() if event.who in fight.individuals:
            _individual(fight, event.who, chits={**fight.individuals[event.who].chits, event.chit: event.now})
            if event.now is ChitState.WOUNDED and event.who in fight.fighters:
                _fighter(fight, event.who, wounds=max(0, fight.fighters[event.who].wounds - 1))


def _follow_spells(fight: Fight, event: Event) -> None:
    """Events name a spell by its caster and its card; his latest is the one meant."""
    if not isinstance(event, e.SpellCast | e.SpellAimed | e.SpellTookHold | e.SpellEnded):
        return
    castings = list(fight.castings)
    same = next((c for c in reversed(castings) if (c.who, c.spell) == (event.who, event.spell)), None)
    if same and (not isinstance(event, e.SpellCast) or same.piece == event.piece):
        castings.remove(same)
    match event:
        case e.SpellCast():
            fight.stage = Stage.ENCOUNTER
            cast = event.spell, event.who, event.piece, event.time
            castings.append(CastingView("", *cast, (), (), (), True, False, None, None))
        case e.SpellAimed() if same:
            fight.stage = Stage.TARGETS
            castings.append(replace(same, targets=event.targets))
        case e.SpellTookHold() if same:
            on = () if fight.variant.is_attack(event.spell) else event.targets
            castings.append(
                replace(same, targets=event.targets, bearers=on, working=on, pending=False, energized=True)
            )
    fight.castings = tuple(castings)


def _change_shapes(fight: Fight, event: Event) -> None:
    match event:
        case e.Transmorphized():
            fight.altered.pop(event.who, None)
            fight.forms.pop(event.who, None)
            fight.forms |= {event.who: event.form} if event.form else {}
            if event.form == MIST:
                fight.attackers.pop(event.who, None)
                _unassign(fight, [event.who])
        case e.Absorbed():
            _depart(fight, event.monster)
        case e.MonsterFreed() if event.clearing == fight.clearing and event.monster not in fight.denizens:
            fight.denizens += (event.monster,)


def _depart(fight: Fight, name: str) -> None:
    fight.attackers.pop(name, None)
    for rival in fight.aiming_at(name):
        _fighter(fight, rival, target=None)
    if name in fight.fighters:
        _fighter(fight, name, ran=True)
    else:
        fight.denizens = tuple(other for other in fight.denizens if other != name)
        fight.lanes.pop(name, None)
        fight.grips.pop(name, None)
        _unassign(fight, [name])


def _deploy(fight: Fight, attacker: str, target: str) -> None:
    """The engine says who is drawn off which sheet."""
    laid = {owner: Sheet(list(names)) for owner, names in fight.attackers.items()}
    fighters = {name: Fighter() for name in fight.fighters}
    battle = Battle(clearing=fight.clearing, fighters=fighters, sheets=laid, grips=fight.grips)
    sheets.deploy(battle, attacker, target)
    fight.attackers = {owner: tuple(sheet.attackers) for owner, sheet in battle.sheets.items()}


def _begin_round(fight: Fight, number: int) -> None:
    """8.3.1, 8.6."""
    gone, fight.calm = fight.fallen, False
    fight.watchful = fight.forestalled = frozenset()
    fight.round, fight.stage, fight.lanes, fight.aims = number, Stage.LURING, {}, {}
    fight.denizens = tuple(name for name in fight.denizens if name not in gone)
    fight.mounts = {rider: horse for rider, horse in fight.mounts.items() if horse not in gone}
    fight.employers = {name: by for name, by in fight.employers.items() if name not in gone}
    fight.fighters = {
        name: replace(fresh_fighter(fighter.absent or fighter.ran), holding=fighter.holding)
        for name, fighter in fight.fighters.items()
        if name not in gone and (fight.hirelings_of(name) or not (fighter.absent or fighter.ran))
    }
    standing = (*fight.present, *fight.employers)
    fight.grips = {by: held for by, held in fight.grips.items() if by not in gone and held in standing}
    fight.attackers = {name: foes for name, foes in fight.attackers.items() if name in fight.present}
    _unassign(fight, {*gone, *fight.employers})
    for monster, victim in fight.grips.items():
        if not fight.victim_of(monster):
            alone = victim not in fight.fighters and len(fight.holders_of(victim)) == 1
            owner, attacker = (monster, victim) if alone else (victim, monster)
            fight.attackers[owner] = (*fight.attackers.get(owner, ()), attacker)
    walking = {horse for rider, horse in fight.mounts.items() if rider not in fight.employers}
    fight.dark = frozenset(
        name for name in fight.dark - gone - walking if not fight.is_red(name) or name in fight.grips
    )
    fight.fallen = frozenset()


def _unassign(fight: Fight, leaving: Collection[str]) -> None:
    fight.attackers = {
        owner: tuple(name for name in names if name not in leaving)
        for owner, names in fight.attackers.items()
    }


def _fighter(fight: Fight, name: str, **changes: Any) -> None:
    fight.fighters[name] = replace(fight.fighters.get(name) or fresh_fighter(False), **changes)


def _individual(fight: Fight, name: str, **changes: Any) -> None:
    if name in fight.individuals:
        fight.individuals[name] = replace(fight.individuals[name], **changes)


def _item(fight: Fight, name: str, item_id: str, **changes: Any) -> None:
    if who := fight.individuals.get(name):
        items = (replace(item, **changes) if item.id == item_id else item for item in who.belongings)
        _individual(fight, name, belongings=tuple(items))
