"""8.3.7, 8.3.8: each character's action in the Encounter Step."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.belongings import active_in, active_items, has_cards, has_secret_load, playable, slot_of
from engine.realm.combat import limits
from engine.realm.combat.assignment import is_lying_low
from engine.realm.combat.sheets import battle_of, leave_sheet, present
from engine.realm.day.activities import berserk_options, go_berserk, turn_weapon
from engine.realm.events import RanAway
from engine.realm.hiding import be_spied_on
from engine.realm.obtaining import all_item_options, carry_out
from engine.realm.state import Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Stage

BELONGINGS = Option("belongings")


def escape_routes(state: State, who: Individual) -> list[str]:
    """8.3.8b: back the way he came, if he came today."""
    roads = state.board.usable_roads(who.place, who.discoveries)
    return [road.to for road in roads if who.came_from in (None, road.to)]


@step("encounter")
def encounter(table: RealmTable) -> Rule[None]:
    """8.3.7: one action each, unless he charged."""
    state, battle = table.state, battle_of(table.state)
    battle.stage = Stage.ENCOUNTER
    for who in present(state):
        if battle.fighters[who.id].charge:
            continue
        plays = _plays(state, who)
        options = [*plays, *([BELONGINGS] if who.belongings else []), FINISH]
        private = has_secret_load(state, who)
        all_in_use = len(active_items(state, who)) == len(who.belongings)
        routine = battle.calm or is_lying_low(state, who) or (not plays and all_in_use and battle.round > 1)
        chosen = yield from ask(who, Ask.ENCOUNTER, options, private=private, routine=routine, default=DONE)
        while chosen is BELONGINGS and not (yield from _ready(table, who)):
            chosen = yield from ask(who, Ask.ENCOUNTER, options, private=private, default=DONE)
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
        for other in battle.fighters.values():
            other.target = None if other.target == who.id else other.target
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
