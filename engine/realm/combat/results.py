"""8.4.6, 8.4.8: revealing the plays, and finding what hits."""

from engine.core.decisions import Rule
from engine.realm.asking import Ask, ask
from engine.realm.belongings import active_in
from engine.realm.combat import blows, sheets
from engine.realm.combat.attacks import all_blows, as_it_hits, maneuver_of
from engine.realm.combat.harm import inflict, turn_attackers_weapon
from engine.realm.combat.layout import body_of, zones
from engine.realm.combat.melee import seat_targets
from engine.realm.combat.sheets import battle_of, controller, is_fickle, present
from engine.realm.combat.shifting import shift_plays
from engine.realm.combat.stalling import count_stalling, tire_out
from engine.realm.content import table_row
from engine.realm.day.activities import side_options, turn_weapon
from engine.realm.events import (
    AttackCancelled,
    LaidSheet,
    Missed,
    PlayRevealed,
    Repositioned,
    Seized,
    SheetsRevealed,
    TacticsRolled,
)
from engine.realm.figures import can_grip
from engine.realm.state import Battle, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Lane, Stage


@step("results")
def resolve(table: RealmTable) -> Rule[None]:
    state, battle = table.state, battle_of(table.state)
    if battle.peace:
        return
    battle.stage = Stage.RESULTS
    _reveal(table, battle)
    for owner in battle.sheets:
        # 8.4.6d.3: a defending hireling stays as he was placed.
        for zone in zones(state, owner)[owner in state.denizens and bool(controller(state, owner)) :]:
            if zone:
                _randomize(table, battle, owner, zone)
    yield from shift_plays(table)
    count_stalling(state)
    hits = {}
    for blow in all_blows(state):
        maneuver = maneuver_of(state, blow.target)
        if how := blows.how_it_hits(blow, maneuver):
            hits[as_it_hits(state, blow, maneuver)] = how
        else:
            table.emit(Missed(blow.attacker, blow.target))
            turn_attackers_weapon(table, blow, alerted=True)
    landed = []
    for together in blows.in_order(hits, first_round=battle.round == 1):
        live = [blow for blow in together if _still_stands(state, blow)]
        for blow in together:
            if blow not in live:
                table.emit(AttackCancelled(blow.attacker, blow.target))
                turn_attackers_weapon(table, blow, alerted=True)
        yield from inflict(table, {blow: hits[blow] for blow in live})
        landed += live
    yield from tire_out(table)
    _seize(table, battle, landed)
    for who in present(state):
        if battle.fighters[who.id].play.ready and (weapon := active_in(state, who, "weapon")):
            chosen = yield from ask(who, Ask.WEAPON_SIDE, side_options(weapon), routine=True, default="alert")
            turn_weapon(table, who, weapon, alerted=chosen.id == "alert")


def _reveal(table: RealmTable, battle: Battle) -> None:
    if sheets.parties(table.state):  # even the lack of a play was a secret, unless everyone has fled
        table.reveal()
    for who in present(table.state):
        fighter = battle.fighters[who.id]
        play = fighter.play
        played = [piece for piece in (play.attack, play.ready, play.maneuver, play.own) if piece]
        fighter.used += played
        if fighter.target != fighter.holding or any(".light." in piece for piece in played):
            fighter.holding = None
        if played or fighter.target or who.id in battle.sheets:
            table.emit(PlayRevealed(who.id, play, fighter.target))
    seat_targets(table.state)
    for owner, sheet in battle.sheets.items():
        if sheet.flip:
            sheet.flip = False
            sheets.turn_over(battle, owner)
    if laid := tuple(
        LaidSheet(owner, tuple(sheet.attackers), sheet.target, tuple(sheet.lanes.items()))
        for owner, sheet in battle.sheets.items()
    ):
        table.emit(SheetsRevealed(laid, tuple(battle.dark)))


def _randomize(table: RealmTable, battle: Battle, owner: str, zone: list[str]) -> None:
    """8.4.6: one die moves all; then each lane may turn over, but for horses and Tremendous monsters."""
    die, lanes = table.dice.die(), battle.sheets[owner].lanes
    moves = tuple((counter, lanes[counter], blows.repositioned(lanes[counter], die)) for counter in zone)
    lanes |= {counter: lane for counter, _, lane in moves}
    table.emit(Repositioned(owner, die, moves))
    for lane in Lane:
        fickle = tuple(name for name in zone if lanes[name] is lane and is_fickle(name))
        if fickle:
            dice = table.dice.die(), table.dice.die()
            flipped = fickle if table_row("change_tactics", max(dice)).result == "change_tactics" else ()
            for counter in flipped:
                sheets.turn_over(battle, counter)
            table.emit(TacticsRolled(owner, lane, dice, flipped))


def _still_stands(state: State, blow: blows.Blow) -> bool:
    """8.4.9c, 8.4.9p: both are still there, and they have not both become uncontrolled denizens."""
    both, here = (body_of(blow.attacker), blow.target), sheets.combatants(state)
    if battle_of(state).peace or not all(name in here for name in both):
        return False
    return any(controller(state, name) for name in both)


def _seize(table: RealmTable, battle: Battle, landed: list[blows.Blow]) -> None:
    """8.4.7c: a Tremendous monster that hit, itself or with its head or club, turns red side up."""
    for blow in landed:
        monster = body_of(blow.attacker)
        fighter = battle.fighters.get(monster)
        if blow.spell or monster in battle.grips or (fighter and fighter.holding):
            continue
        if _still_stands(table.state, blow) and can_grip(table.state, monster):
            if fighter:
                fighter.holding = blow.target
            else:
                battle.dark.append(monster)
                battle.grips[monster] = blow.target
            table.emit(Seized(monster, blow.target))
