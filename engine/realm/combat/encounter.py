"""8.3.7, 8.3.9: each character's turn in the Encounter Step."""

from functools import lru_cache

from engine.core.decisions import DONE, Option, Rule
from engine.core.game import Step
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.belongings import active_in, active_items, has_cards, has_secret_load, playable, slot_of
from engine.realm.combat import limits
from engine.realm.combat.assignment import is_lying_low
from engine.realm.combat.rushing import escape_routes, fly_away, is_hijacked, run_away, skies
from engine.realm.combat.sheets import battle_of, begin_fighting, is_present, present
from engine.realm.day.activities import berserk_options, go_berserk, turn_weapon
from engine.realm.figures import faces_of
from engine.realm.magic.casting import cast, cast_options, might_cast
from engine.realm.magic.energizing import (
    COLOUR_VERBS,
    can_energize,
    colour_options,
    play_colour,
    protect,
    protection_options,
)
from engine.realm.magic.settling import settle
from engine.realm.obtaining import all_item_options, carry_out
from engine.realm.state import Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Action, Stage
from engine.realm.variants import stumbling
from engine.realm.variants.dropping import SET_DOWN
from engine.realm.variants.picking_up import PICK_UP, snatch, snatching_options, within_reach

BELONGINGS = Option("belongings")


@step("encounter")
def encounter(table: RealmTable) -> Rule[None]:
    """8.3.7: one action each, unless he charged. An Attack spell makes a fight of a calm round."""
    state, battle = table.state, battle_of(table.state)
    battle.stage = Stage.ENCOUNTER
    for who in present(state):
        if is_present(battle, who.id):
            yield from _take_turn(table, who)
            yield from settle(table)
    spells = [casting.spell for casting in state.castings if casting.pending]
    if battle.calm and any(map(state.variant.is_attack, spells)):
        begin_fighting(table)
        table.then(*map(Step, ("targets", "spells", "melee", "results")))
    elif battle.calm and spells:
        table.then(Step("targets"), Step("spells"))


def _take_turn(table: RealmTable, who: Individual) -> Rule[None]:
    """8.3.9a.2: colour chits are no action, so he plays them first."""
    state, battle = table.state, battle_of(table.state)
    charged, untouched = bool(battle.fighters[who.id].charge), True
    while True:
        colours, plays = colour_options(state, who), [] if charged else _plays(state, who)
        may_rearrange = bool(who.belongings or within_reach(state, who)) and not charged
        private = not charged and (has_secret_load(state, who) or might_cast(state, who))
        settled = len(active_items(state, who)) == len(who.belongings) and battle.round > 1
        settled = settled and not within_reach(state, who)
        idle = not (plays or private or can_energize(colours)) and (charged or settled)
        routine = untouched and (battle.calm or is_lying_low(state, who) or idle)
        options = [*plays, *colours, *[BELONGINGS] * may_rearrange, FINISH]
        chosen = yield from ask(who, Ask.ENCOUNTER, options, private=private, routine=routine, default=DONE)
        untouched = False
        if chosen.verb in COLOUR_VERBS:
            play_colour(table, who, chosen)
            yield from settle(table)
        elif chosen.id in [play.id for play in plays]:
            yield from _play(table, who, chosen)
            return
        elif chosen is not BELONGINGS or (yield from _ready(table, who)):
            return


@lru_cache(maxsize=2048)
def _running(piece: str, to: str, odds: tuple[tuple[str, int], ...]) -> Option:
    return Option(f"run:{piece}:{to}", piece, f"road:{to}", odds)


def _plays(state: State, who: Individual) -> list[Option]:
    pieces = playable(state, who)
    actions = {piece: face.action for piece, face in zip(pieces, faces_of(state, who, pieces), strict=True)}
    plays, routes = [], escape_routes(state, who)
    for piece in [
        p for p, action in actions.items() if action.evades and not limits.refusal_to_run(state, who, p)
    ]:
        odds = stumbling.odds_of(state, who, piece)
        if actions[piece] is Action.FLY:
            plays += [Option(f"fly:{piece}:{tile}", piece, f"sky:{tile}", odds) for tile in skies(state)]
        else:
            plays += [_running(piece, to, odds) for to in routes]
    fists = [p for p, action in actions.items() if action.fights] if active_in(state, who, "weapon") else []
    plays += [Option(f"alert:{p}", p, "weapon") for p in fists if not limits.refusal_to_alert(state, who, p)]
    plays += [o for o in berserk_options(who) if not limits.refusal_to_go_berserk(state, who, piece_of(o))]
    return plays + cast_options(state, who) + protection_options(state, who)


def _play(table: RealmTable, who: Individual, chosen: Option) -> Rule[None]:
    state, piece, where = table.state, piece_of(chosen), place_of(chosen).partition(":")[2]
    if chosen.verb in ("cast", "protect"):
        battle_of(state).fighters[who.id].lying_low = False
        (cast if chosen.verb == "cast" else protect)(table, who, chosen)
        return
    if chosen.verb == "run" and (yield from is_hijacked(table, who, piece)):
        return
    battle_of(state).fighters[who.id].used.append(piece)
    if chosen.verb in ("run", "fly") and not stumbling.keeps_footing(table, who, piece):
        return
    if chosen.verb == "berserk":
        go_berserk(table, who)
    elif chosen.verb == "run":
        run_away(table, who, piece, where)
    elif chosen.verb == "fly":
        yield from fly_away(table, who, piece, where)
    elif weapon := active_in(state, who, "weapon"):
        turn_weapon(table, who, weapon, alerted=not state.items[weapon].alerted)


def _ready(table: RealmTable, who: Individual) -> Rule[bool]:
    """8.3.7d: activate one belonging and deactivate one, or abandon any. Says whether he did anything."""
    state = table.state
    allowed, acted = {"activate", "deactivate", "abandon"}, False

    def verbs_of(option: Option) -> set[str]:
        swaps = option.verb == "activate" and active_in(state, who, slot_of(piece_of(option)))
        verb = "abandon" if option.verb == SET_DOWN else option.verb
        return {verb, "deactivate"} if swaps else {verb}

    while allowed and is_present(battle_of(state), who.id):
        options = [option for option in all_item_options(state, who) if verbs_of(option) <= allowed]
        options += [] if acted else snatching_options(state, who)
        chosen = yield from ask(who, Ask.READY, [*options, FINISH], private=has_cards(who), default=DONE)
        if chosen.verb == PICK_UP:
            yield from snatch(table, who, piece_of(chosen))
            return True
        if chosen.id == DONE:
            break
        allowed = {"abandon"} if "abandon" in verbs_of(chosen) else allowed - verbs_of(chosen) - {"abandon"}
        yield from carry_out(table, who, chosen)
        acted = True
    return acted
