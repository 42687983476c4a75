"""8.4.6, 8.4.8: revealing the plays, and finding what hits."""

from engine.core.decisions import Rule
from engine.realm.asking import Ask, ask
from engine.realm.belongings import active_in
from engine.realm.combat import blows
from engine.realm.combat.harm import inflict
from engine.realm.combat.sheets import battle_of, is_tremendous, present, spread, victim_of, with_parts
from engine.realm.content import OWNER_OF, table_row, values_of
from engine.realm.day.activities import side_options, turn_weapon
from engine.realm.events import AttackCancelled, Missed, PlayRevealed, Repositioned, Seized, TacticsRolled
from engine.realm.state import Battle, RealmTable, Sheet, State
from engine.realm.steps import step
from engine.realm.terms import Lane, Stage


@step("results")
def resolve(table: RealmTable) -> Rule[None]:
    state, battle = table.state, battle_of(table.state)
    battle.stage = Stage.RESULTS
    _reveal(table, battle)
    for owner, sheet in battle.sheets.items():
        if sheet.lanes:
            _randomize(table, battle, owner, sheet)
    hits = {}
    for blow in _blows(state, battle):
        if how := blows.how_it_hits(blow, _maneuver_of(battle, blow.target)):
            hits[blow] = how
        else:
            table.emit(Missed(blow.attacker, blow.target))
            _turn_attackers_weapon(table, blow, alerted=True)
    landed = []
    for together in blows.in_order(hits, first_round=battle.round == 1):
        live = [
            blow for blow in together if _is_alive(state, blow.attacker) and _is_alive(state, blow.target)
        ]
        for blow in together:
            if blow not in live:
                table.emit(AttackCancelled(blow.attacker, blow.target))
                _turn_attackers_weapon(table, blow, alerted=True)
        yield from inflict(table, {blow: hits[blow] for blow in live})
        for blow in live:
            _turn_attackers_weapon(table, blow, alerted=False)
        landed += live
    _seize(table, battle, landed)
    for who in present(state):
        if battle.fighters[who.id].play.ready and (weapon := active_in(state, who, "weapon")):
            chosen = yield from ask(who, Ask.WEAPON_SIDE, side_options(weapon), routine=True, default="alert")
            turn_weapon(table, who, weapon, alerted=chosen.id == "alert")


def _reveal(table: RealmTable, battle: Battle) -> None:
    for who in present(table.state):
        fighter = battle.fighters[who.id]
        play, target = fighter.play, fighter.target
        played = [piece for piece in (play.attack, play.ready, play.maneuver) if piece]
        fighter.used += played
        if played or target or who.id in battle.sheets:
            table.emit(PlayRevealed(who.id, play, target))
        # 8.4.5o: a target that attacks nobody maneuvers on a sheet of its own.
        if target and not victim_of(battle, target):
            battle.sheets[target] = Sheet(lanes=spread(with_parts([target])))


def _randomize(table: RealmTable, battle: Battle, owner: str, sheet: Sheet) -> None:
    """8.4.6: one die moves them all, then each lane rolls to turn over."""
    die = table.dice.die()
    moves = tuple((counter, lane, blows.repositioned(lane, die)) for counter, lane in sheet.lanes.items())
    sheet.lanes = {counter: lane for counter, _, lane in moves}
    table.emit(Repositioned(owner, die, moves))
    for lane in Lane:
        fickle = tuple(
            name for name, there in sheet.lanes.items() if there is lane and not is_tremendous(name)
        )
        if fickle:
            dice = table.dice.die(), table.dice.die()
            flipped = fickle if table_row("change_tactics", max(dice)).result == "change_tactics" else ()
            kept = [counter for counter in battle.dark if counter not in flipped]
            battle.dark = kept + [counter for counter in flipped if counter not in battle.dark]
            table.emit(TacticsRolled(owner, lane, dice, flipped))


def _blows(state: State, battle: Battle) -> list[blows.Blow]:
    attacks = []
    for who in present(state):
        fighter, weapon = battle.fighters[who.id], active_in(state, who, "weapon")
        play = fighter.play
        if fighter.target and play.attack and play.attack_lane:
            alerted = weapon is not None and state.items[weapon].alerted
            attacks.append(
                blows.weapon_blow(who.id, fighter.target, play.attack_lane, play.attack, weapon, alerted)
            )
    for owner, sheet in battle.sheets.items():
        for counter in with_parts(sheet.attackers):
            if blow := blows.counter_blow(counter, counter in battle.dark, owner, sheet.lanes[counter]):
                attacks.append(blow)
    return attacks


def _maneuver_of(battle: Battle, name: str) -> blows.Maneuver | None:
    if name in battle.fighters:
        play = battle.fighters[name].play
        if play.maneuver and play.maneuver_lane:
            return blows.Maneuver(play.maneuver_lane, values_of(play.maneuver).time)
        return None
    lane = next(sheet.lanes[name] for sheet in battle.sheets.values() if name in sheet.lanes)
    return blows.Maneuver(lane, blows.move_time(name, name in battle.dark))


def _is_alive(state: State, name: str) -> bool:
    denizen = state.denizens.get(OWNER_OF.get(name, name))
    return not denizen.dead if denizen else name in state.individuals


def _turn_attackers_weapon(table: RealmTable, blow: blows.Blow, *, alerted: bool) -> None:
    """8.4.5h.2."""
    who = table.state.individuals.get(blow.attacker)
    if who and (weapon := active_in(table.state, who, "weapon")):
        turn_weapon(table, who, weapon, alerted=alerted)


def _seize(table: RealmTable, battle: Battle, landed: list[blows.Blow]) -> None:
    """8.4.7c: a Tremendous monster that hit, itself or with its head or club, turns red side up."""
    for blow in landed:
        monster = OWNER_OF.get(blow.attacker, blow.attacker)
        if is_tremendous(monster) and monster not in battle.dark and victim_of(battle, monster):
            battle.dark.append(monster)
            table.emit(Seized(monster, blow.target))
