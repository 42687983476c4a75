"""8.4.5: playing attacks and maneuvers, and positioning the counters."""

from dataclasses import replace

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.belongings import active_in, has_secret_load, playable
from engine.realm.combat import sheets
from engine.realm.combat.assignment import is_lying_low
from engine.realm.combat.layout import lay_out, moved, placer_of
from engine.realm.combat.limits import refusal_to_attack, refusal_to_maneuver
from engine.realm.combat.sheets import battle_of, controller, is_present, parties
from engine.realm.combat.targets import aims_freely, target_options
from engine.realm.content import COUNTERS
from engine.realm.state import Fighter, Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Lane, Stage

AGAIN, UNTARGET = Option("again"), Option("untarget", "attention", "hand")


def is_sealed(state: State) -> bool:
    """8.4.5e: plays are secret only from other characters in the battle."""
    return battle_of(state).stage is Stage.MELEE and len(parties(state)) > 1


def seat_targets(state: State) -> None:
    """8.4.5o: a denizen that only characters attack maneuvers on a sheet of its own."""
    battle = battle_of(state)
    for fighter in battle.fighters.values():
        target = fighter.target
        if target in state.denizens and target not in battle.sheets and not sheets.victim_of(battle, target):
            lay_out(state, target)


@step("melee")
def make_plays(table: RealmTable) -> Rule[None]:
    """8.4.5."""
    state, battle = table.state, battle_of(table.state)
    battle.stage = Stage.MELEE
    battle.sheets = {
        owner: sheet for owner, sheet in battle.sheets.items() if sheet.attackers or owner in battle.grips
    }
    for owner, sheet in battle.sheets.items():
        lay_out(state, owner)
        # An Archer attacks only dark side up.
        hired = owner in state.denizens and controller(state, owner)
        sheet.flip = bool(hired) and COUNTERS[owner].face(owner in battle.dark).time is None
    seat_targets(state)
    for who in parties(state):
        fighter = battle.fighters[who.id]
        aimed_at = any(other.target == who.id for other in battle.fighters.values())
        in_the_fray = fighter.target or aimed_at or sheets.pressing(battle, who.id) or _defenders(state, who)
        routine = not in_the_fray or is_lying_low(state, who)
        private = is_sealed(state) or has_secret_load(state, who)
        while True:
            options = [*_own_options(state, who, fighter), *_counter_options(state, who), FINISH]
            chosen = yield from ask(who, Ask.MELEE, options, private=private, routine=routine, default=DONE)
            if chosen.id == DONE:
                break
            _revise(state, fighter, chosen)
            routine = False


def _defenders(state: State, who: Individual) -> list[str]:
    return [name for name in sheets.hirelings_here(state, who.id) if name in battle_of(state).sheets]


def _counter_options(state: State, who: Individual) -> list[Option]:
    options = [
        Option(f"place:{counter}:{lane}", counter, f"foes:{lane}")
        for owner, sheet in battle_of(state).sheets.items()
        for counter, now in sheet.lanes.items()
        if placer_of(state, owner, counter) == who.id
        for lane in Lane
        if lane is not now and moved(state, owner, counter, lane)
    ]
    return options + [Option(f"flip:{name}", name, "flip") for name in _defenders(state, who)]


def _own_options(state: State, who: Individual, fighter: Fighter) -> list[Option]:
    if not is_present(battle_of(state), who.id):
        return []
    play, options = fighter.play, []
    for piece in playable(state, who):
        if not refusal_to_attack(state, who, piece, play.maneuver):
            if fighter.target:
                free = [lane for lane in Lane if (piece, lane) != (play.attack, play.attack_lane)]
                options += [Option(f"attack:{piece}:{lane}", piece, f"attack:{lane}") for lane in free]
            elif piece != play.ready and active_in(state, who, "weapon"):
                options.append(Option(f"ready:{piece}", piece, "weapon"))
        options += [
            Option(f"maneuver:{piece}:{lane}", piece, f"maneuver:{lane}")
            for lane in Lane
            if (piece, lane) != (play.maneuver, play.maneuver_lane)
            and not refusal_to_maneuver(state, who, piece, lane, play.attack or play.ready)
        ]
    options += [Option(f"withdraw:{p}", p, "hand") for p in (play.attack, play.ready, play.maneuver) if p]
    if shield := active_in(state, who, "shield"):
        options += [
            Option(f"shield:{lane}", shield, f"shield:{lane}")
            for lane in Lane
            if lane is not play.shield_lane
        ]
    if aims_freely(state, who):
        options += target_options(state, who, but=fighter.target) + [UNTARGET] * bool(fighter.target)
    return options + [AGAIN] * _can_repeat(state, who, fighter)


def _can_repeat(state: State, who: Individual, fighter: Fighter) -> bool:
    last = fighter.last_play
    if last is None or last == fighter.play or last.ready or not (last.attack or last.maneuver):
        return False
    if any(piece and piece not in playable(state, who) for piece in (last.attack, last.maneuver)):
        return False
    if last.attack and (not fighter.target or refusal_to_attack(state, who, last.attack, last.maneuver)):
        return False
    return not (
        last.maneuver
        and last.maneuver_lane
        and refusal_to_maneuver(state, who, last.maneuver, last.maneuver_lane, last.attack)
    )


def _revise(state: State, fighter: Fighter, chosen: Option) -> None:
    play = fighter.play
    match chosen.id.split(":"):
        case ["attack", piece, lane]:
            play = replace(play, attack=piece, attack_lane=Lane(lane))
        case ["maneuver", piece, lane]:
            play = replace(play, maneuver=piece, maneuver_lane=Lane(lane))
        case ["ready", piece]:
            play = replace(play, ready=piece)
        case ["shield", lane]:
            play = replace(play, shield_lane=Lane(lane))
        case ["withdraw", piece] if piece == play.maneuver:
            play = replace(play, maneuver=None, maneuver_lane=None)
        case ["withdraw", _]:
            play = replace(play, attack=None, attack_lane=None, ready=None)
        case ["place", _, lane]:
            counter = piece_of(chosen)
            owner, sheet = next(pair for pair in battle_of(state).sheets.items() if counter in pair[1].lanes)
            sheet.lanes = moved(state, owner, counter, Lane(lane)) or sheet.lanes
        case ["flip", hireling]:
            battle_of(state).sheets[hireling].flip ^= True
        case ["target", monster]:
            fighter.target, play = monster, replace(play, ready=None)
        case ["untarget"]:
            fighter.target, play = None, replace(play, attack=None, attack_lane=None)
        case ["again"]:
            play = fighter.last_play or play
    fighter.play = play
