"""8.3: the Encounter Step."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.belongings import active_in, active_items, has_cards, playable, slot_of
from engine.realm.combat import limits
from engine.realm.combat.sheets import (
    assign,
    attackers_of,
    battle_of,
    is_red,
    leave_sheet,
    present,
    victim_of,
)
from engine.realm.day.activities import berserk_options, go_berserk, turn_weapon
from engine.realm.day.blocking import threats
from engine.realm.events import Assigned, Lured, RanAway
from engine.realm.hiding import UNHIDE, be_spied_on, unhide
from engine.realm.rearranging import all_item_options, carry_out
from engine.realm.rolls import roll_for_attacker
from engine.realm.state import Battle, Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Stage

LURE_ALL, LIE_LOW, BELONGINGS = Option("lure_all"), Option("lie_low"), Option("belongings")


def is_lying_low(battle: Battle, who: Individual) -> bool:
    return battle.fighters[who.id].lying_low and not attackers_of(battle, who.id)


@step("luring")
def luring(table: RealmTable) -> Rule[None]:
    for who in present(table.state):
        yield from _lure(table, who)
    _assign_at_random(table)


def _lure(table: RealmTable, who: Individual) -> Rule[None]:
    """8.3.4."""
    state, battle = table.state, battle_of(table.state)
    while True:
        monsters = threats(state, who, state.monsters_in(battle.clearing))
        lurable = [
            name for name in monsters if victim_of(battle, name) != who.id and not is_red(battle, name)
        ]
        options = [Option(f"lure:{name}", name, f"sheet:{who.id}") for name in lurable]
        options += [LURE_ALL] * bool(lurable) + [UNHIDE] * who.hidden
        others_in_sight = any(other is not who and not other.hidden for other in present(state))
        # With nobody else in sight, they will come to him whether he lures them or not.
        inevitable = bool(monsters) and not who.hidden and not others_in_sight
        if not inevitable and not attackers_of(battle, who.id):
            options.append(LIE_LOW)
        routine = inevitable or is_lying_low(battle, who)
        chosen = yield from ask(who, Ask.LURE, [*options, FINISH], routine=routine, default=DONE)
        if chosen is LIE_LOW:
            battle.fighters[who.id].lying_low = True
        if chosen is LIE_LOW or chosen.id == DONE:
            return
        unhide(table, who)
        battle.fighters[who.id].lying_low = False
        if chosen is not UNHIDE:
            lured = lurable if chosen is LURE_ALL else [piece_of(chosen)]
            for monster in lured:
                assign(battle, monster, who.id)
            table.emit(Lured(who.id, tuple(lured)))


def _assign_at_random(table: RealmTable) -> None:
    """8.3.5: the highest roll among the unhidden gets each unassigned monster."""
    state, battle = table.state, battle_of(table.state)
    in_sight = [who for who in present(state) if not who.hidden]
    assigned: dict[str, list[str]] = {}
    for monster in state.monsters_in(battle.clearing):
        rolling = (
            [] if victim_of(battle, monster) else [who for who in in_sight if threats(state, who, [monster])]
        )
        while len(rolling) > 1:
            totals = [roll_for_attacker(table, who) for who in rolling]
            rolling = [who for who, total in zip(rolling, totals, strict=True) if total == max(totals)]
        if rolling:
            assign(battle, monster, rolling[0].id)
            assigned.setdefault(rolling[0].id, []).append(monster)
    for name, monsters in assigned.items():
        battle.fighters[name].lying_low = False
        table.emit(Assigned(name, tuple(monsters)))


def escape_routes(state: State, who: Individual) -> list[str]:
    """8.3.8b: back the way he came, if he came today."""
    roads = state.board.usable_roads(who.place, who.discoveries)
    return [road.to for road in roads if who.came_from in (None, road.to)]


@step("encounter")
def encounter(table: RealmTable) -> Rule[None]:
    """8.3.7: one action each."""
    state, battle = table.state, battle_of(table.state)
    battle.stage = Stage.ENCOUNTER
    quiet = not state.monsters_in(battle.clearing) or battle.peace
    for who in present(state):
        plays = _plays(state, who)
        options = [*plays, *([BELONGINGS] if who.belongings else []), FINISH]
        all_in_use = len(active_items(state, who)) == len(who.belongings)
        routine = quiet or is_lying_low(battle, who) or (not plays and all_in_use and battle.round > 1)
        chosen = yield from ask(who, Ask.ENCOUNTER, options, routine=routine, default=DONE)
        while chosen is BELONGINGS and not (yield from _ready(table, who)):
            chosen = yield from ask(who, Ask.ENCOUNTER, options, default=DONE)
        if chosen in plays:
            _play(table, who, chosen)


def _plays(state: State, who: Individual) -> list[Option]:
    pieces, routes = playable(state, who), escape_routes(state, who)
    runners = [piece for piece in pieces if not limits.refusal_to_run(state, who, piece)]
    plays = [Option(f"run:{piece}:{to}", piece, f"road:{to}") for piece in runners for to in routes]
    plays += [Option(f"alert:{p}", p, "weapon") for p in pieces if not limits.refusal_to_alert(state, who, p)]
    return plays + [
        o for o in berserk_options(who) if not limits.refusal_to_go_berserk(state, who, piece_of(o))
    ]


def _play(table: RealmTable, who: Individual, chosen: Option) -> None:
    state, battle = table.state, battle_of(table.state)
    fighter, piece = battle.fighters[who.id], piece_of(chosen)
    fighter.used.append(piece)
    if chosen.verb == "berserk":
        go_berserk(table, who)
    elif chosen.verb == "run":
        towards = place_of(chosen).removeprefix("road:")
        road = state.board.road(who.place, towards, who.discoveries)
        if road and road.discovery:
            be_spied_on(table, who, who.place, road.discovery)
        who.road, fighter.ran = towards, True
        leave_sheet(battle, who.id)
        table.emit(RanAway(who.id, piece, who.place, towards))
    elif weapon := active_in(state, who, "weapon"):
        turn_weapon(table, who, weapon, alerted=not state.items[weapon].alerted)


def _ready(table: RealmTable, who: Individual) -> Rule[bool]:
    """8.3.7d: activate one belonging and deactivate one, or abandon any. Says whether he did anything."""
    state = table.state
    allowed, acted = {"activate", "deactivate", "abandon"}, False

    def verbs_of(option: Option) -> set[str]:
        swaps = option.verb == "activate" and active_in(state, who, slot_of(piece_of(option)))
        return {option.verb, "deactivate"} if swaps else {option.verb}

    while allowed:
        options = [option for option in all_item_options(state, who) if verbs_of(option) <= allowed]
        chosen = yield from ask(who, Ask.READY, [*options, FINISH], private=has_cards(who), default=DONE)
        if chosen.id == DONE:
            break
        allowed = {"abandon"} if chosen.verb == "abandon" else allowed - verbs_of(chosen) - {"abandon"}
        yield from carry_out(table, who, chosen)
        acted = True
    return acted
