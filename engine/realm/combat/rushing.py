"""8.3.6b, 8.3.8: charging, running away and flying away."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, place_of
from engine.realm.belongings import BROOMSTICK
from engine.realm.board import tile_of
from engine.realm.combat import limits, sheets
from engine.realm.combat.sheets import battle_of
from engine.realm.day.flying import BROOM_CHIT, HURRICANE, invokes_broom, lent_broom, lighten
from engine.realm.events import BroomInvoked, Charged, FlewAway, RanAway
from engine.realm.figures import is_mist, played_as, walks_woods
from engine.realm.hiding import be_spied_on, sees, unhide
from engine.realm.magic.bewitching import spells_on, wielder_of
from engine.realm.magic.breaking import end_spell
from engine.realm.natives.service import break_peace
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import FOREST, Weight
from engine.realm.variants import stumbling, watchful


def charge(table: RealmTable, who: Individual, piece: str, target: str) -> None:
    """8.3.6b."""
    battle = battle_of(table.state)
    fighter = battle.fighters[who.id]
    fighter.charge, fighter.target, battle.feud = piece, target, True
    fighter.used.append(piece)
    unhide(table, who)
    unhide(table, target)
    table.emit(Charged(who.id, target, piece))
    break_peace(table, target)


def escape_routes(state: State, who: Individual) -> list[str]:
    """8.3.8b, 8.3.8f-g: back the way he came, if he came by road today. A beast may take to the forest."""
    roads = (
        state.board.roads[who.place]
        if is_mist(state, who.id)
        else state.board.usable_roads(who.place, who.discoveries)
    )
    return [road.to for road in roads if who.came_from in (None, road.to)] + [FOREST] * walks_woods(
        state, who.id
    )


def skies(state: State) -> list[str]:
    """8.3.8e.2."""
    return state.board.neighbours(tile_of(battle_of(state).clearing))


def _leave(state: State, who: Individual, towards: str) -> None:
    battle = battle_of(state)
    who.road = towards
    if who.id in battle.fighters:
        battle.fighters[who.id].ran = True
    left_behind = sheets.attackers_of(battle, who.id)
    sheets.withdraw(battle, who.id)
    watchful.put_on_watch(state, left_behind)


def run_away(table: RealmTable, who: Individual, piece: str, towards: str) -> None:
    road = table.state.board.road(who.place, towards, who.discoveries)
    if road and road.discovery and not is_mist(table.state, who.id):
        be_spied_on(table, who, who.place, road.discovery)
    _leave(table.state, who, towards)
    table.emit(RanAway(who.id, piece, who.place, towards))


def fly_away(table: RealmTable, who: Individual, piece: str, tile: str) -> Rule[None]:
    """7.3.3a.3: unhidden, and without his horses."""
    who.wings = piece
    unhide(table, who)
    yield from lighten(table, who)
    _leave(table.state, who, tile)
    who.fled = True
    table.emit(FlewAway(who.id, piece, who.place, tile))


def is_hijacked(table: RealmTable, who: Individual, piece: str) -> Rule[bool]:
    """Broomstick 1, 4: as he plays a Move chit, its caster may make him charge or fly away instead."""
    state, broom = table.state, lent_broom(table.state, who)
    caster = wielder_of(state, broom) if broom and piece in who.chits else None
    if not broom or not caster:
        return False
    if (strength := played_as(state, who, piece).strength) > Weight.L:
        return (yield from invokes_broom(table, who, broom, strength))
    options = []
    if not limits.refusal_to_run(state, who, BROOM_CHIT):
        options += [Option(f"fly:{tile}", BROOMSTICK, f"sky:{tile}") for tile in skies(state)]
    if not limits.refusal_to_charge(state, who, BROOM_CHIT) and not battle_of(state).calm:
        rivals = [name for name in sheets.combatants(state) if name not in state.denizens and name != who.id]
        options += [Option(f"charge:{name}", BROOMSTICK, name) for name in rivals if sees(state, who, name)]
    chosen = yield from ask(caster, Ask.INVOKE, [*options, FINISH], default=DONE)
    if chosen.id == DONE:
        return False
    table.emit(BroomInvoked(caster.id, who.id))
    battle_of(state).fighters[who.id].used.append(piece)
    if chosen.verb == "fly" and not stumbling.keeps_footing(table, who, BROOM_CHIT):
        battle_of(state).fighters[who.id].used.append(BROOM_CHIT)
    elif chosen.verb == "fly":
        yield from fly_away(table, who, BROOM_CHIT, place_of(chosen).removeprefix("sky:"))
    else:
        charge(table, who, BROOM_CHIT, place_of(chosen))
    return True


def blow_away(table: RealmTable) -> Rule[None]:
    """Hurricane Winds carry their targets off, with all that they own, to where the casters choose."""
    state, battle = table.state, battle_of(table.state)
    for casting in [casting for casting in state.castings if casting.spell == HURRICANE]:
        name, caster = casting.targets[0], wielder_of(state, casting)
        if state.figure(name).aloft:
            continue
        if not caster or name not in sheets.combatants(state) or casting not in spells_on(state, name):
            end_spell(table, casting, "expired")
            continue
        options = [Option(f"to:{tile}", name, tile) for tile in skies(state)]
        tile = place_of((yield from ask(caster, Ask.WHITHER, options)))
        unhide(table, name)
        sheets.withdraw(battle, name)
        if who := state.individuals.get(name):
            _leave(state, who, tile)
            who.fled = True
        if denizen := state.denizens.get(name):
            denizen.place, denizen.aloft = None, tile
        table.emit(FlewAway(name, f"{HURRICANE}.fly", battle.clearing, tile))
