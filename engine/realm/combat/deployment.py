"""8.3.6: deploying hirelings, and charging."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.belongings import has_secret_load, playable
from engine.realm.combat import sheets
from engine.realm.combat.assignment import TREACHERY, is_lying_low
from engine.realm.combat.layout import counters_of
from engine.realm.combat.limits import refusal_to_charge
from engine.realm.combat.rushing import charge, is_hijacked
from engine.realm.combat.sheets import battle_of, controller, hirelings_here, is_present, parties, present
from engine.realm.content import COUNTERS
from engine.realm.events import Deployed
from engine.realm.hiding import sees, unhide
from engine.realm.magic.bewitching import holds_on
from engine.realm.magic.settling import settle
from engine.realm.natives.service import provoke
from engine.realm.state import Battle, Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Stage
from engine.realm.variants import watchful
from engine.realm.variants.treachery import rebels, would_betray

SPREAD = Option("spread")


@step("deployment")
def deployment(table: RealmTable) -> Rule[None]:
    battle_of(table.state).stage = Stage.DEPLOYMENT
    watchful.put_on_watch(table.state)
    for who in parties(table.state):
        watching = watchful.on_watch(table.state)
        yield from _take_turn(table, who)
        yield from watchful.answer_deployment(table, who, watching)


def treachery(state: State, who: Individual, target: str) -> tuple[tuple[str, bool], ...]:
    """The detail that warns of a target who serves him, or whom he has pacified."""
    his = target in state.denizens and (
        controller(state, target) == who.id or holds_on(state, target, who.id)
    )
    return TREACHERY if his else ()


def _free(state: State, who: Individual) -> list[str]:
    idle = [name for name in hirelings_here(state, who.id) if not sheets.is_engaged(battle_of(state), name)]
    return [
        name for name in idle if sheets.can_fight(state, name) and not sheets.is_red(battle_of(state), name)
    ]


def may_deploy(state: State, hireling: str, target: str) -> bool:
    """8.3.6c, 8.6.2: only a leader can find the hidden, and a native in a monster's grip is left to it."""
    if target in (hireling, controller(state, hireling)):
        return False
    if target in state.denizens and sheets.holders_of(battle_of(state), target):
        return False
    figure = state.figure(target)
    return not figure.hidden or (
        hireling in state.individuals and sees(state, state.individuals[hireling], target)
    )


def _spread_target(state: State, who: Individual, hireling: str) -> str | None:
    """His last target if it is still there, or else the foe with the fewest attackers."""
    battle = battle_of(state)
    last = battle.last_deployed.get(hireling)
    if (
        last
        and last in sheets.combatants(state)
        and controller(state, last) != who.id
        and may_deploy(state, hireling, last)
        and not would_betray(state, hireling, last)
    ):
        return last
    his_side = (who.id, *hirelings_here(state, who.id))
    foes = sheets.foes_of(state, who.id) + [
        name for one in his_side for name in sheets.attackers_of(battle, one)
    ]
    foes = [name for name in foes or _rivals(state, who) if may_deploy(state, hireling, name)]
    foes = [name for name in foes if not would_betray(state, hireling, name)]
    return min(foes, key=lambda name: len(sheets.attackers_of(battle, name)), default=None)


def _rivals(state: State, who: Individual) -> list[str]:
    """The characters whom he or his hirelings are already attacking, and all of their hirelings."""
    battle = battle_of(state)
    victims = (sheets.victim_of(battle, name) for name in hirelings_here(state, who.id))
    attacked = (*victims, battle.fighters[who.id].target)
    sides = {controller(state, name) for name in attacked if name} - {None, who.id}
    return [name for name in sheets.combatants(state) if controller(state, name) in sides]


def _flips(state: State, hirelings: list[str]) -> list[Option]:
    return [
        Option(f"flip:{counter}", counter, "flip")
        for counter in counters_of(state, hirelings)
        if not sheets.is_tremendous(counter)
    ]


def _options(state: State, who: Individual) -> list[Option]:
    battle, free, combatants = battle_of(state), _free(state, who), sheets.combatants(state)
    options = [
        Option(
            f"deploy:{name}:{target}",
            name,
            target,
            treachery(state, who, target) or TREACHERY * would_betray(state, name, target),
        )
        for name in free
        for target in combatants
        if may_deploy(state, name, target)
    ]
    options += [SPREAD] * any(_spread_target(state, who, name) for name in free)
    attacking = [name for name in hirelings_here(state, who.id) if sheets.victim_of(battle, name)]
    options += _flips(state, attacking)
    if is_present(battle, who.id) and not battle.fighters[who.id].charge:
        rivals = [
            name
            for name in combatants
            if name in battle.fighters
            and name != who.id
            and sees(state, who, name)
            and state.variant.may_attack(name)
        ]
        pieces = [
            piece for piece in playable(state, who) if rivals and not refusal_to_charge(state, who, piece)
        ]
        options += [Option(f"charge:{piece}:{rival}", piece, rival) for piece in pieces for rival in rivals]
    return options


def _take_turn(table: RealmTable, who: Individual) -> Rule[None]:
    state, battle = table.state, battle_of(table.state)
    while True:
        options = _options(state, who)
        # A chance to charge is routine where everyone is busy with monsters.
        idle = not battle.feud and all(option.verb == "charge" for option in options)
        private = len(present(state)) > 1 and has_secret_load(state, who)
        routine = idle or is_lying_low(state, who)
        chosen = yield from ask(
            who, Ask.DEPLOY, [*options, FINISH], private=private, routine=routine, default=DONE
        )
        if chosen.id == DONE:
            return
        battle.fighters[who.id].lying_low = False
        if chosen is SPREAD:
            for name in _free(state, who):
                if name in _free(state, who) and (target := _spread_target(state, who, name)):
                    yield from _deploy(table, who, name, target)
        elif chosen.verb == "deploy":
            yield from _deploy(table, who, piece_of(chosen), place_of(chosen))
        elif chosen.verb == "flip":
            sheets.turn_over(battle, piece_of(chosen))
        elif not (yield from is_hijacked(table, who, piece_of(chosen))):
            charge(table, who, piece_of(chosen), place_of(chosen))


def _deploy(table: RealmTable, who: Individual, hireling: str, target: str) -> Rule[None]:
    state, battle = table.state, battle_of(table.state)
    rebels(table, who, hireling, target)
    provoke(table, who, target)
    yield from settle(table)
    # Set on one of his own group, he has rebelled with the rest.
    if controller(state, hireling) != who.id:
        return
    unhide(table, hireling)
    unhide(table, target)
    battle.feud |= controller(state, target) is not None
    battle.last_deployed[hireling] = target
    former = sheets.victim_of(battle, target)
    sheets.deploy(battle, hireling, target)
    _ready_bow(battle, hireling)
    table.emit(Deployed(hireling, target))
    if former and sheets.victim_of(battle, former) and (employer := controller(state, former)):
        _ready_bow(battle, former)
        order = [party.id for party in sheets.in_turn_order(state, battle.fighters)]
        if order.index(employer) < order.index(who.id):
            yield from _turn_follower(state, state.individuals[employer], former)


def _ready_bow(battle: Battle, hireling: str) -> None:
    """An Archer attacks only dark side up."""
    if COUNTERS[hireling].light.time is None and hireling not in battle.dark:
        battle.dark.append(hireling)


def _turn_follower(state: State, employer: Individual, hireling: str) -> Rule[None]:
    """8.3.6a.4, 8.3.6a.6: he became an attacker after his employer's turn, and may still be turned over."""
    options = [*_flips(state, [hireling]), FINISH]
    while (chosen := (yield from ask(employer, Ask.DEPLOY, options, default=DONE))).id != DONE:
        sheets.turn_over(battle_of(state), piece_of(chosen))
