"""8.4.5: playing attacks and maneuvers, and positioning the counters."""

from dataclasses import replace
from functools import cache

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.belongings import active_in, has_secret_load, playable
from engine.realm.combat import sheets
from engine.realm.combat.assignment import is_lying_low
from engine.realm.combat.layout import lay_out, moved, placer_of
from engine.realm.combat.limits import refusal_of_own_maneuver, refusal_to_attack, refusal_to_maneuver
from engine.realm.combat.sheets import battle_of, controller, is_present, parties
from engine.realm.combat.targets import aims_freely, target_options
from engine.realm.content import FORM_FACES, OWNER_OF, SPELLS, STEED_OF
from engine.realm.figures import counter_of, faces_of, part_of, second_attacks
from engine.realm.state import Fighter, Individual, Play, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import SPELL, Action, Lane, Stage
from engine.realm.variants import riding

AGAIN, UNTARGET = Option("again"), Option("untarget", "attention", "hand")


def is_sealed(state: State) -> bool:
    """8.4.5e: plays are secret only from other characters in the battle."""
    return battle_of(state).stage is Stage.MELEE and len(parties(state)) > 1


def seat_targets(state: State) -> None:
    """8.4.5o: a denizen that only characters attack maneuvers on a sheet of its own."""
    battle = battle_of(state)
    for fighter in battle.fighters.values():
        for target in sheets.targets_of(state, fighter):
            if (
                target in state.denizens
                and target not in battle.sheets
                and not sheets.victim_of(battle, target)
            ):
                lay_out(state, target)


_LANES = tuple(Lane)


@step("melee")
def make_plays(table: RealmTable) -> Rule[None]:
    """8.4.5."""
    state, battle = table.state, battle_of(table.state)
    if battle.peace:
        return
    battle.stage = Stage.MELEE
    here = sheets.combatants(state)
    for fighter in battle.fighters.values():
        # Spells may have done away with his target, or with his own spell.
        fighter.target = fighter.target if fighter.target in here else None
        if fighter.play.attack == SPELL and not sheets.targets_of(state, fighter):
            fighter.play = replace(fighter.play, attack=None, attack_lane=None)
    battle.sheets = {
        owner: sheet for owner, sheet in battle.sheets.items() if sheet.attackers or owner in battle.grips
    }
    for owner, sheet in battle.sheets.items():
        lay_out(state, owner)
        # An Archer attacks only dark side up.
        hired = owner in state.denizens and controller(state, owner)
        sheet.flip = bool(hired) and _must_turn(state, owner)
    seat_targets(state)
    for who in parties(state):
        fighter = battle.fighters[who.id]
        in_the_fray = (
            sheets.targets_of(state, fighter)
            or sheets.is_targeted(state, who.id)
            or sheets.pressing(battle, who.id)
            or _defenders(state, who)
        )
        routine = not in_the_fray or is_lying_low(state, who)
        private = is_sealed(state) or has_secret_load(state, who)
        while True:
            options = [*_own_options(state, who, fighter), *_counter_options(state, who), FINISH]
            chosen = yield from ask(who, Ask.MELEE, options, private=private, routine=routine, default=DONE)
            if chosen.id == DONE:
                break
            _revise(state, fighter, chosen)
            routine = False


def _must_turn(state: State, hireling: str) -> bool:
    values, dark = counter_of(state, hireling), hireling in battle_of(state).dark
    return values.face(dark).time is None and values.face(not dark).time is not None


def _defenders(state: State, who: Individual) -> list[str]:
    return [name for name in sheets.hirelings_here(state, who.id) if name in battle_of(state).sheets]


@cache
def _placing(counter: str, lane: Lane) -> Option:
    return Option(f"place:{counter}:{lane}", counter, f"foes:{lane}")


def _counter_options(state: State, who: Individual) -> list[Option]:
    options = [
        _placing(counter, lane)
        for owner, sheet in battle_of(state).sheets.items()
        for counter, now in sheet.lanes.items()
        if owner == who.id or placer_of(state, owner, counter) == who.id
        for lane in _LANES
        # On a character's sheet two lanes can always change places.
        if lane is not now and (owner == who.id or moved(state, owner, counter, lane))
    ]
    # 8.4.7c: a Tremendous monster is played red side down, but its head or club either side up.
    defenders = _defenders(state, who)
    parts = [part for name in defenders if (part := part_of(state, name))]
    turnable = [name for name in defenders if not sheets.is_tremendous(name)]
    return options + [Option(f"flip:{name}", name, "flip") for name in turnable + parts]


def _spell_options(state: State, fighter: Fighter) -> list[Option]:
    """8.4.5l. Roof Collapses always smashes."""
    casting = state.casting(fighter.casting)
    aimed = (
        casting
        and state.variant.is_attack(casting.spell)
        and SPELLS[casting.spell].target != "casters_clearing"
    )
    if not aimed or not sheets.targets_of(state, fighter):
        return []
    lanes = [lane for lane in Lane if lane is not fighter.play.attack_lane]
    options = [Option(f"attack:{SPELL}:{lane}", SPELL, f"attack:{lane}") for lane in lanes]
    return options + [Option(f"withdraw:{SPELL}", SPELL, "hand")] * bool(fighter.play.attack)


def _second_options(who: Individual, fighter: Fighter) -> list[Option]:
    play = fighter.play
    return [
        Option(f"second:{piece}:{lane}", piece, f"attack:{lane}")
        for piece in second_attacks(who)
        for lane in Lane
        if fighter.target and not fighter.casting and (piece, lane) != (play.second, play.second_lane)
    ]


@cache
def _in_lanes(verb: str, piece: str, but: Lane | None) -> tuple[Option, ...]:
    return tuple(
        Option(f"{verb}:{piece}:{lane}", piece, f"{verb}:{lane}") for lane in Lane if lane is not but
    )


def _riders_options(state: State, who: Individual, play: Play) -> list[Option]:
    """10.D.3.2: once his horse is played, a Move chit or boots in a maneuver square is his own maneuver."""
    return [
        Option(f"own:{piece}:{lane}", piece, f"maneuver:{lane}")
        for piece in (
            playable(state, who) if state.variant.optional_combat and play.maneuver in STEED_OF else ()
        )
        for lane in _LANES
        if (piece, lane) != (play.own, play.own_lane)
        and not refusal_of_own_maneuver(state, who, piece, lane, play)
    ]


def _own_options(state: State, who: Individual, fighter: Fighter) -> list[Option]:
    if not is_present(battle_of(state), who.id):
        return []
    play, options = fighter.play, _spell_options(state, fighter) + _second_options(who, fighter)
    pieces = playable(state, who)
    for piece, face in zip(pieces, faces_of(state, who, pieces), strict=True):
        action = face.action
        if action.fights and not refusal_to_attack(state, who, piece, play.own or play.maneuver):
            if fighter.target:
                options += _in_lanes("attack", piece, play.attack_lane if piece == play.attack else None)
            elif piece != play.ready and not who.form and active_in(state, who, "weapon"):
                options.append(Option(f"ready:{piece}", piece, "weapon"))
        if action.evades and not refusal_to_maneuver(
            state, who, piece, Lane.SMASH, play.attack or play.ready
        ):
            lanes = _in_lanes("maneuver", piece, play.maneuver_lane if piece == play.maneuver else None)
            options += (
                [one for one in lanes if one.id.endswith(Lane.SMASH)] if action is Action.DUCK else lanes
            )
    options += _riders_options(state, who, play)
    played = (play.attack, play.second, play.ready, play.maneuver, play.own)
    options += [Option(f"withdraw:{piece}", piece, "hand") for piece in played if piece and piece != SPELL]
    if shield := active_in(state, who, "shield"):
        options += [
            Option(f"shield:{lane}", shield, f"shield:{lane}")
            for lane in Lane
            if lane is not play.shield_lane
        ]
    if aims_freely(state, who):
        options += target_options(state, who, but=fighter.target) + [UNTARGET] * bool(fighter.target)
        options += riding.other_mark(state, fighter)
    return options + [AGAIN] * _can_repeat(state, who, fighter)


def _can_repeat(state: State, who: Individual, fighter: Fighter) -> bool:
    last = fighter.last_play
    if last is None or last == fighter.play or last.ready or not (last.attack or last.maneuver):
        return False
    if last.own and (
        last.own not in playable(state, who)
        or refusal_of_own_maneuver(state, who, last.own, Lane.SMASH, last)
    ):
        return False
    if fighter.casting or (last.second and not (fighter.target and last.second in second_attacks(who))):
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
        case ["second", piece, lane]:
            play = replace(play, second=piece, second_lane=Lane(lane))
        case ["withdraw", piece] if piece == play.second:
            play = replace(play, second=None, second_lane=None)
        case ["ready", piece]:
            play = replace(play, ready=piece)
        case ["shield", lane]:
            play = replace(play, shield_lane=Lane(lane))
        case ["withdraw", piece] if piece == play.maneuver:
            play = replace(play, maneuver=None, maneuver_lane=None, own=None, own_lane=None)
        case ["own", piece, lane]:
            play = replace(play, own=piece, own_lane=Lane(lane))
        case ["withdraw", piece] if piece == play.own:
            play = replace(play, own=None, own_lane=None)
        case ["rider" | "horse", _]:
            riding.mark(fighter, chosen)
        case ["withdraw", _]:
            play = replace(play, attack=None, attack_lane=None, ready=None)
        case ["place", _, lane]:
            counter = piece_of(chosen)
            owner, sheet = next(pair for pair in battle_of(state).sheets.items() if counter in pair[1].lanes)
            sheet.lanes = moved(state, owner, counter, Lane(lane)) or sheet.lanes
        case ["flip", part] if part in OWNER_OF:
            sheets.turn_over(battle_of(state), part)
        case ["flip", hireling]:
            battle_of(state).sheets[hireling].flip ^= True
        case ["target", monster]:
            gripping = play.attack in FORM_FACES and FORM_FACES[play.attack].special == "grip"
            play = Play(shield_lane=play.shield_lane) if gripping else replace(play, ready=None)
            fighter.target = monster
        case ["untarget"]:
            fighter.target, play = (
                None,
                replace(play, attack=None, attack_lane=None, second=None, second_lane=None),
            )
        case ["again"]:
            play = fighter.last_play or play
    fighter.play = play
