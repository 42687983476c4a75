"""8.4.2, 8.4.5: choosing targets, attacks and maneuvers."""

from dataclasses import replace

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.belongings import active_in, playable
from engine.realm.combat.encounter import is_lying_low
from engine.realm.combat.limits import refusal_to_attack, refusal_to_maneuver
from engine.realm.combat.sheets import attackers_of, battle_of, moved, present, spread, with_parts
from engine.realm.events import Targeted
from engine.realm.hiding import unhide
from engine.realm.state import Fighter, Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Lane, Stage

AGAIN, UNTARGET = Option("again"), Option("untarget", "attention", "hand")


def is_sealed(state: State) -> bool:
    """8.4.5e: plays are secret only from other characters in the battle."""
    return battle_of(state).stage is Stage.MELEE and len(present(state)) > 1


def _aims_freely(state: State, who: Individual) -> bool:
    """Alone and attacked, he learns nothing between naming a target and playing, so he does both at once."""
    return len(present(state)) == 1 and bool(attackers_of(battle_of(state), who.id))


def _target_options(state: State, but: str | None = None) -> list[Option]:
    monsters = state.monsters_in(battle_of(state).clearing)
    return [Option(f"target:{monster}", "attention", monster) for monster in monsters if monster != but]


@step("targets")
def choose_targets(table: RealmTable) -> Rule[None]:
    """8.4.2b: in random order."""
    state, battle = table.state, battle_of(table.state)
    battle.stage = Stage.TARGETS
    for who in table.dice.shuffled(present(state)):
        fighter, attackers = battle.fighters[who.id], attackers_of(battle, who.id)
        if _aims_freely(state, who):
            fighter.target = fighter.last_target if fighter.last_target in attackers else attackers[0]
            continue
        options = [*_target_options(state), FINISH]
        routine = is_lying_low(battle, who)
        chosen = yield from ask(who, Ask.TARGET, options, routine=routine, default=DONE if routine else None)
        if chosen.id != DONE:
            fighter.target, fighter.lying_low = chosen.place, False
            unhide(table, who)
            table.emit(Targeted(who.id, place_of(chosen)))


@step("melee")
def make_plays(table: RealmTable) -> Rule[None]:
    """8.4.5."""
    state, battle = table.state, battle_of(table.state)
    battle.stage = Stage.MELEE
    for sheet in battle.sheets.values():
        sheet.lanes = spread(with_parts(sheet.attackers))
    for who in present(state):
        fighter = battle.fighters[who.id]
        routine = not fighter.target and not attackers_of(battle, who.id)
        while True:
            options = _options(state, who, fighter)
            chosen = yield from ask(
                who, Ask.MELEE, options, private=is_sealed(state), routine=routine, default=DONE
            )
            if chosen.id == DONE:
                break
            _revise(state, who, fighter, chosen)
            routine = False


def _options(state: State, who: Individual, fighter: Fighter) -> list[Option]:
    play, sheet = fighter.play, battle_of(state).sheets.get(who.id)
    options = []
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
    lanes = sheet.lanes if sheet else {}
    options += [
        Option(f"place:{counter}:{lane}", counter, f"foes:{lane}")
        for counter in lanes
        for lane in Lane
        if lane is not lanes[counter] and moved(lanes, counter, lane)
    ]
    if _aims_freely(state, who):
        options += _target_options(state, but=fighter.target) + [UNTARGET] * bool(fighter.target)
    if _can_repeat(state, who, fighter):
        options.append(AGAIN)
    return [*options, FINISH]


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


def _revise(state: State, who: Individual, fighter: Fighter, chosen: Option) -> None:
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
            sheet = battle_of(state).sheets[who.id]
            sheet.lanes = moved(sheet.lanes, piece_of(chosen), Lane(lane)) or sheet.lanes
        case ["target", monster]:
            fighter.target, play = monster, replace(play, ready=None)
        case ["untarget"]:
            fighter.target, play = None, replace(play, attack=None, attack_lane=None)
        case ["again"]:
            play = fighter.last_play or play
    fighter.play = play
